package cube

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/cube"
)

func cubeAfter(newBoard func() cube.Board, cells ...int) cube.Board {
	board := newBoard()
	for _, cell := range cells {
		board.Play(cell)
	}
	return board
}

func TestKnownCountsAndValues(t *testing.T) {
	testkit.EachImpl(t, impls(), func(t *testing.T, k Kit) {
		newBoard := k.New
		for depth, want := range []uint64{1, 27, 702, 17550, 421200, 9687600, 209556864} {
			assert.Equal(t, want, newBoard().Perft(depth))
		}
		for _, board := range []cube.Board{newBoard(), cubeAfter(newBoard, 13)} {
			plies, _ := board.Solve()
			assert.Equal(t, 7, plies)
		}
	})
}

func TestHas49LinesAnd48Symmetries(t *testing.T) {
	testkit.EachImpl(t, impls(), func(t *testing.T, k Kit) {
		newBoard := k.New
		lines := 0
		for a := range cube.Cells {
			for b := range a {
				for c := range b {
					var others []int
					for cell := 0; len(others) < 2; cell++ {
						if cell != a && cell != b && cell != c {
							others = append(others, cell)
						}
					}
					if cubeAfter(newBoard, a, others[0], b, others[1], c).Winner() == cube.First {
						lines++
					}
				}
			}
		}
		assert.Equal(t, 49, lines)

		board, images := cubeAfter(newBoard, 0, 5), map[cube.Grid]bool{}
		for random := testkit.Seeded(1); len(images) < 49 && random.IntN(1e4) > 0; {
			board.Transform(cube.Transformation(random.IntN(3)))
			images[board.Grid()] = true
		}
		assert.Len(t, images, 48)
	})
}

// endsWithin is minimax with no knowledge of threats: can the player who makes ply limit win by then?
func endsWithin(newBoard func() cube.Board, cells []int, limit int) bool {
	board := cubeAfter(newBoard, cells...)
	if winner := board.Winner(); winner != cube.Nobody || len(cells) == limit {
		return winner == cube.WinnerAt(limit)
	}
	attacking := (limit-len(cells))%2 == 1
	for cell, player := range board.Grid() {
		if player == cube.Nobody && endsWithin(newBoard, append(cells, cell), limit) == attacking {
			return attacking
		}
	}
	return !attacking
}

func TestSolverAgreesWithPlainMinimax(t *testing.T) {
	newBoard := testkit.KitOf(impls(), "bitboard").New
	for seed := range uint64(60) {
		cells := testkit.Seeded(seed).Perm(cube.Cells)[:3+seed%2]
		plies, _ := cubeAfter(newBoard, cells...).Solve()
		if plies-len(cells) <= 5 {
			require.True(t, endsWithin(newBoard, cells, plies), cells)
			require.False(t, plies-2 > len(cells) && endsWithin(newBoard, cells, plies-2), cells)
		}
	}
}

// The check plays few games from the empty board, where the playouts have a path of their own.
func TestPlayoutEndsAtTheFirstLine(t *testing.T) {
	testkit.EachImpl(t, impls(), func(t *testing.T, k Kit) {
		for _, order := range orders()[:2000] {
			board, plies := k.New(), 0
			for ; board.Winner() == cube.Nobody; plies++ {
				board.Play(int(order[plies]))
			}
			require.Equal(t, plies, k.New().Playout(&order), order)
		}
	})
}

func TestNoOpeningIsRepeatedTrivialOrDominant(t *testing.T) {
	kit, grids := testkit.KitOf(impls(), "array"), map[cube.Grid]bool{}
	var sizes []uint64
	var total uint64
	for _, cells := range openings() {
		board := play(kit.New(), cells)
		_, nodes := board.Solve()
		grids[board.Grid()], sizes, total = true, append(sizes, nodes), total+nodes
	}
	t.Log(len(sizes), "openings take", total, "nodes, and the largest", slices.Max(sizes))
	assert.Len(t, grids, len(sizes))
	assert.GreaterOrEqual(t, slices.Min(sizes), uint64(leastNodes))
	assert.Less(t, slices.Max(sizes), total/10)
}
