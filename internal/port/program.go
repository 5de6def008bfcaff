package port

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/boardbench/boardbench/internal/child"
	"github.com/boardbench/boardbench/ports"
)

// ErrMissing marks a build whose tool is not installed.
var ErrMissing = errors.New("is not on PATH")

// longestReply is far above that of any workload.
const longestReply = 16 << 20

// Program is a board's process. It lasts until it is stopped, or this process ends.
type Program struct {
	build    ports.Build
	tool     string // the last to have a say in its speed: the one that runs it, or else its compiler
	cmd      *exec.Cmd
	requests io.Writer
	replies  *bufio.Scanner
}

// Start compiles a board in dir, unless an earlier process has, and starts it. What the board
// says on its standard error goes to complaints.
func Start(ctx context.Context, build ports.Build, source, dir string, complaints io.Writer) (*Program, error) {
	folder := filepath.Join(dir, "ports", build.Language)
	out := filepath.Join(folder, stemOf(source)+"-"+build.Name+".exe")
	compile, run := words(build.Compile, build, source, out), words(build.Run, build, source, out)
	p := &Program{build: build}
	for _, command := range [][]string{compile, run} {
		if len(command) == 0 || command[0] == out {
			continue
		}
		p.tool = command[0]
		if _, err := exec.LookPath(p.tool); err != nil {
			return nil, fmt.Errorf("%s %w", p.tool, ErrMissing)
		}
	}
	if err := os.CopyFS(filepath.Dir(folder), ports.Files); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	if _, missing := os.Stat(out); missing != nil && len(compile) > 0 {
		if _, err := child.Output(ctx, folder, compile[0], compile[1:]...); err != nil {
			_, stubErr := p.Tool(ctx)
			return nil, cmp.Or(stubErr, fmt.Errorf("it did not compile: %.2000w", err))
		}
	}
	p.cmd = child.Command(ctx, run[0], run[1:]...)
	p.cmd.Dir, p.cmd.Stderr = folder, complaints
	requests, inErr := p.cmd.StdinPipe()
	replies, outErr := p.cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	p.requests, p.replies = requests, bufio.NewScanner(replies)
	p.replies.Buffer(nil, longestReply)
	return p, p.cmd.Start()
}

// words fills in a command. It splits it first, since a path may have spaces.
func words(command string, build ports.Build, source, out string) []string {
	split := strings.Fields(strings.ReplaceAll(command, "FLAGS", build.Flags))
	names := strings.NewReplacer("FILE", path.Base(source), "STEM", stemOf(source), "OUT", out)
	for i, word := range split {
		split[i] = names.Replace(word)
	}
	return split
}

// Tool gives the version of the program's compiler or interpreter, and the flags.
func (p *Program) Tool(ctx context.Context) (string, error) {
	tool := p.tool
	output, err := child.Output(ctx, "", tool, "--version")
	if err != nil { // as does a stub that offers to install it
		return "", fmt.Errorf("a working %s %w: %.300s", tool, ErrMissing, err.Error())
	}
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	version := strings.TrimSpace(lines[0])
	if last := lines[len(lines)-1]; strings.HasPrefix(last, "[") { // PyPy's own version comes after Python's
		version = strings.Trim(last, "[]")
	}
	if !strings.Contains(version, " ") {
		version = tool + " " + version
	}
	return strings.TrimSpace(version + " " + p.build.Flags), nil
}

// Stop ends the process, and returns how it ended.
func (p *Program) Stop() error {
	_ = p.cmd.Process.Kill() // fails only if it has ended already
	return p.cmd.Wait()
}

// reply is what a board says of some inputs.
type reply struct {
	wall, cpu time.Duration
	results   []string
}

func (p *Program) ask(inputs []string) (r reply, err error) {
	if _, err := io.WriteString(p.requests, strings.Join(inputs, " ")+"\n"); err != nil || !p.replies.Scan() {
		return r, fmt.Errorf("it crashed (%w)", errors.Join(p.replies.Err(), p.ending()))
	}
	line := p.replies.Text()
	words := strings.Fields(line)
	if _, err := fmt.Sscan(line, &r.wall, &r.cpu); err != nil || min(r.wall, r.cpu) < 0 || len(words) != 2+len(inputs) {
		return reply{}, fmt.Errorf("its reply is not two times and %d results: %.200q", len(inputs), line)
	}
	return reply{wall: max(r.wall, 1), cpu: min(r.wall, r.cpu), results: words[2:]}, nil
}

// ending gives a process that has closed its output a moment to say why.
func (p *Program) ending() error {
	defer time.AfterFunc(time.Second, func() { _ = p.cmd.Process.Kill() }).Stop()
	if err := p.cmd.Wait(); err != nil {
		return err
	}
	return errors.New("it ended with no reply")
}
