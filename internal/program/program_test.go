package program

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var built = &debug.BuildInfo{Path: "example.com/m", Main: debug.Module{Path: "example.com/m"}}

func write(t *testing.T, path, content string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
}

func module(t *testing.T) string {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "go.mod"), "module example.com/m\n")
	write(t, filepath.Join(dir, "main.go"), "package main\n\nfunc main() {}\n")
	return dir
}

func TestTheSourceIsTheEnclosingModuleIfItIsOurs(t *testing.T) {
	dir := module(t)
	write(t, filepath.Join(dir, "docs", "a.md"), "")
	source, err := find(t.Context(), filepath.Join(dir, "docs"), built)
	require.NoError(t, err)
	assert.FileExists(t, filepath.Join(source.Dir, "main.go"))

	for _, elsewhere := range []string{".", t.TempDir()} {
		_, err = find(t.Context(), elsewhere, built)
		assert.Error(t, err)
	}
	_, err = Find(t.Context(), NoSource)
	assert.ErrorIs(t, err, ErrNoSource)
	_, err = Find(t.Context(), dir)
	assert.NotErrorIs(t, err, ErrNoSource, "a folder that was named must serve")
}

func TestLayoutsDifferAndRepeat(t *testing.T) {
	checkout, out := Source{Dir: module(t), built: built}, t.TempDir()
	var files []string
	for _, seed := range []int{1, 2, 1} {
		executable := filepath.Join(out, strconv.Itoa(len(files)))
		source, err := checkout.Snapshot(t.Context(), t.TempDir())
		require.NoError(t, err)
		require.NoError(t, source.Link(t.Context(), executable, seed))
		content, err := os.ReadFile(executable)
		require.NoError(t, err)
		files = append(files, string(content))
		code, err := source.Describe(executable)
		require.NoError(t, err)
		assert.NotContains(t, code.Settings, "randlayout")
	}
	assert.True(t, files[0] != files[1] && files[0] == files[2])
}

func TestOnlyWhatABuildReadsMakesACheckoutDirty(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	for file, want := range map[string]bool{"runs/1/manifest.json": false, "out.txt": false, "main.go": true, "new/fast_amd64.s": true} {
		dir := module(t)
		git := func(args ...string) {
			require.NoError(t, exec.Command("git", append([]string{"-C", dir, "-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"}, args...)...).Run())
		}
		git("init")
		git("commit", "--allow-empty", "-m", "other work")
		commit, _, _ := revision(t.Context(), dir)
		assert.Empty(t, commit, "the module only lies in the repository")

		git("add", ".")
		git("commit", "-m", "the module")
		write(t, filepath.Join(dir, file), "changed")
		commit, dirty, _ := revision(t.Context(), dir)
		assert.NotEmpty(t, commit)
		assert.Equal(t, want, dirty, file)
	}
}

func TestGitsOwnComplaintIsPassedOn(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, exec.Command("git", "init", "--quiet", dir).Run())
	_, err := Source{Dir: dir}.SnapshotAt(t.Context(), "main", t.TempDir())
	assert.ErrorContains(t, err, "fatal: ")

	require.NoError(t, os.WriteFile(filepath.Join(dir, ".git", "config"), []byte("[damaged"), 0o600))
	_, err = Source{Dir: dir}.SnapshotAt(t.Context(), "main", t.TempDir())
	assert.ErrorContains(t, err, ".git/config")
	assert.ErrorContains(t, Source{Dir: dir}.WhyNoCommit(t.Context()), ".git/config")
}
