package gomoku

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/gomoku"
)

func TestAPositionAndItsImagesHaveOneKey(t *testing.T) {
	key := keyOf([]gomoku.Point{{X: 1, Y: 2}, {X: 3, Y: 3}}, 9)
	assert.Equal(t, key, keyOf([]gomoku.Point{{X: 7, Y: 2}, {X: 5, Y: 3}}, 9), "mirrored")
	assert.Equal(t, key, keyOf([]gomoku.Point{{X: 6, Y: 1}, {X: 5, Y: 3}}, 9), "turned")
	assert.NotEqual(t, key, keyOf([]gomoku.Point{{X: 3, Y: 3}, {X: 1, Y: 2}}, 9), "the colours swapped")
}

type foreseeing interface {
	gomoku.Searchable
	TopWorth(gomoku.Side) int32
	Foresee(gomoku.Point, gomoku.Side) (before, after int32)
}

// A wrong worth at the last ply seldom changes the move, so each is held against the move made.
func TestForeseeAgreesWithMakingTheMove(t *testing.T) {
	for _, name := range []string{"array-tuned", "bitboard-tuned"} {
		for _, moves := range puzzles[9]() {
			board := testkit.KitOf(impls(), name).Searchable(9).(foreseeing)
			side := setUp(board, moves)
			top := board.TopWorth(side ^ 1)
			for _, move := range board.Candidates(side, nil) {
				before, after := board.Foresee(move.Point, side)
				board.Place(move.Point, side)
				if want := board.TopWorth(side ^ 1); before < top || after >= top {
					require.Equal(t, want, max(top, after), "%s: %v after %v", name, move, moves)
				}
				board.Remove(move.Point, side)
			}
		}
	}
}
