// Package games_test runs the snippets of the pages beside it. Each page has a file of
// Examples, which draw its boards and hold every form of a trick against the others.
package games_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench"
)

var (
	fenced      = regexp.MustCompile("(?ms)^```(go|text)(\n.*?)^```$")
	indentation = regexp.MustCompile(`(?m)^[ \t]+`)
	commentMark = regexp.MustCompile(`(?m)^\t// ?`)
)

func TestPagesQuoteTheirExamples(t *testing.T) {
	pages, err := filepath.Glob("*.md")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, page := range append(pages, "../learn.md") {
		t.Run(page, func(t *testing.T) {
			source := read(t, strings.TrimSuffix(filepath.Base(page), ".md")+"_test.go")
			examples := strings.Split(source, "\nfunc Example")
			current := source // a drawing before the first snippet may come from any Example
			for _, block := range fenced.FindAllStringSubmatch(read(t, page), -1) {
				language, text := block[1], block[2]
				if language == "text" {
					_, output, _ := strings.Cut(current, "// Output:")
					assert.Contains(t, commentMark.ReplaceAllString(output, ""), text, "the Example does not print this drawing")
					continue
				}
				i := slices.IndexFunc(examples, func(example string) bool {
					return strings.Contains(indentation.ReplaceAllString(example, ""), indentation.ReplaceAllString(text, ""))
				})
				require.NotEqual(t, -1, i, "no Example has this snippet:%s", text)
				current = examples[i]
			}
		})
	}
}

// The reports link to these anchors.
func TestEachImplementationHasAnAnchorOnItsPage(t *testing.T) {
	games, err := bench.Games()
	require.NoError(t, err)
	for _, game := range games {
		page := read(t, game.Name+".md")
		for _, impl := range game.Impls {
			anchor := `<a id="` + impl.Name + `"></a>`
			assert.True(t, impl.Language != "" || strings.Contains(page, anchor), "%s.md lacks %s", game.Name, anchor)
		}
	}
}

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}
