package measure

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"

	"github.com/boardbench/boardbench/internal/child"
)

// buildLayouts links the program several times with its functions in random
// order, since an address alone can change a function's speed by 17%.
func (s *runner) buildLayouts(ctx context.Context) error {
	m := s.Manifest
	s.layouts = []string{s.worker.executable}
	source, wanted := sourceOfThisBuild(), s.preset.layouts
	if m.RoundsDone > 0 {
		wanted = m.Layouts
	}
	if wanted > 1 {
		if source != "" && goVersionIn(ctx, source) == m.GoVersion {
			fmt.Fprintf(s.log, "Linking %d layouts\n", wanted)
			s.layouts = nil
			for i := 1; i <= wanted; i++ {
				executable := filepath.Join(s.scratch, fmt.Sprintf("layout-%d.exe", i))
				if err := build(ctx, source, executable, fmt.Sprintf("-ldflags=-randlayout=%d", i)); err != nil {
					return err
				}
				s.layouts = append(s.layouts, executable)
			}
		} else if m.RoundsDone > 0 {
			return fmt.Errorf("the earlier rounds used %d link layouts, which need the checkout and %s", wanted, m.GoVersion)
		} else {
			fmt.Fprintf(s.log, "Using one link layout: more need this build's checkout and %s\n", m.GoVersion)
		}
	}
	m.Layouts = len(s.layouts)
	return nil
}

func goVersionIn(ctx context.Context, dir string) string {
	return firstLine(ctx, dir, "go", "env", "GOVERSION")
}

// build compiles boardbench from a source tree, with this build's settings.
func build(ctx context.Context, source, executable string, flags ...string) error {
	if _, err := exec.LookPath("go"); err != nil {
		return fmt.Errorf("building needs Go: %w", err)
	}
	args := append([]string{"build", "-buildvcs=false", "-tags=" + buildSetting("-tags"), "-o", executable}, flags...)
	cmd := child.Command(ctx, "go", append(args, "./cmd/boardbench")...)
	cmd.Dir, cmd.Env = source, cmd.Environ()
	for _, key := range []string{"GOARCH", "GOAMD64", "GOARM64"} {
		cmd.Env = append(cmd.Env, key+"="+buildSetting(key))
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	return nil
}
