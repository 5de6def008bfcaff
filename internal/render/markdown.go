package render

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
)

// A bracket is markup only before a parenthesis or a colon, so intervals keep theirs.
var markdownEscapes = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", `*`, `\*`, `_`, `\_`, `|`, `\|`, `~`, `\~`, `$`, `\$`, `#`, `\#`, `@`, `\@`,
	`<`, `&lt;`, `>`, `&gt;`, `&`, `&amp;`, `](`, `]\(`, `]:`, `]\:`, `://`, `\://`, `www.`, `www\.`,
)

func markdownText(text string) string { return markdownEscapes.Replace(printable(text)) }

func markdown(blocks []block) ([]byte, error) {
	var out bytes.Buffer
	for _, b := range blocks {
		switch b := b.(type) {
		case heading:
			fmt.Fprintln(&out, strings.Repeat("#", b.Level), markdownText(b.Text))
		case paragraph:
			fmt.Fprintln(&out, markdownText(string(b)))
		case alert:
			fmt.Fprintln(&out, "> **Warning:**", markdownText(string(b)))
		case *table:
			if err := b.draw(&out, markdownText, tablewriter.WithRenderer(renderer.NewMarkdown())); err != nil {
				return nil, err
			}
		}
		out.WriteByte('\n')
	}
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), nil
}
