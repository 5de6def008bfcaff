package compare

import (
	"fmt"

	array "github.com/boardbench/boardbench/array/connect4"
	bitboard "github.com/boardbench/boardbench/bitboard/connect4"
	"github.com/boardbench/boardbench/game/connect4"
)

// Connect4Kit is the constructors of one implementation of Connect Four.
type Connect4Kit struct {
	Board func() connect4.Board
	Rules func(connect4.Size) connect4.Rules
	Tree  func(connect4.TreeOptions) connect4.Tree
}

// Connect4 returns the implementations of Connect Four.
func Connect4() []Impl[Connect4Kit] {
	return []Impl[Connect4Kit]{
		{"array", Connect4Kit{func() connect4.Board { return new(array.Board) }, array.NewRules, array.NewTree}},
		{"array-tuned", Connect4Kit{func() connect4.Board { return new(array.Tuned) }, array.NewRules, array.NewTree}},
		{"bitboard", Connect4Kit{func() connect4.Board { return new(bitboard.Board) }, bitboard.NewRules, bitboard.NewTree}},
	}
}

// Connect4Solvers returns the solvers. The first two visit the same nodes.
func Connect4Solvers() []Impl[func(tableBits int) connect4.Solver] {
	return []Impl[func(int) connect4.Solver]{
		{"array", array.NewSolver}, {"bitboard", bitboard.NewSolver}, {"bitboard-tuned", bitboard.NewTunedSolver},
	}
}

func checkConnect4(source Source, impls []Impl[Connect4Kit]) error {
	columns, err := playConnect4(source, impls)
	if err != nil {
		return err
	}
	if err := checkConnect4Rules(source, impls); err != nil {
		return err
	}
	if len(columns) < 22 { // too slow to solve
		return nil
	}
	return checkConnect4Solvers(columns[:max(22, len(columns)-source.IntN(16))])
}

func playConnect4(source Source, impls []Impl[Connect4Kit]) (columns []uint8, err error) {
	p := newPanel(impls, func(kit Connect4Kit) connect4.Board { return kit.Board() })
	referee, careful := impls[0].New.Board(), source.IntN(4) > 0
	for referee.Outcome() == connect4.Playing && p.err == nil {
		agree(p, "perft", func(b connect4.Board) []uint64 { return []uint64{b.Perft(1), b.Perft(3)} })
		column := source.IntN(connect4.Width)
		// A careful game passes up wins, and so fills the board.
		for tries := 0; !referee.CanDrop(column) || careful && tries < connect4.Width && endsGame(impls[0].New, columns, column); tries++ {
			column = (column + 1) % connect4.Width
		}
		referee.Drop(column)
		columns = append(columns, uint8(column))
		agree(p, fmt.Sprintf("the outcome, key, hashes and mirror image after column %d", column+1), func(b connect4.Board) (answers []any) {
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
	return columns, p.failure(referee.Key())
}

func replay(kit Connect4Kit, columns []uint8) connect4.Board {
	board := kit.Board()
	for _, column := range columns {
		board.Drop(int(column))
	}
	return board
}

func endsGame(kit Connect4Kit, columns []uint8, column int) bool {
	board := replay(kit, columns)
	board.Drop(column)
	return board.Outcome() != connect4.Playing
}

func checkConnect4Rules(source Source, impls []Impl[Connect4Kit]) error {
	width := 1 + source.IntN(pick(source, []int{9, 32}))
	size := connect4.Size{Width: width, Height: 64/width - 1 - source.IntN(64/width-1)}
	p := newPanel(impls, func(kit Connect4Kit) connect4.Rules { return kit.Rules(size) })
	for key := size.Start(); ; {
		agree(p, "the mirror image", func(r connect4.Rules) uint64 { return uint64(r.Mirror(key)) })
		next := agree(p, "the successors", func(r connect4.Rules) []connect4.Key { return r.Successors(key, nil) })
		if len(next) == 0 || p.err != nil {
			return p.failure(fmt.Sprintf("key %#x on %dx%d", uint64(key), size.Width, size.Height))
		}
		key = pick(source, next)
	}
}

func checkConnect4Solvers(columns []uint8) error {
	p := newPanel(Connect4Solvers(), func(newSolver func(int) connect4.Solver) connect4.Solver { return newSolver(10) })
	agree(p, "the score", func(s connect4.Solver) int { return s.Solve(columns) })
	p.boards = p.boards[:2]
	agree(p, "the nodes", connect4.Solver.Nodes)
	return p.failure(replay(Connect4()[0].New, columns).Key())
}
