package gomoku

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/boardbench/boardbench/game/gomoku"
	"github.com/boardbench/boardbench/suite"
)

func check(source suite.Source, impls []impl) error {
	game := gomoku.Record{Size: gomoku.StandardSize}
	if source.IntN(3) == 2 {
		game.Size = gomoku.MinSize + source.IntN(gomoku.MaxSize-gomoku.MinSize+1)
	}
	impls = suite.Having(impls, func(k Kit) bool { return k.local(game.Size) != nil })
	local := suite.NewPanel(impls, func(k Kit) gomoku.Local { return k.local(game.Size) })
	whole := suite.NewPanel(suite.Having(impls, func(k Kit) bool { return k.New != nil }), func(k Kit) gomoku.Board { return k.New(game.Size) })
	for plies := source.IntN(min(game.Size*game.Size, 120)); len(game.Moves) < plies && whole.Agrees() && local.Agrees(); {
		p, side := nextMove(source, game), gomoku.Side(len(game.Moves)%2)
		game.Moves = append(game.Moves, p)
		suite.Agree(local, fmt.Sprintf("the runs through %v", p), func(b gomoku.Local) gomoku.Counts {
			b.Place(p, side)
			return b.CountThrough(p, side)
		})
		length := 3 + source.IntN(3)
		suite.Agree(whole, fmt.Sprintf("%v's counts, runs of %d, and wins", side, length), func(b gomoku.Board) []any {
			b.Place(p, side)
			runs := b.Find(side, length, []gomoku.Run{})
			slices.SortFunc(runs, func(a, b gomoku.Run) int {
				return 1024*int(a.First.Y-b.First.Y) + 16*int(a.First.X-b.First.X) + int(a.Direction) - int(b.Direction)
			})
			return []any{b.Count(side), runs, gomoku.Wins(b, p, side, gomoku.Standard)}
		})
	}
	return cmp.Or(local.Failure(game.Diagram()), whole.Failure(game.Diagram()), checkSearch(impls, game, 1+source.IntN(3)))
}

// nextMove mostly carries on in a line from the same side's last two
// stones, and wraps at the edge, to make long runs and near misses.
func nextMove(source suite.Source, game gomoku.Record) gomoku.Point {
	cells := game.Size * game.Size
	cell := source.IntN(cells)
	if n := len(game.Moves); n >= 4 && source.IntN(5) > 0 {
		index := func(p gomoku.Point) int { return int(p.Y)*game.Size + int(p.X) }
		step := index(game.Moves[n-2]) - index(game.Moves[n-4])
		if steps := []int{1, game.Size - 1, game.Size, game.Size + 1}; !slices.Contains(steps, step) {
			step = suite.Pick(source, steps)
		}
		cell = index(game.Moves[n-2]) + step
	}
	for ; ; cell++ {
		if p := (gomoku.Point{X: int8(cell % game.Size), Y: int8(cell % cells / game.Size)}); !slices.Contains(game.Moves, p) {
			return p
		}
	}
}

func checkSearch(impls []impl, game gomoku.Record, depth int) error {
	p := suite.NewPanel(searchables(impls), func(k Kit) gomoku.Searchable { return k.Searchable(game.Size) })
	var searcher gomoku.Searcher
	suite.Agree(p, fmt.Sprintf("the candidates, and the move and nodes at depth %d", depth), func(b gomoku.Searchable) []any {
		for i, move := range game.Moves {
			b.Place(move, gomoku.Side(i%2))
		}
		side := gomoku.Side(len(game.Moves) % 2)
		best, _ := searcher.Best(b, side, depth)
		return []any{b.Candidates(side, nil), best, searcher.Nodes, b.Count(side)}
	})
	return p.Failure(game.Diagram())
}

func searchables(impls []impl) []impl {
	return suite.Having(impls, func(k Kit) bool { return k.Searchable != nil })
}
