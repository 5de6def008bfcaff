package connect4

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	array "github.com/boardbench/boardbench/array/connect4"
	"github.com/boardbench/boardbench/bench/internal/testkit"
	bitboard "github.com/boardbench/boardbench/bitboard/connect4"
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/suite"
)

func counters() []impl { return suite.Having(impls(), func(k Kit) bool { return k.Rules != nil }) }

func trees() []impl { return suite.Having(impls(), func(k Kit) bool { return k.Tree != nil }) }

func countPositions(kit Kit, size connect4.Size, plies int, mirror bool) []int64 {
	return connect4.Count(kit.Rules(size), size, plies, mirror, func(float64) {})
}

func TestPublishedCounts(t *testing.T) {
	testkit.EachImpl(t, boards(impls()), func(t *testing.T, kit Kit) {
		assert.Equal(t, uint64(5673234), kit.Board().Perft(8))
	})
	testkit.EachImpl(t, counters(), func(t *testing.T, kit Kit) {
		assert.Equal(t, []int64{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275}, countPositions(kit, connect4.Size{Width: 7, Height: 6}, 8, false))
		assert.Equal(t, int64(92244), countPositions(kit, connect4.Size{Width: 7, Height: 6}, 8, true)[8])
		var total int64
		for _, count := range countPositions(kit, connect4.Size{Width: 4, Height: 4}, 18, false) {
			total += count
		}
		assert.Equal(t, int64(161029), total)
	})
}

func TestArticleHashIsTheBoardInBaseThree(t *testing.T) {
	testkit.EachImpl(t, boards(impls()), func(t *testing.T, kit Kit) {
		board := kit.Board()
		_, err := connect4.PlayMoves(board, "13555")
		require.NoError(t, err)
		first, _ := board.Hashes(connect4.ArticleHash)
		assert.Equal(t, uint64(1+2*9+81+2*177147+1), first) // cell 18 has the weight of cell 0
	})
}

func TestEveryTreeStoresTheSameSet(t *testing.T) {
	const positions = 3000
	digests := map[uint64]bool{}
	for hash := range connect4.MixerHash + 1 {
		for strategy := range connect4.GoMap + 1 {
			for _, slots := range []int{positions, 4096} {
				p := suite.NewPanel(trees(), func(kit Kit) connect4.Tree {
					return kit.Tree(connect4.TreeOptions{Hash: hash, Strategy: strategy, Slots: slots, Capacity: positions})
				})
				suite.Agree(p, "the probes", func(tree connect4.Tree) connect4.Probes {
					// A table of just that many slots must stop the growth by itself.
					tree.Grow(2*positions-min(slots-positions, 1)*positions, nil)
					stored, probes := tree.Stats()
					assert.Equal(t, positions, stored)
					if slots > positions {
						digests[tree.Digest()] = true
					}
					return probes
				})
				require.NoError(t, p.Failure(strategy))
			}
		}
	}
	assert.Len(t, digests, 1)
}

// The tree must hold what a depth-first walk with a map finds, and no mirror image of it.
func TestTreeMatchesAWalkWithAMap(t *testing.T) {
	const positions = 2000
	testkit.EachImpl(t, trees(), func(t *testing.T, kit Kit) {
		tree := kit.Tree(connect4.TreeOptions{Strategy: connect4.Quadratic, Slots: 2 * positions})
		tree.Grow(positions, nil)
		seen := map[connect4.Key]bool{}
		var walk func(columns []uint8)
		walk = func(columns []uint8) {
			board, mirrored := replay(kit.Board(), columns), replay(kit.Board(), columns)
			mirrored.Mirror()
			if len(seen) == positions || seen[board.Key()] || seen[mirrored.Key()] {
				return
			}
			seen[board.Key()] = true
			require.True(t, tree.Contains(board), board.Key())
			require.Equal(t, board.Equal(mirrored), tree.Contains(mirrored))
			for column := range connect4.Width {
				if board.Outcome() == connect4.Playing && board.CanDrop(column) {
					walk(append(columns, uint8(column)))
				}
			}
		}
		walk(nil)
		assert.Len(t, seen, positions)
	})
}

func solves(t *testing.T, solver connect4.Solver, line string) {
	t.Helper()
	moves, score, _ := strings.Cut(strings.TrimSpace(line), " ")
	columns, err := connect4.PlayMoves(new(array.Board), moves)
	require.NoError(t, err)
	assert.Equal(t, score, strconv.Itoa(solver.Solve(columns)), moves)
}

func TestKnownScores(t *testing.T) {
	testkit.EachImpl(t, solvers(impls()), func(t *testing.T, k Kit) {
		for _, line := range []string{"121212 18", "1212121 -18", "4455 18", "274552224131661 0", "5455174361263362 -1", "2531276566711153 2"} {
			solves(t, k.Solver(20), line)
		}
	})
}

func TestResetForgetsEverything(t *testing.T) {
	testkit.EachImpl(t, solvers(impls()), func(t *testing.T, k Kit) {
		solver := k.Solver(16)
		solves(t, solver, "5455174361263362 -1")
		fresh := solver.Nodes()
		solver.Reset()
		solves(t, solver, "5455174361263362 -1")
		assert.Equal(t, fresh, solver.Nodes())
	})
}

// In these tiny tables, positions that share half of the tuned solver's key meet in one slot.
func TestSolversNeverConfusePositions(t *testing.T) {
	testkit.EachImpl(t, solvers(impls()), func(t *testing.T, k Kit) {
		solves(t, k.Solver(4), "724456662346545464155611 -4")
		solves(t, k.Solver(4), "533733532155341754467714 3")
		solves(t, k.Solver(5), "5257453674344355644221625 0")
	})
}

func TestReferenceScores(t *testing.T) {
	for _, impl := range solvers(impls()) {
		solver := impl.Kit.Solver(22)
		for set, prefix := range map[string]int{"L3_R1": 1000, "L2_R1": 300, "L2_R2": 30, "L1_R1": 30} {
			text, err := os.ReadFile(testkit.Reference(t, "connect4", "Test_"+set))
			require.NoError(t, err)
			if impl.Preferred {
				prefix = 1000
			}
			for _, line := range strings.Split(string(text), "\n")[:prefix] {
				solves(t, solver, line)
			}
		}
	}
}

func TestReferenceCounts(t *testing.T) {
	const plies = 9 // scripts/reference.sh goes further
	rows := testkit.ReferenceTable(t, "connect4", "counts.tsv")[:plies+1]
	testkit.EachImpl(t, counters(), func(t *testing.T, kit Kit) {
		size := connect4.Size{Width: 7, Height: 6}
		distinct, merged := countPositions(kit, size, plies, false), countPositions(kit, size, plies, true)
		for ply, row := range rows {
			assert.Equal(t, row[1:3], strings.Fields(fmt.Sprint(distinct[ply], merged[ply])))
		}
	})
	testkit.EachImpl(t, boards(impls()), func(t *testing.T, kit Kit) {
		for ply, row := range rows {
			assert.Equal(t, row[5], fmt.Sprint(kit.Board().Perft(ply)))
		}
	})
}

func TestTunedOutcomeIsThePlainOne(t *testing.T) {
	for seed := range uint64(3000) {
		for board, random := new(array.Tuned), testkit.Seeded(seed); board.Outcome() == connect4.Playing; {
			if column := random.IntN(connect4.Width); board.CanDrop(column) {
				board.Drop(column)
				require.Equal(t, board.Board.Outcome(), board.Outcome(), board.Key())
			}
		}
	}
}

// Deep enough to make and take back threats, and late enough to fill columns.
func TestDeepPerftOfLatePositions(t *testing.T) {
	for _, columns := range puzzles() {
		p := suite.NewPanel(boards(impls()), func(kit Kit) connect4.Board { return replay(kit.Board(), columns) })
		suite.Agree(p, "perft", func(b connect4.Board) uint64 { return b.Perft(6) })
		require.NoError(t, p.Failure(columns))
	}
}

// Random games seldom are symmetric, or nearly so.
func TestTunedMirrorSeesEveryColumn(t *testing.T) {
	for moves, want := range map[string]bool{"": true, "44": true, "1474": true, "2464": true, "3454": true, "17": false, "26": false, "35": false, "54": false} {
		var board, image array.Tuned
		_, err := connect4.PlayMoves(&board, moves)
		require.NoError(t, err)
		assert.Equal(t, want, board.MirrorInto(&image), moves)
		board.Board.Mirror()
		assert.Equal(t, board, image, moves)
	}
}

// A bound that is a little too bold changes few scores, so it takes many positions to show.
func TestTunedSolverScoresAsThePlainOne(t *testing.T) {
	plain, tuned, random := bitboard.NewSolver(16), bitboard.NewTunedSolver(16), rand.New(rand.NewPCG(1, 1))
	for solved := 0; solved < 2000; {
		if columns := randomGame(random, new(bitboard.Board), connect4.Width); len(columns) > 26 {
			columns = columns[:18+solved%8]
			require.Equal(t, plain.Solve(columns), tuned.Solve(columns), columns)
			solved++
		}
	}
}
