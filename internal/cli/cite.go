package cli

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/internal/render"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/textfile"
)

func citeCommand(catalog results.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "cite ID", Short: "Print a sentence about a workload or a claim, ready for an article",
		Long: `Print a sentence about a workload or a claim, ready for an article.

An ID is a workload from the list command, a game for its program, or a claim from
the report. With a folder of runs as --from, it gives the range over their machines.`,
		Example: "  boardbench cite tenten/playout\n  boardbench cite chess-sliders --from reference --bibtex",
		Args:    takes("ID"),
	}
	quoted := addQuotingFlags(cmd, catalog)
	language := cmd.Flags().String("language", "", "cite the plain pair in this `LANGUAGE`, such as python, python/pypy or go")
	bibtex := cmd.Flags().Bool("bibtex", false, "add a BibTeX entry")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		sets, err := setsToQuote(cmd, quoted.from, quoted.Options)
		if err == nil && *language != "" {
			sets, err = render.InLanguage(sets, *language)
		}
		if err != nil {
			return err
		}
		citation, err := render.Cite(sets, args[0])
		if err != nil {
			return err
		}
		if citation.IsShared {
			warn(cmd, "%s", render.SharedCaution)
		}
		set, text := sets[len(sets)-1], citation.Sentence+"\n"
		if set.Preset != "" {
			command := []string{path.Base(cmp.Or(set.Module, "boardbench")), "run", "--preset", set.Preset}
			if len(set.Packages) > 0 {
				command = slices.Concat([]string{"boardbench"}, command[1:], set.Packages)
			}
			if set.WithTags != "" {
				command = append(command, "--tags", set.WithTags)
			}
			if citation.Filter == "" && len(set.Games) > 0 {
				command = append(command, "--game", strings.Join(set.Games, ","))
			}
			if filter := cmp.Or(citation.Filter, set.Filter); filter != "" {
				command = append(command, "--filter", filter)
			}
			if set.Language != "" {
				command = append(command, "--languages", set.Language)
			} else if citation.Filter == "" && len(set.Ports) > 0 && set.Preset != "publish" {
				command = append(command, "--languages", strings.Join(set.Languages, ","))
			}
			text += "\nReproduce it with: " + textfile.Printable(shellWords(command)) + "\n"
		}
		if *bibtex {
			text += "\n" + render.BibTeX(sets)
		}
		return printf(cmd, "%s", text)
	}
	return cmd
}
