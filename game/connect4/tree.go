package connect4

// Tree is the article's experiment: the game tree, enumerated depth first into a
// table, each position once and mirror images merged.
type Tree interface {
	// Grow fills the empty table until it holds limit positions, is full, or
	// goOn, unless nil, returns false. goOn hears of every 1,024th position.
	Grow(limit int, goOn func(stored int) bool)
	// Reset empties the table.
	Reset()
	// Contains reports whether the table holds a position, as it is and not mirrored.
	// The board must be of the tree's own implementation.
	Contains(board Board) bool
	// Stats returns the number of positions and the probes that they took.
	Stats() (stored int, probes Probes)
	// Digest sums up the positions, outcomes and links, wherever they are stored.
	Digest() uint64
}

// TreeOptions are the three things that vary besides the representation.
type TreeOptions struct {
	Hash            Hash
	Strategy        Strategy
	Slots, Capacity int
}

// Stats returns the number of positions and the probes that they took.
func (t *Table[Position]) Stats() (int, Probes) { return t.Len, t.Probes }

// DigestBy is Tree.Digest, given a position's key.
func (t *Table[Position]) DigestBy(key func(*Position) Key) (sum uint64) {
	for i := range t.Entries {
		entry := &t.Entries[i]
		if !entry.used {
			continue
		}
		digest := mix(uint64(key(&entry.Position))<<2 | uint64(entry.Outcome))
		for _, link := range entry.Next {
			if digest = mix(digest + 1); link != 0 {
				digest ^= uint64(key(&t.Entries[link-1].Position))
			}
		}
		sum += mix(digest)
	}
	return sum
}

// Budget says when a tree must stop growing.
type Budget struct {
	Limit int
	GoOn  func(stored int) bool
}

// Allows reports whether a tree that has just stored a position may store more.
func (b *Budget) Allows(stored int) bool {
	return stored < b.Limit && (stored%1024 != 0 || b.GoOn == nil || b.GoOn(stored))
}
