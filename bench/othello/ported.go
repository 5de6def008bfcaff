package othello

import (
	"math/rand/v2"

	array "github.com/boardbench/boardbench/array/othello"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/othello"
	"github.com/boardbench/boardbench/game/othello"
)

func portedWorkload() workload {
	const depth = 2
	discs := map[rune]othello.Disc{'X': othello.Black, 'O': othello.White}
	return tasks.Ported[Kit]{
		Positions: midGames, Count: depth, Items: 1,
		Array: Kit{New: func() othello.Board { return new(array.Board) }},
		Load: func(k Kit, squares string) tasks.Job {
			position := othello.Position{ToMove: othello.Black}
			for square, mark := range squares {
				position.Discs[square] = discs[mark]
			}
			plain, _ := k.loaded(position).(interface{ HoldingD4(depth int) int })
			return tasks.Counting(func() int { return plain.HoldingD4(depth) })
		},
	}.Workload(workload{
		Op: "play", Activity: "playing every move in Othello", Unit: "positions",
		About: "Finds and plays every sequence of two moves, from 1,024 positions " +
			"after 20 to 40 moves of random games. The ports do the same.",
	})
}

// midGames gives each position as its squares, with X for the side to move.
func midGames() (games []string) {
	random := rand.New(rand.NewPCG(tasks.Seed, 0))
	for len(games) < 1024 {
		var board bitboard.Board
		board.Load(othello.Start())
		moves := board.Moves(nil)
		for plies := 20 + len(games)%21; plies > 0 && len(moves) > 0; plies-- {
			board.Play(moves[random.IntN(len(moves))])
			moves = sorted(board.Moves(moves[:0]))
		}
		if len(moves) > 0 {
			games = append(games, squaresOf(board.Position()))
		}
	}
	return games
}

func squaresOf(position othello.Position) string {
	marks := map[othello.Disc]byte{othello.Empty: '.', position.ToMove: 'X', position.ToMove.Other(): 'O'}
	var squares []byte
	for _, disc := range position.Discs {
		squares = append(squares, marks[disc])
	}
	return string(squares)
}
