package chess

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	array "github.com/boardbench/boardbench/array/chess"
	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/chess"
)

// plainActivity follows the definitions square by square, and shares nothing with the boards.
func plainActivity(p chess.Position) (score int) {
	onBoard := func(file, rank int) bool { return uint(file|rank) < 8 }
	for square, piece := range p.Squares {
		kind, side := piece.Split()
		file, rank, term := square%8, square/8, 0
		for to, other := range p.Squares {
			_, otherSide := other.Split()
			files, ranks := to%8-file, to/8-rank
			if other != chess.Empty && otherSide == side {
				continue
			}
			distance := max(files, -files, ranks, -ranks)
			open := true
			for i := 1; i < distance; i++ {
				f, r := file+files/distance*i, rank+ranks/distance*i
				open = open && onBoard(f, r) && p.Squares[8*r+f] == chess.Empty
			}
			switch {
			case kind == chess.Knight && files*files+ranks*ranks == 5:
				term += chess.KnightMove
			case (kind == chess.Bishop || kind == chess.Queen) && files*files == ranks*ranks && open:
				term += chess.DiagonalMove
			case (kind == chess.Rook || kind == chess.Queen) && files*ranks == 0 && open:
				term += chess.StraightMove
			}
		}
		if kind == chess.Pawn {
			term = plainPawnTerms(p, square, side)
		}
		if side != p.ToMove {
			term = -term
		}
		score += term
	}
	return score
}

func plainPawnTerms(p chess.Position, square int, side chess.Color) int {
	doubled, isolated, passed := 0, chess.IsolatedPawn, chess.PassedPawn(square/8^7*int(side))
	for at, other := range p.Squares {
		files, ahead := max(at%8-square%8, square%8-at%8), (at/8-square/8)*(1-2*int(side)) > 0
		switch ours := other == chess.Pawn.Of(side); {
		case ours && files == 0 && ahead:
			doubled = chess.DoubledPawn
		case ours && files == 1:
			isolated = 0
		case other == chess.Pawn.Of(side^1) && files <= 1 && ahead:
			passed = 0
		}
	}
	return doubled + isolated + passed
}

func hasFreePawn(line chess.Searchable) bool {
	return line.(interface{ HasFreePawn() bool }).HasFreePawn()
}

func plainFreePawn(p chess.Position) bool {
	king := slices.Index(p.Squares[:], chess.King.Of(p.ToMove))
	for at, piece := range p.Squares {
		files, ranks := at%8-king%8, at/8-king/8
		inLine := ranks == 0 || files*files == ranks*ranks
		if piece == chess.Pawn.Of(p.ToMove) && !inLine && p.Squares[at+8-16*int(p.ToMove)] == chess.Empty {
			return true
		}
	}
	return false
}

func isCapture(p chess.Position, move chess.Move) bool {
	return p.Squares[move.To()] != chess.Empty || move.Kind() >= chess.EnPassant
}

func TestLinesFollowTheDefinitions(t *testing.T) {
	testkit.EachImpl(t, searchers(impls()), func(t *testing.T, k Kit) {
		line, board := k.Line(), new(array.Board)
		for seed := range uint64(80) {
			source := testkit.Seeded(seed)
			played := []chess.Position{randomPosition(source)}
			hold := func(p chess.Position) {
				var got []chess.Move
				for _, capture := range line.Captures(nil) {
					move := capture.Move()
					attacker, _ := p.Squares[move.From()].Split()
					victim, _ := p.Squares[move.To()].Split()
					if move.Kind() == chess.EnPassant {
						victim = chess.Pawn
					}
					require.Equal(t, chess.NewCapture(move, attacker, victim), capture, p.String())
					got = append(got, move)
				}
				board.Load(p)
				require.ElementsMatch(t, slices.DeleteFunc(board.Moves(nil), func(m chess.Move) bool { return !isCapture(p, m) }), got, p.String())
				require.Equal(t, plainActivity(p), line.Activity(), p.String())
				require.Equal(t, plainFreePawn(p), hasFreePawn(line), p.String())
			}
			line.Load(played[0])
			for p := played[0]; len(played) <= chess.MaxPlies && len(line.Moves(nil)) > 0; p = played[len(played)-1] {
				hold(p)
				move := pickMove(source, board.Moves(nil))
				board.Play(move)
				played = append(played, board.Position())
				require.Equal(t, chess.TotalsOf(board.Position()), -(chess.TotalsOf(p) + line.Make(move)), "%v in %v", move, p)
				// Straight after a move, a board that lags may miss a pawn, but never invent one.
				require.True(t, plainFreePawn(board.Position()) || !hasFreePawn(line), "%v in %v", move, p)
			}
			for _, p := range slices.Backward(played[:len(played)-1]) {
				line.Unmake()
				hold(p)
			}
		}
	})
}

// A line may put off its running totals until a score is wanted, and must then know those of earlier positions too.
func TestALineIsScoredFromAnyPly(t *testing.T) {
	testkit.EachImpl(t, searchers(impls()), func(t *testing.T, k Kit) {
		line, board := k.Line(), new(array.Board)
		for seed := range uint64(40) {
			source := testkit.Seeded(seed)
			played := []chess.Position{randomPosition(source)}
			line.Load(played[0])
			for step := range 24 {
				board.Load(played[len(played)-1])
				if moves := board.Moves(nil); len(moves) > 0 && (step < 6 || source.IntN(3) == 0) {
					move := pickMove(source, moves)
					board.Play(move)
					line.Make(move)
					played = append(played, board.Position())
				} else if len(played) > 1 {
					line.Unmake()
					played = played[:len(played)-1]
				}
				if p := played[len(played)-1]; step >= 5 && source.IntN(2) == 0 {
					require.Equal(t, plainActivity(p), line.Activity(), p.String())
				}
			}
		}
	})
}

func TestALineEnforcesItsLimits(t *testing.T) {
	assert.ErrorContains(t, chess.ErrLineFull, "chess.MaxPlies, or 28 moves")
	testkit.EachImpl(t, searchers(impls()), func(t *testing.T, k Kit) {
		line := k.Line()
		play := func() { line.Make(slices.Min(line.Moves(nil))) }
		for range 2 { // Load forgets a full line
			line.Load(mustParseFEN(chess.StartFEN))
			assert.PanicsWithValue(t, chess.ErrLineEmpty, line.Unmake)
			for range chess.MaxPlies {
				play()
			}
			assert.PanicsWithValue(t, chess.ErrLineFull, play)
		}
		for range chess.MaxPlies {
			line.Unmake()
		}
		assert.PanicsWithValue(t, chess.ErrLineEmpty, line.Unmake)
		assert.Len(t, line.Moves(nil), 20)
	})
}

func TestTheTableSavesNodesAndTheVariationIsWhole(t *testing.T) {
	line, board := testkit.KitOf(impls(), "bitboard").Line(), new(array.Board)
	var with, without uint64
	games, err := os.ReadFile("testdata/stockfish.fen")
	require.NoError(t, err)
	for _, fen := range strings.Split(strings.TrimSpace(string(games)), "\n")[1:] {
		position := mustParseFEN(fen)
		result, plain := chess.NewSearcher(16).Search(line, position, 4), chess.NewSearcher(0).Search(line, position, 4)
		with, without = with+result.Nodes, without+plain.Nodes
		assert.Equal(t, plain.Score, result.Score, "no position comes again at another ply so soon: %s", fen)
		require.Len(t, result.Variation, 4, fen)
		board.Load(position)
		for _, move := range result.Variation {
			require.Contains(t, board.Moves(nil), move, fen)
			board.Play(move)
		}
	}
	assert.Less(t, with, without*3/4)
}

func TestAMateInNIsFoundAtDepthTwoN(t *testing.T) {
	testkit.EachImpl(t, searchers(impls()), func(t *testing.T, k Kit) {
		searcher := chess.NewSearcher(16)
		for fen, want := range map[string]int{
			"6k1/5ppp/8/8/8/8/8/R3K3 w - -": 1,
			"k7/8/2K5/8/8/8/8/7R w - -":     2,
			"7r/8/8/8/8/2k5/8/K7 b - -":     2,
			"k7/8/1K6/8/8/8/8/7R b - -":     -1,
			"R5k1/5ppp/8/8/8/8/8/4K3 b - -": 0,
		} {
			for _, depth := range []int{max(2*want, 1-2*want), chess.MaxDepth} {
				moves, found := searcher.Search(k.Line(), mustParseFEN(fen), depth).Mate()
				assert.True(t, found, fen)
				assert.Equal(t, want, moves, fen)
			}
		}
		assert.Equal(t, chess.Result{Nodes: 1, Variation: []chess.Move{}}, searcher.Search(k.Line(), mustParseFEN("7k/5Q2/6K1/8/8/8/8/8 b - -"), 3))
	})
}

func TestASearchCanBeStoppedAmongEndlessCaptures(t *testing.T) {
	searcher := chess.NewSearcher(0)
	searcher.Tick = func(float64) bool { return false }
	result := searcher.Search(testkit.KitOf(impls(), "bitboard").Line(), mustParseFEN("knQqQqQq/nnqQqQqQ/qQqQqQ2/8/8/8/6NN/6NK w - -"), 1)
	assert.Less(t, result.Nodes, uint64(5000))
	assert.Empty(t, result.Variation)
}

// startStockfish returns a function that gives Stockfish's last score for a position, as "cp" or "mate" and a number.
func startStockfish(t *testing.T) func(position string) (unit string, value int) {
	if _, err := exec.LookPath("stockfish"); err != nil {
		t.Skip(err)
	}
	stockfish := exec.CommandContext(t.Context(), "stockfish")
	commands, err := stockfish.StdinPipe()
	require.NoError(t, err)
	output, err := stockfish.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, stockfish.Start())
	t.Cleanup(func() { _ = stockfish.Wait() })
	lines, score := bufio.NewScanner(output), regexp.MustCompile(` score (mate|cp) (-?\d+)`)
	return func(position string) (unit string, value int) {
		_, err := fmt.Fprintf(commands, "position fen %s\ngo depth 20 nodes 20000\n", position)
		require.NoError(t, err)
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "bestmove") {
			if match := score.FindStringSubmatch(lines.Text()); match != nil {
				unit = match[1]
				value, _ = strconv.Atoi(match[2])
			}
		}
		return unit, value
	}
}

func TestMatesAgreeWithStockfish(t *testing.T) {
	scoreOf := startStockfish(t)
	line, searcher, lengths := testkit.KitOf(impls(), "bitboard").Line(), chess.NewSearcher(16), map[int]int{}
	for seed := uint64(0); min(lengths[1], lengths[2], lengths[3]) < 2; seed++ {
		position := randomPosition(testkit.Seeded(seed))
		if !couldFollowItsDoublePush(position) {
			continue
		}
		if unit, want := scoreOf(position.String()); unit == "mate" && want >= 1 && want <= 3 {
			lengths[want]++
			moves, found := searcher.Search(line, position, 2*want).Mate()
			require.True(t, found, position.String())
			require.Equal(t, want, moves, position.String())
		}
	}
}
