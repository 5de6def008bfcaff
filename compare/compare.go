// Package compare lists the implementations of each game and checks that they
// agree. The property tests and `boardbench verify` run the same checks.
package compare

import (
	"fmt"
	"reflect"
)

// Impl is a named implementation. New is its constructor.
type Impl[Constructor any] struct {
	Name string
	New  Constructor
}

// Source supplies the choices that make up a random case. A *rand.Rand of
// math/rand/v2 is one. Smaller numbers mean simpler cases, so that a property
// test can shrink a failure.
type Source interface {
	IntN(n int) int
}

// Game is an entry in the catalogue.
type Game struct {
	Name string
	// Impls names those that play the whole game on this CPU: array first, the fastest last.
	Impls []string
	// Check plays one random case on all of them and describes any disagreement.
	Check func(Source) error
}

// Games returns the catalogue.
func Games() []Game {
	return []Game{
		newGame("tenten", Tenten(), checkTenten),
		newGame("chess", Chess(), checkChess),
		newGame("life", Life(), checkLife),
		newGame("connect4", Connect4(), checkConnect4),
		newGame("gomoku", Gomoku(), checkGomoku),
		newGame("tomek", Tomek(), checkTomek),
		newGame("cube", Cube(), checkCube),
	}
}

func newGame[C any](name string, impls []Impl[C], check func(Source, []Impl[C]) error) Game {
	game := Game{Name: name, Check: func(source Source) error { return check(source, impls) }}
	for _, impl := range impls {
		game.Impls = append(game.Impls, impl.Name)
	}
	return game
}

// panel holds one board of each implementation, all in the same position, and
// remembers the first time that they disagree.
type panel[Board any] struct {
	names  []string
	boards []Board
	err    error
}

func newPanel[C, Board any](impls []Impl[C], build func(C) Board) *panel[Board] {
	p := new(panel[Board])
	for _, impl := range impls {
		p.join(impl.Name, build(impl.New))
	}
	return p
}

func (p *panel[Board]) join(name string, board Board) {
	p.names, p.boards = append(p.names, name), append(p.boards, board)
}

// agree asks every board the same question and returns the first board's answer.
func agree[Board, Answer any](p *panel[Board], question string, ask func(Board) Answer) (want Answer) {
	if p.err != nil {
		return want
	}
	want = ask(p.boards[0])
	for i := 1; i < len(p.boards); i++ {
		if got := ask(p.boards[i]); !reflect.DeepEqual(got, want) {
			p.err = fmt.Errorf("%s and %s disagree on %s\n%s:\n%v\n%s:\n%v",
				p.names[0], p.names[i], question, p.names[0], want, p.names[i], got)
			break
		}
	}
	return want
}

// failure adds the position to the panel's disagreement, if it has one.
func (p *panel[Board]) failure(position any) error {
	if p.err == nil {
		return nil
	}
	return fmt.Errorf("%w\nin this position:\n%v", p.err, position)
}

func pick[T any](source Source, choices []T) T { return choices[source.IntN(len(choices))] }
