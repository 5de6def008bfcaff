package connect4

import (
	"github.com/boardbench/boardbench/game/connect4"
	"github.com/boardbench/boardbench/internal/connect4/table"
)

type tree struct {
	*table.Table[connect4.Key, connect4.Outcome, connect4.Key]
	connect4.TreeOptions
	budget table.Budget
}

// NewTree returns an empty game tree that stores one word for a position.
func NewTree(options connect4.TreeOptions) connect4.Tree {
	return &tree{Table: table.New[connect4.Key, connect4.Outcome, connect4.Key](options.Strategy, options.Slots, options.Capacity), TreeOptions: options}
}

func (t *tree) find(key connect4.Key) table.Place {
	var first, second uint64
	if t.Strategy != connect4.GoMap {
		first, second = hashes(key, t.Hash)
	}
	return t.Find(&key, first, second)
}

func (t *tree) Contains(board connect4.Board) bool { return t.find(board.(*Board).Key()).Found }

func (t *tree) Grow(limit int, goOn func(int) bool) {
	t.budget = table.Budget{Limit: limit, GoOn: goOn}
	var board Board
	key := board.Key()
	if root := t.find(key); t.Insert(root, &key, connect4.Playing) && t.budget.Allows(1) {
		t.expand(board, root.Index)
	}
}

// expand returns false when the tree must stop growing.
func (t *tree) expand(board Board, parent int32) bool {
	for column := range width {
		if move := board.playable() & columnCells(column); move != 0 && !t.visit(board.after(move), &t.Entries[parent].Next[column]) {
			return false
		}
	}
	return true
}

func (t *tree) visit(board Board, link *int32) bool {
	key := board.Key()
	place := t.find(key)
	if !place.Found {
		if mirrored := t.find(connect4.Key(mirror(uint64(key)))); mirrored.Found {
			place = mirrored
		}
	}
	if *link = place.Index + 1; place.Found {
		return true
	}
	outcome := board.Outcome()
	return t.Insert(place, &key, outcome) && t.budget.Allows(t.Len) && (outcome != connect4.Playing || t.expand(board, place.Index))
}

func (t *tree) Digest() uint64 {
	return t.DigestBy(func(key *connect4.Key) connect4.Key { return *key })
}
