package cli

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/stats"
	"github.com/boardbench/boardbench/suite"
)

func verifyCommand(all []suite.Resolved) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Play all implementations against each other on random cases",
		Example: `  boardbench verify
  boardbench verify --game tenten --seed 7 --duration 1s`,
		Args: takes(),
	}
	names := cmd.Flags().StringSlice("game", nil, "only these games")
	seed := cmd.Flags().Uint64("seed", 1, "the first case's seed; each case takes the next")
	duration := cmd.Flags().Duration("duration", 10*time.Second, "how long to go on, shared among the games")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		games, err := chooseGames(all, *names)
		if err != nil {
			return err
		}
		if *duration < 0 {
			return fmt.Errorf("--duration must not be negative, and is %v", *duration)
		}
		for _, game := range games {
			if err := verify(cmd, game, *seed, *duration/time.Duration(len(games))); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func chooseGames(all []suite.Resolved, names []string) ([]suite.Resolved, error) {
	if len(names) == 0 {
		return all, nil
	}
	var known []string
	for _, game := range all {
		known = append(known, game.Name)
	}
	var chosen []suite.Resolved
	for _, name := range names {
		at, err := oneOf("game", name, known...)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, all[at])
	}
	return chosen, nil
}

func verify(cmd *cobra.Command, game suite.Resolved, seed uint64, duration time.Duration) error {
	meter := progress.New(cmd.ErrOrStderr(), game.Name, int64(duration))
	var cases uint64
	for start := time.Now(); cases == 0 || time.Since(start) < duration; cases++ {
		before := time.Now()
		if err := game.Play(rand.New(rand.NewPCG(seed+cases, 0))); err != nil {
			meter.Close()
			return finding{fmt.Errorf("%w\nto see it again: %s verify --game %s --seed %d --duration 0",
				err, cmd.Root().Name(), game.Name, seed+cases)}
		}
		meter.Add(int64(time.Since(before)))
	}
	meter.Close()
	return printf(cmd, "%s: %s agree on %s\n", game.Name, strings.Join(game.Players(), ", "), stats.Counted(cases, "case"))
}
