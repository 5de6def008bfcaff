// Package cli is the command line. Results go to standard output; progress and
// warnings go to standard error.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/internal/measure"
	"github.com/boardbench/boardbench/internal/program"
	"github.com/boardbench/boardbench/internal/textfile"
	"github.com/boardbench/boardbench/suite"
)

const (
	exitFinding     = 1
	exitUnusable    = 2
	exitInterrupted = 130
)

// finding is an error that is a result: a mismatch, a regression, a stale figure.
type finding struct{ error }

// Main runs the command in os.Args, on the built-in games and some additions, and
// returns its exit status.
func Main(additions ...suite.AnyGame) int {
	games, err := bench.Games(additions...)
	if err == nil {
		err = rootCommand(games).Execute()
	}
	if errors.Is(err, context.Canceled) {
		fmt.Fprintln(os.Stderr, program.Name()+": interrupted")
		return exitInterrupted
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, program.Name()+":", textfile.PrintableLines(err.Error()))
	}
	return statusOf(err)
}

func statusOf(err error) int {
	switch _, found := errors.AsType[finding](err); {
	case err == nil:
		return 0
	case found || errors.Is(err, measure.ErrMismatch) || errors.Is(err, measure.ErrLeftOut):
		return exitFinding
	}
	return exitUnusable
}

func rootCommand(games []suite.Resolved) *cobra.Command {
	root := &cobra.Command{
		Use:   program.Name(),
		Short: "How much faster is a bitboard than an array, for which work, and how sure are we?",
		Example: `  boardbench run --preset quick
  boardbench report reports/runs --format markdown`,
		Version:       "see the template",
		SilenceErrors: true, SilenceUsage: true,
	}
	// The template runs only for --version, so other commands never wait for git.
	cobra.AddTemplateFunc("build", func() string { return program.Version(context.Background()) })
	root.SetVersionTemplate("{{.Name}} {{build}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	root.CompletionOptions.HiddenDefaultCmd = true
	catalog := measure.Catalog(games)
	addGroup(root, "Measuring and reporting:", runCommand(catalog), reportCommand(catalog), explainCommand(catalog), diffCommand(catalog), citeCommand(catalog),
		embedCommand(catalog), verifyCommand(games), listCommand(games))
	var playing []*cobra.Command
	for _, game := range games {
		if command, ok := gameCommands[game.Name]; ok {
			playing = append(playing, command(game))
		}
	}
	addGroup(root, "Games:", playing...)
	root.AddCommand(&cobra.Command{
		Use: measure.WorkerCommand, Hidden: true, Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return measure.Serve(games) },
	})
	nameInExamples(root)
	return root
}

// nameInExamples has the help of another module's program show that program's name.
func nameInExamples(cmd *cobra.Command) {
	cmd.Example = strings.ReplaceAll(cmd.Example, " boardbench ", " "+program.Name()+" ")
	for _, sub := range cmd.Commands() {
		nameInExamples(sub)
	}
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// takes checks a command's arguments against their names. A name in brackets is
// optional, and one that ends in "..." repeats.
func takes(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < len(names) && !strings.HasPrefix(names[len(args)], "[") {
			return fmt.Errorf("%s is missing (see %s --help)", strings.TrimSuffix(names[len(args)], "..."), cmd.CommandPath())
		}
		if len(args) > len(names) && (len(names) == 0 || !strings.HasSuffix(names[len(names)-1], "...")) {
			return fmt.Errorf("unexpected argument %q (see %s --help)", args[len(names)], cmd.CommandPath())
		}
		return nil
	}
}

// oneOf returns the place of a value among a flag's choices, whatever its case.
func oneOf(what, value string, choices ...string) (int, error) {
	for i, choice := range choices {
		if strings.EqualFold(choice, value) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("unknown %s %q; there are: %s", what, value, strings.Join(choices, ", "))
}

func within(flag string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("--%s must be from %d to %d, not %d", flag, low, high, value)
	}
	return nil
}

func printJSON(cmd *cobra.Command, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return printf(cmd, "%s\n", encoded)
}

// printf, inform and Main write all that may hold words from a file, and let none of it steer the terminal.
func printf(cmd *cobra.Command, format string, args ...any) error {
	_, err := io.WriteString(cmd.OutOrStdout(), textfile.PrintableLines(fmt.Sprintf(format, args...)))
	return err
}

func inform(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrln(textfile.Printable(fmt.Sprintf(format, args...)))
}

func warn(cmd *cobra.Command, format string, args ...any) { inform(cmd, "warning: "+format, args...) }
