// Package gomoku plays Gomoku on bitboards.
//
// Plain and PlainSearchable, which keep a word for each line, are the ones to read first.
//
// Board gives every line of the board one bit position, its lane, and every step
// along the lines one word. On 15x15:
//
//	         bits 0-15   16-31       32-47        48-63
//	         columns     diagonals   the others   rows
//	word 0:  row 0       row 0       row 0        column 0
//	word 1:  row 1       row 1 >> 1  row 1 << 1   column 1
//	word 2:  row 2       row 2 >> 2  row 2 << 2   column 2
//
// The shifts are rotations, so two short diagonals share a lane, with the empty
// sixteenth column between them. A run in any direction is then one bit of
// successive words, and w[i] & w[i+1] & w[i+2] finds threes on 64 lines at once.
//
// Windows9 and Windows4 are the 8x8 windows of the article "Bitwise operators in
// Gobang game". Tuned and TunedSearchable keep their answers up to date, move by move.
//
// A mask such as &1, &31 or &63 on an index or a shift count that is already in range
// changes nothing. It shows the compiler the range, which spares a bounds check, or the test
// for a shift past the end of the word. On x-y, which numbers a diagonal, it also brings a
// negative number into range.
package gomoku

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/gomoku"
)

// Board is the fastest bitboard that scans for its answers.
//
// It must come from [New].
type Board struct {
	*layout
	sides [2]stones
}

type stones struct {
	words [wordCount]uint64
	used  uint64 // a bit for each word that may hold a stone
}

func isSize(size int) bool { return gomoku.MinSize <= size && size <= gomoku.MaxSize }

// New returns an empty board of a size from gomoku.MinSize to gomoku.MaxSize,
// or nil for any other.
func New(size int) *Board {
	if !isSize(size) {
		return nil
	}
	return &Board{layout: layouts[size]()}
}

// Place puts a stone on a point.
func (b *Board) Place(p gomoku.Point, side gomoku.Side) {
	s, row, column := &b.sides[side&1], rowWord(p), b.columnWord(p)
	s.words[row] |= b.lanesOf(p)
	s.words[column] |= b.rowLane(p)
	s.used |= 1<<row | 1<<column
}

// starts returns the span of the words at which a three could start.
func (s *stones) starts() (first, end uint) {
	starts := s.used & (s.used >> 1) & (s.used >> 2)
	return uint(bits.TrailingZeros64(starts)), min(uint(bits.Len64(starts)), wordCount-margin)
}

// Count counts all of a side's runs. The plain form is countWordByWord, which takes three
// population counts a word. A line seldom holds more than one run, so here the words are
// merged and counted once. Threes that start at even and at odd steps are kept apart, since
// a four is one of each. A clash is two threes that merging would count as one, as in any
// five, and sends the board to the plain form.
func (b *Board) Count(side gomoku.Side) gomoku.Counts {
	s := &b.sides[side&1]
	var even, odd, fours, clashes, previous uint64
	for i, end := s.starts(); i < end; i += 2 {
		middle := s.words[i+1] & s.words[i+2]
		first, second := middle&s.words[i], middle&s.words[i+3]
		clashes |= even&first | odd&second
		even, odd = even|first, odd|second
		fours, previous = fours|first&(previous|second), second
	}
	if clashes != 0 {
		return s.countWordByWord()
	}
	return gomoku.Counts{Threes: int16(bits.OnesCount64(even) + bits.OnesCount64(odd)), Fours: int16(bits.OnesCount64(fours))}
}

func (s *stones) countWordByWord() gomoku.Counts {
	var threes, fours, fives int
	for i, end := s.starts(); i < end; i++ {
		runs := s.words[i] & s.words[i+1] & s.words[i+2]
		threes += bits.OnesCount64(runs)
		fours += bits.OnesCount64(runs & s.words[i+3])
		fives += bits.OnesCount64(runs & s.words[i+3] & s.words[i+4])
	}
	return gomoku.Counts{Threes: int16(threes), Fours: int16(fours), Fives: int16(fives)}
}

// CountThrough counts the runs that contain a stone. Its row is nine adjacent bits,
// and its other three lines are followed together, up and down the words.
func (b *Board) CountThrough(p gomoku.Point, side gomoku.Side) gomoku.Counts {
	w, lanes := (*[2*gomoku.Reach + 1]uint64)(b.sides[side&1].words[p.Y&31:]), b.lanesOf(p)
	sum := runsThrough[w[4]<<gomoku.Reach>>(p.X&31)&0x1ff]
	// The plain form is countLaneByLane. Here upN has the lanes with N stones in a row above
	// the point, and downN below it. A five is rare, and is left to the plain form.
	up1, down1 := lanes&w[3], lanes&w[5]
	up2, down2 := up1&w[2], down1&w[6]
	up3, down3 := up2&w[1], down2&w[7]
	if up3&(w[0]|down1)|up2&down2|down3&(up1|w[8]) != 0 {
		return countLaneByLane(w, lanes, sum)
	}
	// A three has the stone at an end or in the middle. Short of a five, no lane has two
	// threes of one sort, or two fours, so each sort is ORed and counted once.
	ends, middles, fours := up2|down2, up1&down1, up3|up2&down1|up1&down2|down3
	return unpack(sum + uint16(bits.OnesCount64(ends)+bits.OnesCount64(middles)+bits.OnesCount64(fours)<<5))
}

func countLaneByLane(w *[2*gomoku.Reach + 1]uint64, lanes uint64, sum uint16) gomoku.Counts {
	for ; lanes != 0; lanes &= lanes - 1 {
		var line uint64
		for i, word := range w {
			line |= word >> bits.TrailingZeros64(lanes) & 1 << i
		}
		sum += runsThrough[line]
	}
	return unpack(sum)
}

func unpack(sum uint16) gomoku.Counts {
	return gomoku.Counts{Threes: int16(sum & 31), Fours: int16(sum >> 5 & 31), Fives: int16(sum >> 10)}
}

// runsThrough holds, five bits each, the threes, fours and fives that contain the middle of nine bits.
var runsThrough = func() (table [512]uint16) {
	for line := range table {
		for length := 3; length <= 5; length++ {
			for first := gomoku.Reach + 1 - length; first <= gomoku.Reach; first++ {
				if run := (1<<length - 1) << first; line&run == run {
					table[line] += 1 << (5 * (length - 3))
				}
			}
		}
	}
	return table
}()

// Find appends all of a side's runs of one length.
func (b *Board) Find(side gomoku.Side, length int, dst []gomoku.Run) []gomoku.Run {
	gomoku.CheckLength(length)
	s := &b.sides[side&1]
	for i, end := s.starts(); i < end; i++ {
		firsts := ^uint64(0)
		for _, word := range s.words[i:][:length] {
			firsts &= word
		}
		for ; firsts != 0; firsts &= firsts - 1 {
			dst = append(dst, b.runAt[i][bits.TrailingZeros64(firsts)])
		}
	}
	return dst
}
