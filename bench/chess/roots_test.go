package chess

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/chess"
)

func TestTheRootsCoverTheGame(t *testing.T) {
	var openings, middleGames, endings, blackToMove int
	for _, r := range roots() {
		switch pieces := pieceCount(r.position); {
		case pieces > 27:
			openings++
		case pieces > 18:
			middleGames++
		default:
			endings++
		}
		blackToMove += int(r.position.ToMove)
	}
	assert.Greater(t, min(openings, middleGames, endings, blackToMove, rootCount-blackToMove), rootCount/8)
}

func TestARootAndItsMirrorHaveOneKey(t *testing.T) {
	key := func(fen string) any { return root{position: mustParseFEN(fen)}.key() }
	assert.Equal(t, key("4k3/8/8/8/8/8/P7/4K3 w - -"), key("4k3/p7/8/8/8/8/8/4K3 b - -"))
	assert.NotEqual(t, key("4k3/8/8/8/8/8/P7/4K3 w - -"), key("4k3/8/8/8/8/8/P7/4K3 b - -"))
}

func TestASearchOwesNothingToTheOneBefore(t *testing.T) {
	line, searcher := testkit.KitOf(impls(), "bitboard").Line(), chess.NewSearcher(searchTableBits)
	for _, r := range roots()[:6] {
		for range 2 {
			assert.Equal(t, r.nodes(), searcher.Search(line, r.position, r.depth).Nodes, r.position.String())
		}
	}
}

func pieceCount(position chess.Position) (n int) {
	for _, piece := range position.Squares {
		if piece != chess.Empty {
			n++
		}
	}
	return n
}
