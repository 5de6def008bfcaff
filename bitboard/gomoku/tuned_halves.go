package gomoku

import (
	"slices"

	"github.com/boardbench/boardbench/game/gomoku"
)

// half is what an empty point sees in one direction: gomoku.Reach points, two bits
// each, with the nearest in the lowest.
type half uint8

func (h half) at(distance int) half { return h >> (2 * (distance - 1)) & 3 }

// reversed puts the nearest point in the highest bits, as a line has it behind a move.
func (h half) reversed() half { return h.at(1)<<6 | h.at(2)<<4 | h.at(3)<<2 | h.at(4) }

// stones counts those of one side with which a half starts.
func (h half) stones() (n int) {
	for first := h.at(1); first != 0 && first != beyondEdge && n < gomoku.Reach && h.at(n+1) == first; {
		n++
	}
	return n
}

func (h half) isOpen() bool { return h.stones() < gomoku.Reach && h.at(h.stones()+1) == 0 }

// trimmed hides all that lies past those stones and an empty point after them.
func (h half) trimmed() half {
	seen := h.stones()
	if h.isOpen() {
		seen++
	}
	return h | 0xff<<(2*seen)
}

// halves are the trimmed ones. There are just 16.
var halves = func() (halves []half) {
	for h := range 256 {
		if half(h).trimmed() == half(h) {
			halves = append(halves, half(h))
		}
	}
	return halves
}()

// pair is a point's two halves in one direction, as places in that list: 16 times the one
// ahead, plus the one behind.
type pair uint8

const ahead, behind = 0, 1

// pairOf describes the middle of a line's lowest nine points.
func pairOf(line uint64) pair { return pairs[ahead][uint8(line>>10)] + pairs[behind][uint8(line)] }

var pairs = func() (pairs [2][256]pair) {
	for h := range 256 {
		place := pair(slices.Index(halves, half(h).trimmed()))
		pairs[ahead][h], pairs[behind][half(h).reversed()] = 16*place, place
	}
	return pairs
}()

// ninePoints undoes pairOf.
func ninePoints(p int) uint64 { return uint64(halves[p/16])<<10 | uint64(halves[p%16].reversed()) }

// changeTable says what a stone does, by its own pair, to the empty points that end its halves.
// A half that is not open adds 0 at the stone itself, which saves a branch.
type changeTable struct {
	add [2][256]pair  // to that point's pair
	end [2][256]uint8 // the steps to that point
}

var placings = [2]*changeTable{newChangeTable(gomoku.Black), newChangeTable(gomoku.White)}

func newChangeTable(side gomoku.Side) *changeTable {
	c := new(changeTable)
	for own := range 256 {
		was := ninePoints(own) << 8
		now := was | 1<<16<<side
		for way, h := range [2]half{ahead: halves[own/16], behind: halves[own%16]} {
			if distance := h.stones() + 1; h.isOpen() {
				shift := 8 + [2]int{ahead: 2, behind: -2}[way]*distance
				c.add[way][own], c.end[way][own] = pairOf(now>>shift)-pairOf(was>>shift), uint8(distance)
			}
		}
	}
	return c
}

// lineWorths holds gomoku.Worth by a pair.
var lineWorths = func() (table [256]bothWorths) {
	for i := range table {
		black, white := lineOf(int(ninePoints(i)), 1), lineOf(int(ninePoints(i)), 2)
		table[i] = bothWorths(gomoku.Worth(black, white)) | bothWorths(gomoku.Worth(white, black))<<32
	}
	return table
}()

// bothWorths has Black's in its low half and White's in its high, so that one addition updates both.
type bothWorths uint64

func (w bothWorths) to(side gomoku.Side) int32 { return int32(w >> (32 * (side & 1))) }

func maskOf(side gomoku.Side) bothWorths { return 0xffffffff << (32 * (side & 1)) }
