package experiment

import (
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Pawns is both sides' pawns. It can be read as two layers, or as the article's
// one layer of 128 bits with White in the low half.
type Pawns struct{ Low, High uint64 }

// Load replaces the position.
func (p *Pawns) Load(position chess.Position) {
	var layers Layers
	layers.Load(position)
	*p = Pawns{layers.of(chess.Pawn), layers.of(chess.Pawn.Of(chess.Black))}
}

// Separate returns White's attacks from White's own layer.
func (p *Pawns) Separate() uint64 { return geometry.Beside(p.Low) << 8 }

// These are variables because the article supposes that every operation works on
// all 128 bits. Given constants, the compiler would drop the high half and turn
// Merged into Separate.
var whiteOffFileA, whiteOffFileH = Pawns{Low: eastward}, Pawns{Low: westward}

// Merged returns White's attacks by masking and shifting the whole 128 bits.
func (p *Pawns) Merged() Pawns {
	west, east := p.Low&whiteOffFileA.Low, p.Low&whiteOffFileH.Low
	return Pawns{west<<7 | east<<9, p.High&whiteOffFileA.High<<7 | west>>57 | p.High&whiteOffFileH.High<<9 | east>>55}
}
