package chess

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Record is a line of a perft suite.
type Record struct {
	Position Position
	Counts   []Count
	Warnings []string
}

// Count is the number of move sequences of one depth.
type Count struct {
	Depth int
	Nodes uint64
}

var (
	quoted        = regexp.MustCompile(`(\w\s+)"[^"]*"`)
	comment       = regexp.MustCompile(`(?:^|[\s;])(?:#|//).*`)
	depthOpcode   = regexp.MustCompile(`(?i)^(?:d|perft)(\d+):?$`)
	groupedDigits = regexp.MustCompile(`^\d{1,3}(?:[,_']\d{3})+$`)
)

// ParseEPD reads a position as ParseFEN does, and the perft counts among its
// operations: ";D1 20 ;D2 400". It ignores the operations that it has no use for.
func ParseEPD(line string) (record Record, err error) {
	if len(line) > maxFENLength {
		return record, fmt.Errorf("the position and its operations are longer than the limit of %d bytes", maxFENLength)
	}
	fields, operations := cutFEN(line)
	if record.Position, err = parseFields(fields); err != nil {
		return record, err
	}
	if err := record.Position.checkPlayable(); err != nil {
		return record, err
	}
	record.Warnings = record.Position.dropContradictions()
	operations = comment.ReplaceAllString(quoted.ReplaceAllString(operations, "$1"), "")
	for operation := range strings.SplitSeq(operations, ";") {
		if err := record.parseOperation(strings.Fields(strings.Trim(operation, " \t\n]\"'“”‘’`"))); err != nil {
			return record, err
		}
	}
	return record, nil
}

func (r *Record) parseOperation(words []string) error {
	for ; len(words) > 0; words = words[2:] {
		opcode := strings.ToLower(strings.TrimLeft(words[0], ","))
		depth := depthOpcode.FindStringSubmatch(opcode)
		switch {
		case opcode == "moves":
			return fmt.Errorf("moves after the position are not supported here")
		case opcode != "" && strings.ContainsAny(opcode[:1], "0123456789"):
			return fmt.Errorf("%q follows the position without an operation's name, such as D1", words[0])
		case depth == nil && opcode != "hmvc" && opcode != "fmvn":
			return nil
		case len(words) < 2:
			return fmt.Errorf("%s has no number", words[0])
		}
		operand := strings.TrimSuffix(words[1], ",")
		if groupedDigits.MatchString(operand) {
			operand = strings.NewReplacer(",", "", "_", "", "'", "").Replace(operand)
		}
		value, err := strconv.ParseUint(operand, 10, 64)
		if err != nil || depth == nil && value >= 1<<30 {
			return fmt.Errorf("%s has %q, which is not a count", words[0], words[1])
		}
		switch opcode {
		case "hmvc":
			r.Position.Halfmoves = int(value)
		case "fmvn":
			r.Position.Number = max(int(value), 1)
		default:
			plies, err := strconv.Atoi(depth[1])
			if err != nil || plies > MaxDepth {
				return fmt.Errorf("%s is deeper than the limit of %d", words[0], MaxDepth)
			}
			r.Counts = append(r.Counts, Count{plies, value})
		}
	}
	return nil
}
