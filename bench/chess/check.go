package chess

import (
	"errors"
	"fmt"
	"slices"

	"github.com/boardbench/boardbench/game/chess"
	"github.com/boardbench/boardbench/suite"
)

func check(source suite.Source, impls []impl) error {
	position := randomPosition(source)
	return errors.Join(walk(source, players(impls), position, source.IntN(60)), searchAlike(source, searchers(impls), position))
}

func searchers(impls []impl) []impl {
	return suite.Having(impls, func(k Kit) bool { return k.Line != nil })
}

// searchAlike compares the first few thousand nodes of a search, and then the boards that it leaves.
func searchAlike(source suite.Source, impls []impl, position chess.Position) error {
	searcher := chess.NewSearcher(uint8(source.IntN(10)))
	searcher.MaterialOnly = source.IntN(4) == 3
	p := suite.NewPanel(impls, func(k Kit) chess.Searchable { return k.Line() })
	suite.Agree(p, "a search's score, nodes and variation", func(line chess.Searchable) string {
		ticks := 0
		searcher.Tick = func(float64) bool {
			ticks++
			return ticks < 8
		}
		return fmt.Sprint(searcher.Search(line, position, chess.MaxDepth))
	})
	suite.Agree(p, "the captures and the activity", func(line chess.Searchable) []any {
		return []any{slices.Sorted(slices.Values(line.Captures(nil))), line.Activity()}
	})
	return p.Failure(position.Diagram() + position.String())
}

func players(impls []impl) []impl {
	return suite.Having(impls, func(k Kit) bool { return k.New != nil })
}

func walk(source suite.Source, impls []impl, position chess.Position, plies int) error {
	p := suite.NewPanel(impls, func(k Kit) chess.Board {
		board := k.New()
		board.Load(position)
		return board
	})
	for ply := 0; ; ply++ {
		moves := suite.Agree(p, "the legal moves", func(b chess.Board) []chess.Move {
			return slices.Sorted(slices.Values(b.Moves(nil)))
		})
		suite.Agree(p, "check and the attacked squares", func(b chess.Board) []any {
			return []any{b.InCheck(), b.Attacked(chess.White), b.Attacked(chess.Black)}
		})
		suite.Agree(p, "perft 1, perft 2 and perft 2 played", func(b chess.Board) []uint64 {
			return []uint64{b.Perft(1), b.Perft(2), b.PerftPlayed(2)}
		})
		if !p.Agrees() || len(moves) == 0 || ply == plies {
			break
		}
		move := pickMove(source, moves)
		after := suite.Agree(p, "the position after "+move.String(), func(b chess.Board) chess.Position {
			b.Play(move)
			return b.Position()
		})
		if p.Agrees() {
			position = after
		}
	}
	return p.Failure(position.Diagram() + position.String())
}

// pickMove favours the special moves, where the faults are.
func pickMove(source suite.Source, moves []chess.Move) chess.Move {
	special := slices.DeleteFunc(slices.Clone(moves), func(m chess.Move) bool { return m.Kind() == chess.Ordinary })
	if len(special) > 0 && source.IntN(3) == 2 {
		return suite.Pick(source, special)
	}
	return suite.Pick(source, moves)
}

// randomPosition scatters pieces around a set-up for castling, en passant or
// promotion. A piece that would make the position unplayable is left out.
func randomPosition(source suite.Source) chess.Position {
	p := chess.Position{ToMove: chess.Color(source.IntN(2)), Castling: 15, Clock: chess.Clock{Number: 1}}
	const e1, e8 = 4, 60
	kings := [2]int{e1, e8}
	if source.IntN(3) > 0 {
		if a, b := source.IntN(64), source.IntN(64); max(a/8-b/8, b/8-a/8, a%8-b%8, b%8-a%8) > 1 {
			kings = [2]int{a, b}
		}
	}
	p.Squares[kings[chess.White]], p.Squares[kings[chess.Black]] = chess.King, chess.King.Of(chess.Black)
	// add takes a square as the side to move sees it.
	add := func(square int, kind chess.Piece, side chess.Color) {
		if square ^= 56 * int(p.ToMove); p.Squares[square] == chess.Empty {
			p.Squares[square] = kind.Of(side)
			if _, _, err := chess.ParseFEN(p.String()); err != nil {
				p.Squares[square] = chess.Empty
			}
		}
	}
	us, them := p.ToMove, p.ToMove^1
	for _, corner := range []int{0, 7} {
		if kings == [2]int{e1, e8} && source.IntN(4) > 0 {
			add(corner, chess.Rook, us)
			add(56+corner, chess.Rook, them)
		}
	}
	if file := source.IntN(12) - 4; file >= 0 {
		p.EnPassant = chess.Square((40 + file) ^ 56*int(us))
		add(32+file, chess.Pawn, them)
		for range 2 {
			add(32+min(max(file+2*source.IntN(2)-1, 0), 7), chess.Pawn, us)
		}
	}
	for range source.IntN(3) {
		add(48+source.IntN(8), chess.Pawn, us)
	}
	for range source.IntN(20) {
		add(source.IntN(64), chess.Pawn+chess.Piece(source.IntN(5)), chess.Color(source.IntN(2)))
	}
	p, _, _ = chess.ParseFEN(p.String()) // drops the rights that the pieces contradict
	return p
}
