package chess

import (
	"encoding/binary"
	"math/bits"

	"github.com/boardbench/boardbench/game/chess"
)

// lines is the board four times over, each in an order that puts the cells of one
// kind of line side by side. A whole ray is then one load.
type lines struct{ ranks, files, rising, falling turned }

// turned has spare cells at each end, so that a load needs no bounds check.
type turned [margin + 256 + margin]man

const margin = 40

// eight returns a cell and the next seven.
func (t *turned) eight(at int) uint64 { return binary.LittleEndian.Uint64(t[margin+at:]) }

// A cell's place in each order. Swapping its halves swaps rank and file. Modulo
// 256, a step of 17 times 241 is a step of 1, and so is a step of -15 times 17.
func onFile(at cell) cell    { return bits.RotateLeft8(at, 4) }
func onRising(at cell) cell  { return at * 241 }
func onFalling(at cell) cell { return at * 17 }

func (l *lines) set(at cell, m man) {
	l.ranks[margin+int(at)], l.files[margin+int(onFile(at))], l.rising[margin+int(onRising(at))], l.falling[margin+int(onFalling(at))] = m, m, m, m
}

func (l *lines) load(b *Board) {
	for at, m := range &b.cells {
		l.set(cell(at), m)
	}
}

// follow copies the cells that a move has just changed, by being made or unmade.
func (l *lines) follow(b *Board, move chess.Move) {
	from, to := cellsOf(move)
	l.set(from, b.cells[from])
	l.set(to, b.cells[to])
	if kind := move.Kind(); kind == chess.Castle || kind == chess.EnPassant {
		for at := from&^15 + 4; at < from&^15+12; at++ { // the other man is on the mover's rank
			l.set(at, b.cells[at])
		}
	}
}

func (t *turned) reach(at cell, flags, counted uint64) uint64 {
	up, down := t.eight(int(at)+1)&flags, bits.ReverseBytes64(t.eight(int(at)-8))&flags
	return (up^(up-1))&counted + (down^(down-1))&counted
}
