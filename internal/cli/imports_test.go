package cli

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	boards = []string{"game", "internal/connect4", "internal/othello", "internal/footprint"}
	// afterMeasure are the packages that read runs alone.
	afterMeasure = []string{
		"internal/benchlog", "internal/results", "internal/stats", "compare", "internal/claims", "internal/render", "internal/chart",
		"internal/textfile", "internal/memory", "internal/core", "internal/lists",
	}
	anyGame = []string{"suite", "internal/timing", "internal/shuffle", "internal/core", "internal/footprint"}
)

// mayLink gives, for each tree, the other trees of this module that it may link, directly or not.
func mayLink() map[string][]string {
	trees := map[string][]string{
		"game": boards, "array": boards, "bitboard": boards, "internal/connect4": nil, "internal/othello": {"game"},
		"bench":            slices.Concat(boards, anyGame, []string{"array", "bitboard", "internal/child", "internal/scratch"}),
		"internal/measure": slices.Concat(anyGame, []string{"internal/benchlog", "internal/results", "internal/stats", "internal/textfile", "internal/memory", "internal/child", "internal/progress", "internal/program", "internal/cachegrind", "internal/scratch", "internal/port", "ports", "internal/gotest", "internal/lists"}),
	}
	for _, group := range [][]string{afterMeasure, anyGame} {
		for _, tree := range group {
			trees[tree] = group
		}
	}
	return trees
}

func TestImportsPointOneWay(t *testing.T) {
	const module = "github.com/boardbench/boardbench/"
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"...").Output()
	require.NoError(t, err)
	trees, seen := mayLink(), map[string]bool{}
	treeOf := func(pkg string) string {
		for dir := pkg; dir != "."; dir = path.Dir(dir) {
			if _, ok := trees[dir]; ok {
				return dir
			}
		}
		return pkg
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		tree := treeOf(strings.TrimPrefix(fields[0], module))
		allowed, ruled := trees[tree]
		if !ruled {
			continue
		}
		seen[tree] = true
		for _, linked := range fields[1:] {
			domain, _, _ := strings.Cut(linked, "/")
			if inside, ours := strings.CutPrefix(linked, module); ours {
				assert.Contains(t, append(allowed, tree), treeOf(inside), "%s links %s", fields[0], inside)
			} else if slices.Contains([]string{"game", "array", "bitboard"}, tree) && linked != "golang.org/x/sys/cpu" {
				assert.NotContains(t, domain, ".", "%s is a library, and keeps to the standard one", fields[0])
			}
		}
	}
	assert.Len(t, seen, len(trees))
}
