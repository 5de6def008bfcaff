package render

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"net/url"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"

	"github.com/boardbench/boardbench/internal/lists"
)

// A bracket is markup only before a parenthesis or a colon, so intervals keep theirs.
var markdownEscapes = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", `*`, `\*`, `_`, `\_`, `|`, `\|`, `~`, `\~`, `$`, `\$`, `#`, `\#`, `@ `, `@ `, `@`, `\@`,
	`<`, `&lt;`, `>`, `&gt;`, `&`, `&amp;`, `](`, `]\(`, `]:`, `]\:`, `://`, `\://`, `www.`, `www\.`,
)

func markdownText(text string) string { return markdownEscapes.Replace(printable(text)) }

func linked(text, address string) string {
	if address == "" {
		return markdownText(text)
	}
	return fmt.Sprintf("[%s](%s)", strings.NewReplacer("[", `\[`, "]", `\]`).Replace(markdownText(text)),
		strings.NewReplacer("(", "%28", ")", "%29").Replace(address))
}

func imageLink(f *picture, file string) string {
	return "!" + linked(f.Alt, (&url.URL{Path: file}).String())
}

// markdown links to the charts in a folder, or leaves them out if that is "".
func markdown(blocks []block, folder string) ([]byte, error) {
	var out bytes.Buffer
	err := writeMarkdown(&out, blocks, folder)
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), err
}

func writeMarkdown(out *bytes.Buffer, blocks []block, folder string) (err error) {
	for i, b := range blocks {
		switch b := b.(type) {
		case heading:
			fmt.Fprintln(out, strings.Repeat("#", b.Level), linked(b.Text, b.Link))
		case contents:
			fmt.Fprintln(out, strings.Join(lists.Map(b, func(title string) string { return linked(title, "#"+slug(title)) }), " · "))
		case fold:
			summary := template.HTMLEscapeString(printable(b.Text))
			if b.Level <= 2 { // only a heading outside the fold can be linked to
				fmt.Fprintf(out, "%s %s\n\n", strings.Repeat("#", b.Level), markdownText(b.Text))
				summary = "Show"
			}
			fmt.Fprintf(out, "<details><summary>%s</summary>\n\n", summary)
			err = errors.Join(err, writeMarkdown(out, b.Blocks, folder))
			fmt.Fprintln(out, "</details>")
		case paragraph:
			fmt.Fprintln(out, markdownText(string(b)))
		case alert:
			fmt.Fprintln(out, "> **Warning:**", markdownText(string(b)))
		case *table:
			cell := func(p phrase) string { return linked(p.Text, p.Link) }
			err = errors.Join(err, b.draw(out, cell, tablewriter.WithRenderer(renderer.NewMarkdown())))
		case *picture:
			if folder == "" {
				continue
			}
			fmt.Fprintln(out, imageLink(b, folder+"/"+b.Name+".svg"))
			if startsWithPicture(blocks[i+1:]) {
				continue // so that they stand side by side
			}
		}
		out.WriteByte('\n')
	}
	return err
}

func startsWithPicture(blocks []block) bool {
	if len(blocks) == 0 {
		return false
	}
	_, isPicture := blocks[0].(*picture)
	return isPicture
}
