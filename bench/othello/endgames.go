package othello

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/othello"
	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/othello/endgame"
)

const (
	openingMoves   = 10 // played at random, so that the games differ
	endgameEmpties = 13
	// endgameTableBits gives room for all that one endgame stores, and takes little time to clear.
	endgameTableBits = 12
)

var endgames = tasks.Puzzles[othello.Position, string]{
	Count: 32, LeastNodes: 6000, MostNodes: 20000,
	Draw: func(random *rand.Rand) (othello.Position, string) {
		position := playToEndgame(random)
		return position, leastImage(position)
	},
	Nodes: func(position othello.Position) uint64 {
		solver := bitboard.NewSolver(endgameTableBits)
		solver.Solve(position, nil)
		return solver.Nodes()
	},
}.Drawn()

// playToEndgame stops short if the game is over, which leaves no nodes to search.
func playToEndgame(random *rand.Rand) othello.Position {
	var board bitboard.Board
	board.Load(othello.Start())
	for played := 0; played < 60-endgameEmpties && !board.Over(); {
		moves := board.Moves(nil)
		switch {
		case len(moves) == 0:
			board.Pass()
			continue
		case played < openingMoves:
			board.Play(moves[random.IntN(len(moves))])
		default:
			board.Play(sensibleMove(board, moves))
		}
		played++
	}
	return board.Position()
}

// sensibleMove plays as a beginner is taught to: it leaves few replies, takes corners and gives none away.
func sensibleMove(board bitboard.Board, moves []othello.Square) othello.Square {
	const corners = 1<<0 | 1<<7 | 1<<56 | 1<<63
	var ranks []uint16
	for _, move := range moves {
		next := board
		next.Play(move)
		replies := next.MoveSet()
		ranks = append(ranks, endgame.Rank(move, bits.OnesCount64(replies), bits.OnesCount64(replies&corners), 0))
	}
	move, _ := endgame.TakeFirst(ranks)
	return move
}

// leastImage is the same for a position and all its mirror images.
func leastImage(position othello.Position) string {
	var images []string
	for symmetry := range 8 {
		image := position
		for square, disc := range position.Discs {
			image.Discs[mirrored(othello.Square(square), symmetry)] = disc
		}
		images = append(images, image.String())
	}
	return slices.Min(images)
}

// mirrored applies one of the eight symmetries.
func mirrored(square othello.Square, symmetry int) othello.Square {
	if symmetry&4 != 0 {
		square = square%8*8 + square/8
	}
	return square ^ [4]othello.Square{0, 7, 56, 63}[symmetry&3]
}
