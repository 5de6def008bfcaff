package program

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/boardbench/boardbench/internal/child"
)

// Link builds the source with this executable's own flags, and with its functions in the
// order of a seed: an address alone can change a function's speed by a fifth. The same
// source and seed always give the same file.
func (s Source) Link(ctx context.Context, executable string, seed int) error {
	args, env, ldflags := []string{"build", "-buildvcs=false", "-o", executable}, []string(nil), ""
	for _, setting := range s.built.Settings {
		switch key := setting.Key; {
		case key == "-ldflags":
			ldflags = setting.Value + " "
		case strings.HasPrefix(key, "-"):
			args = append(args, key+"="+setting.Value)
		case key == strings.ToUpper(key):
			env = append(env, key+"="+setting.Value)
		}
	}
	args = append(args, fmt.Sprintf("-ldflags=%s-s -w -randlayout=%d", ldflags, seed), s.built.Path)
	_, err := child.OutputWith(ctx, env, s.Dir, "go", args...)
	return err
}

// layoutFlags are those that Link adds.
var layoutFlags = regexp.MustCompile(` ?-s -w -randlayout=\d+$`)
