package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/measure"
)

func listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "list", Short: "List the games, implementations and workloads",
		Example: "  boardbench list\n  boardbench list --json",
		Args:    takes(),
	}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var text strings.Builder
		var games []object
		catalog := measure.Catalog()
		for _, game := range compare.Games() {
			fmt.Fprintf(&text, "%s: %s\n", game.Name, strings.Join(game.Impls, ", "))
			var benchmarks []string
			for _, w := range catalog {
				if w.Game != game.Name {
					continue
				}
				benchmarks = append(benchmarks, w.ID)
				if w.Headline {
					w.ID += " (headline)"
				}
				fmt.Fprintf(&text, "  %s\n", w.ID)
			}
			games = append(games, object{"name": game.Name, "impls": game.Impls, "benchmarks": benchmarks})
		}
		if *asJSON {
			return printJSON(cmd, object{"games": games})
		}
		return printf(cmd, "%s", &text)
	}
	return cmd
}
