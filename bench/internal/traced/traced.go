// Package traced finds the statements that an implementation's timed work runs. The program
// that calls it must be built with -cover -covermode=atomic.
package traced

import (
	"errors"
	"go/token"
	"os/exec"
	"path/filepath"
	"runtime/coverage"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/cover"

	"github.com/boardbench/boardbench/internal/scratch"
	"github.com/boardbench/boardbench/internal/timing"
	"github.com/boardbench/boardbench/suite"
)

// Blocks are those that ran, by package path and file name.
type Blocks map[string][]cover.ProfileBlock

// Ran reports whether any of a package's code between two places ran.
func (b Blocks) Ran(pkg string, from, to token.Position) bool {
	return slices.ContainsFunc(b[pkg+"/"+filepath.Base(from.Filename)], func(block cover.ProfileBlock) bool {
		start, end := []int{block.StartLine, block.StartCol}, []int{block.EndLine, block.EndCol}
		return slices.Compare(start, []int{to.Line, to.Column}) <= 0 &&
			slices.Compare([]int{from.Line, from.Column}, end) < 0
	})
}

// Run traces the second run of an entry's task. The first builds whatever is built on first use.
func Run(entry suite.Entry) (Blocks, error) {
	task, err := entry.Task()
	if err != nil {
		return nil, err
	}
	timing.Once(task, 0)
	task.Reset(0)
	if err := coverage.ClearCounters(); err != nil {
		return nil, err
	}
	task.Run(timing.Whole())
	profiles, err := profilesSoFar()
	blocks := Blocks{}
	for _, profile := range profiles {
		blocks[profile.FileName] = slices.DeleteFunc(profile.Blocks, neverRan)
	}
	return blocks, err
}

func neverRan(block cover.ProfileBlock) bool { return block.Count == 0 }

// covdata finds the tool once, since go tool checks that it is built on every call.
var covdata = sync.OnceValues(func() (string, error) {
	out, err := exec.Command("go", "tool", "-n", "covdata").Output()
	return strings.TrimSpace(string(out)), err
})

func profilesSoFar() (profiles []*cover.Profile, err error) {
	tool, err := covdata()
	if err != nil {
		return nil, err
	}
	err = scratch.With(func(dir string) error {
		text := filepath.Join(dir, "profile.txt")
		convert := exec.Command(tool, "textfmt", "-i", dir, "-o", text)
		if err := errors.Join(coverage.WriteMetaDir(dir), coverage.WriteCountersDir(dir), convert.Run()); err != nil {
			return err
		}
		profiles, err = cover.ParseProfiles(text)
		return err
	})
	return profiles, err
}
