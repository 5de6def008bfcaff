package life

import "github.com/boardbench/boardbench/game/life"

// count is 64 numbers from 0 to 8, in binary: each word has one digit of them all.
type count struct{ ones, twos, fours, eights uint64 }

// plus adds 1 to the numbers whose bit is set in cells. A digit flips where a carry
// reaches it, and passes the carry on where it was 1.
func (n count) plus(cells uint64) count {
	toTwos := cells & n.ones
	toFours := toTwos & n.twos
	toEights := toFours & n.fours
	return count{n.ones ^ cells, n.twos ^ toTwos, n.fours ^ toFours, n.eights ^ toEights}
}

// equals marks the numbers that are the same in both.
func (n count) equals(m count) uint64 {
	return ^((n.ones ^ m.ones) | (n.twos ^ m.twos) | (n.fours ^ m.fours) | (n.eights ^ m.eights))
}

// table has an entry for each number of neighbours with which a cell can be alive next.
type table []entry

// entry is the same for all 64 cells, so each of its words is all ones or 0.
type entry struct {
	neighbours     count
	born, survives uint64
}

func newTable(rule life.Rule) (next table) {
	const all = ^uint64(0)
	var neighbours count
	for n := range 9 {
		born, survives := all*uint64(rule.Birth>>n&1), all*uint64(rule.Survival>>n&1)
		if born|survives != 0 {
			next = append(next, entry{neighbours: neighbours, born: born, survives: survives})
		}
		neighbours = neighbours.plus(all)
	}
	return next
}

// west and east give each cell of word i its neighbour on that side. One comes from the next word along.
func west(row []uint64, i int) uint64 { return row[i]<<1 | row[i-1]>>63 }
func east(row []uint64, i int) uint64 { return row[i]>>1 | row[i+1]<<63 }

func (t table) stepRow(next, above, row, below []uint64) {
	// With equal lengths in sight, the compiler drops most bounds checks.
	above, row, below = above[:len(next)], row[:len(next)], below[:len(next)]
	for i := 1; i < len(next)-1; i++ {
		var neighbours count
		neighbours = neighbours.plus(west(above, i)).plus(above[i]).plus(east(above, i))
		neighbours = neighbours.plus(west(row, i)).plus(east(row, i))
		neighbours = neighbours.plus(west(below, i)).plus(below[i]).plus(east(below, i))
		var alive uint64
		for _, e := range t {
			alive |= neighbours.equals(e.neighbours) & (e.born&^row[i] | e.survives&row[i])
		}
		next[i] = alive
	}
}
