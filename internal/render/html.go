package render

import (
	"bytes"
	_ "embed"
	"html/template"
	"regexp"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
)

//go:embed page.html.tmpl
var pageSource string

// htmlBlock has just one of these set: Heading, Contents, Paragraph, Alert, Table or Figure.
type htmlBlock struct {
	Heading   *heading
	Folded    []htmlBlock // under the heading
	Contents  contents
	Paragraph paragraph
	Alert     alert
	Table     *table
	Figure    *picture
	Chart     template.HTML
}

var pair = regexp.MustCompile(`\[[\d.]+, [\d.]+\]|\d+ / \d+`)

// unbroken keeps each interval, and each pair of counts, on one line.
func unbroken(text string) template.HTML {
	return template.HTML(pair.ReplaceAllString(template.HTMLEscapeString(text), "<span>$0</span>"))
}

func html(blocks []block) ([]byte, error) {
	uses := map[string]int{}
	// anchor is a title's slug the first time, which is what the contents link to.
	anchor := func(title string) string {
		uses[slug(title)]++
		return slug(title) + strings.Repeat("-", uses[slug(title)]-1)
	}
	functions := template.FuncMap{"unbroken": unbroken, "slug": slug, "anchor": anchor}
	page, err := template.New("page").Funcs(functions).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	body, err := htmlBlocks(blocks)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, map[string]any{"Title": blocks[0].(heading).Text, "Generator": generator, "Blocks": body})
	return []byte(strings.Join(lists.Map(strings.Split(out.String(), "\n"), printable), "\n")), err
}

func htmlBlocks(blocks []block) (converted []htmlBlock, err error) {
	for _, b := range blocks {
		var next htmlBlock
		switch b := b.(type) {
		case heading:
			next.Heading = &b
		case fold:
			next.Heading = &b.heading
			next.Folded, err = htmlBlocks(b.Blocks)
		case contents:
			next.Contents = b
		case paragraph:
			next.Paragraph = b
		case alert:
			next.Alert = b
		case *table:
			next.Table = b
		case *picture:
			var svg string
			svg, err = b.InlineSVG() // whose writer escapes its text
			next.Figure, next.Chart = b, template.HTML(svg)
		}
		if err != nil {
			return nil, err
		}
		converted = append(converted, next)
	}
	return converted, nil
}
