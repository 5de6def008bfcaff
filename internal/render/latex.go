package render

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// The file is a document of its own unless it finds itself inside one.
const latexOpening = `% Compile this file as it is, or \input it with the booktabs and graphicx packages loaded.
\makeatletter
\ifx\@onlypreamble\@notprerr
  \def\boardbenchend{}
\else
  \documentclass{article}
  \usepackage[margin=2cm]{geometry}
  \usepackage{booktabs,graphicx}
  \def\boardbenchend{\end{document}}
  \begin{document}
\fi
\makeatother
% Shrinks a table that is wider than the text.
\providecommand{\boardbenchfit}[1]{\par\medskip\noindent\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{#1}\par\medskip}
`

var latexEscapes = map[rune]string{
	'\\': `\textbackslash{}`, '~': `\textasciitilde{}`, '^': `\textasciicircum{}`, '<': `\textless{}`, '>': `\textgreater{}`,
	'|': `\textbar{}`, '[': `{[}`, ']': `{]}`, '*': `{*}`, '-': `-{}`, '"': `\texttt{"}`, '`': "{`}",
	'µ': `$\mu$`, '±': `$\pm$`, '×': `$\times$`, '“': "``", '”': `''`,
}

func latexText(text string) string {
	var escaped strings.Builder
	for _, r := range printable(text) {
		switch {
		case latexEscapes[r] != "":
			escaped.WriteString(latexEscapes[r])
		case strings.ContainsRune(`#$%&_{}`, r):
			escaped.WriteString(`\` + string(r))
		case r > '~' && !strings.ContainsRune("àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßÀÁÂÄÅÇÈÉÑÖØÜ", r): // which every LaTeX can set
			fmt.Fprintf(&escaped, "{[}U+%04X{]}", r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// latex writes the tables of figures, with their headings and any warnings.
func latex(blocks []block) ([]byte, error) {
	const rowsOnAPage = 45
	out := bytes.NewBufferString(latexOpening)
	title := ""
	for _, b := range blocks {
		switch b := b.(type) {
		case heading:
			title = b.Text
		case alert:
			fmt.Fprintf(out, "\n\\noindent\\textbf{Warning:} %s\n", latexText(string(b)))
		case *table:
			if b.ID == "" && b.TextColumns == len(b.Header) {
				continue
			}
			for rows := range slices.Chunk(b.Rows, rowsOnAPage) {
				fmt.Fprintf(out, "\n\\noindent\\textbf{%s}\\nopagebreak\n\\boardbenchfit{\\begin{tabular}{%s%s}\n\\toprule\n%s \\\\\n\\midrule\n", latexText(title),
					strings.Repeat("l", b.TextColumns), strings.Repeat("r", len(b.Header)-b.TextColumns), strings.Join(mapped(b.Header, latexText), " & "))
				for _, row := range rows {
					fmt.Fprintf(out, "%s \\\\\n", strings.Join(mapped(row, latexText), " & "))
				}
				out.WriteString("\\bottomrule\n\\end{tabular}}\n")
			}
		}
	}
	out.WriteString("\\boardbenchend\n")
	return out.Bytes(), nil
}
