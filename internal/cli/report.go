package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/render"
	"github.com/boardbench/boardbench/internal/results"
)

func reportCommand(catalog results.Catalog) *cobra.Command {
	options := compare.Options{Catalog: catalog}
	cmd := &cobra.Command{
		Use:   "report PATH...",
		Short: "Report on runs, or on any output of go test -bench",
		Long: `Report on runs, or on any output of go test -bench.

A path is a run's folder, a folder of runs, a file, - for standard input, or
"reference" for the run built in. Shards are merged. Three or more runs of one commit
on one CPU count as one. Other runs are summed up by their range and trend.`,
		Example: `  boardbench report reports/reference --format markdown
  boardbench report reference --format latex --table headline --label tab:speed
  go test -bench . -count 10 | boardbench report - --col algo --baseline naive`,
		Args: takes("PATH..."),
	}
	format := cmd.Flags().String("format", "text", strings.Join(render.Formats(), ", "))
	addColumnFlags(cmd, &options)
	state := cmd.Flags().String("core", string(core.Quiet), "the state of the core to report wherever it has enough samples: quiet or shared")
	ignore := ignoreFlag(cmd)
	table := cmd.Flags().String("table", "", "print only the table with this `NAME`; embed --help lists them")
	caption := cmd.Flags().String("caption", "", "that table's caption, in LaTeX (default: what it shows, and where that was measured)")
	label := cmd.Flags().String("label", "", "that table's label, in LaTeX (default tab:boardbench-NAME)")
	out := cmd.Flags().String("out", "", "write report.md, report.html and the charts to this `DIR`, and print only what --format asks for")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		_, formatErr := oneOf("format", *format, render.Formats()...)
		_, stateErr := oneOf("--core", *state, string(core.Quiet), string(core.Shared))
		if err := errors.Join(formatErr, stateErr); err != nil {
			return err
		}
		if *caption+*label != "" && (*table == "" || !strings.EqualFold(*format, "latex")) {
			return errors.New("--caption and --label need --table and --format latex")
		}
		options.Core = core.State(strings.ToLower(*state))
		sets, err := analyse(paths, options, *ignore...)
		if err != nil {
			return err
		}
		var report []byte
		if *table != "" {
			report, err = render.OneTable(sets, *table, *format, *caption, *label)
		} else if *out == "" || cmd.Flags().Changed("format") {
			report, err = render.Report(sets, *format)
		}
		if err != nil {
			return err
		}
		warnAbout(cmd, sets)
		if *out != "" {
			if err := checkIsNotAnotherRun(*out, sets); err != nil {
				return err
			}
			if err := render.WriteFiles(sets, *out); err != nil {
				return err
			}
			inform(cmd, "The report is in %s", *out)
		}
		return printf(cmd, "%s", report)
	}
	return cmd
}

// checkIsNotAnotherRun keeps the report in a run's folder a report of that run alone.
func checkIsNotAnotherRun(dir string, sets []*compare.Set) error {
	if !results.IsRun(dir) {
		return nil
	}
	own, err := results.ReadManifest(dir)
	if err == nil && len(sets) == 1 && len(sets[0].Runs) == 1 && sets[0].ResultsSHA256 == own.ResultsSHA256 {
		return nil
	}
	return fmt.Errorf("%s holds a run, so its report must be of that run alone; choose another --out", dir)
}

func warnAbout(cmd *cobra.Command, sets []*compare.Set) {
	for _, warning := range compare.AllWarnings(sets) {
		warn(cmd, "%s", warning)
	}
}

func ignoreFlag(cmd *cobra.Command) *[]string {
	return cmd.Flags().StringSlice("ignore", nil, "disregard this `KEY`, as benchstat does: one of the configuration, such as commit, or of the names, such as /gomaxprocs")
}
