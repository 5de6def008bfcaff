package connect4

import (
	"math/rand/v2"

	array "github.com/boardbench/boardbench/array/connect4"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	"github.com/boardbench/boardbench/game/connect4"
)

func portedWorkload() workload {
	const depth = 3
	return tasks.Ported[Kit]{
		Positions: midGames, Count: depth, Items: 1,
		Array: Kit{Board: func() connect4.Board { return new(array.Board) }},
		Load: func(k Kit, columns string) tasks.Job {
			board := k.Board()
			for _, column := range columns {
				board.Drop(int(column - '0'))
			}
			plain, _ := board.(interface{ Wins(depth int) int })
			return tasks.Counting(func() int { return plain.Wins(depth) })
		},
	}.Workload(workload{
		Op: "play", Activity: "playing every move in Connect Four", Unit: "positions",
		About: "Plays every sequence of three moves, and looks for a win after each, " +
			"from 1,024 positions of 12 to 24 discs in random games. The ports do the same.",
	})
}

// midGames gives each position as the columns that were played.
func midGames() (games []string) {
	random, seen := rand.New(rand.NewPCG(tasks.Seed, 0)), map[connect4.Key]bool{}
	for len(games) < 1024 {
		var board array.Board
		var columns []byte
		for plies := 12 + len(games)%13; len(columns) < plies && board.Outcome() == connect4.Playing; {
			if column := random.IntN(connect4.Width); board.CanDrop(column) {
				board.Drop(column)
				columns = append(columns, byte('0'+column))
			}
		}
		if board.Outcome() == connect4.Playing && !seen[board.Key()] {
			seen[board.Key()], games = true, append(games, string(columns))
		}
	}
	return games
}
