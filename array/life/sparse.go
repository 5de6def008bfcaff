package life

import (
	"slices"

	"github.com/boardbench/boardbench/game/life"
)

// A sparse cell's byte is the number of live cells in its 3x3 block, plus these flags.
const (
	alive   = 16
	listed  = 32 // it is in the list of those due to change
	outside = 64 // it is in the halo of a plane, and never changes
)

// Sparse is an array that looks only around the last generation's changes: a cell whose
// block is as it was stays as it is. Its time goes with the changes, and not with the grid.
type Sparse struct {
	life.Bounds
	stride int
	cells  []byte    // in reading order, inside a halo that a torus does not use
	flips  [256]byte // 1 for each byte whose cell changes next, and is not listed yet

	// due lists the places of the cells that change next. It and spare have room for every cell and one more.
	due, spare []uint32
}

// NewSparse returns the sparse array.
func NewSparse(bounds life.Bounds, rule life.Rule) *Sparse {
	checkBounds("NewSparse", bounds)
	stride, room := bounds.Width+2, bounds.Width*bounds.Height+1
	g := &Sparse{
		Bounds: bounds, stride: stride, cells: make([]byte, stride*(bounds.Height+2)),
		due: make([]uint32, 0, room), spare: make([]uint32, 0, room),
	}
	for n := range 9 {
		if rule.Next(false, n) {
			g.flips[n] = 1
		}
		if !rule.Next(true, n) {
			g.flips[alive+1+n] = 1 // its block counts the cell itself
		}
	}
	g.Load(life.NewBitmap(bounds.Width, bounds.Height))
	return g
}

func (g *Sparse) row(y int) []byte { return g.cells[g.place(0, y):][:g.Width] }

func (g *Sparse) place(x, y int) int { return (y+1)*g.stride + x + 1 }

// Load replaces the cells. With no last generation to go by, it looks at them all.
func (g *Sparse) Load(from *life.Bitmap) {
	checkLoad(g.Bounds, from)
	for at := range g.cells {
		g.cells[at] = outside
	}
	for y := range g.Height {
		clear(g.row(y))
	}
	for x, y := range from.Live() {
		g.flip(uint32(g.place(x, y)))
	}
	g.due = g.due[:0]
	for at, cell := range g.cells {
		if g.flips[cell] == 1 {
			g.due = append(g.due, uint32(at))
		}
	}
}

// Bitmap returns the cells.
func (g *Sparse) Bitmap() *life.Bitmap {
	to := life.NewBitmap(g.Width, g.Height)
	for y := range g.Height {
		for x, cell := range g.row(y) {
			if cell&alive != 0 {
				to.Set(x, y)
			}
		}
	}
	return to
}

// Snapshot returns a function that puts the cells back as they are now.
func (g *Sparse) Snapshot() func() {
	cells, due := slices.Clone(g.cells), slices.Clone(g.due)
	return func() {
		life.Restore(g.cells, cells)
		g.due = append(g.due[:0], due...)
	}
}

// Bytes is the memory that the cells and both lists take. A small pattern touches little of the lists.
func (g *Sparse) Bytes() int { return len(g.cells) + 4*(cap(g.due)+cap(g.spare)) }

// Step advances some generations, on one thread.
func (g *Sparse) Step(generations, _ int) {
	for range generations {
		for _, at := range g.due {
			g.flip(at)
		}
		g.due, g.spare = g.dueAround(g.due), g.due
	}
}

// flip changes a cell, and the count of every cell in its block.
func (g *Sparse) flip(at uint32) {
	cells := g.cells
	cells[at] = cells[at]&^listed ^ alive
	change := 2*(cells[at]&alive/alive) - 1 // 1 for a birth, and -1 for a death
	north, south, west, east := g.around(at)
	addToRow := func(middle int) {
		cells[middle+west] += change
		cells[middle] += change
		cells[middle+east] += change
	}
	addToRow(north)
	addToRow(int(at))
	addToRow(south)
}

// dueAround lists, in g.spare, the cells that change next among the blocks of some that just have.
func (g *Sparse) dueAround(changed []uint32) []uint32 {
	cells, due, n := g.cells, g.spare[:cap(g.spare)], 0
	// Plainly: if the cell flips, mark it and append it. No CPU could predict that, so
	// every cell is written to the list, which grows only by those that flip.
	look := func(at int) {
		flips := g.flips[cells[at]]
		cells[at] |= flips * listed
		due[n] = uint32(at)
		n += int(flips)
	}
	for _, at := range changed {
		north, south, west, east := g.around(at)
		lookAtRow := func(middle int) {
			look(middle + west)
			look(middle)
			look(middle + east)
		}
		lookAtRow(north)
		lookAtRow(int(at))
		lookAtRow(south)
	}
	return due[:n]
}

// around returns the places above and below one, and the steps to the columns on either side.
func (g *Sparse) around(at uint32) (north, south, west, east int) {
	x, y := int(at%uint32(g.stride)), int(at/uint32(g.stride))
	up, down := g.steps(y, g.Height)
	west, east = g.steps(x, g.Width)
	return int(at) + up*g.stride, int(at) + down*g.stride, west, east
}

// steps leads from row or column i, of 1 to last, to those on either side.
func (g *Sparse) steps(i, last int) (back, on int) {
	back, on = -1, 1
	if i == 1 && g.Torus {
		back = last - 1
	}
	if i == last && g.Torus {
		on = 1 - last
	}
	return back, on
}
