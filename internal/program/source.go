// Package program finds this program's source, builds it again from a snapshot, and says what a build is.
//
// The rule is plain: the source is the module that holds the current folder, if that is
// the module that this program was built in. A flag can name another folder, or none.
package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/child"
)

// NoSource in place of a folder asks for this executable to be measured as it is.
const NoSource = "none"

// ErrNoSource marks the lack of a source where no folder was named.
var ErrNoSource = errors.New("no source")

// Source is a checkout of this program's module.
type Source struct {
	Dir   string
	built *debug.BuildInfo // this executable's, whose package and flags a new build takes

	// These are set if it is some packages' tests that are to be built.
	patterns []string
	from     string // the folder that they start from
}

// Find applies the rule to a folder, by default the current one.
func Find(ctx context.Context, dir string) (Source, error) {
	if dir == NoSource {
		return Source{}, fmt.Errorf("%w: --source is %s", ErrNoSource, NoSource)
	}
	source, err := find(ctx, cmp.Or(dir, "."), ownBuildInfo())
	switch {
	case err == nil || ctx.Err() != nil:
		return source, ctx.Err()
	case dir == "":
		return source, fmt.Errorf("%w: %w", ErrNoSource, err)
	}
	return source, fmt.Errorf("--source %s: %w", dir, err)
}

func find(ctx context.Context, dir string, built *debug.BuildInfo) (Source, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return Source{}, errors.New("go is not on PATH")
	}
	if strings.HasSuffix(built.Path, ".test") {
		return Source{}, errors.New("go build cannot make a test binary")
	}
	module, root, err := moduleAt(ctx, dir)
	if err != nil {
		return Source{}, err
	}
	if module != built.Main.Path {
		return Source{}, fmt.Errorf("the folder is not in a checkout of %s", built.Main.Path)
	}
	return Source{Dir: root, built: built}, nil
}

// moduleAt returns the module that holds a folder. Neither a workspace nor GOFLAGS has a say in that.
func moduleAt(ctx context.Context, dir string) (module, root string, err error) {
	env := []string{"GOWORK=off", "GOFLAGS=-mod=readonly"}
	listed, err := child.OutputWith(ctx, env, dir, "go", "list", "-m", "-f", "{{.Path}} {{.Dir}}")
	module, root, _ = strings.Cut(strings.TrimSpace(string(listed)), " ")
	return module, root, err
}

// Name is what users type for this program: boardbench, or that of a module which adds games to it.
func Name() string {
	info := ownBuildInfo()
	if !slices.ContainsFunc(info.Deps, func(dep *debug.Module) bool { return dep.Path == Suite }) {
		return "boardbench"
	}
	return path.Base(info.Path)
}

func ownBuildInfo() *debug.BuildInfo {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info
	}
	return new(debug.BuildInfo)
}
