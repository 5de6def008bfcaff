package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

// tidier turns every line end into LF and no-break spaces into spaces, and
// drops the invisible marks that pasting and joining files leave behind.
type tidier struct {
	afterCR bool
}

func (t *tidier) Reset() { t.afterCR = false }

func (t *tidier) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	const (
		endOfFile, noBreakSpace       = 0x1a, 0xa0
		zeroWidthSpace, byteOrderMark = 0x200b, 0xfeff
	)
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		if c := src[read]; ' ' <= c && c < utf8.RuneSelf {
			dst[written], t.afterCR = c, false
			written, read = written+1, read+1
			continue
		}
		if !atEOF && (!utf8.FullRune(src[read:]) || src[read] == '\r' && len(src)-read < 3) {
			return written, read, transform.ErrShortSrc
		}
		r, size := utf8.DecodeRune(src[read:])
		switch {
		case r == '\n' && t.afterCR, r == endOfFile, r == zeroWidthSpace, r == byteOrderMark:
		case bytes.HasPrefix(src[read:], []byte("\r\r\n")): // CRLF that was converted once more
		case r == '\r':
			written += copy(dst[written:], "\n")
		case r == noBreakSpace:
			written += copy(dst[written:], " ")
		default:
			written += copy(dst[written:], src[read:read+size])
		}
		t.afterCR = r == '\r'
		read += size
	}
	return written, read, nil
}
