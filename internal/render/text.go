package render

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/boardbench/boardbench/internal/lists"
)

const (
	lineWidth      = 100
	proseCellWidth = 56
)

func text(blocks []block) ([]byte, error) {
	var out bytes.Buffer
	for _, b := range unfolded(blocks) {
		switch b := b.(type) {
		case heading:
			rule := "-"
			if b.Level <= 2 {
				rule = "="
			}
			fmt.Fprintf(&out, "%s\n%s\n", printable(b.Text), strings.Repeat(rule, utf8.RuneCountInString(b.Text)))
			if b.Link != "" {
				fmt.Fprintln(&out, b.Link)
			}
		case paragraph:
			fmt.Fprintln(&out, wrap(string(b), lineWidth))
		case alert:
			fmt.Fprintln(&out, "WARNING:", printable(string(b)))
		case *table:
			cell := func(cell phrase) string { return wrap(cell.Text, proseCellWidth) }
			borders := tablewriter.WithSymbols(tw.NewSymbols(tw.StyleLight))
			if err := b.narrowest().draw(&out, cell, borders); err != nil {
				return nil, err
			}
		default:
			continue
		}
		out.WriteByte('\n')
	}
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), nil
}

// wrap breaks text at spaces, but never within an interval's brackets.
func wrap(text string, width int) string {
	var out strings.Builder
	column, previous := 0, ""
	for word := range strings.FieldsSeq(printable(text)) {
		length := utf8.RuneCountInString(word)
		switch {
		case column == 0:
		case column+1+length > width && word[0] != '[' && previous[0] != '[':
			out.WriteByte('\n')
			column = 0
		default:
			out.WriteByte(' ')
			column++
		}
		out.WriteString(word)
		column, previous = column+length, word
	}
	return out.String()
}

func (t *table) draw(out *bytes.Buffer, escape func(phrase) string, style tablewriter.Option) error {
	alignment := tw.CellAlignment{}
	for column := range t.Header {
		side := tw.AlignRight
		if t.IsText(column) {
			side = tw.AlignLeft
		}
		alignment.PerColumn = append(alignment.PerColumn, side)
	}
	drawn := tablewriter.NewTable(out, style,
		tablewriter.WithEastAsian(tw.Off), // or the bytes would depend on the locale
		tablewriter.WithHeaderAutoFormat(tw.Off),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone), tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithHeaderAlignmentConfig(alignment), tablewriter.WithRowAlignmentConfig(alignment))
	drawn.Header(lists.Map(t.Header, func(title string) string { return escape(phrase{Text: title}) }))
	var err error
	for _, row := range t.Rows {
		err = errors.Join(err, drawn.Append(lists.Map(row, escape)))
	}
	return errors.Join(err, drawn.Render())
}
