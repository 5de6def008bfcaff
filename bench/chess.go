package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"

	array "github.com/boardbench/boardbench/array/chess"
	bitboard "github.com/boardbench/boardbench/bitboard/chess"
	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/game/chess"
)

func chessGame() Game {
	return Game{
		Name: "chess", Title: "Chess",
		Workloads: slices.Concat(chessPerfts(), []Workload{chessMoves(), chessAttacks()}, chessExperiments()),
		techniques: chessExperimentTechniques(map[string]Technique{
			"array":       {"A mailbox with guards that scans the squares and tests a doubtful move by making it.", "array/chess/moves.go"},
			"array-tuned": {"The mailbox with piece lists; it finds pins and checks first, and counts moves without listing them, the pawns a rank at a time.", "array/chess/tuned_moves.go"},
			"bitboard":    {"A word for each kind of man, magic sliders, and legal moves straight from masks of checks and pins.", "bitboard/chess/moves.go"},
		}),
		evidence: chessEvidence,
	}
}

// The six positions that engine authors test with, and the depths that keep an
// iteration short when the last ply is counted and when it is played.
var standardPositions = []struct {
	name, fen       string
	counted, played int
}{
	{"start", chess.StartFEN, 4, 4},
	{"kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 3},
	{"endgame", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 5},
	{"promotions", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 4},
	{"talkchess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 3},
	{"middlegame", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 4, 3},
}

func mustParseFEN(fen string) chess.Position {
	position, _, err := chess.ParseFEN(fen)
	if err != nil {
		panic(err)
	}
	return position
}

func chessPerfts() []Workload {
	var counted, played []Workload
	for _, p := range standardPositions {
		perft := func(op, about string, depth int, count func(chess.Board, int) uint64) Workload {
			w := Workload{Op: op, Params: fmt.Sprintf("position=%s/depth=%d", p.name, depth), Unit: "nodes", About: about}
			for _, impl := range compare.Chess() {
				w.Variants = append(w.Variants, counting(impl.Name, func() func() uint64 {
					board := impl.New()
					board.Load(mustParseFEN(p.fen))
					return func() uint64 { return count(board, depth) }
				}))
			}
			return w
		}
		counted = append(counted, perft("perft", "Counts every sequence of legal moves from a standard position; the last ply is counted, not played.", p.counted, chess.Board.Perft))
		counted[len(counted)-1].Headline = p.name == "kiwipete"
		played = append(played, perft("perft-played", "Perft with the last ply played too, as a search would.", p.played, chess.Board.PerftPlayed))
	}
	return append(counted, played...)
}

// playChess collects wanted positions from seeded games of up to 160 plies. The
// players like captures, so the games reach endings.
func playChess(random *rand.Rand, wanted func(chess.Position) bool) []chess.Position {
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

var chessPositions = newCorpus(func(random *rand.Rand) []chess.Position {
	return playChess(random, func(chess.Position) bool { return random.IntN(3) == 0 })
})

type chessLoader[Board any] interface {
	*Board
	Load(chess.Position)
}

func positionsOn[Board any, P chessLoader[Board]](positions corpus[chess.Position]) corpus[Board] {
	return convert(positions, func(board *Board, position chess.Position) { P(board).Load(position) })
}

var (
	mailboxes      = positionsOn[array.Board](chessPositions)
	tunedMailboxes = positionsOn[array.Tuned](chessPositions)
	chessBitboards = positionsOn[bitboard.Board](chessPositions)
)

func chessMoves() Workload {
	return Workload{
		Op: "moves", Unit: "positions",
		About: "Lists the legal moves of positions from seeded play, from the opening to the ending.",
		Variants: []Variant{
			listing("array", mailboxes, func(in []array.Board, lists []chess.Move, ends []int) []chess.Move {
				return eachList(in, lists, ends, (*array.Board).Moves)
			}),
			listing("array-tuned", tunedMailboxes, func(in []array.Tuned, lists []chess.Move, ends []int) []chess.Move {
				return eachList(in, lists, ends, (*array.Tuned).Moves)
			}),
			listing("bitboard", chessBitboards, func(in []bitboard.Board, lists []chess.Move, ends []int) []chess.Move {
				return eachList(in, lists, ends, (*bitboard.Board).Moves)
			}),
		},
	}
}

func squareSet[Marks ~[64]bool](marks *Marks) (set uint64) {
	for square, marked := range *marks {
		if marked {
			set |= 1 << square
		}
	}
	return set
}

func chessAttacks() Workload {
	return Workload{
		Op: "attacks", Unit: "maps",
		About: "Maps the squares that White attacks: as 64 booleans for an array, as one word for a bitboard.",
		Variants: []Variant{
			pass("array", mailboxes, squareSet, func(in []array.Board, out [][64]bool) {
				each(in, out, func(b *array.Board) [64]bool { return b.Attacked(chess.White) })
			}),
			pass("array-tuned", tunedMailboxes, squareSet, func(in []array.Tuned, out [][64]bool) {
				each(in, out, func(b *array.Tuned) [64]bool { return b.Attacked(chess.White) })
			}),
			pass("bitboard", chessBitboards, number, func(in []bitboard.Board, out []uint64) {
				each(in, out, func(b *bitboard.Board) uint64 { return b.Attacks(chess.White) })
			}),
		},
	}
}
