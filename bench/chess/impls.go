package chess

import (
	"unsafe"

	array "github.com/boardbench/boardbench/array/chess"
	arrays "github.com/boardbench/boardbench/array/chess/experiment"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/chess"
	bitboards "github.com/boardbench/boardbench/bitboard/chess/experiment"
	"github.com/boardbench/boardbench/game/chess"
	"github.com/boardbench/boardbench/suite"
)

// The boards of Pepicelli's experiments, and their files.
type (
	bytes  = arrays.Bytes
	ints   = arrays.Ints
	lists  = arrays.Lists
	ranks  = arrays.Flags
	flags  = arrays.Attacks
	layers = bitboards.Layers
	pawns  = bitboards.Pawns
)

// paddedPawns is as large as an array's board, which holds the other pieces too.
// Without that, a bitboard would fetch a quarter as much memory.
type paddedPawns struct {
	pawns
	_ [unsafe.Sizeof(bytes{}) - unsafe.Sizeof(pawns{})]byte
}

const (
	arrayBoards, arrayAttacks = "array/chess/experiment/boards.go", "array/chess/experiment/attacks.go"
	arrayFlags                = "array/chess/experiment/flags.go"
	layerBoards, layerAttacks = "bitboard/chess/experiment/boards.go", "bitboard/chess/experiment/attacks.go"
	layerSliders, layerMerged = "bitboard/chess/experiment/sliders.go", "bitboard/chess/experiment/merged.go"
)

const magicTables = "attack.bishops attack.rookAnswers attack.rooks"

func experimentIn(ops ...string) suite.Exception {
	return suite.Exception{Ops: ops, Reason: "It serves some of Pepicelli's experiments, and plays no chess."}
}

func impls() []impl {
	return []impl{{
		Name: "array", Family: suite.Array, Source: "array/chess/moves.go",
		About: "A mailbox with guards that scans the squares and tests a doubtful move by making it.",
		Tables: tasks.Reading(tasks.ByOps{
			"attacks":                         "cellOf kingSteps knightSteps",
			"captures search search-material": "cellOf keptRights kindOf kingSteps knightSteps contentOf promotions reach squareOf stepFor",
			"evaluate":                        "cellOf kingSteps knightSteps reach",
			"king sliders":                    "experiment.kingSteps",
			"knights":                         "experiment.knightSteps",
			"moves perft perft-played":        "cellOf keptRights kingSteps knightSteps contentOf promotions reach squareOf stepFor",
		}, array.TableBytes, arrays.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"search", "search-material"}, About: "Scans the squares for captures and to evaluate, and undoes each move.", Source: "array/chess/line.go"},
			{Ops: []string{"captures"}, About: "Scans the squares for the pieces, and walks each ray to its end.", Source: "array/chess/captures.go"},
			{Ops: []string{"evaluate"}, About: "Counts moves square by square, and keeps a record for each file of pawns.", Source: "array/chess/activity.go"},
			{Ops: []string{"attacks"}, About: "Scans the squares for the pieces and marks their attacks one by one.", Source: "array/chess/attacks.go"},
			{Ops: []string{"pawns", "knights", "sliders", "merged"}, About: "Scans the squares for the pieces and marks their attacks one by one.", Source: arrayAttacks},
			{Ops: []string{"king"}, About: "Tests eight steps against the edges.", Source: arrayAttacks},
			{Ops: []string{"light-pawns"}, About: "Visits the light squares.", Source: arrayBoards},
			{Ops: []string{"copy", "set", "compare", "square"}, About: "A byte a square: 64 bytes.", Source: arrayBoards},
		},
		Kit: Searching[array.Line](KitOf(Loops[array.Board, [64]bool]{
			Moves: func(in []array.Board, lists []chess.Move, ends []int) []chess.Move {
				return suite.EachList(in, lists, ends, (*array.Board).Moves)
			},
			Attacks: func(in []array.Board, out [][64]bool) {
				suite.Each(in, out, func(b *array.Board) [64]bool { return b.Attacked(chess.White) })
			},
		}), SearchLoops[array.Board]{
			Captures: func(in []array.Board, lists []chess.Capture, ends []int) []chess.Capture {
				return suite.EachList(in, lists, ends, (*array.Board).Captures)
			},
			Activity: func(in []array.Board, out []int) { suite.Each(in, out, (*array.Board).Activity) },
		}).with(experiments{
			pawns:      marking(func(in []bytes, out []flags) { suite.EachInto(in, out, (*bytes).Pawns) }),
			merged:     marking(func(in []bytes, out []flags) { suite.EachInto(in, out, (*bytes).Pawns) }),
			knights:    marking(func(in []bytes, out []flags) { suite.EachInto(in, out, (*bytes).Knights) }),
			sliders:    marking(func(in []bytes, out []flags) { suite.EachInto(in, out, (*bytes).Sliders) }),
			lightPawns: answering(suite.Number, func(in []bytes, out []int) { suite.Each(in, out, (*bytes).LightPawns) }),
			king: ofKings(func(in []int, out []flags) {
				suite.EachInto(in, out, func(square *int, attacks *flags) { arrays.KingComputed(*square, attacks) })
			}),
			wholeBoards: wholeBoardsOf(func(in []readings[bytes], out []pieces) {
				suite.EachInto(in, out, func(r *readings[bytes], read *pieces) {
					suite.Each(r.squares[:], read[:], func(square *chess.Square) chess.Piece { return r.board.At(*square) })
				})
			}),
		}),
	}, {
		Name: "array-tuned", Family: suite.Array, Source: "array/chess/tuned_moves.go",
		About: "The mailbox with piece lists; it finds pins and checks first, and counts moves without listing them, a slider's ray in one load.",
		Tables: tasks.Reading(tasks.ByOps{
			"attacks": "rank.King rank.Knight squareOf",
			"captures": "cellOf keptRights kindOf kingSteps knightSteps contentOf reach squareOf stepFor " +
				"crossings linePrey lineSteps raysOf",
			"evaluate": "lineMoves",
			"knights":  "rank.Knight",
			"moves": "aimedAt cellOf flagOfStep keptRights kingSteps kingTargets knightSteps " +
				"contentOf reach squareOf stepFor",
			"perft perft-played": "aimedAt cellOf flagOfStep keptRights kingSteps kingTargets knightSteps " +
				"listByKind contentOf promotions reach squareOf stepFor",
			"search":          tunedArraySearchTables + " lineMoves",
			"search-material": tunedArraySearchTables,
		}, array.TableBytes),
		Variations: []suite.Variation{
			{
				Ops: []string{"search", "search-material"}, Source: "array/chess/counted_line.go",
				About: "Piece lists, a counter for each line that keeps mobility as a running total, " +
					"and a cache of pawn structures.",
			},
			{
				Ops: []string{"captures"}, Source: "array/chess/counted_captures.go",
				About: "Walks only the rays that a line's counter shows to have prey, " +
					"and tests all of a knight's targets at once.",
			},
			{
				Ops: []string{"evaluate"}, Source: "array/chess/counted_activity.go",
				About: "Looks up each line's moves by its counter, and scores eight files of pawns at once.",
			},
			{Ops: []string{"attacks"}, About: "Sweeps up and down the board, carrying all the rays a rank at a time; knights and king come from tables.", Source: "array/chess/tuned_attacks.go"},
			{Ops: []string{"pawns", "merged"}, About: "Two shifts move a rank of pawns at once, a byte a square.", Source: arrayFlags},
			{Ops: []string{"knights"}, About: "Joins each listed knight's 64 booleans from a table, eight at a time.", Source: arrayAttacks},
			{Ops: []string{"sliders"}, About: "Sweeps up and down the board, carrying all the rays a rank at a time.", Source: arrayFlags},
			{Ops: []string{"light-pawns"}, About: "Masks each rank's eight bytes and adds them up.", Source: arrayFlags},
			{Ops: []string{"compare"}, About: "Joins the differences of all eight ranks, with no early exit.", Source: arrayFlags},
		},
		Skips: []suite.Exception{
			{Ops: []string{"king"}, Reason: "Its way is that of array-table."},
			{Ops: []string{"copy", "set", "square"}, Reason: "Its board would be the plain array's 64 bytes, handled in the same way."},
		},
		Kit: Searching[array.CountedLine](KitOf(Loops[array.Tuned, [64]bool]{
			Moves: func(in []array.Tuned, lists []chess.Move, ends []int) []chess.Move {
				return suite.EachList(in, lists, ends, (*array.Tuned).Moves)
			},
			Attacks: func(in []array.Tuned, out [][64]bool) {
				suite.EachInto(in, out, func(b *array.Tuned, attacked *[64]bool) { b.Attacks(chess.White, attacked) })
			},
		}), SearchLoops[array.Counted]{
			Captures: func(in []array.Counted, lists []chess.Capture, ends []int) []chess.Capture {
				return suite.EachList(in, lists, ends, (*array.Counted).Captures)
			},
			Activity: func(in []array.Counted, out []int) { suite.Each(in, out, (*array.Counted).Activity) },
		}).with(experiments{
			pawns:      marking(func(in []ranks, out []flags) { suite.EachInto(in, out, (*ranks).Pawns) }),
			merged:     marking(func(in []ranks, out []flags) { suite.EachInto(in, out, (*ranks).Pawns) }),
			knights:    marking(func(in []lists, out []flags) { suite.EachInto(in, out, (*lists).KnightsByTable) }),
			sliders:    marking(func(in []ranks, out []flags) { suite.EachInto(in, out, (*ranks).Sliders) }),
			lightPawns: answering(suite.Number, func(in []ranks, out []int) { suite.Each(in, out, (*ranks).LightPawns) }),
			wholeBoards: comparing(func(in [][2]ranks, out []bool) {
				suite.Each(in, out, func(pair *[2]ranks) bool { return pair[0].Equal(&pair[1]) })
			}),
		}),
	}, {
		Name: "array-list", Family: suite.Array, Untuned: true, Source: arrayAttacks,
		About: "Keeps a list of the pieces, so that no square is scanned.",
		Tables: tasks.Reading(tasks.ByOps{
			"knights":      "experiment.knightTargets",
			"merged pawns": "experiment.pawnTargets",
			"sliders":      "experiment.kingSteps",
		}, arrays.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"light-pawns"}, About: "Visits the pawns in a list.", Source: arrayBoards},
		},
		Only: experimentIn("pawns", "merged", "knights", "sliders", "light-pawns"),
		Kit: Kit{experiments: experiments{
			pawns:      marking(func(in []lists, out []flags) { suite.EachInto(in, out, (*lists).Pawns) }),
			merged:     marking(func(in []lists, out []flags) { suite.EachInto(in, out, (*lists).Pawns) }),
			knights:    marking(func(in []lists, out []flags) { suite.EachInto(in, out, (*lists).Knights) }),
			sliders:    marking(func(in []lists, out []flags) { suite.EachInto(in, out, (*lists).Sliders) }),
			lightPawns: answering(suite.Number, func(in []lists, out []int) { suite.Each(in, out, (*lists).LightPawns) }),
		}},
	}, {
		Name: "array-int32", Family: suite.Array, Untuned: true, Source: arrayBoards,
		About:  "Pepicelli's array, 32 bits a square: 256 bytes.",
		Tables: suite.NoTables,
		Only:   experimentIn("copy", "set", "compare", "square"),
		Kit: Kit{experiments: experiments{
			wholeBoards: wholeBoardsOf(func(in []readings[ints], out []pieces) {
				suite.EachInto(in, out, func(r *readings[ints], read *pieces) {
					suite.Each(r.squares[:], read[:], func(square *chess.Square) chess.Piece { return r.board.At(*square) })
				})
			}),
		}},
	}, {
		Name: "array-table", Family: suite.Array, Source: arrayAttacks,
		About:  "Copies 64 booleans from a table.",
		Tables: tasks.Reading(tasks.ByOps{"king": "experiment.kingTable"}, arrays.TableBytes),
		Only:   experimentIn("king"),
		Kit: Kit{experiments: experiments{
			king: ofKings(func(in []int, out []flags) {
				suite.EachInto(in, out, func(square *int, attacks *flags) { arrays.KingByTable(*square, attacks) })
			}),
		}},
	}, {
		Name: "bitboard-computed", Family: suite.Bitboard, Source: layerAttacks,
		About:  "Shifts the king's bit in each direction.",
		Tables: suite.NoTables,
		Only:   experimentIn("king"),
		Kit: Kit{experiments: experiments{
			king: ofKings(func(in []int, out []uint64) {
				suite.Each(in, out, func(square *int) uint64 { return bitboards.KingComputed(*square) })
			}),
		}},
	}, {
		Name: "bitboard-switch", Family: suite.Bitboard, Source: "bitboard/chess/experiment/switch.go",
		About:  "A 64-way switch of constants.",
		Tables: suite.NoTables,
		Only:   experimentIn("king"),
		Kit: Kit{experiments: experiments{
			king: ofKings(func(in []int, out []uint64) {
				suite.Each(in, out, func(square *int) uint64 { return bitboards.KingBySwitch(*square) })
			}),
		}},
	}, {
		Name: "bitboard-piece", Family: suite.Bitboard, Source: layerAttacks,
		About:  "Looks up each knight in a table.",
		Tables: tasks.Reading(tasks.ByOps{"knights": "attack.From"}, bitboard.TableBytes),
		Only:   experimentIn("knights"),
		Kit: Kit{experiments: experiments{
			knights: marking(func(in []layers, out []uint64) { suite.Each(in, out, (*layers).KnightsOneByOne) }),
		}},
	}, {
		Name: "bitboard-rays", Family: suite.Bitboard, Source: layerSliders,
		About:  "Walks each ray one bit at a time.",
		Tables: suite.NoTables,
		Only:   experimentIn("sliders"),
		Kit: Kit{experiments: experiments{
			sliders: marking(func(in []layers, out []uint64) { suite.Each(in, out, (*layers).SlidersByRays) }),
		}},
	}, {
		Name: "bitboard-fills", Family: suite.Bitboard, Source: "bitboard/chess/internal/geometry/fills.go",
		About:  "Kogge-Stone fills flood each direction with all the pieces at once.",
		Tables: suite.NoTables,
		Only:   experimentIn("sliders"),
		Kit: Kit{experiments: experiments{
			sliders: marking(func(in []layers, out []uint64) { suite.Each(in, out, (*layers).SlidersByFills) }),
		}},
	}, {
		Name: "bitboard-branchless", Family: suite.Bitboard, Source: layerBoards,
		About:  "Joins the differences of all twelve layers, with no early exit.",
		Tables: suite.NoTables,
		Only:   experimentIn("compare"),
		Kit: Kit{experiments: experiments{
			wholeBoards: comparing(func(in [][2]layers, out []bool) {
				suite.Each(in, out, func(pair *[2]layers) bool { return pair[0].Equal(&pair[1]) })
			}),
		}},
	}, {
		Name: "bitboard-merged", Family: suite.Bitboard, Source: layerMerged,
		About:  "Both sides' pawns in one 128-bit layer, emulated on two words.",
		Tables: suite.NoTables,
		Only:   experimentIn("merged"),
		Kit: Kit{experiments: experiments{
			merged: answering(func(p *pawns) uint64 { return p.Low ^ p.High }, func(in []paddedPawns, out []pawns) {
				suite.Each(in, out, func(p *paddedPawns) pawns { return p.Merged() })
			}),
		}},
	}, plainBitboard(), {
		Name: "bitboard", Family: suite.Bitboard, Source: "bitboard/chess/moves.go",
		About: "A word for each kind of piece, magic sliders, and legal moves straight from masks of checks and pins.",
		Tables: tasks.Reading(tasks.ByOps{
			"attacks":                  "attack.From",
			"captures":                 "attack.Between attack.From attack.Line " + magicTables,
			"search search-material":   "attack.Between attack.From attack.Line wordsOf " + magicTables,
			"evaluate sliders":         "attack.From " + magicTables,
			"king":                     "experiment.kingTable",
			"moves perft perft-played": "attack.Between attack.From attack.Line " + magicTables,
		}, bitboard.TableBytes, bitboards.TableBytes),
		Variations: []suite.Variation{
			{
				Ops: []string{"search", "search-material"}, Source: "bitboard/chess/line.go",
				About: "Magic sliders, a byte a square beside the words, a copy for each move, " +
					"and a cache of pawn structures.",
			},
			{
				Ops: []string{"captures"}, Source: "bitboard/chess/captures.go",
				About: "Finds the pieces that are attacked, and then looks outward from each for its attackers.",
			},
			{Ops: []string{"evaluate"}, About: "Counts mobility as the size of a set, and scores all the pawns at once with fills.", Source: "bitboard/chess/activity.go"},
			{Ops: []string{"attacks"}, About: "Shifts all the pawns and knights at once, and floods each direction with all the sliders at once.", Source: "bitboard/chess/attacks.go"},
			{Ops: []string{"pawns"}, About: "Two shifts move all the pawns at once.", Source: layerAttacks},
			{Ops: []string{"king"}, About: "Reads one word from a table.", Source: layerAttacks},
			{Ops: []string{"knights"}, About: "Shifts move all the knights at once.", Source: layerAttacks},
			{Ops: []string{"sliders"}, About: "Magic lookup: a multiplication turns the blockers into a table index.", Source: "bitboard/chess/internal/attack/attack.go"},
			{Ops: []string{"light-pawns"}, About: "One mask and one population count.", Source: layerBoards},
			{Ops: []string{"merged"}, About: "A 64-bit layer for each side's pawns.", Source: layerMerged},
			{Ops: []string{"copy", "set", "compare", "square"}, About: "Twelve layers: 96 bytes.", Source: layerBoards},
		},
		Kit: Searching[bitboard.Line](KitOf(Loops[bitboard.Board, uint64]{
			Moves: func(in []bitboard.Board, lists []chess.Move, ends []int) []chess.Move {
				return suite.EachList(in, lists, ends, (*bitboard.Board).Moves)
			},
			Attacks: func(in []bitboard.Board, out []uint64) {
				suite.Each(in, out, func(b *bitboard.Board) uint64 { return b.Attacks(chess.White) })
			},
		}), SearchLoops[bitboard.Upright]{
			Captures: func(in []bitboard.Upright, lists []chess.Capture, ends []int) []chess.Capture {
				return suite.EachList(in, lists, ends, (*bitboard.Upright).Captures)
			},
			Activity: func(in []bitboard.Upright, out []int) { suite.Each(in, out, (*bitboard.Upright).Activity) },
		}).with(experiments{
			pawns: marking(func(in []layers, out []uint64) { suite.Each(in, out, (*layers).Pawns) }),
			merged: marking(func(in []paddedPawns, out []uint64) {
				suite.Each(in, out, func(p *paddedPawns) uint64 { return p.Separate() })
			}),
			knights:    marking(func(in []layers, out []uint64) { suite.Each(in, out, (*layers).Knights) }),
			sliders:    marking(func(in []layers, out []uint64) { suite.Each(in, out, (*layers).Sliders) }),
			lightPawns: answering(suite.Number, func(in []layers, out []int) { suite.Each(in, out, (*layers).LightPawns) }),
			king: ofKings(func(in []int, out []uint64) {
				suite.Each(in, out, func(square *int) uint64 { return bitboards.KingByTable(*square) })
			}),
			wholeBoards: wholeBoardsOf(func(in []readings[layers], out []pieces) {
				suite.EachInto(in, out, func(r *readings[layers], read *pieces) {
					suite.Each(r.squares[:], read[:], func(square *chess.Square) chess.Piece { return r.board.At(*square) })
				})
			}),
		}),
	}}
}

const tunedArraySearchTables = "aimedAt cellOf flagOfStep keptRights kindOf kingSteps kingTargets knightSteps " +
	"listByKind contentOf promotions reach squareOf stepFor " +
	"crossings emptyCounters linePrey lineSteps pieceOf raysOf shares"
