package cli

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/game/tenten"
	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/stats"
)

func tentenCommand() *cobra.Command {
	return gameCommand("tenten", "The puzzle 1010!", tentenPlayouts())
}

func parseDraw(name string) (tenten.Draw, error) {
	draw, err := oneOf("--tiles", name, "uniform", "weighted")
	return tenten.Draw(draw), err
}

func newDealer(rng, tiles string, seed uint64) (*tenten.Dealer, error) {
	draw, drawErr := parseDraw(tiles)
	glibc, rngErr := oneOf("--rng", rng, "pcg", "glibc")
	switch err := errors.Join(drawErr, rngErr); {
	case err != nil:
		return nil, err
	case glibc == 0:
		return tenten.NewDealer(seed, draw), nil
	case seed > math.MaxUint32:
		return nil, fmt.Errorf("--seed must fit 32 bits for --rng glibc, and %d does not", seed)
	}
	return tenten.NewGlibcDealer(uint32(seed), draw), nil
}

func tentenPlayouts() *cobra.Command {
	cmd := &cobra.Command{
		Use: "playouts --games N", Short: "Play random games and add up their steps and points",
		Example: "  boardbench tenten playouts --games 100000 --rng glibc",
	}
	games := cmd.Flags().Int("games", 100_000, "how many games to play")
	seed := cmd.Flags().Uint64("seed", 1, "the seed of the random numbers")
	rng := cmd.Flags().String("rng", "pcg", "the random numbers: pcg, or glibc for C's rand()")
	tiles := cmd.Flags().String("tiles", "uniform", "how tiles are dealt: uniform or weighted")
	return playedBy(cmd, compare.Tenten(), func(p player[func() tenten.Board], _ []string) error {
		dealer, err := newDealer(*rng, *tiles, *seed)
		if err = errors.Join(err, within("games", *games, 1, 2_000_000_000)); err != nil {
			return err
		}
		const batch = 10_000
		var total tenten.Result
		board, meter, start := p.New(), progress.New(cmd.ErrOrStderr(), "playing", int64(*games)), time.Now()
		for left := *games; left > 0; left -= batch {
			for range min(left, batch) {
				total.Add(board.Playout(dealer))
			}
			meter.Add(batch)
		}
		seconds := time.Since(start).Seconds()
		meter.Close()
		return p.answer(object{"games": *games, "steps": total.Steps, "score": total.Score, "seconds": seconds},
			"%d steps and %d points in %d games, %s a game on %s\n",
			total.Steps, total.Score, *games, stats.Scaled(seconds/float64(*games), "s"), p.Name)
	})
}
