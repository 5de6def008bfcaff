package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"

	"github.com/boardbench/boardbench/internal/child"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/internal/cli/testdata/toy"
	"github.com/boardbench/boardbench/suite"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"boardbench": func() { os.Exit(Main()) },
		"toy":        func() { os.Exit(Main(toy.Game())) },
	})
}

var builtInGames = sync.OnceValue(func() []suite.Resolved {
	games, err := bench.Games()
	if err != nil {
		panic(err)
	}
	return games
})

func builtInRoot() *cobra.Command { return rootCommand(builtInGames()) }

func skipUnlessTheBinaryStarts(t *testing.T) {
	if err := exec.Command("boardbench", "--version").Run(); errors.Is(err, syscall.ENOEXEC) {
		t.Skip("under go test -exec, an emulated program cannot start another")
	}
}

func skipUnlessLong(t *testing.T) {
	if os.Getenv("BOARDBENCH_LONG") == "" {
		t.Skip("BOARDBENCH_LONG is not set, and this takes whole runs")
	}
	skipUnlessTheBinaryStarts(t)
}

func TestScripts(t *testing.T) {
	skipUnlessTheBinaryStarts(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("BINARY_DIR", filepath.SplitList(env.Getenv("PATH"))[0])
			for _, name := range []string{"GOCACHE", "GOMODCACHE"} { // which would otherwise follow HOME
				env.Setenv(name, child.FirstLine(t.Context(), "", "go", "env", name))
			}
			env.Setenv("HOME", filepath.Join(env.WorkDir, "home"))
			return nil
		},
		Condition: func(name string) (bool, error) { return name == "long" && os.Getenv("BOARDBENCH_LONG") != "", nil },
		Cmds:      map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs a command and checks its status: exits 2 boardbench nonsense
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		failure, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		status = failure.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	var check func(cmd *cobra.Command)
	check = func(cmd *cobra.Command) {
		if !cmd.Hidden {
			assert.Contains(t, cmd.Example, cmd.CommandPath())
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(builtInRoot())
}

func TestShellWordsStayText(t *testing.T) {
	assert.Equal(t, `run --filter 'a|b' 'it'\''s $HOME' ''`, shellWords([]string{"run", "--filter", "a|b", "it's $HOME", ""}))
}
