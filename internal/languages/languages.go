// Package languages runs the 1010! playout in Python and C++, the languages of
// the article's table. Each program takes a number of plays and of repetitions,
// and prints the checksum, the wall time and the processor time in nanoseconds.
package languages

import (
	"context"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/internal/child"
	"github.com/boardbench/boardbench/internal/results"
)

// Workload is the workload that the programs do.
const Workload = "tenten/playout"

//go:embed programs/*.py programs/*.cpp programs/*.hpp
var sources embed.FS

// Program is the workload in another language.
type Program struct {
	results.Impl
	Missing string // why it cannot run here, or ""

	command []string
}

// Prepare compiles the programs in dir, a scratch folder.
func Prepare(ctx context.Context, dir string) ([]Program, error) {
	if err := os.CopyFS(dir, sources); err != nil {
		return nil, err
	}
	programs := []Program{
		{Impl: results.Impl{Name: "python-bits", Source: "bits.py", About: "The article's bit operations, in Python."}},
		{Impl: results.Impl{Name: "cpp-array", Source: "array.cpp", About: "The article's 100 booleans, in C++ at -O3."}},
		{Impl: results.Impl{Name: "cpp-bits", Source: "bits.cpp", About: "The article's bit operations, on __int128 in C++ at -O3."}},
	}
	for i := range programs {
		p := &programs[i]
		if err := p.build(ctx, filepath.Join(dir, "programs", p.Source)); err != nil {
			p.Missing = err.Error()
		}
		p.Source = "internal/languages/programs/" + p.Source
	}
	return programs, ctx.Err()
}

func (p *Program) build(ctx context.Context, source string) error {
	tool := "g++"
	if filepath.Ext(source) == ".py" {
		tool = "python3"
	}
	if _, err := exec.LookPath(tool); err != nil {
		return fmt.Errorf("%s is not on PATH", tool)
	}
	p.command = []string{tool, source}
	if tool == "g++" {
		p.command = []string{source + ".exe"}
		if _, err := child.Output(ctx, "", tool, "-O3", "-std=c++17", "-o", p.command[0], source); err != nil {
			return fmt.Errorf("it did not compile: %.300w", err)
		}
	}
	// A tool can be on PATH and still be unusable, as a stub or an old version.
	if _, err := p.output(ctx, 1, 1); err != nil {
		return fmt.Errorf("it did not run: %.300w", err)
	}
	return nil
}

func (p *Program) output(ctx context.Context, plays, iterations int) ([]byte, error) {
	args := append(p.command[1:len(p.command):len(p.command)], strconv.Itoa(plays), strconv.Itoa(iterations))
	return child.Output(ctx, "", p.command[0], args...)
}

// Run does the workload some times over. The program times itself, so its
// start-up is left out.
func (p *Program) Run(ctx context.Context, iterations int) (checksum uint64, wall, cpu time.Duration, err error) {
	output, err := p.output(ctx, bench.TentenPlays, iterations)
	if err != nil {
		return 0, 0, 0, err
	}
	if _, err := fmt.Sscan(string(output), &checksum, &wall, &cpu); err != nil {
		return 0, 0, 0, fmt.Errorf("%s printed %q: %w", p.Name, output, err)
	}
	return checksum, wall, cpu, nil
}
