package chess

import (
	"slices"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/chess"
	"github.com/boardbench/boardbench/game/chess"
	"github.com/boardbench/boardbench/suite"
)

func avx2() impl {
	skips := suite.Exception{Reason: "Its assembly only counts replies; in all else it is bitboard."}
	for _, w := range workloads() {
		if w.Op != "perft" && !slices.Contains(skips.Ops, w.Op) {
			skips.Ops = append(skips.Ops, w.Op)
		}
	}
	return impl{
		Name: "bitboard-avx2", Family: suite.Bitboard, Source: "bitboard/chess/internal/asm/main.go",
		About: "Plays four moves at once, one in each lane of a vector, and counts their replies with fills in place of lookups.",
		Tables: tasks.Reading(tasks.ByOps{
			"perft": "attack.Between attack.From attack.Line linesFrom " + magicTables,
		}, bitboard.TableBytes),
		Skips: []suite.Exception{skips},
		Kit:   Kit{New: func() chess.Board { return new(bitboard.AVX2) }},

		Assembly: true, Unavailable: !bitboard.HasAVX2(), Preferred: true,
	}
}
