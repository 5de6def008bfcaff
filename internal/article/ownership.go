package article

import (
	"regexp"
	"slices"
	"strings"

	"github.com/olekukonko/tablewriter/pkg/twwidth"
)

var (
	// margin is a line end with the spaces and quotation signs around it, and LaTeX's % that hides it.
	margin      = regexp.MustCompile(`%?[ \t]*(?:\r\n?|\n)[ \t>]*`)
	figures     = regexp.MustCompile(`[\s\d.,]+`)
	sentenceEnd = regexp.MustCompile(`[^A-Z.!?\s][.!?][*_"”)]*(?:\s|$)|[。！？]`)
	markup      = regexp.MustCompile(`(?m)^(?:[#<|\\]|!\[|[-*+] |\d+[.)] )`)
	// figure is a number, or what embed writes in place of one.
	figure = regexp.MustCompile(`\d|^(?:no |not |never |level with |confirmed|refuted|inconclusive)`)
	// remark is words after a figure. embed puts its own in parentheses.
	remark = regexp.MustCompile(`\d\]\s*[^\s();,]|^\d[^([]*, \pL`)
	// ownSubject is in each sentence that embed ends with: a figure, or how it was measured.
	ownSubject = regexp.MustCompile(`\d\\?[x%]|\d (?:sample|claim|interleaved)|boardbench|(?:best|plain) array|written plainly|` +
		`\b(?:core|intervals?|ratio|allocator|CPU times)\b`)
)

// placeholderLength is room for "TODO: put the table here".
const placeholderLength = 30

// mayReplace reports whether a span's old text has the shape of what embed writes there, or is plainly a placeholder.
func (s *Syntax) mayReplace(old, fresh string, isBlock bool) bool {
	old = margin.ReplaceAllString(old, "\n")
	text := strings.TrimSpace(old)
	switch {
	case text == "", figures.ReplaceAllString(text, "") == figures.ReplaceAllString(fresh, ""): // perhaps wrapped anew
		return true
	case s.table.MatchString(text):
		return s.table.MatchString(fresh) && isPadded(text)
	case s.chart.MatchString(text):
		return s.isSameChart(text, fresh)
	case s.foreign.MatchString(text):
		return false
	case isPlaceholder(old):
		return true
	case isBlock, strings.Contains(old, "\n\n"), markup.MatchString(text):
		return false
	case strings.HasSuffix(fresh, "."):
		return ownSubject.MatchString(lastSentence(text))
	}
	return figure.MatchString(text) && !sentenceEnd.MatchString(text) && !remark.MatchString(text)
}

// isPlaceholder accepts a few words that are no sentence, beside both markers or on a line of their own.
func isPlaceholder(old string) bool {
	text := strings.TrimSpace(old)
	if len(text) > placeholderLength || strings.Contains(text, "\n") || sentenceEnd.MatchString(text) {
		return false
	}
	if remark.MatchString(text) {
		return false
	}
	startsALine, endsALine := strings.HasPrefix(old, "\n"), strings.HasSuffix(old, "\n")
	return !strings.Contains(old, "\n") || !markup.MatchString(text) && startsALine == endsALine
}

// isPadded reports whether a Markdown table's rows have one width. Those that an author adds or edits seldom do.
func isPadded(table string) bool {
	rows := strings.Split(table, "\n")
	return !strings.HasPrefix(table, "|") ||
		!slices.ContainsFunc(rows, func(row string) bool { return twwidth.Width(row) != twwidth.Width(rows[0]) })
}

// isSameChart allows a marker to name another chart or another file, but not both at once.
func (s *Syntax) isSameChart(old, fresh string) bool {
	was, is := s.chart.FindStringSubmatch(old), s.chart.FindStringSubmatch(fresh)
	title, file := s.chart.SubexpIndex("title"), s.chart.SubexpIndex("file")
	return is != nil && (was[title] == is[title] || was[file] == is[file])
}

func lastSentence(text string) string {
	sentences := sentenceEnd.Split(strings.TrimSuffix(text, "."), -1)
	return sentences[len(sentences)-1]
}
