package gomoku

import (
	array "github.com/boardbench/boardbench/array/gomoku"
	"github.com/boardbench/boardbench/bench/internal/tasks"
	bitboard "github.com/boardbench/boardbench/bitboard/gomoku"
	"github.com/boardbench/boardbench/game/gomoku"
	"github.com/boardbench/boardbench/suite"
)

func impls() []impl {
	return []impl{{
		Name: "array", Family: suite.Array, Source: "array/gomoku/board.go",
		About:  "A byte a cell; walks along the lines from each stone.",
		Tables: tasks.Reading(tasks.ByOps{"search search-sized": "worths"}, array.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"search", "search-sized"}, About: "Counts the stones near each cell, and walks each candidate's eight half lines.", Source: "array/gomoku/search.go"},
		},
		Kit: KitOf(Loops[array.Board]{
			New:        array.New,
			Searchable: searchable(array.NewSearchable),
			Scan: func(b, empty *array.Board, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.Count(s.Side)
				})
			},
			LastMove: func(b, empty *array.Board, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.CountThrough(s.Point, s.Side)
				})
			},
		}),
	}, {
		Name: "array-tuned", Family: suite.Array, Source: "array/gomoku/tuned.go",
		About: "Keeps each run's length at its two ends, and adds the runs that a stone makes to a total.",
		Tables: tasks.Reading(tasks.ByOps{
			"last-move scan scan-sized": "joins",
			"search search-sized":       "lineWorths placings points removals",
		}, array.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"search", "search-sized"}, About: "Keeps each empty cell's half lines and worth; a move updates at most eight cells.", Source: "array/gomoku/tuned_search.go"},
		},
		Kit: KitOf(Loops[array.Tuned]{
			New:        array.NewTuned,
			Searchable: searchable(array.NewTunedSearchable),
			Scan: func(b, empty *array.Tuned, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.Count(s.Side)
				})
			},
			LastMove: func(b, empty *array.Tuned, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.CountThrough(s.Point, s.Side)
				})
			},
		}),
	}, {
		Name: "bitboard-plain", Family: suite.Bitboard, Source: "bitboard/gomoku/plain.go",
		About:  "A word for each side's stones on each line; shifts find the runs along it.",
		Tables: tasks.Reading(tasks.ByOps{"search search-sized": "plainWorths"}, bitboard.TableBytes),
		Variations: []suite.Variation{{
			Ops: []string{"search", "search-sized"}, Source: "bitboard/gomoku/plain_search.go",
			About: "Finds the candidates a row at a time, and looks up both sides' stones on each one's four lines.",
		}},
		Kit: KitOf(Loops[bitboard.Plain]{
			New:        bitboard.NewPlain,
			Searchable: searchable(bitboard.NewPlainSearchable),
			Scan: func(b, empty *bitboard.Plain, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.Count(s.Side)
				})
			},
			LastMove: func(b, empty *bitboard.Plain, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.CountThrough(s.Point, s.Side)
				})
			},
		}),
	}, {
		Name: "bitboard-windows9", Family: suite.Bitboard, Source: "bitboard/gomoku/windows9.go",
		About:  "The Gobang article's nine 8x8 windows, updated with each stone, with edge masks added.",
		Tables: tasks.Reading(tasks.ByOps{"last-move scan": "nineBits nineFirsts windowSteps"}, bitboard.TableBytes),
		Skips: []suite.Exception{
			{Ops: []string{"search"}, Reason: "The Gobang article's windows find runs, and give no way to value a move."},
			{Ops: []string{"scan-sized", "search-sized"}, Reason: "The Gobang article's windows fit 15x15 alone."},
		},
		Kit: KitOf(Loops[bitboard.Windows9]{
			New: standardOnly[bitboard.Windows9],
			Scan: func(b, empty *bitboard.Windows9, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.Count(s.Side)
				})
			},
			LastMove: func(b, empty *bitboard.Windows9, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.CountThrough(s.Point, s.Side)
				})
			},
		}),
	}, {
		Name: "bitboard-windows4", Family: suite.Bitboard, Source: "bitboard/gomoku/windows4.go",
		About:  "The Gobang article's four 8x8 windows, built around the last move, with edge masks added.",
		Tables: tasks.Reading(tasks.ByOps{"last-move": "fourFirsts windowSteps"}, bitboard.TableBytes),
		Only:   suite.Exception{Ops: []string{"last-move"}, Reason: "Its windows show nothing but the last move's surroundings."},
		Kit: KitOf(Loops[bitboard.Windows4]{
			New: standardOnly[bitboard.Windows4],
			LastMove: func(b, empty *bitboard.Windows4, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.CountThrough(s.Point, s.Side)
				})
			},
		}),
	}, {
		Name: "bitboard", Family: suite.Bitboard, Source: "bitboard/gomoku/board.go",
		About: "Gives every line a bit position, so that a run in any direction is an AND of successive words.",
		Tables: tasks.Reading(tasks.ByOps{
			"last-move":           "lanes runsThrough",
			"scan scan-sized":     "lanes",
			"search search-sized": "lanes worths",
		}, bitboard.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"search", "search-sized"}, About: "Finds the candidates a row at a time, and looks up each one's four lines in a table.", Source: "bitboard/gomoku/search.go"},
		},
		Kit: KitOf(Loops[bitboard.Board]{
			New:        bitboard.New,
			Searchable: searchable(bitboard.NewSearchable),
			Scan: func(b, empty *bitboard.Board, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.Count(s.Side)
				})
			},
			LastMove: func(b, empty *bitboard.Board, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.CountThrough(s.Point, s.Side)
				})
			},
		}),
	}, {
		Name: "bitboard-tuned", Family: suite.Bitboard, Source: "bitboard/gomoku/tuned.go",
		About: "Keeps each line in a word, looks up the runs that a stone makes, and adds them to a total.",
		Tables: tasks.Reading(tasks.ByOps{
			"last-move scan scan-sized": "joins",
			"search search-sized":       "lineWorths pairs placings points steps",
		}, bitboard.TableBytes),
		Variations: []suite.Variation{
			{Ops: []string{"search", "search-sized"}, About: "Keeps each line in a word and each empty point's worth; a move updates at most eight points.", Source: "bitboard/gomoku/tuned_search.go"},
		},
		Kit: KitOf(Loops[bitboard.Tuned]{
			New:        bitboard.NewTuned,
			Searchable: searchable(bitboard.NewTunedSearchable),
			Scan: func(b, empty *bitboard.Tuned, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.Count(s.Side)
				})
			},
			LastMove: func(b, empty *bitboard.Tuned, in []Stone, out []gomoku.Counts) {
				suite.Each(in, out, func(s *Stone) gomoku.Counts {
					For(s, b, empty).Place(s.Point, s.Side)
					return b.CountThrough(s.Point, s.Side)
				})
			},
		}),
	}}
}

func standardOnly[Board any](size int) *Board {
	if size != gomoku.StandardSize {
		return nil
	}
	return new(Board)
}

// searchable keeps a constructor's nil from becoming an interface that is not nil.
func searchable[Board any, P interface {
	*Board
	gomoku.Searchable
}](construct func(size int) P) func(size int) gomoku.Searchable {
	return func(size int) gomoku.Searchable {
		if board := construct(size); board != nil {
			return board
		}
		return nil
	}
}
