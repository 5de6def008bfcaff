package chess

import (
	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/chess"
	"github.com/boardbench/boardbench/game/chess"
	"github.com/boardbench/boardbench/suite"
)

func plainBitboard() impl {
	type board = bitboard.Plain
	return impl{
		Name: "bitboard-plain", Family: suite.Bitboard, Source: "bitboard/chess/plain_moves.go",
		About: "A word for each side and kind of piece; it cuts each ray at its first piece, " +
			"and tests a doubtful move by making it.",
		Tables: tasks.Reading(tasks.ByOps{
			"attacks":  "kingTargets knightTargets rays",
			"captures": "keptRights kingTargets knightTargets rays",
			"evaluate": "knightTargets rays",
			"moves perft perft-played search search-material": "keptRights kingTargets knightTargets rays thirdRanks",
		}, bitboard.TableBytes),
		Variations: []suite.Variation{{
			Ops: []string{"search", "search-material"}, Source: "bitboard/chess/plain_line.go",
			About: "Masks each piece's rays for captures and to evaluate, and undoes each move.",
		}, {
			Ops: []string{"captures"}, Source: "bitboard/chess/plain_captures.go",
			About: "Masks each piece's attacks with the other side's pieces.",
		}, {
			Ops: []string{"evaluate"}, Source: "bitboard/chess/plain_activity.go",
			About: "Counts mobility as the size of a set, and tests each pawn against masks of files.",
		}, {
			Ops: []string{"attacks"}, Source: "bitboard/chess/plain_attacks.go",
			About: "Shifts all the pawns at once, and joins the other pieces' attacks one by one.",
		}},
		Skips: []suite.Exception{SkipsExperiments()},
		Kit: Searching[bitboard.PlainLine](KitOf(Loops[board, uint64]{
			Moves: func(in []board, lists []chess.Move, ends []int) []chess.Move {
				return suite.EachList(in, lists, ends, (*board).Moves)
			},
			Attacks: func(in []board, out []uint64) {
				suite.Each(in, out, func(b *board) uint64 { return b.Attacks(chess.White) })
			},
		}), SearchLoops[board]{
			Captures: func(in []board, lists []chess.Capture, ends []int) []chess.Capture {
				return suite.EachList(in, lists, ends, (*board).Captures)
			},
			Activity: func(in []board, out []int) { suite.Each(in, out, (*board).Activity) },
		}),
	}
}
