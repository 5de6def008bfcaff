package gomoku

import (
	"math/bits"

	"github.com/boardbench/boardbench/game/gomoku"
)

// Plain is the bitboard that one writes first, and the twin of the array's Board. The board
// does not fit a word, but each of its lines does, so a stone is a bit in four words:
//
//	direction   line   bit
//	Across      y      x
//	DownLeft    x+y    y
//	Down        x      y
//	DownRight   x-y    y
//
// It must come from [NewPlain].
type Plain struct {
	stones [2]plainLines // by side
	size   int
}

// plainLines is a set of points. Each word starts with gomoku.Reach spare bits, so that every
// point has as many behind it.
type plainLines [gomoku.Directions][2 * gomoku.MaxSize]uint32

// NewPlain returns an empty board of a size from gomoku.MinSize to gomoku.MaxSize,
// or nil for any other.
func NewPlain(size int) *Plain {
	if !isSize(size) {
		return nil
	}
	return &Plain{size: size}
}

// locate returns a point's line in one direction, and how far along that line it is.
func (b *Plain) locate(p gomoku.Point, d gomoku.Direction) (line, along int) {
	x, y := int(p.X), int(p.Y)
	switch d {
	case gomoku.Across:
		return y, x
	case gomoku.DownLeft:
		return x + y, y
	case gomoku.Down:
		return x, y
	}
	return x - y + b.size - 1, y
}

// Place puts a stone on a point.
func (b *Plain) Place(p gomoku.Point, side gomoku.Side) {
	for d := range gomoku.Direction(gomoku.Directions) {
		line, along := b.locate(p, d)
		b.stones[side&1][d][line] |= 1 << gomoku.Reach << (along & 31)
	}
}

// ninePointsAt returns the part of a line that has a point in the middle, at bit gomoku.Reach.
func ninePointsAt(line uint32, along int) uint32 { return line >> (along & 31) & 0x1ff }

// Count counts all of a side's runs, each at its first stone.
func (b *Plain) Count(side gomoku.Side) (counts gomoku.Counts) {
	for d, lines := range [...]int{b.size, 2*b.size - 1, b.size, 2*b.size - 1} {
		for _, stones := range b.stones[side&1][d][:lines] {
			threes := stones & (stones >> 1) & (stones >> 2)
			if threes == 0 {
				continue
			}
			fours := threes & (stones >> 3)
			fives := fours & (stones >> 4)
			counts.Threes += int16(bits.OnesCount32(threes))
			counts.Fours += int16(bits.OnesCount32(fours))
			counts.Fives += int16(bits.OnesCount32(fives))
		}
	}
	return counts
}

// CountThrough counts the runs that contain a stone.
func (b *Plain) CountThrough(p gomoku.Point, side gomoku.Side) (counts gomoku.Counts) {
	for d := range gomoku.Direction(gomoku.Directions) {
		line, along := b.locate(p, d)
		stones := ninePointsAt(b.stones[side&1][d][line], along)
		// A run contains bit 4 if it starts there, or few enough bits before.
		if threes := stones & (stones >> 1) & (stones >> 2); threes&0b11100 != 0 {
			fours := threes & (stones >> 3)
			fives := fours & (stones >> 4)
			counts.Threes += int16(bits.OnesCount32(threes & 0b11100))
			counts.Fours += int16(bits.OnesCount32(fours & 0b11110))
			counts.Fives += int16(bits.OnesCount32(fives & 0b11111))
		}
	}
	return counts
}

// Find appends all of a side's runs of one length.
func (b *Plain) Find(side gomoku.Side, length int, dst []gomoku.Run) []gomoku.Run {
	gomoku.CheckLength(length)
	run := uint32(1<<length-1) << gomoku.Reach
	for y, row := range b.stones[side&1][gomoku.Across][:b.size] {
		for ; row != 0; row &= row - 1 {
			p := gomoku.Point{X: int8(bits.TrailingZeros32(row) - gomoku.Reach), Y: int8(y)}
			for d := range gomoku.Direction(gomoku.Directions) {
				if line, along := b.locate(p, d); ninePointsAt(b.stones[side&1][d][line], along)&run == run {
					dst = append(dst, gomoku.Run{First: p, Direction: d})
				}
			}
		}
	}
	return dst
}
