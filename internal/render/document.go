// Package render holds the layout and the wording of reports. It composes one document of plain
// text, and each format escapes that text in its own way, so that nothing from a user's file is
// ever taken for markup. Its facts come with the figures, and it never reads its own prose back.
package render

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/chart"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/textfile"
)

// block is a heading, contents, fold, paragraph, alert, *table or *picture.
type block any

type heading struct {
	Level int
	Text  string
	Link  string
}

// contents is the titles of a page's sections, to be linked to.
type contents []string

func contentsOf(blocks []block) []block {
	var titles contents
	for _, b := range unfolded(blocks) {
		if h, ok := b.(heading); ok && h.Level == 2 {
			titles = append(titles, h.Text)
		}
	}
	if len(titles) < 2 {
		return nil
	}
	return []block{titles}
}

// fold is detail that a page shows only on a click.
type fold struct {
	heading
	Blocks []block
}

// folded is nil if there is nothing to fold away.
func folded(level int, title string, blocks ...block) []block {
	if len(blocks) == 0 {
		return nil
	}
	return []block{fold{heading: heading{Level: level, Text: title}, Blocks: blocks}}
}

// unfolded turns each fold into a heading, followed by its blocks.
func unfolded(blocks []block) (flat []block) {
	for _, b := range blocks {
		if f, ok := b.(fold); ok {
			flat = slices.Concat(flat, []block{f.heading}, unfolded(f.Blocks))
		} else {
			flat = append(flat, b)
		}
	}
	return flat
}

type paragraph string

// alert is a warning that a reader must not miss.
type alert string

// phrase is some words, and the facts that go with them.
type phrase struct {
	Text   string
	Link   string
	Class  string // by which a page colours it
	shared bool   // it has a figure from a shared core
}

func (p phrase) String() string { return p.Text }
func (p phrase) IsShared() bool { return p.shared }

// say is fmt.Sprintf for words that quote figures, whose facts it keeps.
func say(format string, args ...any) phrase {
	isShared := func(arg any) bool {
		quoted, ok := arg.(interface{ IsShared() bool })
		return ok && quoted.IsShared()
	}
	return phrase{Text: fmt.Sprintf(format, args...), shared: slices.ContainsFunc(args, isShared)}
}

// about gives some words the facts of the figure that they are about.
func about(quoted interface{ IsShared() bool }, text string) phrase {
	return phrase{Text: text, shared: quoted.IsShared()}
}

// label is what a table or a picture is known by.
type label struct {
	Name     string // that a marker asks for
	isShared bool   // it has a figure from a shared core
}

func (l *label) labelled() *label { return l }

type picture struct {
	label // whose name is also that of its files
	Alt   string
	chart.Chart
}

type table struct {
	label
	Caption     string // for where it stands alone, as in someone's paper
	Note        string // what the report says beside it, which a paper's caption must say too
	Header      []string
	TextColumns int // the leading columns that are aligned left
	Rows        [][]phrase
	Narrow      *table // unless nil, the same in fewer columns, for a terminal or a printed page
}

// IsText reports whether a column holds words, and not figures.
func (t *table) IsText(column int) bool { return column < t.TextColumns }

// IsProse reports whether all columns do.
func (t *table) IsProse() bool { return t.TextColumns == len(t.Header) }

// IsOfWork reports whether each row opens with a phrase, which a phone puts above the figures.
func (t *table) IsOfWork() bool { return t.Header[0] == "Work" || t.Name == "languages" }

// IsOfGames reports whether each row is one game's, which a phone also shows so.
func (t *table) IsOfGames() bool { return t.Header[0] == "Game" }

func (t *table) narrowest() *table { return cmp.Or(t.Narrow, t) }

// add takes strings, phrases and figures. A missing figure leaves its cell empty, as do missing cells at the end.
func (t *table) add(cells ...any) {
	row := make([]phrase, len(t.Header))
	for i, cell := range cells {
		if own, ok := cell.(phrase); ok {
			row[i] = own
		} else if cell != (*compare.Figure)(nil) {
			row[i] = say("%v", cell)
		}
		t.isShared = t.isShared || row[i].shared
	}
	t.Rows = append(t.Rows, row)
}

// trimmed drops the columns that no row fills. It is nil if there is no row.
func (t *table) trimmed() *table {
	if len(t.Rows) == 0 {
		return nil
	}
	for column := len(t.Header) - 1; column >= 0; column-- {
		if slices.ContainsFunc(t.Rows, func(row []phrase) bool { return row[column].Text != "" }) {
			continue
		}
		t.Header = slices.Delete(t.Header, column, column+1)
		for i := range t.Rows {
			t.Rows[i] = slices.Delete(t.Rows[i], column, column+1)
		}
		if column < t.TextColumns {
			t.TextColumns--
		}
	}
	return t
}

// drop takes out the columns with some titles.
func (t *table) drop(titles ...string) *table {
	for column, title := range t.Header {
		if slices.Contains(titles, title) {
			for _, row := range t.Rows {
				row[column] = phrase{}
			}
		}
	}
	return t.trimmed()
}

// section puts a heading above some blocks, unless there are none.
func section(title string, blocks ...block) []block {
	if len(blocks) == 0 {
		return nil
	}
	return append([]block{heading{Level: 2, Text: title}}, blocks...)
}

// beside returns some tables or pictures and then some words, unless there are none of the first.
func beside[T any](parts []T, words ...block) []block {
	if len(parts) == 0 {
		return nil
	}
	return append(lists.Map(parts, func(part T) block { return part }), words...)
}

var printable = textfile.Printable

func ratioOf(f *compare.Figure) chart.Ratio {
	return chart.Ratio{Value: f.Value, Low: f.Low, High: f.High}
}

var notSlug = regexp.MustCompile(`[^a-z0-9]+`)

func slug(text string) string {
	return strings.Trim(notSlug.ReplaceAllString(strings.ToLower(text), "-"), "-")
}
