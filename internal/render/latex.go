package render

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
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

const rowsOnAPage = 40

var latexEscapes = map[rune]string{
	'\\': `\textbackslash{}`, '~': `\textasciitilde{}`, '^': `\textasciicircum{}`, '<': `\textless{}`,
	'>': `\textgreater{}`,
	'|': `\textbar{}`, '[': `{[}`, ']': `{]}`, '*': `{*}`, '"': `\texttt{"}`, '`': "{`}",
	'µ': `$\mu$`, '±': `$\pm$`, '×': `$\times$`, '“': "``", '”': `''`, '’': `'`, '–': `--`, '—': `---`,
}

func latexText(text string) string {
	var escaped strings.Builder
	text = printable(text)
	for at, r := range text {
		switch {
		case strings.HasPrefix(text[at:], "--"): // which would become a dash
			escaped.WriteString("-{}")
		case latexEscapes[r] != "":
			escaped.WriteString(latexEscapes[r])
		case strings.ContainsRune(`#$%&_{}`, r):
			escaped.WriteString(`\` + string(r))
		// which every LaTeX can set
		case r > '~' && !strings.ContainsRune("àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßÀÁÂÄÅÇÈÉÑÖØÜ", r):
			fmt.Fprintf(&escaped, "{[}U+%04X{]}", r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// latex writes the tables of figures, with their headings and any warnings.
func latex(blocks []block) ([]byte, error) {
	out := bytes.NewBufferString(latexOpening)
	title := ""
	for _, b := range unfolded(blocks) {
		switch b := b.(type) {
		case heading:
			title = b.Text
		case alert:
			fmt.Fprintf(out, "\n\\noindent\\textbf{Warning:} %s\n", latexText(string(b)))
		case *table:
			if b.Name == "" && b.IsProse() {
				continue
			}
			for rows := range slices.Chunk(b.narrowest().Rows, rowsOnAPage) {
				fmt.Fprintf(out, "\n\\noindent\\textbf{%s}\\nopagebreak\n\\boardbenchfit{%s}\n",
					latexText(cmp.Or(b.Caption, title)), tabular(b.narrowest(), rows))
			}
		}
	}
	out.WriteString("\\boardbenchend\n")
	return out.Bytes(), nil
}

// tabular sets long text in paragraphs, since shrinking a wide table to fit leaves it unreadable.
func tabular(t *table, rows [][]phrase) string {
	const longText = 32
	var out strings.Builder
	out.WriteString(`\begin{tabular}{`)
	for column := range t.Header {
		switch {
		case !t.IsText(column):
			out.WriteString("r")
		case slices.ContainsFunc(rows, func(row []phrase) bool { return len(row[column].Text) > 2*longText }):
			out.WriteString("p{8cm}")
		case slices.ContainsFunc(rows, func(row []phrase) bool {
			return len(row[column].Text) > longText && strings.Contains(row[column].Text, " ")
		}):
			out.WriteString("p{6cm}")
		default:
			out.WriteString("l")
		}
	}
	fmt.Fprintf(&out, "}\n\\toprule\n%s \\\\\n\\midrule\n", strings.Join(lists.Map(t.Header, latexText), " & "))
	for _, row := range rows {
		fmt.Fprintf(&out, "%s \\\\\n",
			strings.Join(lists.Map(row, func(cell phrase) string { return latexText(cell.Text) }), " & "))
	}
	return out.String() + "\\bottomrule\n\\end{tabular}"
}

// plainName is what can go into \label or \includegraphics, which take no escapes.
var plainName = regexp.MustCompile(`^[A-Za-z0-9:./_-]+$`)

func captionAndLabel(caption, label string) (string, error) {
	if !plainName.MatchString(label) {
		return "", fmt.Errorf("the label %q may have only letters, digits and : . / _ -", label)
	}
	return fmt.Sprintf("\\caption{%s}\n\\label{%s}", latexText(caption), label), nil
}

// latexTableFloat goes on in further floats if the table is too long for a page.
func latexTableFloat(t *table, caption, label string) (string, error) {
	words, err := captionAndLabel(caption, cmp.Or(label, "tab:boardbench-"+slug(t.Name)))
	rows := t.narrowest().Rows
	var floats []string
	for more := true; more; more = len(rows) > 0 {
		shown := min(len(rows), rowsOnAPage)
		floats = append(floats,
			fmt.Sprintf("\\begin{table}[htbp]\n\\centering\n%s\n\\medskip\n"+
				"\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%s}\n\\end{table}",
				words, tabular(t.narrowest(), rows[:shown])))
		rows, words = rows[shown:], `\addtocounter{table}{-1}\caption[]{Continued.}`
	}
	return strings.Join(floats, "\n"), err
}

func latexFigureFloat(f *picture, file, caption, label string) (string, error) {
	if !plainName.MatchString(file) {
		return "", fmt.Errorf("for LaTeX, the chart's file %q may have only letters, digits and : . / _ -", file)
	}
	words, err := captionAndLabel(caption, cmp.Or(label, "fig:boardbench-"+slug(f.Name)))
	return fmt.Sprintf("\\begin{figure}[htbp]\n\\centering\n"+
		"\\includegraphics[width=0.8\\linewidth]{%s}\n%s\n\\end{figure}", file, words), err
}
