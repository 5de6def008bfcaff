package chess

import (
	"math/bits"

	"github.com/boardbench/boardbench/bitboard/chess/internal/attack"
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Upright is the bitboard that a search keeps. Most of a search's positions are scored and dropped,
// so it is not turned over: White always plays up the board. Load it before use.
type Upright struct {
	words
	kinds [64]chess.Piece // what stands on each square, which the words can only tell by a search
}

// words are those of a position, in White's view. The kings are the pieces of no other kind.
type words struct {
	us, them                           uint64
	pawns, knights, diagonal, straight uint64
	rights                             uint64
	toMove                             chess.Color
}

const passable = geometry.Rank3 | geometry.Rank6 // where an en passant square can be

// Load replaces the position.
func (u *Upright) Load(from chess.Position) {
	var b Board
	b.Load(from)
	p := b.position
	if b.toMove == chess.Black {
		p.flip()
	}
	u.words = words{
		us: p.us, them: p.them, pawns: p.pawns, knights: p.knights, diagonal: p.diagonal, straight: p.straight,
		rights: p.rights, toMove: b.toMove,
	}
	for square, piece := range from.Squares {
		u.kinds[square], _ = piece.Split()
	}
}

// flip passes between Black's view of the words and White's.
func (p *position) flip() {
	p.us, p.them, p.rights = flip(p.us), flip(p.them), flip(p.rights)
	p.pawns, p.knights, p.diagonal, p.straight = flip(p.pawns), flip(p.knights), flip(p.diagonal), flip(p.straight)
	p.ourKing, p.theirKing = p.ourKing^56, p.theirKing^56
}

// moves turns the board after all, since the code that lists moves plays upward.
func (w *words) moves(dst []chess.Move) []chess.Move {
	p := position{
		us: w.us, them: w.them, pawns: w.pawns, knights: w.knights, diagonal: w.diagonal, straight: w.straight,
		rights: w.rights, ourKing: uint8(first(w.us & w.kings())), theirKing: uint8(first(w.them & w.kings())),
	}
	if w.toMove == chess.Black {
		p.flip()
	}
	return p.moves(dst, viewOf(w.toMove))
}

// kings also has the empty squares, until it is masked with a side.
func (w *words) kings() uint64 { return ^(w.pawns | w.knights | w.diagonal | w.straight) }

// ahead is forward without a branch. No pawn stands on a last rank, so none wraps around.
func ahead(pawns uint64, side chess.Color) uint64 { return bits.RotateLeft64(pawns, 8-16*int(side)) }

// attackers returns the pieces of a side, but for its king, that attack a square.
func (w *words) attackers(square int, side chess.Color, pieces, occupied uint64) uint64 {
	from := &attack.From[square&63]
	return pieces & (from.Pawn[^side&1]&w.pawns | from.Knight&w.knights |
		attack.Bishop(square, occupied)&w.diagonal | attack.Rook(square, occupied)&w.straight)
}
