package chess

import (
	"math/bits"

	"github.com/boardbench/boardbench/bitboard/chess/internal/attack"
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
)

// count returns the number of legal moves without listing them: each man's
// moves are a set, and the size of a set is one instruction.
func (p *position) count() int {
	targets, pinned, kingMoves := p.limits()
	free, occupied := p.us&^pinned, p.us|p.them

	single, double, west, east := pawnTargets(p.pawns&free, ^occupied, p.them)
	// These three never share a square, so they share a count.
	most := (single | double | west) & targets
	east &= targets
	n := bits.OnesCount64(kingMoves) + bits.OnesCount64(most) + bits.OnesCount64(east)

	for men := p.knights & free; men != 0; men &= men - 1 {
		n += bits.OnesCount64(attack.From[first(men)].Knight & targets)
	}
	// A slider hemmed in by its own men is not worth a lookup.
	open := ^p.us
	beside := geometry.Beside(open)
	for men := p.diagonal & free & (beside<<8 | beside>>8); men != 0; men &= men - 1 {
		n += bits.OnesCount64(attack.Bishop(first(men), occupied) & targets)
	}
	for men := p.straight & free & (beside | open<<8 | open>>8); men != 0; men &= men - 1 {
		n += bits.OnesCount64(attack.Rook(first(men), occupied) & targets)
	}
	if (most|east)&geometry.Rank8 != 0 {
		n += 3 * bits.OnesCount64(most>>56<<8|east>>56)
	}
	if pinned&p.us&^p.knights|p.rights&geometry.Rank6 != 0 {
		n += p.countRare(targets, pinned&p.us)
	}
	return n
}

// countRare counts the moves of pinned men, and captures en passant.
func (p *position) countRare(targets, pinned uint64) int {
	n := bits.OnesCount64(p.enPassant())
	king, occupied := p.ourKing&63, p.us|p.them
	for ; pinned != 0; pinned &= pinned - 1 {
		man, from := pinned&-pinned, first(pinned)
		single, double, west, east := pawnTargets(p.pawns&man, ^occupied, p.them)
		along := targets & attack.Line[king][from]
		moves := single | double | west | east
		if moves&along&geometry.Rank8 != 0 {
			n += 3
		}
		if p.diagonal&man != 0 {
			moves |= attack.Bishop(from, occupied)
		}
		if p.straight&man != 0 {
			moves |= attack.Rook(from, occupied)
		}
		n += bits.OnesCount64(moves & along)
	}
	return n
}
