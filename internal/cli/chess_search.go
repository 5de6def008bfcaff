package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	chessbench "github.com/boardbench/boardbench/bench/chess"
	"github.com/boardbench/boardbench/game/chess"
	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/stats"
	"github.com/boardbench/boardbench/suite"
)

func chessSearch(game suite.Resolved) *cobra.Command {
	cmd := &cobra.Command{
		Use: "search --depth N", Short: "Find the best move as a small engine does",
		Long: `Find the best move as a small engine does. A mate in n moves is seen at depth 2n.

A draw scores 0: by stalemate, repetition, the fifty-move rule or too little material.
The positions that the moves in --fen pass through count towards a repetition.`,
		Example: `  boardbench chess search --depth 7
  boardbench chess search --depth 4 --fen 'k7/8/2K5/8/8/8/8/7R w - -' --impl array`,
	}
	depth, fen := depthFlag(cmd), fenFlag(cmd)
	return playedBy(cmd, implsOf(game, func(k chessbench.Kit) bool { return k.Line != nil }), func(p chessPlayer, _ []string) error {
		if err := within("depth", *depth, 1, chess.MaxDepth); err != nil {
			return err
		}
		played, err := setUp(p, *fen)
		if err != nil {
			return fmt.Errorf("--fen: %w", err)
		}
		// The table grows with the depth, to 64 MiB, since clearing it is part of the time.
		searcher := chess.NewSearcher(uint8(min(22, 5+2**depth)))
		line := p.Kit.Line()
		line.Load(played[0]) // which builds its lookup tables
		meter, start, shown := progress.New(cmd.ErrOrStderr(), "searching", progress.Whole), time.Now(), 0.0
		searcher.Tick = func(done float64) bool {
			meter.AddShare(max(done-shown, 0))
			shown = max(shown, done)
			return true
		}
		result := searcher.SearchGame(line, played, *depth)
		seconds := time.Since(start).Seconds()
		meter.Close()

		variation := []string{}
		for _, move := range result.Variation {
			variation = append(variation, move.String())
		}
		answer := object{"move": nil, "score": result.Score, "pv": variation, "nodes": result.Nodes, "seconds": seconds}
		if moves, found := result.Mate(); found {
			answer["mate"] = moves
		}
		if result.Claim {
			answer["claim"] = true
		}
		work := fmt.Sprintf("%s in %s on %s", stats.Counted(result.Nodes, "node"), stats.Scaled(seconds, "s"), p.Name)
		if len(variation) == 0 {
			return p.answer(answer, "no move: %s\n%s\n", scoreInWords(result), work)
		}
		answer["move"] = variation[0]
		return p.answer(answer, "move %s\nscore %s\nprincipal variation %s\n%s\n", variation[0], scoreInWords(result), strings.Join(variation, " "), work)
	})
}

func scoreInWords(result chess.Result) string {
	switch moves, found := result.Mate(); {
	case found && moves > 0:
		return fmt.Sprintf("mate in %d", moves)
	case found && moves < 0:
		return fmt.Sprintf("mated in %d", -moves)
	case found:
		return "checkmate"
	case len(result.Variation) == 0:
		return "stalemate"
	case result.Claim:
		return "0, by claiming a draw in place of that move"
	}
	return fmt.Sprintf("%+d centipawns for the side to move", result.Score)
}
