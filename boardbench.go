// Package boardbench is the whole program, for a module that adds games or techniques
// of its own. Package suite declares them, and docs/extending.md shows how.
package boardbench

import (
	"os"

	"github.com/boardbench/boardbench/internal/cli"
	"github.com/boardbench/boardbench/suite"
)

// Main runs the command in os.Args, and exits. It knows the built-in games and the
// additions: new games, and built-in ones extended by [suite.Game.With].
//
// Call it from the main function of a main package that does nothing else: to measure,
// it builds that package again and starts it as a worker.
func Main(additions ...suite.AnyGame) { os.Exit(cli.Main(additions...)) }
