// Package render writes reports. It composes one document of plain text, and
// each format escapes that text in its own way, so that nothing from a user's
// file is ever taken for markup.
package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/speedup"
	"github.com/boardbench/boardbench/internal/textfile"
)

// block is a heading, paragraph, alert, *table or *figure.
type block any

type heading struct {
	Level int
	Text  string
	Link  string
}

type paragraph string

// alert is a warning that a reader must not miss.
type alert string

type table struct {
	ID          string // what `embed` calls it, if it can be embedded
	Caption     string // for where it stands alone: folded away, or in someone's paper
	Note        string // what the report says beside it, which a paper's caption must say too
	Header      []string
	TextColumns int // the leading columns that are aligned left
	AlsoText    int // and one more, unless 0
	Rows        [][]string
	Links       map[string]string // by the text of a cell
	Narrow      *table            // unless nil, the same in fewer columns, for a terminal or a printed page
}

// IsText reports whether a column holds words, and not figures.
func (t *table) IsText(column int) bool {
	return column < t.TextColumns || column > 0 && column == t.AlsoText
}

// IsProse reports whether all columns do.
func (t *table) IsProse() bool { return t.TextColumns == len(t.Header) }

// IsOfWork reports whether each row opens with a phrase, which a phone puts above the figures.
func (t *table) IsOfWork() bool { return t.Header[0] == "Work" }

func (t *table) narrowest() *table { return cmp.Or(t.Narrow, t) }

func (t *table) add(cells ...string) { t.Rows = append(t.Rows, cells) }

// withoutEmptyColumns drops the columns that no row fills.
func (t *table) withoutEmptyColumns() *table {
	for column := len(t.Header) - 1; column >= 0; column-- {
		if slices.ContainsFunc(t.Rows, func(row []string) bool { return row[column] != "" }) {
			continue
		}
		t.Header = slices.Delete(t.Header, column, column+1)
		for i := range t.Rows {
			t.Rows[i] = slices.Delete(t.Rows[i], column, column+1)
		}
		if column < t.TextColumns {
			t.TextColumns--
		}
		if column == t.AlsoText {
			t.AlsoText = 0
		} else if column < t.AlsoText {
			t.AlsoText--
		}
	}
	return t
}

var printable = textfile.Printable

func mapped(cells []string, escape func(string) string) []string {
	escaped := make([]string, len(cells))
	for i, cell := range cells {
		escaped[i] = escape(cell)
	}
	return escaped
}

type writer func(sets []*speedup.Set) ([]byte, error)

var formats = []struct {
	name  string
	write writer
}{
	{"text", func(sets []*speedup.Set) ([]byte, error) { return text(compose(sets, full)) }},
	{"markdown", func(sets []*speedup.Set) ([]byte, error) { return markdown(compose(sets, full), "") }},
	{"html", func(sets []*speedup.Set) ([]byte, error) { return html(compose(sets, full)) }},
	{"csv", csvReport},
	{"json", jsonReport},
	{"latex", func(sets []*speedup.Set) ([]byte, error) { return latex(compose(sets, full)) }},
}

// Formats lists the names that Report accepts.
func Formats() (names []string) {
	for _, format := range formats {
		names = append(names, format.name)
	}
	return names
}

// Report returns the whole report in one format.
func Report(sets []*speedup.Set, format string) ([]byte, error) {
	for _, f := range formats {
		if strings.EqualFold(f.name, format) {
			return f.write(sets)
		}
	}
	return nil, fmt.Errorf("unknown format %q; there are: %s", format, strings.Join(Formats(), ", "))
}

// Summary returns the speed-ups, without the times behind them, for a terminal.
func Summary(sets []*speedup.Set) ([]byte, error) { return text(compose(sets, brief)) }

// OneTable returns one of the report's tables. In LaTeX it is a float, whose caption and label may be given.
func OneTable(sets []*speedup.Set, name, format, caption, label string) ([]byte, error) {
	t, err := newLibrary(sets).table(name)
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
