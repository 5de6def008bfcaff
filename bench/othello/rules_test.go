package othello

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/suite"
)

func TestTheEightSymmetries(t *testing.T) {
	testkit.EachImpl(t, impls(), func(t *testing.T, k Kit) {
		random, solvers := testkit.Seeded(1), solversOf(k, 8)
		for empties := 1; empties < 60; empties++ {
			position := randomPosition(random, empties)
			board := k.loaded(position)
			for symmetry := range 8 {
				all := func(squares []othello.Square) []othello.Square {
					for i := range squares {
						squares[i] = mirrored(squares[i], symmetry)
					}
					return sorted(squares)
				}
				image := position
				for square, disc := range position.Discs {
					image.Discs[mirrored(othello.Square(square), symmetry)] = disc
				}
				require.Equal(t, leastImage(position), leastImage(image))
				other := k.loaded(image)
				require.Equal(t, all(board.Moves(nil)), sorted(other.Moves(nil)), image)
				for _, move := range board.Moves(nil) {
					require.Equal(t, all(board.Flips(move, nil)), sorted(other.Flips(mirrored(move, symmetry), nil)), image)
				}
				require.Equal(t, board.Perft(3), other.Perft(3), image)
				for _, solver := range solvers {
					if empties <= 10 {
						require.Equal(t, solver.Solve(position, nil).Score, solver.Solve(image, nil).Score, image)
					}
				}
			}
		}
	})
}

// Each run is laid by adding a step to the square's number, so it wraps where a shift would.
// It turns only if it is closed, and stays on the board as rows and columns count it.
func TestEveryRunAndEveryWrap(t *testing.T) {
	testkit.EachImpl(t, impls(), func(t *testing.T, k Kit) {
		board := k.New()
		for move := range othello.Square(64) {
			for _, step := range [][2]int{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}} {
				along := func(n int) othello.Square { return othello.Square(int(move)+n*(8*step[0]+step[1])) % 64 }
				for length := range 7 {
					row, column := int(move/8)+(length+1)*step[0], int(move%8)+(length+1)*step[1]
					for _, side := range []othello.Disc{othello.Black, othello.White} {
						for _, end := range []othello.Disc{side, side.Other(), othello.Empty} {
							position := othello.Position{ToMove: side}
							var run []othello.Square
							for n := range length {
								run = append(run, along(n+1))
								position.Discs[along(n+1)] = side.Other()
							}
							position.Discs[along(length+1)] = end
							if end != side || min(row, column) < 0 || max(row, column) > 7 {
								run = nil
							}
							requireTurns(t, board, position, move, run)
						}
					}
				}
			}
		}
	})
}

func requireTurns(t *testing.T, board othello.Board, position othello.Position, move othello.Square, run []othello.Square) {
	board.Load(position)
	require.Equal(t, sorted(run), sorted(board.Flips(move, nil)), "%v on %v", move, position)
	require.Equal(t, run != nil, slices.Contains(board.Moves(nil), move), "%v on %v", move, position)
	if run != nil {
		after := position
		for _, square := range append(run, move) {
			after.Discs[square] = position.ToMove
		}
		after.ToMove = position.ToMove.Other()
		board.Play(move)
		require.Equal(t, after, board.Position(), "%v on %v", move, position)
	}
}

// witness counts the events of the games that are played on it.
type witness struct {
	othello.Board
	events map[string]int
}

func (w *witness) Pass() {
	w.events["pass"]++
	w.Board.Pass()
}

func (w *witness) Play(move othello.Square) {
	if w.Board.Play(move); w.Over() {
		position := w.Position()
		if !slices.Contains(position.Discs[:], position.ToMove) {
			w.events["wipe-out"]++
		}
		if position.Empties() == 0 {
			w.events["full board"]++
		} else {
			w.events["early end"]++
		}
	}
}

func TestTheCasesAreRichInRareEvents(t *testing.T) {
	events, random, kit := map[string]int{}, testkit.Seeded(1), testkit.KitOf(impls(), "bitboard")
	watched := []impl{{Name: "array", Family: suite.Array, Kit: kit}}
	watched[0].Kit.New = func() othello.Board { return &witness{kit.New(), events} }
	for range 400 {
		require.NoError(t, check(random, watched))
	}
	t.Log(events)
	for event, least := range map[string]int{"pass": 150, "wipe-out": 15, "full board": 200, "early end": 40} {
		assert.GreaterOrEqual(t, events[event], least, event)
	}
}

func TestPublishedPerfts(t *testing.T) {
	published := []uint64{1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056} // scripts/reference.sh goes further
	for _, impl := range testkit.Available(impls()) {
		t.Run(impl.Name, func(t *testing.T) {
			t.Parallel()
			for depth, nodes := range published {
				if depth <= 9 || impl.Family == suite.Bitboard && !testing.Short() {
					assert.Equal(t, nodes, impl.Kit.loaded(othello.Start()).Perft(depth), "depth %d", depth)
				}
			}
		})
	}
}
