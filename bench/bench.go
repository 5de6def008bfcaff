// Package bench lists the built-in games. Each is declared in a package of its own,
// below this one, and `go test -bench` here runs the workloads of them all.
package bench

import (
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

// Declarations returns every game. It is cheap: inputs are built when first measured.
func Declarations() []suite.AnyGame {
	return append([]suite.AnyGame{
		tenten.Game(), chess.Game(), life.Game(), connect4.Game(), gomoku.Game(), tomek.Game(), cube.Game(), othello.Game(),
	}, calibrationGames()...)
}
