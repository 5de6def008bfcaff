package gomoku

import (
	"encoding/binary"

	"github.com/boardbench/boardbench/game/gomoku"
)

// Tuned is the fastest array for counting.
type Tuned struct {
	board       Board
	first, last [2]int // the cells between which each side's stones lie
}

// NewTuned returns an empty board of a size from gomoku.MinSize to gomoku.MaxSize.
func NewTuned(size int) *Tuned { return &Tuned{board: *New(size), first: [2]int{wrap, wrap}} }

// Place puts a stone on a point.
func (t *Tuned) Place(p gomoku.Point, side gomoku.Side) {
	at := t.board.index(p)
	t.board.cells[at] = stone(side)
	t.first[side&1], t.last[side&1] = min(t.first[side&1], at), max(t.last[side&1], at)
}

// Count counts all of a side's runs, loading eight cells at a time. Each byte of a
// sum counts the runs that start at its cells.
func (t *Tuned) Count(side gomoku.Side) gomoku.Counts {
	own, size := 0x0101010101010101*uint64(stone(side)), t.board.size&31
	var threes, fours, fives uint64
	for at, last := t.first[side&1], t.last[side&1]; at < last; at += 8 {
		cells := (*[lookahead]uint8)(t.board.cells[at&wrap:])
		eight := func(from int) uint64 { return binary.LittleEndian.Uint64(cells[from:]) }
		stones := eight(0) & own
		across, left := stones&eight(1)&eight(2), stones&eight(size)&eight(2*size)
		down, right := stones&eight(size+1)&eight(2*size+2), stones&eight(size+2)&eight(2*size+4)
		if across|left|down|right == 0 {
			continue
		}
		threes += (across + left + down + right) >> (side & 1)
		across, left, down, right = across&eight(3), left&eight(3*size), down&eight(3*size+3), right&eight(3*size+6)
		fours += (across + left + down + right) >> (side & 1)
		fives += (across&eight(4) + left&eight(4*size) + down&eight(4*size+4) + right&eight(4*size+8)) >> (side & 1)
	}
	return gomoku.Counts{Threes: sumOfBytes(threes), Fours: sumOfBytes(fours), Fives: sumOfBytes(fives)}
}

func sumOfBytes(bytes uint64) int16 {
	const eachPair = 0x0001000100010001
	return int16((bytes&(255*eachPair) + bytes>>8&(255*eachPair)) * eachPair >> 48)
}

// CountThrough counts the runs that contain a stone. Nothing tried beats the plain walk.
func (t *Tuned) CountThrough(p gomoku.Point, side gomoku.Side) gomoku.Counts {
	return t.board.CountThrough(p, side)
}

// Find appends all of a side's runs of one length.
func (t *Tuned) Find(side gomoku.Side, length int, dst []gomoku.Run) []gomoku.Run {
	return t.board.Find(side, length, dst)
}
