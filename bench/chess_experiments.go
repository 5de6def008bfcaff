package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"

	array "github.com/boardbench/boardbench/array/chess/experiment"
	bitboard "github.com/boardbench/boardbench/bitboard/chess/experiment"
	"github.com/boardbench/boardbench/game/chess"
)

func chessExperiments() []Workload {
	return []Workload{
		chessPawns(1), chessPawns(4), chessPawns(8), chessKing(), chessKnights(), chessSliders(), chessLightPawns(), chessMerged(),
		chessCopy(), chessSet(), chessCompare(), chessSquare(),
	}
}

func chessExperimentTechniques(techniques map[string]Technique) map[string]Technique {
	const (
		arrayBoards, arrayAttacks = "array/chess/experiment/boards.go", "array/chess/experiment/attacks.go"
		layers                    = "bitboard/chess/experiment/"
	)
	for _, op := range []string{"pawns", "knights", "sliders", "merged"} {
		techniques[op+"/array"] = Technique{"Scans the squares for the men and marks their attacks one by one.", arrayAttacks}
	}
	for _, op := range []string{"copy", "set", "compare", "square"} {
		techniques[op+"/array"] = Technique{"A byte a square: 64 bytes.", arrayBoards}
		techniques[op+"/bitboard"] = Technique{"Twelve layers: 96 bytes.", layers + "boards.go"}
	}
	for name, technique := range map[string]Technique{
		"array-list":             {"Keeps a list of the men, so that no square is scanned.", arrayAttacks},
		"array-int32":            {"The article's array, 32 bits a square: 256 bytes.", arrayBoards},
		"pawns/bitboard":         {"Two shifts move all the pawns at once.", layers + "attacks.go"},
		"king/array":             {"Tests eight steps against the edges.", arrayAttacks},
		"king/array-table":       {"Copies 64 booleans from a table.", arrayAttacks},
		"king/bitboard-computed": {"Shifts the king's bit in each direction.", layers + "attacks.go"},
		"king/bitboard-switch":   {"A 64-way switch of constants.", layers + "switch.go"},
		"king/bitboard":          {"Reads one word from a table.", layers + "attacks.go"},
		"knights/bitboard-piece": {"Looks up each knight in a table.", layers + "attacks.go"},
		"knights/bitboard":       {"Shifts move all the knights at once.", layers + "attacks.go"},
		"sliders/bitboard-rays":  {"Walks each ray one bit at a time.", layers + "sliders.go"},
		"sliders/bitboard-fills": {"Kogge-Stone fills flood each direction with all the men at once.", layers + "sliders.go"},
		"sliders/bitboard":       {"Magic lookup: a multiplication turns the blockers into a table index.", "bitboard/chess/internal/attack/attack.go"},
		"light-pawns/array":      {"Visits the light squares.", arrayBoards},
		"light-pawns/array-list": {"Visits the pawns in a list.", arrayBoards},
		"light-pawns/bitboard":   {"One mask and one population count.", layers + "boards.go"},
		"merged/bitboard-merged": {"Both sides' pawns in one 128-bit layer, emulated on two words.", layers + "merged.go"},
		"merged/bitboard":        {"A 64-bit layer for each side's pawns.", layers + "merged.go"},
	} {
		techniques[name] = technique
	}
	return techniques
}

var (
	byteBoards  = positionsOn[array.Bytes](chessPositions)
	intBoards   = positionsOn[array.Ints](chessPositions)
	listBoards  = positionsOn[array.Lists](chessPositions)
	layerBoards = positionsOn[bitboard.Layers](chessPositions)
)

func chessPawns(pawns int) Workload {
	positions := newCorpus(func(random *rand.Rand) []chess.Position {
		return playChess(random, func(p chess.Position) bool {
			n := 0
			for _, piece := range p.Squares[8:56] {
				if piece == chess.Pawn {
					n++
				}
			}
			return n == pawns
		})
	})
	return Workload{
		Op: "pawns", Params: fmt.Sprintf("pawns=%d", pawns), Unit: "boards", Article: [2]string{"array", "bitboard"},
		About: "Finds the squares that White's pawns attack, in positions from play with that many pawns.",
		Variants: []Variant{
			pass("array", positionsOn[array.Bytes](positions), squareSet, func(in []array.Bytes, out []array.Attacks) { eachInto(in, out, (*array.Bytes).Pawns) }),
			pass("array-list", positionsOn[array.Lists](positions), squareSet, func(in []array.Lists, out []array.Attacks) { eachInto(in, out, (*array.Lists).Pawns) }),
			pass("bitboard", positionsOn[bitboard.Layers](positions), number, func(in []bitboard.Layers, out []uint64) { each(in, out, (*bitboard.Layers).Pawns) }),
		},
	}
}

func chessKing() Workload {
	kings := convert(chessPositions, func(square *int, p chess.Position) { *square = slices.Index(p.Squares[:], chess.King) })
	return Workload{
		Op: "king", Unit: "kings", Article: [2]string{"bitboard-switch", "bitboard"},
		About: "Finds the squares that White's king attacks, given its square.",
		Variants: []Variant{
			pass("array", kings, squareSet, func(in []int, out []array.Attacks) {
				eachInto(in, out, func(square *int, attacks *array.Attacks) { array.KingComputed(*square, attacks) })
			}),
			pass("array-table", kings, squareSet, func(in []int, out []array.Attacks) {
				eachInto(in, out, func(square *int, attacks *array.Attacks) { array.KingByTable(*square, attacks) })
			}),
			pass("bitboard-computed", kings, number, func(in []int, out []uint64) {
				each(in, out, func(square *int) uint64 { return bitboard.KingComputed(*square) })
			}),
			pass("bitboard-switch", kings, number, func(in []int, out []uint64) {
				each(in, out, func(square *int) uint64 { return bitboard.KingBySwitch(*square) })
			}),
			pass("bitboard", kings, number, func(in []int, out []uint64) {
				each(in, out, func(square *int) uint64 { return bitboard.KingByTable(*square) })
			}),
		},
	}
}

func chessKnights() Workload {
	return Workload{
		Op: "knights", Unit: "boards", Article: [2]string{"bitboard-piece", "bitboard"},
		About: "Finds the squares that White's knights attack.",
		Variants: []Variant{
			pass("array", byteBoards, squareSet, func(in []array.Bytes, out []array.Attacks) { eachInto(in, out, (*array.Bytes).Knights) }),
			pass("array-list", listBoards, squareSet, func(in []array.Lists, out []array.Attacks) { eachInto(in, out, (*array.Lists).Knights) }),
			pass("bitboard-piece", layerBoards, number, func(in []bitboard.Layers, out []uint64) { each(in, out, (*bitboard.Layers).KnightsOneByOne) }),
			pass("bitboard", layerBoards, number, func(in []bitboard.Layers, out []uint64) { each(in, out, (*bitboard.Layers).Knights) }),
		},
	}
}

func chessSliders() Workload {
	return Workload{
		Op: "sliders", Unit: "boards", Article: [2]string{"array", "bitboard-rays"},
		About: "Finds the squares that White's bishops, rooks and queens attack.",
		Variants: []Variant{
			pass("array", byteBoards, squareSet, func(in []array.Bytes, out []array.Attacks) { eachInto(in, out, (*array.Bytes).Sliders) }),
			pass("array-list", listBoards, squareSet, func(in []array.Lists, out []array.Attacks) { eachInto(in, out, (*array.Lists).Sliders) }),
			pass("bitboard-rays", layerBoards, number, func(in []bitboard.Layers, out []uint64) { each(in, out, (*bitboard.Layers).SlidersByRays) }),
			pass("bitboard-fills", layerBoards, number, func(in []bitboard.Layers, out []uint64) { each(in, out, (*bitboard.Layers).SlidersByFills) }),
			pass("bitboard", layerBoards, number, func(in []bitboard.Layers, out []uint64) { each(in, out, (*bitboard.Layers).Sliders) }),
		},
	}
}

func chessLightPawns() Workload {
	return Workload{
		Op: "light-pawns", Unit: "boards", Article: [2]string{"array", "bitboard"},
		About: "Counts White's pawns on light squares.",
		Variants: []Variant{
			pass("array", byteBoards, number, func(in []array.Bytes, out []int) { each(in, out, (*array.Bytes).LightPawns) }),
			pass("array-list", listBoards, number, func(in []array.Lists, out []int) { each(in, out, (*array.Lists).LightPawns) }),
			pass("bitboard", layerBoards, number, func(in []bitboard.Layers, out []int) { each(in, out, (*bitboard.Layers).LightPawns) }),
		},
	}
}

func chessMerged() Workload {
	pawns := positionsOn[bitboard.Pawns](chessPositions)
	return Workload{
		Op: "merged", Unit: "boards", Article: [2]string{"bitboard-merged", "bitboard"},
		About: "Finds the attacks of White's pawns when Black's share their layer, and when they do not.",
		Variants: []Variant{
			pass("array", byteBoards, squareSet, func(in []array.Bytes, out []array.Attacks) { eachInto(in, out, (*array.Bytes).Pawns) }),
			pass("array-list", listBoards, squareSet, func(in []array.Lists, out []array.Attacks) { eachInto(in, out, (*array.Lists).Pawns) }),
			pass("bitboard-merged", pawns, func(p *bitboard.Pawns) uint64 { return p.Low ^ p.High }, func(in, out []bitboard.Pawns) { each(in, out, (*bitboard.Pawns).Merged) }),
			pass("bitboard", pawns, number, func(in []bitboard.Pawns, out []uint64) { each(in, out, (*bitboard.Pawns).Separate) }),
		},
	}
}
