package measure

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/suite"
)

func builtIn() []suite.Resolved {
	games, err := bench.Games()
	if err != nil {
		panic(err)
	}
	return games
}

func chosen(selection results.Selection) (results.Catalog, error) {
	plan, err := NewPlan(Options{Selection: selection})
	if err != nil {
		return nil, err
	}
	return plan.Choose(Catalog(builtIn()))
}

// TestMain lets the test binary be its own worker.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == WorkerCommand {
		if Serve(builtIn()) != nil {
			os.Exit(1)
		}
		return
	}
	os.Exit(m.Run())
}

func skipUnlessProgramsStart(t *testing.T) {
	if err := exec.Command(os.Args[0], WorkerCommand).Run(); errors.Is(err, syscall.ENOEXEC) {
		t.Skip("under go test -exec, an emulated program cannot start another")
	}
}

// counted counts its reads.
type counted struct {
	io.Reader
	reads atomic.Int64
}

func (c *counted) Read(p []byte) (int, error) {
	c.reads.Add(1)
	return c.Reader.Read(p[:1])
}

// A read that begins while the work stops the world can hang the worker for a minute.
func TestTheWorkerNeverReadsWhileItWorks(t *testing.T) {
	in := &counted{Reader: strings.NewReader(`{"evidence_of":"g"}{"catalog":true}`)}
	var during int64
	game := suite.Resolved{Name: "g", Evidence: func(suite.Effort) suite.Evidence {
		before := in.reads.Load()
		time.Sleep(20 * time.Millisecond)
		during = in.reads.Load() - before
		assert.Equal(t, int64(len(`{"evidence_of":"g"}`)), before)
		return suite.Evidence{}
	}}
	var out strings.Builder
	require.NoError(t, serve([]suite.Resolved{game}, in, &out))
	assert.Zero(t, during)
	assert.Equal(t, 2, strings.Count(out.String(), "\n"))
}

func TestShardsCoverEverythingOnceAndSplitNoOperation(t *testing.T) {
	shardOf, total := map[string]int{}, 0
	for index := 1; index <= 3; index++ {
		part, err := chosen(results.Selection{Preset: "publish", Shard: fmt.Sprint(index, "/3")})
		require.NoError(t, err)
		for _, w := range part {
			assert.Contains(t, []int{0, index}, shardOf[w.Operation()])
			shardOf[w.Operation()] = index
		}
		total += len(part)
	}
	assert.Len(t, Catalog(builtIn()), total)
	for _, spec := range []string{"0/2", "3/2", "1", "1/2x", "1/999"} {
		_, err := chosen(results.Selection{Preset: "quick", Shard: spec})
		assert.ErrorContains(t, err, "--shard", spec)
	}
}

func TestStandardTakesTheSmallHashTablesOnlyIfAsked(t *testing.T) {
	for selection, want := range map[*results.Selection]int{
		{Preset: "standard"}: 0, {Preset: "standard", Games: []string{"connect4"}}: 28,
		{Preset: "publish"}: 28, {Preset: "quick", Filter: "store"}: 28,
	} {
		catalog, err := chosen(*selection)
		require.NoError(t, err)
		assert.Len(t, lists.Where(catalog, func(w results.Workload) bool { return w.Op == "store" }), want, "%+v", selection)
	}
}

func TestResumeRefusesAnotherBuildOrMachine(t *testing.T) {
	skipUnlessProgramsStart(t)
	for cause, change := range map[string]func(*results.Manifest){
		"another build":            func(m *results.Manifest) { m.Binary = "other" },
		"need Go and the checkout": func(m *results.Manifest) { m.Rounds, m.Layouts = 10, 10 },
		"another machine":          func(m *results.Manifest) { m.Host = "other" },
		"GOMAXPROCS=999":           func(m *results.Manifest) { m.Procs = 999 },
		"already finished":         func(m *results.Manifest) { m.Finished = true },
	} {
		var manifest *results.Manifest
		require.NoError(t, inSession(t.Context(), Setting{Log: io.Discard}, func(s *session) (err error) {
			if err = s.addThisProgram(t.Context(), ""); err == nil {
				manifest = s.newManifest(t.Context())
				manifest.Preset = "quick"
			}
			return err
		}))
		change(manifest)
		folder, err := results.Create(t.TempDir(), manifest)
		require.NoError(t, err)
		require.NoError(t, folder.Close())
		assert.ErrorContains(t, Resume(t.Context(), folder.Dir, Setting{Log: io.Discard}), cause)
	}
}

func TestArmCPUsGetAName(t *testing.T) {
	assert.Equal(t, "Arm implementer 0x41 part 0xd49", cpuFromInfo("CPU implementer\t: 0x41\nCPU part\t: 0xd49\n"))
}

func TestAGuessAtTheHostsNameCannotBeConfirmed(t *testing.T) {
	began := time.Now()
	idUnder := func(home string) string {
		for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
			t.Setenv(variable, home)
		}
		return hostID(began)
	}
	home := t.TempDir()
	id := idUnder(home)
	assert.Len(t, id, 12)
	assert.Equal(t, id, idUnder(home))
	assert.NotEqual(t, id, hostID(began.Add(time.Second)), "two runs cannot be linked")
	assert.NotEqual(t, id, idUnder(t.TempDir()), "the name alone does not give it")
}

func TestAnExecutableThatIsBuiltOverEndsItsRun(t *testing.T) {
	w := &worker{layouts: []string{filepath.Join(t.TempDir(), "program")}}
	require.NoError(t, os.WriteFile(w.layouts[0], []byte("first"), 0o600))
	require.NoError(t, w.checkUnchanged())
	w.begin(0)
	require.NoError(t, w.checkUnchanged())
	require.NoError(t, os.WriteFile(w.layouts[0]+".new", []byte("second"), 0o600))
	require.NoError(t, os.Rename(w.layouts[0]+".new", w.layouts[0]))
	assert.ErrorContains(t, w.checkUnchanged(), "was replaced")
}

func TestARevisionThatTimesWholePassesIsRefused(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("its worker is a shell script")
	}
	old := filepath.Join(t.TempDir(), "old")
	require.NoError(t, os.WriteFile(old, []byte("#!/bin/sh\nread request; echo '{\"catalog\":[]}'\n"), 0o700))
	err := inSession(t.Context(), Setting{Log: io.Discard}, func(s *session) error { return s.add(t.Context(), new(build), old) })
	assert.ErrorContains(t, err, "that revision is too old")
}

// An earlier release would take them for Go.
func TestAWorkerListsOtherLanguagesOnlyIfAsked(t *testing.T) {
	games, err := bench.Games()
	require.NoError(t, err)
	for asked, lists := range map[string]bool{`{"catalog":true,"foreign":true}`: false, `{"catalog":true,"languages":true}`: true} {
		var replies strings.Builder
		require.NoError(t, serve(games, strings.NewReader(asked), &replies))
		assert.Contains(t, replies.String(), "tenten/playout")
		assert.Equal(t, lists, strings.Contains(replies.String(), "cpp-bits"), asked)
	}
}

func TestTheOtherLanguagesTakeTheirTurnsTogether(t *testing.T) {
	catalog := results.Catalog{{ID: "g/w", Game: "g", Impls: []results.Impl{
		{Name: "array", Family: results.Array},
		{Name: "c-array", Family: results.Array, Language: "c"},
		{Name: "python-array", Family: "foreign", Source: "a.py"}, // as the run of an earlier release has it
	}}}
	inGo := &build{worker: &worker{layouts: []string{"a.exe"}}}
	s := &session{builds: []*build{inGo}}
	others := s.addLanguages(&results.Manifest{Catalog: catalog}, Plan{})
	var names [][]string
	for _, g := range acrossImpls(append(inGo.subjects(catalog), others...), inGo) {
		names = append(names, lists.Keys(g.subjects, (*subject).id))
	}
	assert.Equal(t, [][]string{{"g/w/impl=array"}, {"g/w/impl=c-array", "g/w/impl=python-array"}}, names)
}
