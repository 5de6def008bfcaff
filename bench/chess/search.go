package chess

import (
	"github.com/boardbench/boardbench/bench/internal/tasks"
	"github.com/boardbench/boardbench/game/chess"
	"github.com/boardbench/boardbench/suite"
)

func searchWorkloads() []workload {
	// The tuned array's board has nearly 1 KB, so a whole corpus of them would not fit the cache.
	fewer := func() []chess.Position { return positions()[:corpusSize/4] }
	searchedBoard := func(k Kit) any { return k.captures.board() }
	return []workload{{
		Op: "search", Activity: "searching a chess position", Unit: "nodes", Role: suite.Program,
		About: "Searches 42 openings, middle games and endings from seeded self-play, as a small engine does, " +
			"scoring material, squares, mobility and pawn structure. Each starts with an empty table, " +
			"and goes to a depth that takes 2,000 to 9,000 nodes. All visit the same nodes.",
		Setup: func(k Kit) suite.Setup { return k.searching(false) }, Board: searchedBoard,
	}, {
		Op: "search-material", PublishOnly: true, Activity: "searching a chess position with a simple evaluation", Unit: "nodes",
		About: "The same search, scoring material and squares alone, which are a running total on every board.",
		Setup: func(k Kit) suite.Setup { return k.searching(true) }, Board: searchedBoard,
	}, {
		Op: "captures", PublishOnly: true, Activity: "listing the captures in a chess position", Unit: "positions",
		About: "Lists and ranks the legal captures and promotions of positions from seeded play.",
		Setup: func(k Kit) suite.Setup { return k.captures.on(fewer) }, Board: searchedBoard,
	}, {
		Op: "evaluate", PublishOnly: true, Activity: "evaluating a chess position", Unit: "positions",
		About: "Scores their mobility and pawn structure afresh, on the boards that a search keeps but with no cache " +
			"of pawns. Material and squares are left out, since a search keeps them as a running total.",
		Setup: func(k Kit) suite.Setup { return k.activity.on(fewer) }, Board: searchedBoard,
	}}
}

func (k Kit) searching(materialOnly bool) suite.Setup {
	return tasks.If(k.Line != nil, func() suite.Task {
		roots := roots()
		line, searcher := k.Line(), chess.NewSearcher(searchTableBits)
		nodes, answers := make([]uint64, len(roots)), make([]uint64, len(roots))
		var cut tasks.Cutter
		searcher.MaterialOnly, searcher.Tick = materialOnly, func(float64) bool { return cut.Again() }
		task := cut.Task(len(roots), func(i int) {
			result := searcher.Search(line, roots[i].position, roots[i].depth)
			nodes[i], answers[i] = result.Nodes, suite.Mix(suite.MixAll(result.Variation), uint64(result.Score))
		})
		task.Items = func() (total int64) {
			for _, n := range nodes {
				total += int64(n)
			}
			return total
		}
		task.Checksum = func() uint64 { return suite.Mix(suite.MixAll(answers), suite.MixAll(nodes)) }
		return task
	})
}
