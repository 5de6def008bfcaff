package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// tally sums the sizes of sets. AVX2 cannot count bits, so each vector is stored
// and counted a word at a time, by integer units that would otherwise stand idle.
//
// Words are slow to read just after their vector is written. So each set waits in a
// slot of its own, and is counted on the next turn of the loop, or at the end. That
// holds for an add that is skipped too: its slot just waits longer.
type tally struct {
	sums    [lanes]reg.Register
	waiting []operand.Mem
	used    int
}

func newTally(sets int) *tally {
	var t tally
	for lane := range t.sums {
		t.sums[lane] = build.GP64()
		build.XORQ(t.sums[lane], t.sums[lane])
	}
	nothing := load(constant(0))
	for range sets {
		t.waiting = append(t.waiting, park(nothing))
	}
	return &t
}

func (t *tally) add(set vector) {
	slot := t.waiting[t.used]
	t.used++
	t.count(slot)
	build.VMOVDQA(set, slot)
}

func (t *tally) count(slot operand.Mem) {
	for lane, sum := range t.sums {
		size := build.GP64()
		build.POPCNTQ(slot.Offset(lane*wordBytes), size)
		build.ADDQ(size, sum)
	}
}

func (t *tally) total() reg.Register {
	build.Comment("Count the sets that still wait.")
	for _, slot := range t.waiting {
		t.count(slot)
	}
	for _, sum := range t.sums[1:] {
		build.ADDQ(sum, t.sums[0])
	}
	return t.sums[0]
}
