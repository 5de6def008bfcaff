package connect4

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/suite"
)

func sizedBoards() []impl { return suite.Having(impls(), func(k Kit) bool { return k.sizes != nil }) }

// naive shares nothing with the implementations: it looks at every four of the board.
type naive struct {
	connect4.Size
	discs map[[2]int]int
}

func (n naive) drop(column int) (cell [2]int, ok bool) {
	for cell = [2]int{column, 0}; n.discs[cell] != 0; {
		cell[1]++
	}
	if cell[1] < n.Height {
		n.discs[cell] = 1 + len(n.discs)%2
	}
	return cell, cell[1] < n.Height
}

func (n naive) outcome() connect4.Outcome {
	for at, disc := range n.discs {
		for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			if !slices.ContainsFunc([]int{1, 2, 3}, func(i int) bool { return n.discs[[2]int{at[0] + i*step[0], at[1] + i*step[1]}] != disc }) {
				return []connect4.Outcome{1: connect4.FirstWins, 2: connect4.SecondWins}[disc]
			}
		}
	}
	if len(n.discs) == n.Width*n.Height {
		return connect4.Draw
	}
	return connect4.Playing
}

func TestEverySizeAgreesWithANaiveBoard(t *testing.T) {
	for _, size := range connect4.Sizes() {
		random, topRowWins := testkit.Seeded(1), 0
		for game := range 60 {
			oracle := naive{size, map[[2]int]int{}}
			var sized []connect4.Sized
			for _, impl := range sizedBoards() {
				sized = append(sized, impl.Kit.sizes[size].board())
			}
			// Each game passes up wins for longer, and so ends higher.
			for tries, outcome := 0, connect4.Playing; outcome == connect4.Playing; tries++ {
				column := random.IntN(size.Width)
				cell, ok := oracle.drop(column)
				if !ok {
					continue
				}
				if outcome = oracle.outcome(); outcome != connect4.Playing && tries < game*game/8 {
					delete(oracle.discs, cell)
					outcome = connect4.Playing
					continue
				}
				for _, board := range sized {
					board.Drop(column)
					require.Equal(t, outcome, board.Outcome(), "%s: %v", size.Name(), oracle.discs)
				}
				if outcome != connect4.Playing && cell[1] == size.Height-1 {
					topRowWins++
				}
			}
		}
		assert.Positive(t, topRowWins, size.Name())
	}
}

// Before ply 7 nothing ends a game, so only a column that is played too often is lost.
func TestSizedPerftFromTheStart(t *testing.T) {
	testkit.EachImpl(t, sizedBoards(), func(t *testing.T, kit Kit) {
		perft := func(width, height, depth int) uint64 {
			return kit.sizes[connect4.Size{Width: width, Height: height}].board().Perft(depth)
		}
		assert.Equal(t, []uint64{823536, 5673234}, []uint64{perft(7, 6, 7), perft(7, 6, 8)})
		assert.Equal(t, []uint64{2097152, 81, 4782969, 1000000}, []uint64{perft(8, 7, 7), perft(9, 7, 2), perft(9, 7, 7), perft(10, 9, 6)})
	})
}

func TestASizeWorksOrIsRefused(t *testing.T) {
	testkit.EachImpl(t, sizedBoards(), func(t *testing.T, kit Kit) {
		for _, size := range []connect4.Size{{Width: 9, Height: 7}, {Width: 10, Height: 9}, {Width: 0, Height: 6}, {Width: 7, Height: -1}, {Width: 1 << 30, Height: 1 << 30}} {
			require.Error(t, size.CheckKeys())
			assert.Nil(t, kit.Rules(size))
			assert.Nil(t, connect4.Count(kit.Rules(connect4.Size{Width: 7, Height: 6}), size, 2, false, nil))
		}
		assert.Equal(t, []int64{1, 8, 64, 344}, countPositions(kit, connect4.Size{Width: 8, Height: 7}, 3, false))
		_, err := kit.Sized(connect4.Size{Width: 8, Height: 8})
		assert.EqualError(t, err, "there is no board of 8x8; there are: 7x6, 8x7, 9x7, 10x9")
	})
}
