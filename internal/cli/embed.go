package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/internal/article"
	"github.com/boardbench/boardbench/internal/render"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
	"github.com/boardbench/boardbench/internal/textfile"
)

func embedCommand(catalog results.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use: "embed FILE...", Short: "Refresh the figures, tables and charts between markers in an article",
		Long: `Refresh the figures, tables and charts between markers in an article.

  The best bitboard is <!-- boardbench phrase chess/search best --><!-- /boardbench -->.

In a .tex file the markers are comments, "% boardbench ..." and "% /boardbench", each
at the end of a line, and what is written is LaTeX.
` + listsHelp() + `
PAIR is plain (the default), best, vector, article, an implementation, or that and
another to compare it with. A figure's marker may end with a language, as "in python".
In LaTeX, OPTIONS are label=NAME and caption=WORDS. The marker
"from PATH", which has no closing one, pins the article to a run; --pin writes it.`,
		Example: "  boardbench embed article.md\n  boardbench embed article.md --from reference --pin\n  boardbench embed article.md --check",
		Args:    takes("FILE..."),
	}
	quoted := addQuotingFlags(cmd, catalog)
	check := cmd.Flags().Bool("check", false, "change nothing, and exit 1 if anything is stale")
	pin := cmd.Flags().Bool("pin", false, "name the run in each article, so that no later run replaces its figures")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		// Every file is read and checked before any is written, so an error changes nothing.
		refresher := refresher{
			cmd: cmd, quoting: *quoted, pin: *pin,
			sources: map[string]source{}, articles: map[string]bool{}, charts: map[string]plannedChart{},
		}
		for _, path := range paths {
			if err := refresher.plan(path); err != nil {
				return err
			}
		}
		if refresher.anyShared {
			warn(cmd, "%s", render.SharedCaution)
		}
		if *check && len(refresher.stale) > 0 {
			return finding{fmt.Errorf("stale:\n%s", strings.Join(refresher.stale, "\n"))}
		}
		for _, step := range []func(textfile.Change) error{textfile.Change.Check, textfile.Change.Apply} {
			for _, change := range refresher.changes {
				if err := step(change); err != nil {
					return err
				}
			}
		}
		return printf(cmd, "%s; refreshed %s\n",
			stats.Counted(refresher.markers, "marker"), stats.Counted(len(refresher.changes), "file"))
	}
	return cmd
}

func listsHelp() string {
	var help strings.Builder
	for _, list := range render.Lists() {
		fmt.Fprintf(&help, "\nThe %ss; those with a * take a folder of runs:\n\n", list.Noun)
		for _, entry := range list.Entries {
			mark := " "
			if entry.IsOfSeveral {
				mark = "*"
			}
			fmt.Fprintf(&help, "%s %-26s %s\n", mark, entry.Name, entry.About)
		}
	}
	return help.String()
}

// refresher collects what is stale in some articles, and the changes that would mend it.
type refresher struct {
	cmd *cobra.Command
	quoting
	pin     bool
	sources map[string]source

	markers   int
	anyShared bool
	stale     []string
	changes   []textfile.Change
	articles  map[string]bool         // by real path
	charts    map[string]plannedChart // by real path in lower case, as some file systems have it
}

func (r *refresher) plan(path string) error {
	if r.articles[textfile.RealPath(path)] {
		return nil
	}
	r.articles[textfile.RealPath(path)] = true
	text, changeTo, err := textfile.Edit(path, article.Limit)
	if err != nil {
		return err
	}
	syntax := article.Markdown
	if strings.EqualFold(filepath.Ext(path), ".tex") {
		syntax = article.LaTeX
	}
	var notes textfile.Notes
	parsed, err := article.Parse(text, syntax, &notes)
	for _, note := range notes.About(path) {
		warn(r.cmd, "%s", note)
	}
	if err == nil && len(parsed.Spans) == 0 {
		err = fmt.Errorf("no markers, such as %s", syntax.Example())
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	source, pin, err := r.sourceFor(path, parsed.Pin)
	if err != nil {
		return err
	}
	refreshed, stale, err := parsed.Refresh(pin, func(span article.Span) (string, bool, error) {
		excerpt, err := source.Excerpt(span.Words, syntax == article.LaTeX)
		if err == nil && excerpt.Path != "" {
			err = r.planChart(path, span, excerpt)
		}
		r.anyShared = r.anyShared || excerpt.IsShared
		return excerpt.Text, excerpt.IsBlock, err
	})
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	r.markers += len(parsed.Spans)
	for _, span := range stale {
		r.stale = append(r.stale, fmt.Sprintf("%s: line %d: %s", path, span.Line, strings.Join(span.Words, " ")))
	}
	if len(stale) == 0 {
		return nil
	}
	change, err := changeTo(refreshed)
	r.changes = append(r.changes, change)
	return err
}
