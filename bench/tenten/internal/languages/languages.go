// Package languages runs the 1010! playout in Python and C++, the languages of the
// article's table.
//
// A program reads lines of two numbers: a seed to start afresh from, or 0 to go on,
// and a number of games to play. It answers each with the checksum of all its games
// since the seed, and the wall and processor time of the latest, in nanoseconds.
package languages

import (
	"bufio"
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/boardbench/boardbench/internal/child"
)

//go:embed programs/*.py programs/*.cpp programs/*.hpp
var sources embed.FS

// Program is the workload in another language. Once started, it lasts as long as this process.
type Program struct {
	File string

	cmd       *exec.Cmd
	requests  io.Writer
	answers   *bufio.Reader
	complaint bytes.Buffer
}

// Answer is what a program says after playing.
type Answer struct {
	Checksum  uint64
	Wall, CPU time.Duration
}

// Start compiles the program in dir, unless an earlier process has, and starts it. It
// returns the version of its compiler or interpreter.
func (p *Program) Start(dir string) (version string, err error) {
	command, err := p.build(dir)
	if err != nil {
		return "", err
	}
	p.cmd = child.Command(context.Background(), command[0], command[1:]...)
	p.cmd.Stderr = &p.complaint
	requests, inErr := p.cmd.StdinPipe()
	answers, outErr := p.cmd.StdoutPipe()
	if err = errors.Join(inErr, outErr); err == nil {
		p.requests, p.answers = requests, bufio.NewReader(answers)
		err = p.cmd.Start()
	}
	if err == nil {
		// This warms an interpreter up, and exposes a tool that is a stub or too old.
		_, err = p.Play(1, 10)
	}
	if err != nil {
		return "", fmt.Errorf("it did not run: %.300w", err)
	}
	return child.FirstLine(context.Background(), "", p.tool(), "--version"), nil
}

func (p *Program) tool() string {
	if filepath.Ext(p.File) == ".py" {
		return "python3"
	}
	return "g++"
}

func (p *Program) build(dir string) (command []string, err error) {
	source, tool := filepath.Join(dir, "programs", p.File), p.tool()
	if _, err := exec.LookPath(tool); err != nil {
		return nil, fmt.Errorf("%s is not on PATH", tool)
	}
	if err := os.CopyFS(dir, sources); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	if tool == "python3" {
		return []string{tool, source}, nil
	}
	executable := source + ".exe"
	if _, missing := os.Stat(executable); missing != nil {
		if _, err := child.Output(context.Background(), "", tool, "-O3", "-std=c++17", "-o", executable, source); err != nil {
			return nil, fmt.Errorf("it did not compile: %.300w", err)
		}
	}
	return []string{executable}, nil
}

// Play plays some games: the first of a seed, or the next if that is 0.
func (p *Program) Play(seed uint32, plays int) (a Answer, err error) {
	if _, err = fmt.Fprintln(p.requests, seed, plays); err == nil {
		_, err = fmt.Fscanln(p.answers, &a.Checksum, &a.Wall, &a.CPU)
	}
	if err != nil {
		_ = p.cmd.Process.Kill() // fails only if it has ended already
		ending := p.cmd.Wait()
		return a, fmt.Errorf("%s gave no answer (%w): %s", p.File, errors.Join(err, ending), bytes.TrimSpace(p.complaint.Bytes()))
	}
	return a, nil
}
