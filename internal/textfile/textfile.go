// Package textfile is the one reader of users' files. Whatever way a file was
// saved (gzip, UTF-16, a byte order mark, CRLF or CR), it yields UTF-8 with LF.
package textfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync/atomic"

	"golang.org/x/text/transform"
)

// MiB is the unit in which size limits are stated.
const MiB = 1 << 20

// Name is what messages call the file at a path.
func Name(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

var stdinTaken atomic.Bool

// open streams the file at path, or standard input for "-". Reading fails once
// the text, after decompression, passes limit bytes.
func open(path string, limit int64) (io.ReadCloser, error) {
	file := os.Stdin
	if path == "-" && stdinTaken.Swap(true) {
		return nil, errors.New("can be read only once, so only one path may be -")
	}
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, withoutPath(err)
		}
	}
	text, err := decode(file, limit)
	if err != nil {
		return nil, errors.Join(withoutPath(err), file.Close())
	}
	return struct {
		io.Reader
		io.Closer
	}{text, file}, nil
}

// Parse opens a file, hands its text to parse, and names the file in any error.
func Parse[T any](path string, limit int64, parse func(io.Reader) (T, error)) (value T, err error) {
	text, err := open(path, limit)
	if err == nil {
		value, err = parse(text)
		err = errors.Join(err, text.Close())
	}
	if err != nil {
		return value, fmt.Errorf("%s: %w", Name(path), err)
	}
	return value, nil
}

// Read returns a file's whole text.
func Read(path string, limit int64) ([]byte, error) {
	return Parse(path, limit, io.ReadAll)
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func decode(file *os.File, limit int64) (io.Reader, error) {
	if info, err := file.Stat(); err == nil {
		if info.IsDir() {
			return nil, errors.New("is a folder, not a file")
		}
		if info.Size() > limit {
			return nil, tooLarge(limit)
		}
	}
	buffered := bufio.NewReader(file)
	var raw io.Reader = buffered
	if magic, _ := buffered.Peek(2); bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		unzipped, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, fmt.Errorf("damaged gzip: %w", err)
		}
		raw = unzipped
	}
	buffered = bufio.NewReader(&limited{reader: raw, limit: limit})
	start, err := buffered.Peek(4)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return transform.NewReader(buffered, transform.Chain(encodingOf(start).NewDecoder(), new(tidier))), nil
}

type limited struct {
	reader      io.Reader
	limit, read int64
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.reader.Read(p)
	if l.read += int64(n); l.read > l.limit {
		return 0, tooLarge(l.limit)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the compressed file is cut short")
	}
	return n, err
}

func tooLarge(limit int64) error {
	return fmt.Errorf("larger than the limit of %d MiB", limit/MiB)
}

// EachLine calls visit with each line that is not blank, trimmed and numbered
// from 1. An error from visit gains the file and line.
func EachLine(path string, limit int64, visit func(number int, line string) error) error {
	text, err := Read(path, limit)
	if err != nil {
		return err
	}
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if line = bytes.TrimSpace(line); len(line) > 0 {
			if err := visit(number, string(line)); err != nil {
				return fmt.Errorf("%s: line %d: %w", Name(path), number, err)
			}
		}
	}
	return nil
}
