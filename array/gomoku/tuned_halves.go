package gomoku

import (
	"slices"

	"github.com/boardbench/boardbench/game/gomoku"
)

// half is what an empty cell sees in one direction, as far as gomoku.Reach.
type half struct {
	side   gomoku.Side
	stones int  // of that side, in a row
	open   bool // whether an empty cell is seen after them
}

// A cell stores a half as its place in this list. There are just 16.
var halves = func() []half {
	halves := []half{facingEdge: {}, facingEmpty: {open: true}}
	for side := range gomoku.White + 1 {
		for stones := 1; stones < gomoku.Reach; stones++ {
			halves = append(halves, half{side, stones, false}, half{side, stones, true})
		}
		halves = append(halves, half{side, gomoku.Reach, false})
	}
	return halves
}()

const facingEdge, facingEmpty = 0, 1

// pair is a cell's two halves in one direction: 16 times the one ahead, plus the one behind.
type pair uint8

const ahead, behind = 0, 1

// of returns the part of a half that could extend one side's run.
func (h half) of(side gomoku.Side) half {
	if h.stones > 0 && h.side != side {
		return half{}
	}
	return h
}

// grown returns what is seen from the other way once a stone replaces the empty
// cell that ends h, given what lies beyond that stone.
func (h half) grown(side gomoku.Side, beyond half) half {
	if h.of(side) != h {
		return half{h.side, h.stones, false}
	}
	beyond = beyond.of(side)
	stones := min(h.stones+1+beyond.stones, gomoku.Reach)
	return half{side, stones, beyond.open && stones < gomoku.Reach}
}

// lineOf returns the run that a stone would make between two halves.
func lineOf(side gomoku.Side, a, b half) gomoku.Line {
	line := gomoku.Line{Length: 1}
	for _, h := range [2]half{a.of(side), b.of(side)} {
		if line.Length += h.stones; h.open {
			line.Open++
		}
	}
	return line
}

// changeTable says what a stone does, by its own pair, to the empty cells that end its halves.
// A half that is not open adds 0 at the stone itself, which saves a branch.
type changeTable struct {
	add [2][256]pair                     // to that cell's pair
	end [gomoku.Directions][2][256]uint8 // where that cell is, with the stone at margin
}

var (
	placings = [2]*changeTable{newChangeTable(gomoku.Black, 1), newChangeTable(gomoku.White, 1)}
	removals = [2]*changeTable{newChangeTable(gomoku.Black, -1), newChangeTable(gomoku.White, -1)}
)

func newChangeTable(side gomoku.Side, sign int) *changeTable {
	c := new(changeTable)
	for own := range 256 {
		both := [2]int{ahead: own / 16, behind: own % 16}
		for way, was := range both {
			distance := 0
			if h := halves[was]; h.open {
				// The cell ahead sees the same half behind it, and the other way round.
				now := slices.Index(halves, h.grown(side, halves[both[way^1]]))
				c.add[way][own], distance = pair(sign*(now-was)<<(4*way)), h.stones+1
			}
			for d, step := range steps {
				c.end[d][way][own] = uint8(margin + distance*[2]int{ahead: step, behind: -step}[way])
			}
		}
	}
	return c
}

// lineWorths holds gomoku.Worth by a pair.
var lineWorths = func() (table [256]bothWorths) {
	for i := range table {
		a, b := halves[i/16], halves[i%16]
		black, white := lineOf(gomoku.Black, a, b), lineOf(gomoku.White, a, b)
		table[i] = bothWorths(gomoku.Worth(black, white)) | bothWorths(gomoku.Worth(white, black))<<32
	}
	return table
}()

// bothWorths has Black's in its low half and White's in its high, so that one addition updates both.
type bothWorths uint64

func (w bothWorths) to(side gomoku.Side) int32 { return int32(w >> (32 * (side & 1))) }

func maskOf(side gomoku.Side) bothWorths { return 0xffffffff << (32 * (side & 1)) }
