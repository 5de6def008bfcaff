package chess

import "math/bits"

// kingTargets are the king's eight steps, and then castling east and west.
var kingTargets = [16]cell{east, west, north, south, 17, 15, 256 - 15, 256 - 17, 2, 256 - 2}

// aimedAt has a flag for each of kingTargets that a man would attack on an empty
// board, by the man's cell less the king's, and by its kind.
var aimedAt [256][8]uint16

func fillAimedAt() {
	for difference := range aimedAt {
		for i, target := range kingTargets[:10] {
			across := cell(difference) - target
			for kind := man(0); kind <= knight; kind += diagonal {
				if reach[across]&kind != 0 || kind == 0 && across != 0 && stepFor[across] == across {
					aimedAt[difference][kind>>4] |= 1 << i
				}
			}
		}
	}
}

// countKing counts the moves of a king that is not in check. It keeps a flag for
// each of kingTargets, and each of their men strikes out those that it attacks.
func (t *Tuned) countKing() int {
	b := &t.board
	side := b.toMove & 1
	king, blocked, c := b.kings[side], blocks<<side, &b.cells
	closed := uint(c[king+1]&blocked) + uint(c[king-1]&blocked)<<1 + uint(c[king+16]&blocked)<<2 + uint(c[king-16]&blocked)<<3 +
		uint(c[king+17]&blocked)<<4 + uint(c[king+15]&blocked)<<5 + uint(c[king-15]&blocked)<<6 + uint(c[king-17]&blocked)<<7
	open := 255 - closed>>side
	if open == 0 {
		return 0
	}
	short, long := b.canCastle()
	if short {
		open |= 1 << 8
	}
	if long {
		open |= 1 << 9
	}

	open &^= uint(aimedAt[b.kings[side^1]-king][0])
	for _, from := range t.list(side^1, knightList) {
		open &^= uint(aimedAt[from-king][knight>>4])
	}
	for _, from := range t.list(side^1, sliderList) {
		for aimed := open & uint(aimedAt[from-king][c[from]>>4&7]); aimed != 0; aimed &= aimed - 1 {
			if at := king + kingTargets[bits.TrailingZeros(aimed)&15]; b.firstMan(at, stepFor[from-at]) == from {
				open &^= aimed & -aimed
			}
		}
	}
	for rest := open; rest != 0; rest &= rest - 1 {
		if b.pawnAttacks(king+kingTargets[bits.TrailingZeros(rest)&15], side^1) {
			open &^= rest & -rest
		}
	}
	return bits.OnesCount(open & (open<<8 | 255)) // castling needs the step that it crosses
}
