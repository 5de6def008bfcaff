package tomek

import (
	"bytes"
	"fmt"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	"github.com/boardbench/boardbench/game/tomek"
	"github.com/boardbench/boardbench/internal/shuffle"
	"github.com/boardbench/boardbench/suite"
)

func workloads() []workload {
	article := [2]string{"array", "bitboard-masks"}
	const judging = "Judges boards that are already loaded: 65,536 of them, which fit the cache, or a million, which do not fit the nearer caches."
	return []workload{{
		Op: "judge", Activity: "judging a Tic-Tac-Toe-Tomek board", Unit: "boards", Role: suite.Primitive, Article: article, About: judging,
		Setup: func(k Kit) suite.Setup { return k.judging(1) },
	}, {
		Op: "judge", Params: "boards=1M", Activity: "judging a million Tic-Tac-Toe-Tomek boards", Unit: "boards", Article: article, About: judging,
		Setup: func(k Kit) suite.Setup { return k.judging(16) },
	}, {
		Op: "parse", Activity: "reading and judging Tic-Tac-Toe-Tomek boards", Unit: "boards", Role: suite.Program, Article: article,
		About: "Reads Code Jam's input from memory, with one scanner for all, and loads and judges each board. " +
			"The 65,536 boards come from random games of at least five moves, and none is a turn or a mirror of another.",
		Common: "Most of its time goes to the text reader, which both sides share.",
		Setup: func(k Kit) suite.Setup {
			return tasks.If(k.New != nil, func() suite.Task { return parsing(k.New()) })
		},
	}, {
		Op: "diagonals", Activity: "checking a Tic-Tac-Toe-Tomek board's diagonals", Unit: "boards", Article: [2]string{"bitboard-masks", "bitboard"},
		About: "Decides whether X has either diagonal.",
		Setup: func(k Kit) suite.Setup { return k.diagonals },
	}}
}

func (k Kit) judging(copies int) suite.Setup {
	if k.judge == nil {
		return nil
	}
	return k.judge(copies)
}

// record is a board as the input has it: four lines and a blank one.
type record [21]byte

var records = suite.Convert(boards, func(r *record, cells tomek.Cells) { r[copy(r[:], cells.String())] = '\n' })

func parsing(board tomek.Board) suite.Task {
	in, order, outcomes := records(), shuffle.NewOrder(corpusSize), make([]tomek.Outcome, corpusSize)
	text := fmt.Appendln(nil, corpusSize)
	header := len(text)
	reader, scanner, cells := new(bytes.Reader), new(tomek.Scanner), new(tomek.Cells)
	return suite.Task{
		Reset: func(edition uint64) {
			shuffle.Along(order, in, edition)
			text = text[:header]
			for i := range in {
				text = append(text, in[i][:]...)
			}
			clear(outcomes)
			reader.Reset(text)
			scanner.Reset(reader)
		},
		Run: func(laps suite.Laps) {
			suite.Stretches(laps, corpusSize, func(from, to int) {
				for i := from; i < to && scanner.Scan(cells); i++ {
					board.Load(cells)
					outcomes[i] = board.Judge()
				}
			})
		},
		Items:    func() int64 { return corpusSize },
		Checksum: func() uint64 { return suite.MixAll(order.Undo(func(at int) uint64 { return uint64(outcomes[at]) })) },
	}
}
