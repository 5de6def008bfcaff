package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/measure"
	"github.com/boardbench/boardbench/internal/render"
)

func TestEmbedChangesNothingButTheSpans(t *testing.T) {
	from := benchFile(t, "cpu", 1, "Tenten/op=playout/impl=array", 1000, "Tenten/op=playout/impl=bitboard", 1)
	stdout, _, err := execute("report", from, "--format", "json")
	require.NoError(t, err)
	_, figure, _ := strings.Cut(stdout, `"text": "`)
	figure, _, _ = strings.Cut(figure, `"`)
	figure += " (tuned bitboard)"

	const article = "# Café  \n\n```\n<!-- boardbench quoted -->\n```\n`<!-- /boardbench -->` is <!--boardbench: tenten/playout-->%<!-- /boardbench -->\t faster"
	for name, save := range map[string]func(string) string{
		"plain":   func(text string) string { return text },
		"windows": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"latin-1": func(text string) string { return strings.ReplaceAll(text, "é", "\xe9") },
		"utf-16": func(text string) string {
			encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			require.NoError(t, err)
			return encoded
		},
	} {
		path := filepath.Join(t.TempDir(), "article.md")
		require.NoError(t, os.WriteFile(path, []byte(save(article)), 0o600))
		_, _, err := execute("embed", path, "--from", from, "--check")
		require.ErrorContains(t, err, "line 6: tenten/playout", name)
		_, _, err = execute("embed", path, "--from", from)
		require.NoError(t, err, name)
		refreshed, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, save(strings.Replace(article, "%", figure, 1)), string(refreshed), name)
		_, _, err = execute("embed", path, "--from", from, "--check")
		assert.NoError(t, err, name)
	}
}

// In these articles « opens a figure, ‹ a table, and » closes either.
var shorthand = map[string]*strings.Replacer{
	"a.md": strings.NewReplacer("«", "<!-- boardbench cube/win -->", "‹", "<!-- boardbench table cube -->",
		"»", "<!-- /boardbench -->"),
	"a.tex": strings.NewReplacer("«", "% boardbench cube/win", "‹", "% boardbench table cube", "»", "% /boardbench"),
}

// embedded runs embed on an article, from a run in which the figure is 2.00x.
func embedded(t *testing.T, name, article string, flags ...string) (before, after, stderr string, err error) {
	t.Chdir(t.TempDir())
	const log = "BenchmarkCube/op=win/impl=array 1 2 ns/op\nBenchmarkCube/op=win/impl=bitboard 1 1 ns/op\n"
	require.NoError(t, os.WriteFile("log.txt", []byte(log), 0o600))
	before = shorthand[name].Replace(article)
	require.NoError(t, os.WriteFile(name, []byte(before), 0o600))
	_, stderr, err = execute(append([]string{"embed", name, "--from", "log.txt"}, flags...)...)
	saved, readErr := os.ReadFile(name)
	require.NoError(t, readErr)
	return before, string(saved), stderr, err
}

func TestEmbedRefusesWhatMayBeTheAuthors(t *testing.T) {
	for name, articles := range map[string][]string{
		"a.md": {
			"« so far.\n\nMine.\n\nAnd <!-- bb cube/win -->1x»", "« so far\n\n    ‹\n\n»", "«1x. Then we saw 2x»",
			"« so far\n\n»", "«1x <!-- end --> and 2x»", "«1x, see [this](a.html)»", "- «1x\n- 2x»",
			"‹\n## Results\n»", "‹\n\nIt surprised us.\n\n»", "‹\n![Me](me.png)\n»",
			"‹\n| a |\n|---|\n| 1 |\n\nA note\n»", "‹\n| a |\n|---|\n\n| b |\n|---|\n»",
			"‹\nWhat follows is the best that we could do\n»", "«1x<!-- boardbench -->", "1x»",
			"«20x faster, which surprised me»", "«2.0x [1.9, 2.1] on my laptop»", "«2.0x [1.9, 2.1] [3]»", "«这是我的。»",
			"‹Table 1: what I found on my old laptop»", "‹\n| Wood | Cost |\n|---|---|\n| Oak | $40 |\n»",
			"‹\n| Game  | Time |\n|-------|------|\n| Chess | 3 ms |\n»",
			"<!-- boardbench sentence cube/win -->\nIt took me three weeks.\n»", "<!-- boardbench answer -->Bitboards win.»",
			"<!-- boardbench chart headline h.svg -->![Chess](photo.png)»",
			"<!-- boardbench chart headline h.svg -->![](a.png)»",
			"<!-- bordbench a -->1x<!-- /bordbench -->", "<!-- board-bench a -->", "<!-- baordbench a -->",
			"<!– boardbench a –>", "<!-- boardbench a ->", "<!--- boardbench a --->", "<-- boardbench a -->",
			"<!--\u200bboardbench a -->", "<!--\xa0boardbench a -->", "&lt;!-- boardbench a --&gt;",
			"<!-- draft: «1x» -->", "<script>«1x»", strings.Repeat("> ", 40) + "«»",
		},
		"a.tex": {
			"«\n1x\n\nMine.\n»", "«\nThis is mine.\n»", "«\n% my note\n»", "«\n1x \\cite{a}\n»",
			"‹\n\\section{Results}\n»", "‹\n\\begin{table}\nMine\n\\end{table}\n»", "%«\n%»", "%«\n%1x\n%»",
			"‹\n\\begin{tabular}{ll}\n\\toprule\nGame & Time \\\\\n\\midrule\nChess & 3 ms \\\\\n\\end{tabular}\n»",
			"% boardbench chart headline h.png\n\\begin{figure}\n\\includegraphics{photo.png}\n\\end{figure}\n»",
			"% bordbench a\n% /bordbench", "\\iffalse «\n»", "\\begin{verbatim} «\n»",
			"‹ label=a label=b\n»", "‹ caption=A label=a caption=B\n»", "‹ caption=A label=a b\n»", "‹ label=\n»",
		},
	} {
		for _, article := range articles {
			before, after, _, err := embedded(t, name, "«\n»\n\n"+article)
			assert.ErrorContains(t, err, name+": line 4: ", article)
			assert.Equal(t, before, after)
		}
	}
}

func TestEmbedReplacesAPlaceholder(t *testing.T) {
	for name, articles := range map[string][]string{
		"a.md": {
			"«999x»", "« TODO »", "«<figure>»", "«\n999x\n»", "«\n\nTODO.\n\n»", "«about 999x faster»",
			"«stale text»", "<code>«999x»</code>", "<pre>\n«999x»\n</pre>", "---\nIt is «999x».\n\n---",
			"«999x slower than the best\narray (95% interval [998, 999])»",
			"‹TODO»", "‹\n\nTODO: put the table here\n\n»",
			"> ‹\n>\n> | a    |\n> |-----:|\n> | 999x |\n>\n> »",
			"> <!-- boardbench phrase cube/win -->999x faster than\n> a plain array (too few samples for an interval)»",
		},
		"a.tex": {
			"«\n999x%\n»\n.", "‹\nTODO\n»", "%«\n999x\n%»", "5\\% «\n»", "a\\\\«\n»", "\\url{a%20b} «\n»",
			"% \\begin{verbatim}\n«\n»\n% \\end{verbatim}", "\\verb+%+ «\n»", "\\iffalse a \\else «\n»\n\\fi",
			"\\let\\ifdraft\\iffalse «\n»", "%--- boardbench results ---\n«\n»",
		},
	} {
		for _, article := range articles {
			_, after, _, err := embedded(t, name, article)
			assert.NoError(t, err, article)
			assert.Contains(t, after, "2.00x", article)
			assert.NotRegexp(t, "999x|TODO", after)
		}
	}
}

// filled returns what embed writes for a marker, with the markers.
func filled(t *testing.T, name, marker, from string) string {
	empty := strings.Replace(shorthand[name].Replace("«\n»"), "cube/win", marker, 1)
	_, after, _, err := embedded(t, name, empty, "--from", from)
	require.NoError(t, err, marker)
	return after
}

func TestEmbedKeepsWhatWasAddedToItsOwnText(t *testing.T) {
	run := filepath.Join(filepath.Dir(releases(t)[0]), "fda0ad1")
	for _, c := range []struct{ name, marker, old, edited string }{
		{"a.md", "sentence cube/win", "each.", "each. I doubt it."},
		{"a.md", "machine", "worst).", "worst). It was a warm day."},
		{"a.md", "table cube", "|\n\n", "|\n| my engine | cube/mine | 3.1x [3.0, 3.2] | | |\n\n"},
		{"a.md", "table cube", ") |\n", ") odd |\n"},
		{"a.tex", "table cube", `\bottomrule`, "\\bottomrule\n% mine"},
	} {
		own := filled(t, c.name, c.marker, run)
		require.Contains(t, own, c.old)
		before, after, _, err := embedded(t, c.name, strings.Replace(own, c.old, c.edited, 1), "--from", run)
		assert.ErrorContains(t, err, "line 1: the text from here", c.edited)
		assert.Equal(t, before, after)
	}
}

func TestEmbedReplacesWhatItWroteFromAnotherRun(t *testing.T) {
	const solve = "Cube/op=solve/impl="
	root := filepath.Dir(releases(t)[0])
	log := benchFile(t, "Acme Z9", 6, solve+"array", 2, solve+"bitboard", 2)
	markers := []string{
		"answer", "machine", "tally", "tenten-bits", "sentence cube", "cube", "phrase cube best", "phrase cube best short",
		"table claims", "table headline", "table ladder-cube", "chart ladder-cube a.png",
	}
	for name, short := range shorthand {
		path := filepath.Join(t.TempDir(), name)
		var article strings.Builder
		for _, marker := range markers {
			article.WriteString(strings.Replace(short.Replace("«\n»\n\n"), "cube/win", marker, 1))
		}
		require.NoError(t, os.WriteFile(path, []byte(article.String()), 0o600))
		for _, from := range []string{filepath.Join(root, "2ea9061"), filepath.Join(root, "fda0ad1"), log, "reference", log} {
			outputOf(t, "embed", path, "--from", from)
		}
	}
}

func TestEmbedNamesTheMarkersThatItLeaves(t *testing.T) {
	for name, articles := range map[string][]string{
		"a.md": {"`«1x»`", "<style>«1x»</style>", "<!-- once: <!-- boardbench from ./gone -->", "\\«"},
		"a.tex": {
			"% It was «\n% 1x\n% »", "% % boardbench from ./gone", "\\verb!«!", "\\lstinline{«}", "5\\«",
			"\\iffalse \\ifx ab\\else\\fi $\\iff$ «\n1x\n»\n\\fi", "\\begin{comment} «\n»\n\\end{comment}",
			"\\begin{minted}{tex} \\end{verbatim} «\n»\n\\end{minted}",
		},
	} {
		for _, article := range articles {
			_, after, stderr, err := embedded(t, name, "\n"+article+"\n\n«\n»")
			assert.NoError(t, err, article)
			assert.Contains(t, stderr, "line 2: the marker is left alone", article)
			assert.Contains(t, after, shorthand[name].Replace(article))
			assert.Equal(t, 1, strings.Count(after, "2.00x"), article)
		}
	}
}

func TestEmbedWritesNoMarkerThatWouldNotCount(t *testing.T) {
	for ending, name := range map[string]string{
		"~~~": "a.md", "<!-- a": "a.md", "<script>": "a.md", `\iffalse`: "a.tex", `\begin{lstlisting}`: "a.tex",
	} {
		before, after, _, err := embedded(t, name, "«\n»\n"+ending, "--pin")
		assert.ErrorContains(t, err, "line 3: a marker written here would be in code", ending)
		assert.Equal(t, before, after)
	}
	_, _, _, err := embedded(t, "a.md", "a «»\n     ‹»\n\n«»")
	assert.ErrorContains(t, err, "line 2: a marker written here would be in code")
}

// A parser of inline Markdown takes time that grows with the square of the size on the likes of these.
func TestEmbedIsQuickOnRepetitiveArticles(t *testing.T) {
	for _, piece := range []string{"*a_ ", "[a](", "\\``", "t[^1]\n\n[^1]: a\n\n", "[a]: b\n", "«» "} {
		start, times := time.Now(), 200_000/len(shorthand["a.md"].Replace(piece))
		_, after, _, err := embedded(t, "a.md", "«»\n\n"+strings.Repeat(piece, times))
		require.NoError(t, err, piece)
		assert.Contains(t, after[:50], "2.00x")
		assert.Less(t, time.Since(start), 20*time.Second, piece)
	}
}

func TestNoSentenceNamesAPathOrMisstatesItsEvidence(t *testing.T) {
	catalog := measure.Catalog(builtInGames())
	sets, err := analyse([]string{referenceName}, compare.Options{Catalog: catalog})
	require.NoError(t, err)
	var ids []string
	for _, w := range catalog {
		if assert.NotEmpty(t, w.Activity, w.ID); sets[0].Workload(w.ID) != nil {
			ids = append(ids, w.ID)
		}
	}
	for _, j := range claims.Judge(sets[0]) {
		ids = append(ids, j.ID)
	}
	for _, id := range ids {
		citation, err := render.Cite(sets, id)
		require.NoError(t, err)
		assert.NotRegexp(t, `\w/\w|(array|bitboard)-[a-z]|= 0\.000|%!|\.\.|: .*: `, citation.Sentence)
		assert.Equal(t, strings.Contains(citation.Sentence, "interval") || id == "tenten-rate", strings.Contains(citation.Sentence, "samples"), citation.Sentence)
	}
}

func BenchmarkEmbedAThousandMarkers(b *testing.B) {
	var article strings.Builder
	for i := range 1000 {
		words := []string{"tenten/playout", "chess best", "chess-sliders", "sentence life", "table headline", "tally", "machine"}
		article.WriteString("It is <!-- boardbench " + words[i%len(words)] + " --><!-- /boardbench -->.\n\n")
	}
	path := filepath.Join(b.TempDir(), "article.md")
	for b.Loop() {
		require.NoError(b, os.WriteFile(path, []byte(article.String()), 0o600))
		_, _, err := execute("embed", path, "--from", "reference")
		require.NoError(b, err)
	}
}
