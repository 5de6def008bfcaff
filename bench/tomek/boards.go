package tomek

import (
	"math/rand/v2"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/tomek"
	"github.com/boardbench/boardbench/game/tomek"
	"github.com/boardbench/boardbench/suite"
)

const (
	corpusSize = 65536
	leastPlies = 5 // no game is won sooner
)

// boards come from random games, and none is a turn or a mirror of another.
var boards = suite.NewCorpus(func(*rand.Rand) (boards []tomek.Cells) {
	random, seen := rand.New(rand.NewPCG(tasks.Seed, 0)), make(map[uint32]bool, corpusSize)
	for len(boards) < corpusSize {
		cells := randomGame(random)
		if key := keyOf(cells); !seen[key] {
			seen[key] = true
			boards = append(boards, cells)
		}
	}
	return boards
})

// randomGame stops about one game in four early, as the contest's input does, and plays the rest out.
func randomGame(random *rand.Rand) tomek.Cells {
	cells, order, plies := tomek.Cells([]byte("................")), random.Perm(16), 16
	if random.IntN(2) == 0 {
		cells[order[0]], order = 'T', order[1:]
	}
	if random.IntN(4) == 0 {
		plies = leastPlies + random.IntN(15-leastPlies)
	}
	var judge bitboard.Board[uint16]
	for ply, cell := range order[:min(plies, len(order))] {
		cells[cell] = "XO"[ply%2]
		if judge.Load(&cells); judge.Judge() != tomek.Unfinished {
			break
		}
	}
	return cells
}

var digitOf = [256]uint32{'X': 1, 'O': 2, 'T': 3}

// keyOf is the same for a board's eight turns and mirrors: the least of them, as a number in base 4.
func keyOf(cells tomek.Cells) uint32 {
	least := ^uint32(0)
	for _, mirror := range [4]int{0, 3, 12, 15} { // an XOR that reverses the columns, the rows or both
		var byRows, byColumns uint32
		for i := range cells {
			byRows = 4*byRows + digitOf[cells[i^mirror]]
			byColumns = 4*byColumns + digitOf[cells[(i%4*4+i/4)^mirror]]
		}
		least = min(least, byRows, byColumns)
	}
	return least
}
