package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/suite"
)

func listCommand(all []suite.Resolved) *cobra.Command {
	cmd := &cobra.Command{
		Use: "list", Short: "List the games, implementations and workloads",
		Example: "  boardbench list\n  boardbench list --json",
		Args:    takes(),
	}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var text strings.Builder
		var games []object
		for _, game := range all {
			fmt.Fprintf(&text, "%s: %s\n", game.Name, strings.Join(game.Players(), ", "))
			inGo := lists.Map(suite.Having(game.Impls, nil), func(impl suite.Impl[any]) string { return impl.Name })
			if rest := lists.Without(inGo, game.Players()); len(rest) > 0 {
				fmt.Fprintf(&text, "%s, in some workloads only: %s\n", game.Name, strings.Join(rest, ", "))
			}
			var benchmarks []string
			for _, w := range game.Workloads {
				benchmarks = append(benchmarks, w.ID())
				mark := ""
				if w.Role != "" {
					mark = " (" + string(w.Role) + ")"
				}
				fmt.Fprintf(&text, "  %s%s\n", w.ID(), mark)
			}
			games = append(games, object{"name": game.Name, "impls": game.Players(), "benchmarks": benchmarks, "implementations": describeImpls(game)})
		}
		if *asJSON {
			return printJSON(cmd, object{"games": games})
		}
		return printf(cmd, "%s", &text)
	}
	return cmd
}

// describeImpls says what each implementation is, and why it leaves out what it does.
func describeImpls(game suite.Resolved) (impls []object) {
	for _, impl := range game.Impls {
		leftOut := map[string]string{}
		for _, w := range game.Workloads {
			if reason := w.Excuse(impl); reason != "" {
				leftOut[w.Op] = reason
			}
		}
		impls = append(impls, object{
			"name": impl.Name, "family": impl.Family, "language": cmp.Or(impl.Language, "go"),
			"about": impl.About, "source": impl.Source, "left_out": leftOut,
		})
	}
	return impls
}
