package cli

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// mayImport gives, for each tree or package, the trees of this module that it may use.
var mayImport = map[string][]string{
	"game":     {},
	"array":    {"game"},
	"bitboard": {"game", "bitboard"},
	"compare":  {"game", "array", "bitboard"},
	"bench":    {"game", "array", "bitboard", "compare"},
	"reports":  {},
	"internal": {"game", "compare", "bench", "reports", "internal"},
	"cmd":      {"internal"},

	"internal/results": {"internal"}, "internal/stats": {}, "internal/speedup": {"internal"},
	"internal/render": {"internal"}, "internal/chart": {"internal"},
}

func TestImportsPointOneWay(t *testing.T) {
	const module = "github.com/boardbench/boardbench/"
	root, files := filepath.Join("..", ".."), 0
	require.NoError(t, fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/internal/asm/") {
			return err
		}
		files++
		tree, _, _ := strings.Cut(name, "/")
		allowed, ok := mayImport[path.Dir(name)]
		if !ok {
			allowed = mayImport[tree]
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.ImportsOnly)
		require.NoError(t, err)
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			if inside, ours := strings.CutPrefix(imported, module); ours {
				importedTree, _, _ := strings.Cut(inside, "/")
				assert.Contains(t, allowed, importedTree, "%s imports %s", name, inside)
			} else if slices.Contains([]string{"game", "array", "bitboard"}, tree) && imported != "golang.org/x/sys/cpu" {
				assert.NotContains(t, imported, ".", "%s is a library, and keeps to the standard one", name)
			}
		}
		return nil
	}))
	assert.Greater(t, files, 100)
}
