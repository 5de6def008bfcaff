package cli

import (
	"reflect"
	"slices"

	"github.com/spf13/cobra"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/internal/lineup"
	"github.com/boardbench/boardbench/suite"
)

// gameCommands has the commands of the games that have any.
var gameCommands = map[string]func(lineup.Game) *cobra.Command{
	"tenten":   tentenCommand,
	"chess":    chessCommand,
	"life":     lifeCommand,
	"connect4": connect4Command,
	"gomoku":   gomokuCommand,
	"tomek":    tomekCommand,
	"cube":     cubeCommand,
	"othello":  othelloCommand,
}

// allGames returns the built-in games and some additions. An addition with the name and
// the type of kit of a built-in game extends it, and so takes its place.
func allGames(additions ...suite.AnyGame) ([]lineup.Game, error) {
	games, extended := bench.Declarations(), map[int]bool{}
	builtIn := len(games)
	for _, addition := range additions {
		at := slices.IndexFunc(games[:builtIn], func(g suite.AnyGame) bool {
			return reflect.TypeOf(g) == reflect.TypeOf(addition) && g.Any().Name == addition.Any().Name
		})
		if at < 0 || extended[at] {
			games = append(games, addition)
		} else {
			games[at], extended[at] = addition, true
		}
	}
	return lineup.Resolve(games...)
}
