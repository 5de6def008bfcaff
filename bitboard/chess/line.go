package chess

import (
	"github.com/boardbench/boardbench/bitboard/chess/internal/attack"
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

// Line is the bitboard for a search. It keeps every position of the line, so taking
// a move back costs nothing. Load it before use.
type Line struct {
	positions [32]Upright // a power of two above chess.MaxPlies, so that a mask spares a bounds check
	ply       uint

	// reach is what Activity found the mover's knights and sliders to attack, which Captures
	// needs next. It is unknown once the position changes.
	reach uint64

	// Few moves change the pawns, so their scores are cached. An empty entry is
	// right for a board without pawns.
	structures [1 << structureBits]struct {
		white, black uint64
		score        int
	}
}

const (
	structureBits = 10
	unknown       = everySquare // no reach has the mover's own squares
)

// Load starts afresh from a position.
func (l *Line) Load(from chess.Position) {
	l.positions[0].Load(from)
	l.ply, l.reach = 0, unknown
	clear(l.structures[:])
}

func (l *Line) top() *Upright { return &l.positions[l.ply%uint(len(l.positions))] }

// Moves appends the legal moves.
func (l *Line) Moves(dst []chess.Move) []chess.Move { return l.top().moves(dst) }

// Captures appends the legal captures and promotions.
func (l *Line) Captures(dst []chess.Capture) []chess.Capture {
	if l.reach == unknown {
		return l.top().Captures(dst)
	}
	return l.top().captures(dst, l.reach)
}

// InCheck reports whether the side to move is in check.
func (l *Line) InCheck() bool {
	u := l.top()
	return u.attackers(first(u.us&u.kings()), u.toMove^1, u.them, u.us|u.them) != 0
}

// Activity scores mobility and pawn structure.
func (l *Line) Activity() int {
	u := l.top()
	white, black := u.pawnsByColor()
	cached := &l.structures[(white*0x9e3779b97f4a7c15+black*0x5851f42d4c957f2d)>>(64-structureBits)]
	if cached.white != white || cached.black != black {
		cached.white, cached.black, cached.score = white, black, structure(white, black)
	}
	theirs, _ := u.mobility(u.them)
	ours, reach := u.mobility(u.us)
	l.reach = reach
	return ours - theirs + u.forMover(cached.score)
}

// HasFreePawn looks for a pawn that can step ahead, and that no pin could stop. On its king's
// file, a step keeps to the line, so only the rank and the diagonals count.
func (l *Line) HasFreePawn() bool {
	u := l.top()
	king := first(u.us&u.kings()) & 63
	inLine := attack.From[king].BishopRays | geometry.Rank1<<(king&56)
	return ahead(u.pawns&u.us&^inLine, u.toMove)&^(u.us|u.them) != 0
}

// Make plays a legal move, and returns what it adds to the mover's totals.
func (l *Line) Make(move chess.Move) chess.Totals {
	if l.ply == chess.MaxPlies {
		panic(chess.ErrLineFull)
	}
	before := l.top()
	l.ply, l.reach = l.ply+1, unknown
	return before.play(move, l.top())
}

// Unmake takes the last move back.
func (l *Line) Unmake() {
	if l.ply == 0 {
		panic(chess.ErrLineEmpty)
	}
	l.ply, l.reach = l.ply-1, unknown
}
