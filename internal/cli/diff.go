package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/internal/gate"
	"github.com/boardbench/boardbench/internal/measure"
	"github.com/boardbench/boardbench/internal/render"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/speedup"
)

func diffCommand(catalog results.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW | diff --against REF",
		Short: "Fail if a benchmark has regressed",
		Long: `Fail if a benchmark has regressed.

--against builds a git revision and the working tree, and measures them in turns.
OLD and NEW are stored results, which a drifting machine can make look different.

Exit 1 means a slowdown that is beyond the threshold and significant after
correcting for the number of benchmarks. Exit 2 means that nothing could be judged.`,
		Example: `  boardbench diff --against main --format markdown
  boardbench diff old.txt new.txt --threshold 5%`,
	}
	var selection results.Selection
	setting := addMeasuringFlags(cmd, &selection, "quick")
	ref := cmd.Flags().String("against", "", "the git revision to measure against the working tree")
	thresholdText := cmd.Flags().String("threshold", "10%", "the smallest slowdown that fails")
	format := cmd.Flags().String("format", "text", strings.Join(render.DiffFormats(), ", "))
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("against") {
			return takes()(cmd, args)
		}
		if slices.ContainsFunc([]string{"preset", "game", "filter", "timeout", "source"}, cmd.Flags().Changed) {
			return errors.New("--preset, --game, --filter, --timeout and --source say what to measure, and need --against")
		}
		return takes("OLD", "NEW")(cmd, args)
	}
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		threshold, err := parsePercent(*thresholdText)
		_, formatErr := oneOf("format", *format, render.DiffFormats()...)
		if err = errors.Join(err, formatErr); err != nil {
			return err
		}
		var result *gate.Result
		if len(paths) == 0 {
			result, err = diffAgainst(cmd, *ref, selection, setting(), threshold)
		} else {
			result, err = diffStored(cmd, paths, catalog, threshold)
		}
		if err != nil {
			return err
		}
		report, err := render.Diff(result, *format)
		if err == nil {
			err = printf(cmd, "%s", report)
		}
		if names := result.Regressions(); err == nil && len(names) > 0 {
			return finding{fmt.Errorf("regressed: %s", strings.Join(names, ", "))}
		}
		return err
	}
	return cmd
}

// parsePercent takes "10%" or "10". It refuses "0.1", which could mean either a tenth or a thousandth.
func parsePercent(text string) (float64, error) {
	number, marked := strings.CutSuffix(strings.TrimSpace(text), "%")
	percent, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || !(0 <= percent && percent <= 1e6) || !marked && 0 < percent && percent < 1 {
		return 0, fmt.Errorf("--threshold %q is not a percentage, such as 10%%", text)
	}
	return percent / 100, nil
}

func diffAgainst(cmd *cobra.Command, ref string, selection results.Selection, setting measure.Setting, threshold float64) (*gate.Result, error) {
	ctx, stop := interruptible(cmd)
	defer stop()
	suspects := func(run *results.Run) ([]string, error) { return gate.Suspects(run, threshold) }
	run, again, err := measure.Against(ctx, ref, selection, suspects, setting)
	if err != nil {
		return nil, err
	}
	return gate.OfTurns(run, again, threshold)
}

func diffStored(cmd *cobra.Command, paths []string, catalog results.Catalog, threshold float64) (*gate.Result, error) {
	var sides [2][]*speedup.Set
	var warnings []string
	for i, path := range paths {
		runs, err := results.Load(path, "")
		if err != nil {
			return nil, err
		}
		sides[i] = speedup.Gather(runs, speedup.Options{Catalog: catalog})
		warnAbout(cmd, sides[i])
		for _, set := range sides[i] {
			for _, warning := range set.Warnings() {
				warnings = append(warnings, []string{"Old: ", "New: "}[i]+warning)
			}
		}
	}
	result, err := gate.OfStored(sides[0], sides[1], threshold)
	if err == nil {
		result.Notes = append(result.Notes, warnings...)
	}
	return result, err
}
