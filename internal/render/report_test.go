package render

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
)

func portedRun(t *testing.T) *results.Run {
	runs, err := results.Load("../cli/testdata/ported")
	require.NoError(t, err)
	return runs[0]
}

func summaryOf(t *testing.T, run *results.Run, lines int) string {
	summary, err := Summary(analysed(t, run)[0], lines)
	require.NoError(t, err)
	assert.LessOrEqual(t, strings.Count(string(summary), "\n"), lines)
	return string(summary)
}

func TestASummaryFitsItsLinesAndKeepsWhatMatters(t *testing.T) {
	whole := summaryOf(t, referenceRun(t), 44)
	assert.Regexp(t, `(?s)^In the median of 8 whole programs.*Othello .*34 claims.*Measured on AMD`, whole)

	assert.Contains(t, summaryOf(t, portedRun(t), 44), "by language")

	chess := referenceRun(t)
	chess.Series = slices.DeleteFunc(chess.Series, func(s *results.Series) bool { return !strings.Contains(s.Name, "Chess") })
	assert.Regexp(t, `(?s)chess/captures.*The report has \d+ more rows`, summaryOf(t, chess, 50))

	many := &results.Run{Manifest: &results.Manifest{Rounds: 10, Selection: results.Selection{Packages: []string{"."}}}}
	for i := range 500 {
		many.Series = append(many.Series, &results.Series{
			Name: fmt.Sprint("BenchmarkN", i), Core: core.Unknown, Values: map[string][]float64{results.TimeUnit: {1}},
		})
	}
	assert.Regexp(t, `(?s)^WARNING.*N0 .*The report has 4\d\d more rows`, summaryOf(t, many, 44))
}

func tablesIn(blocks []block) (found []*table) {
	for _, b := range blocks {
		if t, ok := b.(*table); ok {
			found = append(found, t)
		}
	}
	return found
}

func TestNoTableRepeatsARowOfAnother(t *testing.T) {
	isFigure := regexp.MustCompile(`\[\d`)
	tableOf := map[string]*table{}
	for _, table := range tablesIn(unfolded(compose(analysed(t, referenceRun(t))))) {
		for _, row := range table.Rows {
			figures := lists.Where(lists.Map(row, phrase.String), isFigure.MatchString)
			if key := strings.Join(figures, " "); len(figures) > 1 {
				assert.True(t, tableOf[key] == nil || tableOf[key] == table, "%v", row)
				tableOf[key] = table
			}
		}
	}
	assert.Greater(t, len(tableOf), 100)
}

func TestEachRowOfTimesLeadsToItsExplanationAndItsSource(t *testing.T) {
	sets := analysed(t, referenceRun(t))
	rows := 0
	for _, table := range tablesIn(unfolded(compose(sets))) {
		if source := slices.Index(table.Header, "Source"); source > 0 {
			for _, row := range table.Rows {
				rows++
				assert.Regexp(t, `^https://.*/docs/games/\w+\.md#`+row[source-1].Text+"$", row[source-1].Link)
				assert.True(t, strings.HasSuffix(row[source].Link, sets[0].Commit+"/"+row[source].Text), row[source].Link)
			}
		}
	}
	assert.Len(t, slices.Concat(lists.Map(sets[0].Workloads, func(w *compare.Workload) []*compare.Row { return w.Rows })...), rows)
}

func TestTheContentsLeadToEverySection(t *testing.T) {
	sets := analysed(t, referenceRun(t))
	page, text := reportOf(t, sets, "html"), reportOf(t, sets, "markdown")
	links := regexp.MustCompile(`\[([^]]+)\]\(#([\w-]+)\)`).FindAllStringSubmatch(text, -1)
	assert.Len(t, links, strings.Count(text, "\n## "))
	for _, link := range links {
		assert.Contains(t, text, "\n## "+link[1]+"\n")
		assert.Contains(t, page, `<a href="#`+link[2]+`">`)
		assert.Contains(t, page, `<h2 id="`+link[2]+`">`)
	}
	assert.Equal(t, strings.Count(text, "<details>"), strings.Count(text, "</details>"))
}
