// Package bench lists the built-in games. Each is declared in a package of its own,
// below this one, and `go test -bench` here runs the workloads of them all.
package bench

import (
	_ "embed" // for the table of lines
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/boardbench/boardbench/bench/chess"
	"github.com/boardbench/boardbench/bench/connect4"
	"github.com/boardbench/boardbench/bench/cube"
	"github.com/boardbench/boardbench/bench/gomoku"
	"github.com/boardbench/boardbench/bench/life"
	"github.com/boardbench/boardbench/bench/othello"
	"github.com/boardbench/boardbench/bench/tenten"
	"github.com/boardbench/boardbench/bench/tomek"
	"github.com/boardbench/boardbench/suite"
)

// linesTable has each implementation's lines of code, by workload.
//
//go:generate ../scripts/lines.sh
//go:embed lines.json
var linesTable []byte

// Games returns the built-in games and some additions, resolved. An addition with the type of kit
// and the name of a built-in game extends it, and so takes its place. It is cheap: inputs are
// built when first measured.
func Games(additions ...suite.AnyGame) ([]suite.Resolved, error) {
	builtIn := append([]suite.AnyGame{
		tenten.Game(), chess.Game(), life.Game(), connect4.Game(), gomoku.Game(), tomek.Game(), cube.Game(), othello.Game(),
	}, calibrationGames()...)
	games, err := suite.Resolve(builtIn...)
	var lines map[string]map[string]int
	if err := errors.Join(err, json.Unmarshal(linesTable, &lines)); err != nil {
		return nil, err
	}
	added, err := suite.Resolve(additions...)
	for i, game := range added {
		switch at := slices.IndexFunc(games, func(g suite.Resolved) bool { return g.Name == game.Name }); {
		case at < 0:
			games = append(games, game)
		case reflect.TypeOf(builtIn[at]) == reflect.TypeOf(additions[i]):
			games[at] = game
		default:
			return nil, fmt.Errorf("game %q is declared twice", game.Name)
		}
	}
	for _, game := range games {
		for i, w := range game.Workloads {
			game.Workloads[i].Lines = lines[w.ID()]
		}
	}
	return games, err
}
