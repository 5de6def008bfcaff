package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/lists"
)

type format struct {
	name  string
	write func(sets []*compare.Set) ([]byte, error)
}

var formats = []format{
	{"text", func(sets []*compare.Set) ([]byte, error) { return text(compose(sets)) }},
	{"markdown", func(sets []*compare.Set) ([]byte, error) { return markdown(compose(sets), "") }},
	{"html", func(sets []*compare.Set) ([]byte, error) { return html(compose(sets)) }},
	{"csv", csvReport},
	{"json", jsonReport},
	{"latex", func(sets []*compare.Set) ([]byte, error) { return latex(compose(sets)) }},
}

// Formats lists the names that Report accepts.
func Formats() []string { return lists.Map(formats, func(f format) string { return f.name }) }

// Report returns the whole report in one format.
func Report(sets []*compare.Set, format string) ([]byte, error) {
	for _, f := range formats {
		if strings.EqualFold(f.name, format) {
			return f.write(sets)
		}
	}
	return nil, fmt.Errorf("unknown format %q; there are: %s", format, strings.Join(Formats(), ", "))
}

// OneTable returns one of the report's tables. In LaTeX it is a float, whose caption and label may be given.
func OneTable(sets []*compare.Set, name, format, caption, label string) ([]byte, error) {
	t, err := tables.find(sets, name)
	if err != nil {
		return nil, err
	}
	switch strings.ToLower(format) {
	case "latex":
		float, err := latexTableFloat(t, cmp.Or(caption, captionOf(t, sets)), label)
		return []byte(float + "\n"), err
	case "markdown":
		return markdown([]block{t}, "")
	case "text":
		return text([]block{t})
	}
	return nil, fmt.Errorf("--table needs the format text, markdown or latex, and not %s", format)
}

func compose(sets []*compare.Set) []block {
	title := "Benchmark comparison"
	if len(operationsOf(sets[0])) > 0 {
		title = "How much faster is a bitboard than an array?"
	}
	blocks := []block{heading{Level: 1, Text: title}}
	if len(sets) == 1 {
		own := composeSet(sets[0])
		return slices.Concat(blocks, contentsOf(own), alerts(sets[0].Warnings()), own)
	}
	var warnings []string
	for _, set := range sets {
		for _, warning := range set.Warnings() {
			if set.Keys == nil { // a log's warnings name it themselves
				warning = set.Label + ": " + warning
			}
			warnings = append(warnings, warning)
		}
	}
	blocks = slices.Concat(blocks, alerts(warnings), runsSection(sets), sideBySide(sets))
	for i, set := range sets {
		own := composeSet(set)
		for _, p := range picturesIn(own) {
			p.Name += fmt.Sprint("-", i+1)
		}
		blocks = append(blocks, folded(1, "Results "+set.Label, own...)...)
	}
	return blocks
}

func alerts(warnings []string) []block {
	return lists.Map(lists.Distinct(warnings), func(warning string) block { return alert(warning) })
}

func composeSet(set *compare.Set) []block {
	blocks := slices.Concat(answerSection(set), languagesSection(set), claimsSection(set), arrayWinsSection(set))
	games, _ := set.ByGame()
	for _, game := range games {
		blocks = append(blocks, gameSection(set, game)...)
	}
	return slices.Concat(blocks, whySection(set), buildsSection(set), beside(ownTimesTable.of(set)), rawData(set))
}

func picturesIn(blocks []block) (pictures []*picture) {
	for _, b := range unfolded(blocks) {
		if p, ok := b.(*picture); ok {
			pictures = append(pictures, p)
		}
	}
	return pictures
}

// rawData leads a reader back to the samples, if they were stored.
func rawData(set *compare.Set) (blocks []block) {
	if set.ResultsSHA256 == "" {
		return nil
	}
	for _, run := range set.Runs {
		blocks = append(blocks, paragraph(fmt.Sprintf(
			"Every sample is a line of the run's results.txt, whose SHA-256 is %s. The command was: %s",
			run.ResultsSHA256, run.Command)))
	}
	blocks = append(blocks, paragraph("Times are medians, with benchstat's intervals and p-values. "+
		"A speed-up is estimated from the ratios "+
		"within rounds, so it can differ a little from the ratio of two medians. "+
		"An interval describes this machine and build alone."))
	if len(set.Memory) > 0 {
		blocks = append(blocks, memoryKey)
	}
	return folded(2, "The raw data", append(blocks, beside(controlsTable.of(set))...)...)
}

func controls(set *compare.Set) *table {
	t := &table{
		Caption: "The controls: one benchmark of each game, measured against itself",
		Header:  []string{"Control", "Against itself"}, TextColumns: 1,
	}
	for _, control := range set.Noise.Controls {
		t.add(control.Game, control.Figure)
	}
	return t.trimmed()
}

// sideBySide gives each set a column, for the speed-ups of workloads that belong to no game.
func sideBySide(sets []*compare.Set) (blocks []block) {
	t := &table{Caption: "The speed-ups, side by side", Header: []string{"Workload", "Comparison"}, TextColumns: 2}
	t.Header = append(t.Header, lists.Map(sets, func(set *compare.Set) string { return set.Label })...)
	rowOf := map[[2]string]int{}
	for column, set := range sets {
		_, undeclared := set.ByGame()
		for _, w := range undeclared {
			for _, f := range w.Figures {
				key := [2]string{w.ID, f.Other.Name + " against " + f.Base.Name}
				if _, ok := rowOf[key]; !ok {
					rowOf[key] = len(t.Rows)
					t.add(key[0], key[1])
				}
				t.Rows[rowOf[key]][2+column] = say("%v", f)
			}
		}
	}
	if keys := strings.Join(compare.KeysApart(sets), ","); keys != "" {
		blocks = append(blocks, paragraph(fmt.Sprintf(
			"These results differ in %s, so they stand side by side. --ignore %[1]s disregards that, "+
				"and --col compares by one key.", keys)))
	} else if len(t.Rows) > 0 {
		blocks = append(blocks, paragraph("These results come from different runs. "+
			"They stand side by side and are never pooled."))
	}
	if len(t.Rows) > 0 {
		blocks = append(blocks, t)
	}
	return blocks
}
