package compare

import (
	"cmp"
	"fmt"
	"slices"

	array "github.com/boardbench/boardbench/array/gomoku"
	bitboard "github.com/boardbench/boardbench/bitboard/gomoku"
	"github.com/boardbench/boardbench/game/gomoku"
)

// Gomoku returns the implementations of Gomoku's whole board. A constructor
// returns nil for a size that it does not take.
func Gomoku() []Impl[func(size int) gomoku.Board] {
	return []Impl[func(int) gomoku.Board]{
		{"array", func(size int) gomoku.Board { return array.New(size) }},
		{"array-tuned", func(size int) gomoku.Board { return array.NewTuned(size) }},
		{"bitboard-windows9", func(size int) gomoku.Board {
			if size != gomoku.StandardSize {
				return nil
			}
			return new(bitboard.Windows9)
		}},
		{"bitboard", func(size int) gomoku.Board { return bitboard.New(size) }},
	}
}

// GomokuSearchables returns the implementations that can be searched.
func GomokuSearchables() []Impl[func(size int) gomoku.Searchable] {
	return []Impl[func(int) gomoku.Searchable]{
		{"array", func(size int) gomoku.Searchable { return array.NewSearchable(size) }},
		{"bitboard", func(size int) gomoku.Searchable { return bitboard.NewSearchable(size) }},
	}
}

func checkGomoku(source Source, impls []Impl[func(int) gomoku.Board]) error {
	game := gomoku.Record{Size: gomoku.StandardSize}
	if source.IntN(3) == 2 {
		game.Size = gomoku.MinSize + source.IntN(gomoku.MaxSize-gomoku.MinSize+1)
	}
	impls = slices.DeleteFunc(slices.Clone(impls), func(impl Impl[func(int) gomoku.Board]) bool { return impl.New(game.Size) == nil })
	whole := newPanel(impls, func(newBoard func(int) gomoku.Board) gomoku.Board { return newBoard(game.Size) })
	local := newPanel(impls, func(newBoard func(int) gomoku.Board) gomoku.Local { return newBoard(game.Size) })
	if game.Size == gomoku.StandardSize {
		local.join("bitboard-windows4", new(bitboard.Windows4))
	}
	for plies := source.IntN(min(game.Size*game.Size, 120)); len(game.Moves) < plies && cmp.Or(whole.err, local.err) == nil; {
		p, side := nextGomokuMove(source, game), gomoku.Side(len(game.Moves)%2)
		game.Moves = append(game.Moves, p)
		agree(local, fmt.Sprintf("the runs through %v", p), func(b gomoku.Local) gomoku.Counts {
			b.Place(p, side)
			return b.CountThrough(p, side)
		})
		length := 3 + source.IntN(3)
		agree(whole, fmt.Sprintf("%v's counts, runs of %d, and wins", side, length), func(b gomoku.Board) []any {
			b.Place(p, side)
			runs := b.Find(side, length, []gomoku.Run{})
			slices.SortFunc(runs, func(a, b gomoku.Run) int {
				return 1024*int(a.First.Y-b.First.Y) + 16*int(a.First.X-b.First.X) + int(a.Direction) - int(b.Direction)
			})
			return []any{b.Count(side), runs, gomoku.Wins(b, p, side, gomoku.Standard)}
		})
	}
	return cmp.Or(local.failure(game.Diagram()), whole.failure(game.Diagram()), checkGomokuSearch(game, 1+source.IntN(3)))
}

// nextGomokuMove mostly carries on in a line from the same side's last two
// stones, and wraps at the edge, to make long runs and near misses.
func nextGomokuMove(source Source, game gomoku.Record) gomoku.Point {
	cells := game.Size * game.Size
	cell := source.IntN(cells)
	if n := len(game.Moves); n >= 4 && source.IntN(5) > 0 {
		index := func(p gomoku.Point) int { return int(p.Y)*game.Size + int(p.X) }
		step := index(game.Moves[n-2]) - index(game.Moves[n-4])
		if steps := []int{1, game.Size - 1, game.Size, game.Size + 1}; !slices.Contains(steps, step) {
			step = pick(source, steps)
		}
		cell = index(game.Moves[n-2]) + step
	}
	for ; ; cell++ {
		if p := (gomoku.Point{X: int8(cell % game.Size), Y: int8(cell % cells / game.Size)}); !slices.Contains(game.Moves, p) {
			return p
		}
	}
}

func checkGomokuSearch(game gomoku.Record, depth int) error {
	p := newPanel(GomokuSearchables(), func(newBoard func(int) gomoku.Searchable) gomoku.Searchable { return newBoard(game.Size) })
	var searcher gomoku.Searcher
	agree(p, fmt.Sprintf("the candidates, and the move and nodes at depth %d", depth), func(b gomoku.Searchable) []any {
		for i, move := range game.Moves {
			b.Place(move, gomoku.Side(i%2))
		}
		side := gomoku.Side(len(game.Moves) % 2)
		best, _ := searcher.Best(b, side, depth)
		return []any{b.Candidates(side, nil), best, searcher.Nodes, b.Count(side)}
	})
	return p.failure(game.Diagram())
}
