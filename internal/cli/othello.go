package cli

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	othellobench "github.com/boardbench/boardbench/bench/othello"
	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/internal/lineup"
	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/stats"
	"github.com/boardbench/boardbench/internal/textfile"
)

const (
	endgamesLimit    = 16 * textfile.MiB
	endgameTableBits = 22 // 64 MiB
	maxEmpties       = 34 // the most in the French Othello Federation's test positions
)

type othelloPlayer = player[othellobench.Kit]

func othelloCommand(game lineup.Game) *cobra.Command {
	return gameCommand("othello", "Othello", othelloPerft(game), othelloSolve(game))
}

func othelloPerft(game lineup.Game) *cobra.Command {
	cmd := &cobra.Command{
		Use: "perft --depth N", Short: "Count the sequences of plies from the start; a pass is a ply",
		Example: "  boardbench othello perft --depth 8",
	}
	depth := depthFlag(cmd)
	return playedBy(cmd, implsOf(game, func(k othellobench.Kit) bool { return k.New != nil }), func(p othelloPlayer, _ []string) error {
		if err := within("depth", *depth, 0, 20); err != nil {
			return err
		}
		meter, start := progress.New(cmd.ErrOrStderr(), "counting", progress.Whole), time.Now()
		nodes := perftInShares(p.Kit.New(), othello.Start(), *depth, 1, meter.AddShare)
		seconds := time.Since(start).Seconds()
		meter.Close()
		return p.answer(object{"nodes": nodes, "seconds": seconds}, "%s in %s on %s\n", stats.Counted(nodes, "node"), stats.Scaled(seconds, "s"), p.Name)
	})
}

// perftInShares splits a perft until its parts are short enough to show progress.
func perftInShares(board othello.Board, position othello.Position, depth int, share float64, done func(share float64)) (nodes uint64) {
	board.Load(position)
	moves := board.Moves(nil)
	if depth <= 7 || len(moves) == 0 {
		defer done(share)
		return board.Perft(depth)
	}
	for _, move := range moves {
		board.Load(position)
		board.Play(move)
		nodes += perftInShares(board, board.Position(), depth-1, share/float64(len(moves)), done)
	}
	return nodes
}

type endgame struct {
	*othello.Problem
	line int
	work float64 // a guess, by which positions share the progress bar
}

func readEndgames(path string, referee othello.Board) (endgames []endgame, err error) {
	err = textfile.EachLine(path, endgamesLimit, func(number int, line string) error {
		problem, err := othello.ParseLine(line, referee)
		if problem == nil {
			return err
		}
		empties := problem.Position.Empties()
		if referee.Load(problem.Position); referee.Over() {
			empties = 0
		}
		if empties > maxEmpties {
			return fmt.Errorf("%d squares are empty, and the limit is %d, since each one nearly triples the time; give a position later in the game", empties, maxEmpties)
		}
		endgames = append(endgames, endgame{problem, number, math.Pow(2.5, float64(empties))})
		return nil
	})
	if err == nil && len(endgames) == 0 {
		err = fmt.Errorf("%s: no positions in the file", textfile.Name(path))
	}
	return endgames, err
}

func othelloSolve(game lineup.Game) *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve FILE", Short: "Find the best moves and exact scores of endgames, with a table of 64 MiB",
		Long: fmt.Sprintf(`Find the best moves and exact scores of endgames, with a table of 64 MiB.

Each line holds a position in OBF (64 squares of X, O or -, and the side to move)
or a game's moves (f5d6c3...), and perhaps scores to check, such as G8:+18. A score
is the final difference in discs for the side to move; empty squares go to the winner.
At most %d squares may be empty, and more than 26 can take hours.`, maxEmpties),
		Example: "  boardbench othello solve endgames.obf",
	}
	referee := implsOf(game, func(k othellobench.Kit) bool { return k.New != nil })[0].Kit.New
	return playedBy(cmd, implsOf(game, func(k othellobench.Kit) bool { return k.Solver != nil || k.OwnSolver != nil }), func(p othelloPlayer, args []string) error {
		endgames, err := readEndgames(args[0], referee())
		if err != nil {
			return err
		}
		return solveEndgames(p, textfile.Name(args[0]), endgames)
	})
}

func solveEndgames(p othelloPlayer, file string, endgames []endgame) (err error) {
	newSolver := p.Kit.OwnSolver
	if newSolver == nil {
		newSolver = p.Kit.Solver
	}
	var work, seconds float64
	for _, next := range endgames {
		work += next.work
	}
	solver, meter := newSolver(endgameTableBits), progress.New(p.cmd.ErrOrStderr(), "solving", progress.Whole)
	moves, scores := make([]string, len(endgames)), make([]int, len(endgames))
	var differences []byte
	for i, next := range endgames {
		left, start := 1.0, time.Now()
		advance := func(share float64) {
			share = min(share, left) // a solver's shares add up to 1 only roughly
			left -= share
			meter.AddShare(share * next.work / work)
		}
		solution := solver.Solve(next.Position, advance)
		seconds += time.Since(start).Seconds()
		moves[i], scores[i] = solution.Move.String(), solution.Score
		if next.Score != nil && *next.Score != solution.Score {
			differences = fmt.Appendf(differences, "\nline %d: %v scores %+d, not %+d", next.line, next.Position.ToMove, solution.Score, *next.Score)
		}
		if !p.json {
			err = cmp.Or(err, printf(p.cmd, "line %d: %v %v %+d\n", next.line, next.Position.ToMove, solution.Move, solution.Score))
		}
		advance(left)
	}
	meter.Close()
	if err == nil {
		err = p.answer(object{"moves": moves, "scores": scores, "nodes": solver.Nodes(), "seconds": seconds}, "")
	}
	if err == nil && differences != nil {
		return finding{fmt.Errorf("%s has scores that differ:%s", file, differences)}
	}
	return err
}
