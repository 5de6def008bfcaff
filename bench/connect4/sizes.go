package connect4

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"

	array "github.com/boardbench/boardbench/array/connect4"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/suite"
)

// sizedKit is an implementation's board and timed loop in one size.
type sizedKit struct {
	board func() connect4.Sized
	win   suite.Setup
}

// WithSize returns a kit that also has a board of one of the [connect4.Sizes]. win is as in [Loops].
func WithSize[Board any, P interface {
	*Board
	connect4.Sized
}](kit Kit, width, height int, win func([]Board, []connect4.Outcome)) Kit {
	size := connect4.Size{Width: width, Height: height}
	sizes := map[connect4.Size]sizedKit{size: {
		board: func() connect4.Sized { return P(new(Board)) },
		win:   suite.Pass(suite.Convert(sizedPositions[size], func(board *Board, columns []uint8) { replay(P(board), columns) }), suite.Number, win),
	}}
	maps.Copy(sizes, kit.sizes)
	kit.sizes = sizes
	return kit
}

// Sized returns the constructor of a board.
func (k Kit) Sized(size connect4.Size) (func() connect4.Sized, error) {
	if k.sizes == nil {
		return nil, errors.New("that implementation has only the standard board")
	}
	if k.sizes[size].board == nil {
		return nil, connect4.Unsupported(size)
	}
	return k.sizes[size].board, nil
}

// SkipsSizes is for the Skips of an implementation that has only the standard board.
func SkipsSizes() suite.Exception {
	return suite.Exception{Ops: []string{"win-sized", "perft-sized"}, Reason: "It has only the standard board."}
}

func sizedWorkloads() []workload {
	var wins, perfts []workload
	for _, size := range connect4.Sizes() {
		w := workload{PublishOnly: true, Params: "size=" + size.Name(), Cells: size.Width * size.Height, Board: func(k Kit) any { return k.sizes[size].board() }}
		win, perft := w, w
		win.Op, win.Unit, win.Activity = "win-sized", "boards", "spotting four in a row in "+size.Name()+" Connect Four"
		win.About = "Decides whether the last disc won, on boards that fit a word (7x6, 8x7) and that do not (9x7, 10x9)."
		win.Setup = func(k Kit) suite.Setup { return k.sizes[size].win }
		perft.Op, perft.Unit, perft.Activity = "perft-sized", "nodes", "counting moves in "+size.Name()+" Connect Four"
		perft.About = "Counts the sequences of five moves from 24 positions of random play, on boards that fit a word and that do not."
		perft.Setup = func(k Kit) suite.Setup {
			return tasks.If(k.sizes[size].board != nil, func() suite.Task { return k.sizedPerft(size) })
		}
		wins, perfts = append(wins, win), append(perfts, perft)
	}
	return append(wins, perfts...)
}

// sizedPositions are all those of random games, their ends included.
var sizedPositions = func() map[connect4.Size]suite.Corpus[[]uint8] {
	corpora := map[connect4.Size]suite.Corpus[[]uint8]{}
	for size, empty := range map[connect4.Size]func() connect4.Sized{
		{Width: 7, Height: 6}:  func() connect4.Sized { return new(array.Board7x6) },
		{Width: 8, Height: 7}:  func() connect4.Sized { return new(array.Board8x7) },
		{Width: 9, Height: 7}:  func() connect4.Sized { return new(array.Board9x7) },
		{Width: 10, Height: 9}: func() connect4.Sized { return new(array.Board10x9) },
	} {
		corpora[size] = suite.NewCorpus(func(random *rand.Rand) [][]uint8 { return fromPlay(random, empty, size.Width, sizedCorpusSize) })
	}
	return corpora
}()

const sizedCorpusSize = 16384

// sizedPerft starts from play, since on a wide board few games end within some moves of the start.
func (k Kit) sizedPerft(size connect4.Size) suite.Task {
	var boards []connect4.Sized
	for _, columns := range sizedPositions[size]() {
		if board := replay(k.sizes[size].board(), columns); board.Outcome() == connect4.Playing {
			if boards = append(boards, board); len(boards) == 24 {
				break
			}
		}
	}
	return tasks.Perft(boards, func(b connect4.Sized) uint64 { return b.Perft(5) })
}

func checkSizes(source suite.Source, impls []impl) error {
	size := suite.Pick(source, connect4.Sizes())
	impls = suite.Having(impls, func(k Kit) bool { return k.sizes[size].board != nil })
	empty := impls[0].Kit.sizes[size].board
	p := suite.NewPanel(impls, func(k Kit) connect4.Sized { return k.sizes[size].board() })
	// A careful game passes up wins until some ply, and so ends high on the board.
	var columns []uint8
	for referee, carefulUntil := empty(), source.IntN(size.Width*size.Height+20); referee.Outcome() == connect4.Playing && p.Agrees(); {
		depth := 1 + source.IntN(3) + source.IntN(8)/7*2
		suite.Agree(p, fmt.Sprint("perft ", depth), func(b connect4.Sized) uint64 { return b.Perft(depth) })
		column := source.IntN(size.Width)
		for tries := 0; !referee.CanDrop(column) || len(columns) < carefulUntil && tries < size.Width && endsGame(empty(), columns, column); tries++ {
			column = (column + 1) % size.Width
		}
		referee.Drop(column)
		columns = append(columns, uint8(column))
		suite.Agree(p, "the outcome", func(b connect4.Sized) []any {
			b.Drop(column)
			return []any{b.Outcome(), b.CanDrop(column)}
		})
	}
	return p.Failure(fmt.Sprintf("columns %v, from 0, on %s", columns, size.Name()))
}
