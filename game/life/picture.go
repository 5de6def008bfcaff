package life

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
)

var (
	// "#R 23/36" is a rule; "#R -3 -4" is a position that Golly ignores.
	ruleComment = regexp.MustCompile(`(?i)^(?:#r\s+|[#!]\s*rule\s*[:=]\s*)(\S+)$`)
	blockStart  = regexp.MustCompile(`(?i)^#p(?:\s+([-+]?\d.*))?$`)
)

func (p *Pattern) noteRule(comment []byte) {
	if match := ruleComment.FindSubmatch(comment); match != nil {
		p.Rule = string(match[1])
	}
}

func parsePoint(text []byte) (x, y int64, err error) {
	match := coordinates.FindSubmatch(text)
	if match == nil {
		return 0, 0, fmt.Errorf("%.40q is not two whole numbers", text)
	}
	x, xErr := strconv.ParseInt(string(match[1]), 10, 64)
	y, yErr := strconv.ParseInt(string(match[2]), 10, 64)
	if xErr != nil || yErr != nil || min(x, y) < -maxCoordinate || max(x, y) > maxCoordinate {
		return 0, 0, fmt.Errorf("too large: the position %.60q is past the limit of 10^15", text)
	}
	return x, y, nil
}

// readCoordinates reads Life 1.06: a cell a line.
func readCoordinates(text []byte, p *Pattern, live runs) error {
	p.placed = true
	return eachLine(text, func(line []byte) (bool, error) {
		if line = bytes.TrimSpace(line); len(line) == 0 || line[0] == '#' || line[0] == '!' {
			p.noteRule(line)
			return false, nil
		}
		x, y, err := parsePoint(line)
		if err == nil {
			live(x, y, 1)
		}
		return false, err
	})
}

// readPicture reads plaintext, and Life 1.05, which is plaintext in placed blocks.
func readPicture(text []byte, p *Pattern, live runs) error {
	var left, y int64
	indent := -1
	return eachLine(text, func(line []byte) (_ bool, err error) {
		row := bytes.TrimLeft(line, " \t")
		switch {
		case len(row) == 0:
			if indent >= 0 && !p.placed { // in plaintext it is an empty row
				y++
			}
		case blockStart.Match(row):
			left, y, p.placed = 0, 0, true
			if position := blockStart.FindSubmatch(row)[1]; position != nil {
				left, y, err = parsePoint(position)
			}
		case row[0] == '#' || row[0] == '!':
			p.noteRule(row)
		case indent >= 0 && indent != len(line)-len(row):
			err = errors.New("this row is indented unlike the first; write dead cells as dots")
		default:
			indent = len(line) - len(row)
			err = readRow(row, left, y, live)
			y++
			p.width, p.height = max(p.width, int64(len(row))), y
		}
		return false, err
	})
}

func readRow(row []byte, left, y int64, live runs) error {
	for x, mark := range row {
		switch mark {
		case '.':
		case 'O', 'o', '*', 'X':
			live(left+int64(x), y, 1)
		default:
			return fmt.Errorf("column %d: %q is neither a dead cell (.) nor a live one (O or *)", x+1, mark)
		}
	}
	return nil
}
