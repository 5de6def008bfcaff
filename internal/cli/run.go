package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/measure"
	"github.com/boardbench/boardbench/internal/program"
	"github.com/boardbench/boardbench/internal/render"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/textfile"
)

func runCommand(catalog results.Catalog) *cobra.Command {
	var options measure.Options
	cmd := &cobra.Command{
		Use:   "run [PACKAGES...]",
		Short: "Check the answers, measure, print the speed-ups and write a run's folder",
		Long: `Check the answers, measure, print the speed-ups and write a run's folder.

quick measures each game's program and primitive, in about a minute. standard adds what
the claims need, or all of a --game, and takes up to 3 minutes. publish measures everything, and waits
for a quiet core, in about 45 minutes. It also takes every language and build, and counts instructions if valgrind
is on PATH. Compiling comes on top. Each of --languages adds 25 s to quick and standard.

In a checkout, with Go on PATH, it builds the checkout and measures that, with a link
layout for each round. Anywhere else it measures this executable.

With PACKAGES, such as ./..., it measures their ordinary Go benchmarks and not the games.`,
		Example: `  boardbench run
  boardbench run --preset quick --game tenten
  boardbench run --filter 'tenten/place' --out my-run
  boardbench run --preset quick --game chess --builds default,v3,pgo
  boardbench run --preset quick --game life --languages c,python
  boardbench run ./bench --filter Cube/op=win
  boardbench run --resume`,
	}
	flags := cmd.Flags()
	setting := addMeasuringFlags(cmd, &options.Selection, "standard")
	flags.StringVar(&options.Shard, "shard", "", "measure only part `I/N` of the workloads")
	flags.StringSliceVar(&options.AskedBuilds, "builds", nil, "builds that take turns with the default one: "+strings.Join(measure.BuildNames(), ", ")+" (default: all in publish)")
	flags.StringSliceVar(&options.Languages, "languages", nil,
		"ports that take turns with Go: "+strings.Join(measure.Languages(), ", ")+", or all (default: all in publish)")
	flags.StringVar(&options.Out, "out", "", "the run's folder, new or empty (default reports/runs/<time>)")
	flags.IntVar(&options.Rounds, "rounds", 0, "rounds to take, at least 10 (default: the preset's)")
	flags.DurationVar(&options.TimeLimit, "time-limit", 0, "how long to go on, waiting for a quiet core; each figure gets six samples in any case (default: the preset's)")
	flags.Uint64Var(&options.Seed, "seed", 1, "the seed of the order of the implementations, and of their inputs")
	flags.StringVar(&options.Note, "note", "", "a sentence about the machine, for the reports")
	resume := flags.Bool("resume", false, "complete the run in --out, or else the newest unfinished one")

	cmd.RunE = func(cmd *cobra.Command, packages []string) error {
		options.Packages = program.RelativePatterns(setting().Source, packages)
		ctx, stop := interruptible(cmd)
		defer stop()
		var dir string
		options.Command = shellWords(append([]string{program.Name()}, os.Args[1:]...))
		plan, err := measure.NewPlan(options)
		if err != nil {
			return err
		}
		if *resume {
			if dir, err = runToResume(flags, plan); err == nil {
				err = measure.Resume(ctx, dir, setting())
			}
		} else if _, err = plan.Choose(catalog); err == nil {
			dir, err = measure.Run(ctx, plan, setting())
			if err != nil && dir != "" && !errors.Is(err, measure.ErrMismatch) && canResume(dir) {
				inform(cmd, "The finished rounds are saved. To go on: %s", shellWords([]string{program.Name(), "run", "--resume", "--out", dir}))
			}
		}
		if err != nil && !errors.Is(err, measure.ErrLeftOut) {
			return err
		}
		return errors.Join(finishRun(cmd, dir, catalog), err)
	}
	return cmd
}

func canResume(dir string) bool {
	m, err := results.ReadManifest(dir)
	return err == nil && m.RoundsDone > 0 && !m.Finished
}

// addMeasuringFlags adds those of run and diff --against, and returns a way to read the setting.
func addMeasuringFlags(cmd *cobra.Command, selection *results.Selection, preset string) func() measure.Setting {
	flags := cmd.Flags()
	flags.StringVar(&selection.Preset, "preset", preset, "quick, standard or publish")
	flags.StringSliceVar(&selection.Games, "game", nil, "only these games")
	flags.Var((*anyOf)(&selection.Filter), "filter", "only what matches this `REGEXP`, such as life/step/size=1024")
	flags.StringVar(&selection.WithTags, "tags", "", "the build `TAGS` of the packages, between commas")
	timeout := flags.Duration("timeout", measure.DefaultTimeout, "how long one sample may take before it counts as hung")
	source := flags.String("source", "", "the checkout to build and measure, or \"none\" for this executable (default: the `DIR` that you are in)")
	return func() measure.Setting {
		return measure.Setting{Source: *source, Timeout: *timeout, Log: cmd.ErrOrStderr()}
	}
}

// interruptible is cancelled by Ctrl-C, so that a measuring command can tidy up.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
}

// runToResume finds the run. Flags may repeat its settings but not change them.
func runToResume(flags *pflag.FlagSet, plan measure.Plan) (string, error) {
	dir := plan.Out
	if dir == "" {
		if dir = results.Newest(func(m *results.Manifest) bool { return !m.Finished }); dir == "" {
			return "", fmt.Errorf("%s has no unfinished run; name one with --out", results.RunsDir)
		}
	}
	m, err := results.ReadManifest(dir)
	if err != nil {
		return "", err
	}
	for _, setting := range [][2]string{
		{"preset", m.Preset}, {"game", "[" + strings.Join(m.Games, ",") + "]"}, {"filter", m.Filter},
		{"tags", m.WithTags}, {"shard", m.Shard}, {"rounds", fmt.Sprint(m.Rounds)}, {"seed", fmt.Sprint(m.Seed)}, {"note", m.Note},
		{"time-limit", time.Duration(m.TimeLimit * float64(time.Second)).String()},
	} {
		if flag := flags.Lookup(setting[0]); flag.Changed && !strings.EqualFold(flag.Value.String(), setting[1]) && textfile.WithoutPaths(flag.Value.String()) != setting[1] {
			return "", fmt.Errorf("--resume cannot change --%s: the run in %s has %q", flag.Name, dir, setting[1])
		}
	}
	if plan.AskedBuilds != nil && !slices.Equal(plan.AskedBuilds, m.AskedBuilds) {
		return "", fmt.Errorf("--resume cannot change --builds: the run in %s has %q", dir, strings.Join(m.AskedBuilds, ","))
	}
	if len(plan.Packages) > 0 && !slices.Equal(plan.Packages, m.Packages) {
		return "", fmt.Errorf("--resume cannot change the packages: the run in %s has %q", dir, strings.Join(m.Packages, " "))
	}
	if flags.Changed("languages") && !slices.Equal(plan.Languages, m.Languages) {
		return "", fmt.Errorf("--resume cannot change --languages: the run in %s has %q", dir, strings.Join(m.Languages, ","))
	}
	return dir, nil
}

// summaryLines leaves room in 60 lines for a run's progress, and for what follows the summary.
const summaryLines = 44

// finishRun writes the reports before it prints, since a closed standard output ends the process.
func finishRun(cmd *cobra.Command, dir string, catalog results.Catalog) error {
	sets, err := analyse([]string{dir}, compare.Options{Catalog: catalog})
	if err != nil {
		return err
	}
	filesErr := render.WriteFiles(sets, dir)
	summary, err := render.Summary(sets[0], summaryLines)
	if err == nil {
		err = printf(cmd, "%s", summary)
	}
	if err == nil && len(sets[0].Packages) == 0 {
		err = compareWithReference(cmd, sets[0])
	}
	if filesErr != nil {
		return errors.Join(err, fmt.Errorf("%w\nThe run is finished and its samples are saved. To make its reports: %s",
			filesErr, shellWords([]string{program.Name(), "report", dir, "--out", dir})))
	}
	return cmp.Or(err, printf(cmd, "\nThe full report is %s\n", textfile.Printable(filepath.Join(dir, "report.html"))))
}

func compareWithReference(cmd *cobra.Command, set *compare.Set) error {
	reference, err := analyse([]string{builtInPath}, compare.Options{})
	if err != nil {
		return err
	}
	return printf(cmd, "%s", render.AgainstReference(set, reference[0]))
}

var plainWord = regexp.MustCompile(`^[\w./=,:+-]+$`)

// shellWords writes a command so that a POSIX shell reads the same words back.
func shellWords(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
