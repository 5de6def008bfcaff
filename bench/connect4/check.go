package connect4

import (
	"cmp"
	"fmt"

	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/suite"
)

func check(source suite.Source, impls []impl) error {
	columns, err := play(source, boards(impls))
	if err != nil {
		return err
	}
	if err := checkRules(source, suite.Having(impls, func(k Kit) bool { return k.Rules != nil })); err != nil {
		return err
	}
	if err := checkSizes(source, impls); err != nil {
		return err
	}
	if len(columns) < 22 { // too slow to solve
		return nil
	}
	return checkSolvers(solvers(impls), columns[:max(22, len(columns)-source.IntN(16))])
}

func play(source suite.Source, impls []impl) (columns []uint8, err error) {
	p := suite.NewPanel(impls, func(kit Kit) connect4.Board { return kit.Board() })
	referee, careful := impls[0].Kit.Board(), source.IntN(4) > 0
	for referee.Outcome() == connect4.Playing && p.Agrees() {
		suite.Agree(p, "perft", func(b connect4.Board) []uint64 { return []uint64{b.Perft(1), b.Perft(3)} })
		column := source.IntN(connect4.Width)
		// A careful game passes up wins, and so fills the board.
		for tries := 0; !referee.CanDrop(column) || careful && tries < connect4.Width && endsGame(impls[0].Kit.Board(), columns, column); tries++ {
			column = (column + 1) % connect4.Width
		}
		referee.Drop(column)
		columns = append(columns, uint8(column))
		suite.Agree(p, fmt.Sprintf("the outcome, key, hashes and mirror image after column %d", column+1), func(b connect4.Board) (answers []any) {
			b.Drop(column)
			for range 2 {
				for hash := range connect4.MixerHash + 1 {
					first, second := b.Hashes(hash)
					answers = append(answers, first, second)
				}
				answers = append(answers, b.Outcome(), b.Key(), b.CanDrop(column), b.Equal(referee))
				b.Mirror()
			}
			return answers
		})
	}
	return columns, p.Failure(referee.Key())
}

func endsGame(empty connect4.Sized, columns []uint8, column int) bool {
	board := replay(empty, columns)
	board.Drop(column)
	return board.Outcome() != connect4.Playing
}

func checkRules(source suite.Source, impls []impl) error {
	width := 1 + source.IntN(suite.Pick(source, []int{9, 32}))
	size := connect4.Size{Width: width, Height: 64/width - 1 - source.IntN(64/width-1)}
	p := suite.NewPanel(impls, func(kit Kit) connect4.Rules { return kit.Rules(size) })
	for key := size.Start(); ; {
		suite.Agree(p, "the mirror image", func(r connect4.Rules) uint64 { return uint64(r.Mirror(key)) })
		next := suite.Agree(p, "the successors", func(r connect4.Rules) []connect4.Key { return r.Successors(key, nil) })
		if len(next) == 0 || !p.Agrees() {
			return p.Failure(fmt.Sprintf("key %#x on %dx%d", uint64(key), size.Width, size.Height))
		}
		key = suite.Pick(source, next)
	}
}

func checkSolvers(impls []impl, columns []uint8) error {
	solve := func(k Kit) connect4.Solver { return k.Solver(10) }
	all, alike := suite.NewPanel(impls, solve), suite.NewPanel(suite.Having(impls, func(k Kit) bool { return !k.OwnSearch }), solve)
	suite.Agree(all, "the score", func(s connect4.Solver) int { return s.Solve(columns) })
	suite.Agree(alike, "the nodes", func(s connect4.Solver) uint64 {
		s.Solve(columns)
		return s.Nodes()
	})
	position := replay(impls[0].Kit.Board(), columns).Key()
	return cmp.Or(all.Failure(position), alike.Failure(position))
}

func boards(impls []impl) []impl {
	return suite.Having(impls, func(k Kit) bool { return k.Board != nil })
}

func solvers(impls []impl) []impl {
	return suite.Having(impls, func(k Kit) bool { return k.Solver != nil })
}
