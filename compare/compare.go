// Package compare is a read-only view of the built-in games: the constructors of
// their implementations, and the checks that these agree. Package bench has the
// declarations.
package compare

import (
	"github.com/boardbench/boardbench/bench"
	chessbench "github.com/boardbench/boardbench/bench/chess"
	connect4bench "github.com/boardbench/boardbench/bench/connect4"
	cubebench "github.com/boardbench/boardbench/bench/cube"
	gomokubench "github.com/boardbench/boardbench/bench/gomoku"
	lifebench "github.com/boardbench/boardbench/bench/life"
	othellobench "github.com/boardbench/boardbench/bench/othello"
	tentenbench "github.com/boardbench/boardbench/bench/tenten"
	tomekbench "github.com/boardbench/boardbench/bench/tomek"
	"github.com/boardbench/boardbench/game/chess"
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/game/cube"
	"github.com/boardbench/boardbench/game/gomoku"
	"github.com/boardbench/boardbench/game/life"
	"github.com/boardbench/boardbench/game/othello"
	"github.com/boardbench/boardbench/game/tenten"
	"github.com/boardbench/boardbench/game/tomek"
	"github.com/boardbench/boardbench/internal/lineup"
	"github.com/boardbench/boardbench/suite"
)

// Impl is a named implementation. New is its constructor.
type Impl[Constructor any] struct {
	Name string
	New  Constructor
}

// Source supplies the choices that make up a random case.
type Source suite.Source

// Game is an entry in the catalogue.
type Game struct {
	Name string
	// Impls names those that play the whole game on this CPU: array first, the fastest last.
	Impls []string
	// Check plays one random case on all of them and describes any disagreement.
	Check func(Source) error
}

// Games returns the catalogue.
func Games() (games []Game) {
	for _, game := range lineup.MustResolve(bench.Declarations()...) {
		games = append(games, Game{game.Name, game.Players(), func(source Source) error { return game.Check(source) }})
	}
	return games
}

// constructors lists those that the game's kits have.
func constructors[Kit, C any](game suite.Game[Kit], of func(Kit) (construct C, ok bool)) (impls []Impl[C]) {
	for _, impl := range suite.Having(game.Impls, func(Kit) bool { return true }) {
		if construct, ok := of(impl.Kit); ok {
			impls = append(impls, Impl[C]{impl.Name, construct})
		}
	}
	return impls
}

// Connect4Kit is the constructors of one implementation of Connect Four.
type Connect4Kit struct {
	Board func() connect4.Board
	Rules func(connect4.Size) connect4.Rules
	Tree  func(connect4.TreeOptions) connect4.Tree
}

// Connect4 returns the implementations of Connect Four.
func Connect4() []Impl[Connect4Kit] {
	return constructors(connect4bench.Game(), func(k connect4bench.Kit) (Connect4Kit, bool) {
		return Connect4Kit{k.Board, k.Rules, k.Tree}, k.Board != nil
	})
}

// Connect4Solvers returns the solvers. Those of array and bitboard visit the same nodes.
func Connect4Solvers() []Impl[func(tableBits int) connect4.Solver] {
	return constructors(connect4bench.Game(), func(k connect4bench.Kit) (func(tableBits int) connect4.Solver, bool) {
		return k.Solver, k.Solver != nil
	})
}

// Tenten returns the implementations of 1010!.
func Tenten() []Impl[func() tenten.Board] {
	return constructors(tentenbench.Game(), func(k tentenbench.Kit) (func() tenten.Board, bool) { return k.New, k.New != nil })
}

// TentenPlanners returns the implementations that a player can think on.
func TentenPlanners() []Impl[func() tenten.Planner] {
	return constructors(tentenbench.Game(), func(k tentenbench.Kit) (func() tenten.Planner, bool) { return k.Planner, k.Planner != nil })
}

// Chess returns the implementations of chess.
func Chess() []Impl[func() chess.Board] {
	return constructors(chessbench.Game(), func(k chessbench.Kit) (func() chess.Board, bool) { return k.New, k.New != nil })
}

// Life returns the implementations of Life that run on this CPU.
func Life() []Impl[life.NewGrid] {
	return constructors(lifebench.Game(), func(k lifebench.Kit) (life.NewGrid, bool) { return k.New, k.New != nil })
}

// Gomoku returns the implementations of Gomoku's whole board. A constructor
// returns nil for a size that it does not take.
func Gomoku() []Impl[func(size int) gomoku.Board] {
	return constructors(gomokubench.Game(), func(k gomokubench.Kit) (func(size int) gomoku.Board, bool) { return k.New, k.New != nil })
}

// GomokuSearchables returns the implementations that can be searched.
func GomokuSearchables() []Impl[func(size int) gomoku.Searchable] {
	return constructors(gomokubench.Game(), func(k gomokubench.Kit) (func(size int) gomoku.Searchable, bool) {
		return k.Searchable, k.Searchable != nil
	})
}

// Tomek returns the implementations of Tic-Tac-Toe-Tomek.
func Tomek() []Impl[func() tomek.Board] {
	return constructors(tomekbench.Game(), func(k tomekbench.Kit) (func() tomek.Board, bool) { return k.New, k.New != nil })
}

// Cube returns the implementations of 3x3x3 tic-tac-toe.
func Cube() []Impl[func() cube.Board] {
	return constructors(cubebench.Game(), func(k cubebench.Kit) (func() cube.Board, bool) { return k.New, k.New != nil })
}

// Othello returns the implementations of Othello that run on this CPU.
func Othello() []Impl[func() othello.Board] {
	return constructors(othellobench.Game(), func(k othellobench.Kit) (func() othello.Board, bool) { return k.New, k.New != nil })
}
