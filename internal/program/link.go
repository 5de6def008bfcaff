package program

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/child"
)

// With returns the snapshot with one setting of its build changed: a flag such as -pgo, or a variable such as GOAMD64.
func (s Snapshot) With(key, value string) Snapshot {
	built := *s.source.built
	built.Settings = slices.DeleteFunc(slices.Clone(built.Settings), func(old debug.BuildSetting) bool { return old.Key == key })
	built.Settings = append(built.Settings, debug.BuildSetting{Key: key, Value: value})
	s.source.built = &built
	return s
}

// Link builds the snapshot with this executable's own flags, and with its functions in the
// order of a seed: an address alone can change a function's speed by a fifth. The same
// source and seed always give the same file, which holds no path of this machine.
func (s Snapshot) Link(ctx context.Context, executable string, seed int) error {
	return s.link(ctx, []string{"build", "-trimpath"}, s.source.built.Path, executable, seed)
}

func (s Snapshot) link(ctx context.Context, command []string, pkg, executable string, seed int) error {
	flags, env := s.source.flags()
	ldflags := fmt.Sprintf("-ldflags=%s -s -w -randlayout=%d", settingOf(s.source.built, "-ldflags"), seed)
	args := slices.Concat(command, flags, []string{"-buildvcs=false", ldflags, "-o", executable, pkg})
	// What a build leaves if it is killed then goes with the executables.
	scratch := filepath.Dir(executable)
	env = append(env, "GOWORK="+s.gowork, "GOTMPDIR="+scratch, "TMPDIR="+scratch)
	_, err := child.OutputWith(ctx, env, s.place(s.source.Dir), "go", args...)
	return err
}

// flags returns the flags and the variables that this executable was built with.
func (s Source) flags() (flags, env []string) {
	for _, setting := range s.built.Settings {
		switch key := setting.Key; {
		case key == "-pgo" && filepath.Base(setting.Value) == "default.pgo": // Go finds the snapshot's own
		case strings.HasPrefix(key, "-"):
			flags = append(flags, key+"="+setting.Value)
		case key == strings.ToUpper(key):
			env = append(env, key+"="+setting.Value)
		}
	}
	return flags, env
}
