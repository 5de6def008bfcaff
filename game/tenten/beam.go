package tenten

import "slices"

// The beam is widened only when the usual one cannot place every tile.
const (
	usualBeam  = 50
	widestBeam = 1000
)

// line is some of a hand's tiles, placed in one order.
type line struct {
	moves    [3]Move
	length   uint8
	used     uint8  // a bit for each tile of the hand
	parent   uint16 // its place in the beam before the last move
	value    int32
	anyOrder uint32 // the same for the same moves in another order
}

// searchBeam places the tiles one after another, keeping the best few lines at
// each step. It leaves the longest in p.beam, best first, and returns their boards.
func (p *Player) searchBeam(board Planner, hand []Tile, width int) []Planner {
	p.beam = append(p.beam[:0], line{})
	p.boards[0][0].CopyFrom(board)
	for step := range hand {
		boards, nextBoards := p.boards[step%2], p.boards[1-step%2]
		if step == len(hand)-1 {
			width = finalists
		}
		p.next = p.next[:0]
		for parent, l := range p.beam {
			for i, tile := range hand {
				if l.used>>i&1 == 0 && !repeatsUnused(hand, l.used, i) {
					p.extend(l, parent, boards[parent], tile, i, width)
				}
			}
		}
		if len(p.next) == 0 {
			return boards
		}
		for i, l := range p.next {
			nextBoards[i].CopyFrom(boards[l.parent])
			nextBoards[i].Place(l.moves[step].Tile, int(l.moves[step].At))
		}
		p.beam, p.next = p.next, p.beam
	}
	return p.boards[len(hand)%2]
}

// repeatsUnused reports whether an earlier tile of the hand is the same and still unplaced.
func repeatsUnused(hand []Tile, used uint8, i int) bool {
	for earlier, tile := range hand[:i] {
		if tile == hand[i] && used>>earlier&1 == 0 {
			return true
		}
	}
	return false
}

func (p *Player) extend(from line, parent int, board Planner, tile Tile, index, width int) {
	// A line that has placed more cells is no worse for it, since the others have yet to.
	var placed int32
	for _, move := range from.moves[:from.length] {
		placed += burdens[move.Tile]
	}
	placed += burdens[tile]
	p.options = board.Options(tile, p.options[:0])
	for _, option := range p.options {
		value := option.Value + placed
		if len(p.next) == width && value <= p.next[width-1].value {
			continue
		}
		l := from
		l.moves[l.length] = Move{tile, option.At}
		l.length, l.used, l.parent, l.value = l.length+1, l.used|1<<index, uint16(parent), value
		code := (uint32(tile)<<8 | uint32(option.At)) * 0x9e3779b1
		l.anyOrder += code ^ code>>15
		p.keep(l, width)
	}
}

var burdens = func() (burdens [Tiles]int32) {
	for tile := range Tile(Tiles) {
		burdens[tile] = 200 * int32(len(tile.Offsets()))
	}
	return burdens
}()

// keep inserts a line by value, unless it is one already kept in another order.
func (p *Player) keep(l line, width int) {
	at := len(p.next)
	for at > 0 && p.next[at-1].value < l.value {
		at--
	}
	for i := at - 1; i >= 0 && p.next[i].value == l.value; i-- {
		if p.next[i].anyOrder == l.anyOrder {
			return
		}
	}
	p.next = slices.Insert(p.next[:min(len(p.next), width-1)], at, l)
}
