package chess

import (
	"math/rand/v2"
	"slices"

	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/chess"
	"github.com/boardbench/boardbench/game/chess"
)

// root is a position to search, and how deep.
type root struct {
	position chess.Position
	depth    int
}

const (
	rootCount             = 42
	leastNodes, mostNodes = 2000, 9000
	searchTableBits       = 12
)

var roots = rootPuzzles().Drawn()

// rootPuzzles draws an opening, a middle game and an ending from each of some games. An engine on
// a clock goes deeper where there are fewer moves, so each has the least depth that takes leastNodes.
func rootPuzzles() tasks.Puzzles[root, [64]chess.Piece] {
	var waiting []chess.Position
	return tasks.Puzzles[root, [64]chess.Piece]{
		Count: rootCount, LeastNodes: leastNodes, MostNodes: mostNodes,
		Draw: func(random *rand.Rand) (root, [64]chess.Piece) {
			for len(waiting) == 0 {
				waiting = threePhases(random)
			}
			r := root{position: waiting[0], depth: 3}
			waiting = waiting[1:]
			for r.depth < chess.MaxDepth && r.nodes() < leastNodes {
				r.depth++
			}
			return r, r.key()
		},
		Nodes: root.nodes,
	}
}

func (r root) nodes() uint64 {
	return chess.NewSearcher(searchTableBits).Search(new(bitboard.Line), r.position, r.depth).Nodes
}

// key is the board as the side to move sees it, so it is the same with the colours swapped.
func (r root) key() (squares [64]chess.Piece) {
	mover := r.position.ToMove
	for square, piece := range r.position.Squares {
		if kind, side := piece.Split(); kind != chess.Empty {
			squares[square^56*int(mover)] = kind.Of(side ^ mover)
		}
	}
	return squares
}

// threePhases plays a game, with a few random moves and then by a shallow search. It returns the
// positions at about moves 8, 20 and 45, or those that come before the game is decided.
func threePhases(random *rand.Rand) (phases []chess.Position) {
	const randomPlies, depth, winning = 4, 1, 400
	plies := []int{12 + random.IntN(8), 32 + random.IntN(16), 80 + random.IntN(20)}

	var board bitboard.Board
	board.Load(mustParseFEN(chess.StartFEN))
	line, searcher := new(bitboard.Line), chess.NewSearcher(0)
	var game []chess.Position
	for ply := 0; len(phases) < len(plies); ply++ {
		game = append(game, board.Position())
		result := searcher.SearchGame(line, game, depth)
		if len(result.Variation) == 0 || max(result.Score, -result.Score) > winning {
			break
		}
		if slices.Contains(plies, ply) {
			phases = append(phases, game[ply])
		}
		move := result.Variation[0]
		if ply < randomPlies {
			moves := slices.Sorted(slices.Values(board.Moves(nil)))
			move = moves[random.IntN(len(moves))]
		}
		board.Play(move)
	}
	return phases
}
