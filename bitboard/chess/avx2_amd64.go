//go:build !purego

package chess

import (
	"math/bits"

	"golang.org/x/sys/cpu"

	"github.com/boardbench/boardbench/bitboard/chess/internal/attack"
	"github.com/boardbench/boardbench/bitboard/chess/internal/geometry"
	"github.com/boardbench/boardbench/game/chess"
)

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

const lanes = 4

// countRepliesAVX2 plays each of some plain moves and counts the legal replies. The
// moves are in their maker's view, and are padded with zeros to whole vectors, of
// which there is at least one. Those that give check are not counted, but copied
// to the front of the list.
//
//go:noescape
func countRepliesAVX2(from *parent, king *kingLines, moves []uint64) (replies, checks int)

// parent is the position before the moves, turned over: "our" pieces are those that
// reply. internal/asm/inputs.go repeats its fields, and those of kingLines.
type parent struct {
	us, ourPawns, ourDiagonal, ourStraight                                  uint64
	them, theirPawns, theirKnights, theirDiagonal, theirStraight, theirKing uint64
	// castlingRooks are our rooks that have the right, and none of our pieces in their way.
	castlingRooks uint64
	ourKnights    [2]struct{ from, to uint64 }
}

// kingLines is what depends only on the square of the king that replies.
type kingLines struct {
	king, steps                        uint64
	rank, file, rising, falling        uint64 // the lines through it
	north, northEast, northWest, level uint64 // level is every rank up to the one ahead of it
}

var linesFrom [64]kingLines

func init() {
	for square := range 64 {
		ray := func(file, rank int) uint64 {
			step := [2]int{file, rank}
			return geometry.Slider{step, step, step, step}.Attacks(square, 0)
		}
		line := func(file, rank int) uint64 { return ray(file, rank) | ray(-file, -rank) }
		linesFrom[square] = kingLines{
			king: 1 << square, steps: geometry.King(1 << square),
			rank: line(1, 0), file: line(0, 1), rising: line(1, 1), falling: line(-1, 1),
			north: ray(0, 1), northEast: ray(1, 1), northWest: ray(-1, 1), level: 1<<(square&56+16) - 1,
		}
	}
}

// lastTwoInLanes is lastTwo, four moves at a time.
func (p *position) lastTwoInLanes(s *siblings) int {
	// The assembly has room for two knights, which only a promotion can exceed.
	if bits.OnesCount64(p.knights&p.them) > 2 {
		return p.lastTwo(s)
	}
	n, nodes := s.list(p)
	if n == 0 {
		return nodes
	}
	*(*[lanes]uint64)(s[n:]) = [lanes]uint64{}

	var from parent
	from.turn(p)
	replies, checks := countRepliesAVX2(&from, &linesFrom[(p.theirKing^56)&63], s[:(n+lanes-1)&^(lanes-1)])
	for _, move := range s[:checks] {
		replies += p.repliesTo(first(move&p.us), first(move&^p.us), chess.Ordinary)
	}
	return nodes + replies
}

func (t *parent) turn(p *position) {
	us, them, rights := flip(p.them), flip(p.us), flip(p.rights)
	pawns, knights, diagonal, straight := flip(p.pawns), flip(p.knights), flip(p.diagonal), flip(p.straight)
	t.us, t.ourPawns, t.ourDiagonal, t.ourStraight = us, pawns&us, diagonal&us, straight&us
	t.them, t.theirPawns, t.theirKnights, t.theirDiagonal, t.theirStraight = them, pawns&them, knights&them, diagonal&them, straight&them
	t.theirKing = bit(chess.Square(p.ourKing ^ 56))
	// An absent knight stands on no square, so the moves looked up for it never count.
	one := knights & us & -(knights & us)
	other := knights&us ^ one
	t.ourKnights[0].from, t.ourKnights[0].to = one, attack.From[first(one)&63].Knight
	t.ourKnights[1].from, t.ourKnights[1].to = other, attack.From[first(other)&63].Knight
	t.castlingRooks = 0
	if ^rights&(e1|h1)|us&(f1|g1) == 0 {
		t.castlingRooks |= h1
	}
	if ^rights&(e1|a1)|us&(b1|c1|d1) == 0 {
		t.castlingRooks |= a1
	}
}
