package table

// Stats returns the number of positions and the probes that they took.
func (t *Table[Position, Outcome, Key]) Stats() (int, Probes) { return t.Len, t.Probes }

// DigestBy sums up the positions, outcomes and links, given a position's key.
func (t *Table[Position, Outcome, Key]) DigestBy(key func(*Position) Key) (sum uint64) {
	for i := range t.Entries {
		entry := &t.Entries[i]
		if !entry.used {
			continue
		}
		digest := Mix(uint64(key(&entry.Position))<<2 | uint64(entry.Outcome))
		for _, link := range entry.Next {
			if digest = Mix(digest + 1); link != 0 {
				digest ^= uint64(key(&t.Entries[link-1].Position))
			}
		}
		sum += Mix(digest)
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

// Mix makes each bit of its result depend on every bit of x. Its constants are SplitMix64's.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
