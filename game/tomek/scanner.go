package tomek

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
)

// Scanner streams Code Jam's input: the number of cases, then four rows for each.
// It accepts lower case, and blank lines and spaces around the rows.
type Scanner struct {
	reader          *bufio.Reader
	line, countLine int
	cases, read     int
	err             error
}

// Reset starts on an input. A Scanner allocates only the first time.
func (s *Scanner) Reset(input io.Reader) {
	if s.reader == nil {
		s.reader = bufio.NewReader(nil)
	}
	s.reader.Reset(input)
	*s = Scanner{reader: s.reader}
	first := s.nextLine()
	if first == nil {
		s.fail(errors.New("the file holds no cases"))
		return
	}
	var err error
	if s.cases, err = strconv.Atoi(string(first)); err != nil || s.cases < 0 {
		s.fail(fmt.Errorf("line %d: %.20q is not the number of cases", s.line, first))
	}
	s.countLine = s.line
}

// Err returns what stopped Scan, or nil if the input was sound to its end.
func (s *Scanner) Err() error { return s.err }

func (s *Scanner) fail(err error) bool {
	if s.err == nil {
		s.err = err
	}
	return false
}

// nextLine returns the next line that is not blank, or nil at the end.
func (s *Scanner) nextLine() []byte {
	for s.err == nil {
		line, err := s.reader.ReadSlice('\n')
		s.line++
		switch {
		case err == nil:
		case errors.Is(err, bufio.ErrBufferFull):
			s.fail(fmt.Errorf("line %d: longer than the limit of %d bytes", s.line, s.reader.Size()))
			return nil
		case !errors.Is(err, io.EOF):
			s.fail(err)
			return nil
		}
		if line = bytes.TrimSpace(line); len(line) > 0 || err != nil {
			return line
		}
	}
	return nil
}

var cellOf = [256]byte{'X': 'X', 'x': 'X', 'O': 'O', 'o': 'O', 'T': 'T', 't': 'T', '.': '.'}

// Scan reads the next board, and reports whether there was one.
func (s *Scanner) Scan(cells *Cells) bool {
	for row := range 4 {
		line := s.nextLine()
		switch {
		case len(line) == 0 && s.read == s.cases:
			return false
		case len(line) == 0:
			return s.fail(fmt.Errorf("line %d announces %d cases, but the file ends after %d cases and %d rows", s.countLine, s.cases, s.read, row))
		case s.read == s.cases:
			return s.fail(fmt.Errorf("line %d: more than the %d cases that line %d announces", s.line, s.cases, s.countLine))
		case len(line) != 4:
			return s.badRow(line)
		}
		a, b, c, d := cellOf[line[0]], cellOf[line[1]], cellOf[line[2]], cellOf[line[3]]
		if a == 0 || b == 0 || c == 0 || d == 0 {
			return s.badRow(line)
		}
		*(*[4]byte)(cells[4*row:]) = [4]byte{a, b, c, d}
	}
	s.read++
	return true
}

func (s *Scanner) badRow(line []byte) bool {
	for _, mark := range string(line) {
		if mark > 255 || cellOf[mark] == 0 {
			return s.fail(fmt.Errorf("line %d: %q is not X, O, T or a dot", s.line, mark))
		}
	}
	return s.fail(fmt.Errorf("line %d: a row has 4 cells, and this has %d", s.line, len(line)))
}
