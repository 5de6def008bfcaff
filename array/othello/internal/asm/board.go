package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/boardbench/boardbench/internal/asm"
	"github.com/boardbench/boardbench/internal/asm/othello"
)

type (
	vector = asm.Vector
	word   = asm.Word
)

const eachCell = 0x0101010101010101

// The layout of the package's type shuffleTables.
const (
	shuffleBytes = 2 * 64 // to the lanes, and back
	raysAt       = 0
	linesAt      = raysAt + 64*shuffleBytes
	fenceAt      = linesAt + 8*shuffleBytes
)

var (
	add, subtract = asm.Operation(build.VPADDQ), asm.Operation(build.VPSUBQ) // lanes of eight cells
	subtractCells = asm.Operation(build.VPSUBB)
)

// board has a byte for a cell: 0 if it is empty, 1 for our disc, and 255 for theirs.
//
// A shuffle lays a line of cells into each 64-bit lane. There one carry runs through a whole row
// of 255s, and a second shuffle puts the result back. The cells never become bits, except that
// the last comparison gives a bit for each square that it finds.
type board struct {
	cells  vector
	tables word
}

// splat repeats a word in every lane. It reads 8 bytes, where a whole constant might span two cache lines.
func splat(lane uint64) vector { return asm.Broadcast(asm.Constant(lane)) }

// shuffle gives each byte the cell that a table names.
func shuffle(cells vector, table operand.Mem) vector {
	to := asm.Load(table)
	build.VPERMB(cells, to, to)
	return to
}

func setOf(mask reg.OpmaskVirtual) word {
	set := build.GP64()
	build.KMOVQ(mask, set)
	return set
}

// without returns the squares whose bytes in a and b have no bit in common.
func without(a, b vector) word {
	mask := build.K()
	build.VPTESTNMB(a, b, mask)
	return setOf(mask)
}

// negative returns the squares whose byte has its top bit set.
func negative(cells vector) word {
	mask := build.K()
	build.VPMOVB2M(cells, mask)
	return setOf(mask)
}

func negate(cells vector) vector { return subtractCells(splat(0), cells) }

func (b board) passed() board { return board{negate(b.cells), b.tables} }

// rays returns the cells in the eight directions from a square, a lane for each and the
// nearest first, and the table that puts them back.
func (b board) rays(square word) (rays vector, back operand.Mem) {
	offset := asm.Copy(square)
	build.SHLQ(operand.U8(7), offset) // times shuffleBytes
	out := operand.Mem{Base: b.tables, Disp: raysAt}.Idx(offset, 1)
	return shuffle(b.cells, out), out.Offset(64)
}

// follow adds 1 to each ray. That clears its first run of 255s, and turns the next cell from
// 1 into 2 if it is ours. closed has the rays in which that happens after at least one of theirs.
func follow(rays vector) (sums vector, closed reg.OpmaskVirtual) {
	sums, closed = add(rays, splat(1)), build.K()
	build.VPTESTMQ(sums, asm.NotAnd(rays, splat(2*eachCell<<8&(1<<64-1))), closed)
	return sums, closed
}

// runs returns rays with 255 on each disc that a move turns.
func runs(rays vector) vector {
	sums, closed := follow(rays)
	turned := asm.NewVector()
	build.VPANDNQ_Z(rays, sums, closed, turned)
	return turned
}

func (b board) flips(move word) word {
	rays, back := b.rays(move)
	return negative(shuffle(runs(rays), back))
}

// play negates the board, which hands the turn over. The discs that the move turns or adds
// then become 255. The one that closes a run comes back as 1, which its 255 hides.
func (b board) play(move word, ifIllegal operand.Op) board {
	rays, back := b.rays(move)
	sums, closed := follow(rays)
	if ifIllegal != nil {
		build.KORTESTW(closed, closed)
		build.JZ(ifIllegal)
	}
	// No ray has eight cells, so the first one's last byte is free to bring the new disc.
	turned := asm.Load(asm.Constant(0xff<<56, 0, 0, 0, 0, 0, 0, 0))
	asm.LogicIn(closed, turned, rays, sums, func(disc, rays, sums uint8) uint8 { return disc | rays&^sums })
	return board{asm.Or(negate(b.cells), shuffle(turned, back)), b.tables}
}

func (b board) Play(move, _ word, ifIllegal operand.Op) othello.Board { return b.play(move, ifIllegal) }

// moves lays the whole board out once for each direction. With 1 taken off, ours is 0, theirs 254
// and empty 255. Each cell is subtracted from the one before it. That borrows at their disc
// after ours, and the borrow runs on through theirs. An empty cell's difference is even only
// if such a borrow arrives:
//
//	cells         X    O    O    .
//	less 1        0  254  254  255
//	before      254    0  254  254
//	difference  254    2  255  254
func (b board) moves() word {
	ranks := subtractCells(b.cells, splat(eachCell))
	// A diagonal wraps round the board, so a disc of theirs on the border must end a run.
	fenced := asm.Operation(build.VPMAXSB)(ranks, operand.Mem{Base: b.tables, Disp: fenceAt})
	along := func(direction int, ranks vector) vector {
		out := operand.Mem{Base: b.tables, Disp: linesAt + direction*shuffleBytes}
		if direction == 0 { // the rows are in place already
			return differences(ranks)
		}
		return shuffle(differences(shuffle(ranks, out)), out.Offset(64))
	}
	all := func(a, b, c uint8) uint8 { return a & b & c }
	odd := asm.Logic(along(0, ranks), along(1, ranks), along(2, ranks), all)
	odd = asm.Logic(odd, along(3, ranks), along(4, fenced), all)
	odd = asm.Logic(odd, along(5, fenced), along(6, fenced), all)
	oddOrTaken := asm.Logic(odd, along(7, fenced), b.cells, func(odd, last, cells uint8) uint8 { return odd&last | cells })
	return without(oddOrTaken, splat(eachCell))
}

// differences takes each lane from itself moved up by a cell, with one of theirs before the first.
func differences(lines vector) vector {
	before := asm.NewVector()
	build.VPSHLDQ(operand.U8(8), splat(254*eachCell), lines, before)
	return subtract(before, lines)
}

func (b board) OurDiscs(left int) word {
	ours := asm.Copy(operand.U32(64 - left))
	build.SUBQ(asm.Count(negative(b.cells)), ours)
	return ours
}

// LastFlips counts in the rays, and puts nothing back.
func (b board) LastFlips(square word) (ours, theirs word) {
	rays, _ := b.rays(square)
	return asm.Count(negative(runs(rays))), asm.Count(negative(runs(negate(rays))))
}

func (b board) Keep() (fetch func() othello.Board, pass func()) {
	return func() othello.Board { return b }, func() { asm.Move(negate(b.cells), b.cells) }
}
