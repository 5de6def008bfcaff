package measure

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"github.com/boardbench/boardbench/internal/child"
)

// buildLayouts links the program several times with its functions in random
// order, since an address alone can change a function's speed by 17%.
func (s *runner) buildLayouts(ctx context.Context) (err error) {
	m := s.Manifest
	s.layouts = []string{s.worker.executable}
	wanted := s.preset.layouts
	if m.RoundsDone > 0 {
		wanted = m.Layouts
	}
	switch source := sourceOfThisBuild(); {
	case wanted == 1:
	case source != "" && firstLine(ctx, source, "go", "env", "GOVERSION") == m.GoVersion:
		fmt.Fprintf(s.log, "Linking %d layouts\n", wanted)
		s.layouts, err = linkLayouts(ctx, source, filepath.Join(s.scratch, "layout"), wanted)
	case m.RoundsDone > 0:
		return fmt.Errorf("the earlier rounds used %d link layouts, which need the checkout and %s", wanted, m.GoVersion)
	default:
		fmt.Fprintf(s.log, "Using one link layout: more need this build's checkout and %s\n", m.GoVersion)
	}
	m.Layouts = len(s.layouts)
	return err
}

// linkLayouts builds boardbench from a source tree some times over, with this build's settings.
func linkLayouts(ctx context.Context, source, prefix string, count int) (executables []string, err error) {
	for seed := 1; seed <= count; seed++ {
		executable := fmt.Sprintf("%s-%d.exe", prefix, seed)
		cmd := child.Command(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-tags="+buildSetting("-tags"),
			fmt.Sprintf("-ldflags=-s -w -randlayout=%d", seed), "-o", executable, "./cmd/boardbench")
		cmd.Dir, cmd.Env = source, cmd.Environ()
		for _, key := range []string{"GOARCH", "GOAMD64", "GOARM64"} {
			cmd.Env = append(cmd.Env, key+"="+buildSetting(key))
		}
		if output, err := cmd.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("go build: %w\n%s", cmp.Or(ctx.Err(), err), output)
		}
		executables = append(executables, executable)
	}
	return executables, nil
}
