package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/measure"
	"github.com/boardbench/boardbench/internal/program"
	"github.com/boardbench/boardbench/internal/render"
	"github.com/boardbench/boardbench/internal/results"
)

func diffCommand(catalog results.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW | diff --against REF [PACKAGES...]",
		Short: "Fail if a benchmark has regressed",
		Long: `Fail if a benchmark has regressed.

--against builds a git revision and the working tree, and measures them in turns:
the games, or the ordinary Go benchmarks of PACKAGES, in any module.
OLD and NEW are stored results, which a drifting machine can make look different.

Exit 1 means a slowdown that is beyond the threshold and significant after
correcting for the number of benchmarks. Exit 2 means that a benchmark which both
sides have could not be judged, or that a side has a failure or was cut short.
--filter and --skip leave benchmarks out on purpose.`,
		Example: `  boardbench diff --against main --unit allocs/op --format markdown
  boardbench diff --against main ./... --skip Disk
  boardbench diff old.txt new.txt --threshold 5% --ignore commit
  boardbench diff old.txt new.txt --skip Disk --threshold 'Sort=25%'`,
	}
	var selection results.Selection
	setting := addMeasuringFlags(cmd, &selection, "quick")
	ref := cmd.Flags().String("against", "", "the git revision to measure against the working tree")
	var thresholds repeated
	var skip anyOf
	cmd.Flags().Var(&thresholds, "threshold", "the smallest slowdown that fails (default 10%), or REGEXP=25% for the benchmarks that match; it may be repeated")
	cmd.Flags().Var(&skip, "skip", "leave out the benchmarks that match this `REGEXP`")
	format := cmd.Flags().String("format", "text", strings.Join(render.DiffFormats(), ", "))
	units := cmd.Flags().StringSlice("unit", nil, "fail on this `UNIT` too, such as allocs/op or MB/s")
	ignore := ignoreFlag(cmd)
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("against") {
			if len(*ignore) > 0 {
				return errors.New("--ignore is for stored results, and --against measures its own")
			}
			return nil
		}
		if slices.ContainsFunc([]string{"preset", "game", "timeout", "source", "tags"}, cmd.Flags().Changed) {
			return errors.New("--preset, --game, --timeout, --source and --tags say what to measure, and need --against")
		}
		if at := slices.IndexFunc(args, func(arg string) bool { return strings.HasSuffix(arg, "/...") }); at >= 0 {
			return fmt.Errorf("%s names packages, which need a revision: diff --against main %[1]s", args[at])
		}
		return takes("OLD", "NEW")(cmd, args)
	}
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		options, err := gateOptions(thresholds, selection.Filter, string(skip))
		_, formatErr := oneOf("format", *format, render.DiffFormats()...)
		if err = errors.Join(err, formatErr); err != nil {
			return err
		}
		var result *compare.Ruling
		options.Units = *units
		if cmd.Flags().Changed("against") {
			selection.Packages = program.RelativePatterns(setting().Source, paths)
			result, err = diffAgainst(cmd, *ref, selection, setting(), options)
		} else {
			result, err = diffStored(cmd, paths, *ignore, catalog, options)
		}
		if err != nil {
			return err
		}
		report, err := render.Diff(result, *format)
		if err == nil {
			err = printf(cmd, "%s", report)
		}
		if err != nil {
			return err
		}
		return outcomeOf(result)
	}
	return cmd
}

// outcomeOf puts what was not judged before a regression, since that makes the input unusable.
func outcomeOf(result *compare.Ruling) error {
	var regressed error
	if names := result.With(compare.Regression); len(names) > 0 {
		regressed = fmt.Errorf("regressed: %s", strings.Join(names, ", "))
	}
	if unjudged := result.Unjudged(); unjudged != nil || regressed == nil {
		return errors.Join(unjudged, regressed)
	}
	return finding{regressed}
}

func gateOptions(thresholds []string, filter, skip string) (options compare.Gate, err error) {
	options.Threshold = 0.1
	for _, text := range thresholds {
		equals := strings.LastIndex(text, "=")
		threshold, err := parsePercent(text[equals+1:])
		if err != nil {
			return options, fmt.Errorf("--threshold %q is not a percentage, such as 10%%, or a REGEXP=25%%", text)
		}
		if equals <= 0 {
			options.Threshold = threshold
			continue
		}
		pattern, err := compare.NewPattern("--threshold "+text, text[:equals])
		if err != nil {
			return options, err
		}
		options.Allowances = append(options.Allowances, compare.Allowance{Pattern: pattern, Threshold: threshold})
	}
	var skipErr error
	options.Filter, err = compare.NewPattern("--filter", filter)
	options.Skip, skipErr = compare.NewPattern("--skip", skip)
	return options, errors.Join(err, skipErr)
}

// parsePercent takes "10%" or "10". It refuses "0.1", which could mean either a tenth or a thousandth.
func parsePercent(text string) (float64, error) {
	number, marked := strings.CutSuffix(strings.TrimSpace(text), "%")
	percent, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || !(0 <= percent && percent <= 1e6) || !marked && 0 < percent && percent < 1 {
		return 0, strconv.ErrSyntax
	}
	return percent / 100, nil
}

func diffAgainst(cmd *cobra.Command, ref string, selection results.Selection, setting measure.Setting, options compare.Gate) (*compare.Ruling, error) {
	ctx, stop := interruptible(cmd)
	defer stop()
	if selection.Filter != "" && len(selection.Packages) == 0 { // it reaches past a preset's own workloads, and may name an implementation
		selection.Filter = "."
	}
	run, again, err := measure.Against(ctx, ref, selection, options, setting)
	if err != nil {
		return nil, err
	}
	return options.OfTurns(run, again)
}

func diffStored(cmd *cobra.Command, paths, ignore []string, catalog results.Catalog, options compare.Gate) (*compare.Ruling, error) {
	var sides [2][]*results.Run
	for i, path := range paths {
		var err error
		if sides[i], err = load(path, ignore...); err != nil {
			return nil, err
		}
	}
	warnOfIdleKeys(cmd, ignore, slices.Concat(sides[:]...))
	ruling, err := options.OfStored(sides[0], sides[1], catalog)
	if err == nil {
		warnAbout(cmd, slices.Concat(ruling.Old, ruling.New))
	}
	return ruling, err
}

func warnOfIdleKeys(cmd *cobra.Command, ignore []string, runs []*results.Run) {
	for _, key := range ignore {
		if !strings.HasPrefix(key, "/") && !slices.ContainsFunc(runs, func(run *results.Run) bool { return slices.Contains(run.Keys, key) }) {
			warn(cmd, "--ignore %s does nothing: neither side has such a configuration key. --skip leaves out a benchmark.", key)
		}
	}
}
