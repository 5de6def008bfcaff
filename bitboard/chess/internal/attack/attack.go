// Package attack looks up attacks in tables.
//
// A slider's attacks depend on which of a dozen squares are occupied. A magic
// number, multiplied in, gathers those bits at the top of a word, where they
// index a table of the answers.
//
// The mask &63 on a square changes nothing. It shows the compiler the range, which spares a
// bounds check.
package attack

import (
	"slices"
	"sync"

	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
)

//go:generate go run ../generate magics.go ../../experiment/switch.go

// Square holds all that is known of one square, side by side in the cache.
type Square struct {
	rookBlockers, rookMagic     uint64
	bishopBlockers, bishopMagic uint64

	Knight, King         uint64
	RookRays, BishopRays uint64    // on an empty board
	Pawn                 [2]uint64 // one that moves up the board, and one that moves down

	// The squares from which each kind of piece could attack one that a king here
	// might step to or castle over.
	KnightZone, DiagonalZone, StraightZone uint64

	_ [3]uint64 // a size of 128 makes indexing one shift
}

// The tables. They are empty until Prepare is called.
var (
	From    [64]Square
	Between [64][64]uint64 // the squares strictly between two on a line
	Line    [64][64]uint64 // the whole line through two squares

	bishops [64][1 << geometry.BishopBits]uint64

	// A rook on one square has up to 4,096 indexes but at most 144 different answers. So its table holds
	// only the number of each answer, in a byte, and far more of it stays in the cache.
	rooks       [64][1 << geometry.RookBits]uint8
	rookAnswers [64][256]uint64
)

// Sliders returns the tables that Rook and Bishop read, to be weighed.
func Sliders() (ofRooks, answersOfRooks, ofBishops any) { return &rooks, &rookAnswers, &bishops }

// Rook returns a rook's attacks. The plain form is geometry.Rook.Attacks, which walks four
// rays, and whose every answer Prepare has stored. In steps, the lookup is:
//
//	blockers := occupied & s.rookBlockers // the pieces that can stop a ray
//	index := blockers * s.rookMagic >> 52 // the top 12 bits of the product
//
// A product is a sum of shifted copies. The magic was found by trial, so that blockers which
// give different attacks never give the same index.
func Rook(square int, occupied uint64) uint64 {
	s := &From[square&63]
	number := rooks[square&63][occupied&s.rookBlockers*s.rookMagic>>(64-geometry.RookBits)]
	return rookAnswers[square&63][number]
}

// Bishop returns a bishop's attacks.
func Bishop(square int, occupied uint64) uint64 {
	s := &From[square&63]
	return bishops[square&63][occupied&s.bishopBlockers*s.bishopMagic>>(64-geometry.BishopBits)]
}

// Prepare fills the tables, once. It takes a few milliseconds, which a program
// that never plays chess should not pay at its start.
var Prepare = sync.OnceFunc(func() {
	for square := range 64 {
		s := &From[square]
		*s = Square{
			rookBlockers: geometry.Rook.Blockers(square), rookMagic: rookMagics[square],
			bishopBlockers: geometry.Bishop.Blockers(square), bishopMagic: bishopMagics[square],
			Knight: geometry.Knights(1 << square), King: geometry.King(1 << square),
			Pawn:     [2]uint64{geometry.Beside(1<<square) << 8, geometry.Beside(1<<square) >> 8},
			RookRays: geometry.Rook.Attacks(square, 0), BishopRays: geometry.Bishop.Attacks(square, 0),
		}
		answers := rookAnswers[square][:0]
		for occupied := range geometry.Subsets(s.rookBlockers) {
			attacks := geometry.Rook.Attacks(square, occupied)
			number := slices.Index(answers, attacks)
			if number < 0 {
				number, answers = len(answers), append(answers, attacks)
			}
			rooks[square][occupied*s.rookMagic>>(64-geometry.RookBits)] = uint8(number)
		}
		for occupied := range geometry.Subsets(s.bishopBlockers) {
			bishops[square][occupied*s.bishopMagic>>(64-geometry.BishopBits)] = geometry.Bishop.Attacks(square, occupied)
		}
	}
	for a := range 64 {
		for b := range 64 {
			preparePair(a, b)
		}
	}
})

func preparePair(a, b int) {
	for _, slider := range []func(int, uint64) uint64{Rook, Bishop} {
		if slider(a, 0)>>b&1 != 0 {
			Between[a][b] = slider(a, 1<<b) & slider(b, 1<<a)
			Line[a][b] = slider(a, 0)&slider(b, 0) | 1<<a | 1<<b
		}
	}
	const c1, e1, g1 = 2, 4, 6
	if From[a].King>>b&1 != 0 || a == e1 && (b == c1 || b == g1) {
		From[a].KnightZone |= From[b].Knight
		From[a].DiagonalZone |= From[b].BishopRays
		From[a].StraightZone |= From[b].RookRays
	}
}
