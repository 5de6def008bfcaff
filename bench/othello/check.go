package othello

import (
	"errors"
	"slices"

	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/suite"
)

func sorted(squares []othello.Square) []othello.Square { return slices.Sorted(slices.Values(squares)) }

func check(source suite.Source, impls []impl) error {
	return errors.Join(walk(source, impls, randomPosition(source, 2+source.IntN(59))), solveAlike(source, impls, randomPosition(source, source.IntN(11))))
}

// randomPosition scatters discs, often with one side scarce, which makes for passes and wipe-outs.
func randomPosition(source suite.Source, empties int) othello.Position {
	if empties == 60 {
		return othello.Start()
	}
	p, scarcity := othello.Position{ToMove: othello.Black + othello.Disc(source.IntN(2))}, suite.Pick(source, []int{2, 2, 8, 40})
	for square := range p.Discs {
		p.Discs[square] = othello.Black
		if source.IntN(scarcity) == scarcity-1 {
			p.Discs[square] = othello.White
		}
	}
	for range empties {
		square := source.IntN(64)
		for p.Discs[square] == othello.Empty {
			square = (square + 1) % 64
		}
		p.Discs[square] = othello.Empty
	}
	return p
}

// walk plays a random game to its end.
func walk(source suite.Source, impls []impl, position othello.Position) error {
	p := suite.NewPanel(impls, func(k Kit) othello.Board { return k.loaded(position) })
	dice := othello.Dice(source.IntN(1000))
	suite.Agree(p, "perft 3 and a playout", func(b othello.Board) []any { return []any{b.Perft(3), b.Playout(dice)} })
	for {
		moves := suite.Agree(p, "the legal moves", func(b othello.Board) []othello.Square { return sorted(b.Moves(nil)) })
		suite.Agree(p, "the score, perft 1 and perft 2", func(b othello.Board) [3]int { return [3]int{b.Score(), int(b.Perft(1)), int(b.Perft(2))} })
		if suite.Agree(p, "the end", othello.Board.Over) || !p.Agrees() {
			break
		}
		move := othello.Pass
		if len(moves) > 0 {
			move = suite.Pick(source, moves)
			suite.Agree(p, "the flips of "+move.String(), func(b othello.Board) []othello.Square { return sorted(b.Flips(move, nil)) })
		}
		after := suite.Agree(p, "the position after "+move.String(), func(b othello.Board) othello.Position {
			if move == othello.Pass {
				b.Pass()
			} else {
				b.Play(move)
			}
			return b.Position()
		})
		if !p.Agrees() {
			break
		}
		position = after
	}
	return p.Failure(position.Diagram() + position.String())
}

func solveAlike(source suite.Source, impls []impl, position othello.Position) error {
	tableBits := 2 + source.IntN(8)
	p := suite.NewPanel(suite.Having(impls, func(k Kit) bool { return k.Solver != nil }), func(k Kit) Kit { return k })
	solved := suite.Agree(p, "the solution and its nodes", func(k Kit) solution {
		solver := k.Solver(tableBits)
		return solution{solver.Solve(position, nil), solver.Nodes()}
	})
	suite.Agree(p, "the score by the fastest solver", func(k Kit) int {
		if k.OwnSolver == nil {
			return solved.Score
		}
		return k.OwnSolver(tableBits).Solve(position, nil).Score
	})
	return p.Failure(position.Diagram() + position.String())
}

type solution struct {
	othello.Solution
	Nodes uint64
}
