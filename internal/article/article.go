// Package article refreshes what lies between marker comments in someone's
// Markdown, and leaves every other byte alone.
package article

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	marker     = regexp.MustCompile(`(?i)<!--\s*(/?)\s*boardbench(?:[:\s]([^>]*?))?-->`)
	codeFence  = regexp.MustCompile("^[ \t>]*(```+|~~~+)")
	inlineCode = regexp.MustCompile("``.+?``|`[^`]+`")
	lineForm   = regexp.MustCompile(`[^\r\n]*(?:\r\n|\r|\n|$)`)
)

// Span is the text between a pair of markers.
type Span struct {
	Words      []string // what the opening marker asks for
	Line       int
	start, end int
}

// Spans finds the pairs of markers, leaving out any that are quoted as code.
func Spans(text string) (spans []Span, err error) {
	var open *Span
	fence, offset := "", 0
	for i, line := range lineForm.FindAllString(text, -1) {
		start := offset
		offset += len(line)
		if match := codeFence.FindStringSubmatch(line); match != nil && fence == "" {
			fence = match[1]
		} else if match != nil && strings.HasPrefix(match[1], fence) {
			fence = ""
		}
		if fence != "" {
			continue
		}
		line = inlineCode.ReplaceAllStringFunc(line, func(code string) string { return strings.Repeat(" ", len(code)) })
		for _, at := range marker.FindAllStringSubmatchIndex(line, -1) {
			switch closing := at[3] > at[2]; {
			case closing && open == nil:
				return nil, fmt.Errorf("line %d: a closing marker has no opening one", i+1)
			case closing:
				open.end = start + at[0]
				spans, open = append(spans, *open), nil
			case open != nil:
				return nil, fmt.Errorf("line %d: the marker is not closed by <!-- /boardbench --> before the next, on line %d", open.Line, i+1)
			default:
				open = &Span{Words: strings.Fields(line[max(at[4], 0):max(at[5], 0)]), Line: i + 1, start: start + at[1]}
			}
		}
	}
	if open != nil {
		return nil, fmt.Errorf("line %d: the marker is never closed by <!-- /boardbench -->", open.Line)
	}
	return spans, nil
}

// Refresh replaces each span with what content gives for it, in the text's own
// line ends, and returns the spans that were stale.
func Refresh(text string, spans []Span, content func(Span) (string, error)) (refreshed string, stale []Span, err error) {
	newline := "\n"
	if at := strings.IndexAny(text, "\r\n"); at >= 0 && text[at] == '\r' {
		newline = text[at : at+1+strings.Count(text[at+1:min(at+2, len(text))], "\n")]
	}
	var out strings.Builder
	copied := 0
	for _, span := range spans {
		fresh, err := content(span)
		if err != nil {
			return "", nil, fmt.Errorf("line %d: %w", span.Line, err)
		}
		if fresh = strings.ReplaceAll(fresh, "\n", newline); fresh != text[span.start:span.end] {
			stale = append(stale, span)
		}
		out.WriteString(text[copied:span.start] + fresh)
		copied = span.end
	}
	return out.String() + text[copied:], stale, nil
}
