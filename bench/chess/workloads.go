package chess

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/chess"
	"github.com/boardbench/boardbench/game/chess"
	"github.com/boardbench/boardbench/suite"
)

const corpusSize = 16384

const flagsOrWord = "An array answers with 64 booleans, and a bitboard with one word."

func workloads() []workload {
	return slices.Concat(searchWorkloads(), perfts(), []workload{{
		Op: "moves", PublishOnly: true, Activity: "listing the moves in a chess position", Unit: "positions",
		About: "Lists the legal moves of positions from seeded play, from the opening to the ending.",
		Setup: func(k Kit) suite.Setup { return k.moves.on(positions) },
	}, {
		Op: "attacks", PublishOnly: true, Activity: "mapping one side's attacks in chess", Unit: "maps", Outputs: flagsOrWord,
		About: "Maps the squares that White attacks.",
		Setup: func(k Kit) suite.Setup { return k.attacks.on(positions) },
	}}, experimentWorkloads())
}

// The six positions that engine authors test with, and the depths that keep an
// iteration short when the last ply is counted and when it is played.
var standardPositions = []struct {
	name, inWords, fen string
	counted, played    int
}{
	{"start", "the start", chess.StartFEN, 4, 4},
	{"kiwipete", "a crowded position", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 3},
	{"endgame", "an endgame", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 5},
	{"promotions", "a position with promotions", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 4},
	{"talkchess", "a tricky opening", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 3},
	{"middlegame", "a middle game", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 4, 3},
}

func mustParseFEN(fen string) chess.Position {
	position, _, err := chess.ParseFEN(fen)
	if err != nil {
		panic(err)
	}
	return position
}

func perfts() []workload {
	var counted, played []workload
	for _, p := range standardPositions {
		perft := func(op, verb, about string, depth int, count func(chess.Board, int) uint64) workload {
			var role suite.Role
			if op == "perft" && p.name == "kiwipete" {
				role = suite.Primitive
			}
			return workload{
				Op: op, Params: fmt.Sprintf("position=%s/depth=%d", p.name, depth), Unit: "nodes", About: about, Role: role,
				PublishOnly: role == "",
				Activity:    verb + " chess moves from " + p.inWords,
				Setup: func(k Kit) suite.Setup {
					return tasks.If(k.New != nil, func() suite.Task {
						return tasks.Perft(k.afterEachMove(mustParseFEN(p.fen)), func(b chess.Board) uint64 { return count(b, depth-1) })
					})
				},
			}
		}
		counted = append(counted, perft("perft", "counting", "Counts every sequence of legal moves from a standard position; the last ply is counted, not played.", p.counted, chess.Board.Perft))
		played = append(played, perft("perft-played", "playing through", "Perft with the last ply played too, as a search would.", p.played, chess.Board.PerftPlayed))
	}
	return append(counted, played...)
}

func (k Kit) afterEachMove(position chess.Position) (boards []chess.Board) {
	root := k.New()
	root.Load(position)
	for _, move := range root.Moves(nil) {
		board := k.New()
		board.Load(position)
		board.Play(move)
		boards = append(boards, board)
	}
	return boards
}

// fromPlay collects wanted positions from seeded games of up to 160 plies. The
// players like captures, so the games reach endings.
func fromPlay(random *rand.Rand, wanted func(chess.Position) bool) []chess.Position {
	positions := make([]chess.Position, 0, corpusSize)
	var start bitboard.Board
	start.Load(mustParseFEN(chess.StartFEN))
	var moves []chess.Move
	for {
		board := start
		for range 160 {
			if moves = board.Moves(moves[:0]); len(moves) == 0 {
				break
			}
			position := board.Position()
			if wanted(position) {
				if positions = append(positions, position); len(positions) == corpusSize {
					return positions
				}
			}
			move := moves[random.IntN(len(moves))]
			if other := moves[random.IntN(len(moves))]; position.Squares[other.To()] != chess.Empty {
				move = other
			}
			board.Play(move)
		}
	}
}

var positions = suite.NewCorpus(func(random *rand.Rand) []chess.Position {
	return fromPlay(random, func(chess.Position) bool { return random.IntN(3) == 0 })
})
