package gomoku

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	array "github.com/boardbench/boardbench/array/gomoku"
	"github.com/boardbench/boardbench/bench/internal/testkit"
	bitboard "github.com/boardbench/boardbench/bitboard/gomoku"
	"github.com/boardbench/boardbench/game/gomoku"
	"github.com/boardbench/boardbench/suite"
)

// eachLine lays stones at even steps through the cells in reading order, from
// every cell. Such a line is straight, or else wraps around an edge.
func eachLine(size, length int, visit func(line []gomoku.Point, straight bool)) {
	for d, step := range []int{1, size - 1, size, size + 1} {
		for first := 0; first+(length-1)*step < size*size; first++ {
			var line []gomoku.Point
			for cell := first; len(line) < length; cell += step {
				line = append(line, gomoku.Point{X: int8(cell % size), Y: int8(cell / size)})
			}
			visit(line, line[0].Step(gomoku.Direction(d), length-1) == line[length-1])
		}
	}
}

func TestEveryFiveOverlineAndNearMiss(t *testing.T) {
	testkit.EachImpl(t, suite.Having(impls(), func(k Kit) bool { return k.New != nil }), func(t *testing.T, k Kit) {
		newBoard := k.New
		for size, want := range map[int]int{15: 572, 20: 1152} {
			if newBoard(size) == nil {
				continue
			}
			fives := 0
			eachLine(size, 5, func(line []gomoku.Point, straight bool) {
				board := newBoard(size)
				for _, p := range line {
					board.Place(p, gomoku.White)
				}
				fives += int(board.Count(gomoku.White).Fives)
				for _, p := range line {
					require.Equal(t, straight, gomoku.Wins(board, p, gomoku.White, gomoku.Standard), line)
				}
			})
			assert.Equal(t, want, fives)
			eachLine(size, 6, func(line []gomoku.Point, straight bool) {
				board := newBoard(size)
				for _, p := range line {
					board.Place(p, gomoku.Black)
				}
				for _, p := range line {
					if straight {
						require.Equal(t, gomoku.Counts{Threes: 4, Fours: 3, Fives: 2}, board.Count(gomoku.Black))
						require.True(t, gomoku.Wins(board, p, gomoku.Black, gomoku.Freestyle), line)
						require.False(t, gomoku.Wins(board, p, gomoku.Black, gomoku.Standard), line)
					}
				}
			})
		}
	})
}

func TestFourWindowsSeeEveryFiveAndNoNearMiss(t *testing.T) {
	eachLine(15, 5, func(line []gomoku.Point, straight bool) {
		var board bitboard.Windows4
		for _, p := range line {
			board.Place(p, gomoku.Black)
		}
		for _, p := range line {
			require.Equal(t, straight, board.CountThrough(p, gomoku.Black).Fives == 1, line)
		}
	})
}

func TestSearchWinsAndBlocks(t *testing.T) {
	testkit.EachImpl(t, searchables(impls()), func(t *testing.T, k Kit) {
		newBoard := k.Searchable
		var searcher gomoku.Searcher
		eachLine(9, 5, func(line []gomoku.Point, straight bool) {
			for gap := 0; straight && gap < 5; gap++ {
				board := newBoard(9)
				for i, p := range line {
					if i != gap {
						board.Place(p, gomoku.Black)
					}
				}
				for side := range gomoku.White + 1 {
					move, ok := searcher.Best(board, side, 1+gap)
					require.True(t, ok)
					board.Place(move, gomoku.Black)
					require.True(t, gomoku.Wins(board, move, gomoku.Black, gomoku.Freestyle), "%v played %v against %v", side, move, line)
					board.Remove(move, gomoku.Black)
				}
			}
		})

		board := newBoard(15)
		for x := range int8(4) {
			board.Place(gomoku.Point{X: x, Y: 0}, gomoku.Black)
			board.Place(gomoku.Point{X: x, Y: 5}, gomoku.White)
		}
		move, _ := searcher.Best(board, gomoku.White, 3)
		assert.Equal(t, gomoku.Point{X: 4, Y: 5}, move, "winning comes before blocking")
	})
}

func TestCountsABoardOfOneColour(t *testing.T) {
	testkit.EachImpl(t, suite.Having(impls(), func(k Kit) bool { return k.New != nil }), func(t *testing.T, k Kit) {
		newBoard := k.New
		for size := gomoku.MinSize; size <= gomoku.MaxSize; size++ {
			board := newBoard(size)
			if board == nil {
				continue
			}
			for cell := range size * size {
				board.Place(gomoku.Point{X: int8(cell % size), Y: int8(cell / size)}, gomoku.White)
			}
			runs := func(length int) int16 { return int16(2 * (size - length + 1) * (2*size - length + 1)) }
			assert.Equal(t, gomoku.Counts{Threes: runs(3), Fours: runs(4), Fives: runs(5)}, board.Count(gomoku.White), size)
			assert.Zero(t, board.Count(gomoku.Black))
		}
	})
}

func TestSearchFindsAWinAfterHundredsOfCandidates(t *testing.T) {
	testkit.EachImpl(t, searchables(impls()), func(t *testing.T, k Kit) {
		newBoard := k.Searchable
		board := newBoard(20)
		for i := range int8(42) {
			board.Place(gomoku.Point{X: 1 + i%7*3, Y: 1 + i/7*3}, gomoku.White)
		}
		for x := range int8(4) {
			board.Place(gomoku.Point{X: 16 + x, Y: 19}, gomoku.Black)
		}
		require.Greater(t, len(board.Candidates(gomoku.Black, nil)), 256)
		move, _ := new(gomoku.Searcher).Best(board, gomoku.Black, 2)
		assert.Equal(t, gomoku.Point{X: 15, Y: 19}, move)
	})
}

// The board fills up, while stones are placed twice and taken back in any order.
func TestSearchablesFollowAnyMovesAtEverySize(t *testing.T) {
	testkit.EachImpl(t, searchables(impls())[1:], func(t *testing.T, k Kit) {
		random := rand.New(rand.NewPCG(1, 2))
		var searcher gomoku.Searcher
		for size := gomoku.MinSize; size <= gomoku.MaxSize; size++ {
			plain, board := array.NewSearchable(size), k.Searchable(size)
			var stones []Stone
			for turn, cell := range random.Perm(size * size) {
				s := Stone{Point: gomoku.Point{X: int8(cell % size), Y: int8(cell / size)}, Side: gomoku.Side(random.IntN(2))}
				stones = append(stones, s)
				earlier := stones[random.IntN(len(stones))]
				answers := func(b gomoku.Searchable) []any {
					b.Place(s.Point, s.Side)
					b.Place(earlier.Point, earlier.Side)
					if turn%size != 0 && len(stones) < size*size {
						return nil
					}
					count, through := b.Count(s.Side), b.CountThrough(earlier.Point, earlier.Side)
					best, _ := searcher.Best(b, s.Side, 2)
					b.Remove(earlier.Point, earlier.Side)
					defer b.Place(earlier.Point, earlier.Side)
					return []any{count, through, best, searcher.Nodes, b.Candidates(s.Side, nil)}
				}
				require.Equal(t, answers(plain), answers(board), "size %d, turn %d", size, turn)
			}
		}
	})
}
