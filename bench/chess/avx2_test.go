package chess

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	bitboard "github.com/boardbench/boardbench/bitboard/chess"
)

// PerftPlayed shares neither the list of siblings nor any counting with the two.
func TestLastTwoPliesAgreeWithPlayingThem(t *testing.T) {
	var portable bitboard.Board
	var vector bitboard.AVX2
	for seed := range uint64(1000) {
		position := randomPosition(testkit.Seeded(seed))
		portable.Load(position)
		vector.Load(position)
		for depth := 2; depth <= 3; depth++ {
			want := portable.PerftPlayed(depth)
			require.Equal(t, want, portable.Perft(depth), "portable, depth %d, %v", depth, position)
			require.Equal(t, want, vector.Perft(depth), "AVX2, depth %d, %v", depth, position)
		}
	}
}

func TestAVX2AllocatesNothing(t *testing.T) {
	var board bitboard.AVX2
	board.Load(mustParseFEN(standardPositions[1].fen))
	assert.Zero(t, testing.AllocsPerRun(1, func() { board.Perft(4) }))
}
