package footprint

import (
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
)

func TestEachByteCountsOnce(t *testing.T) {
	type board struct {
		cells  []uint16
		rows   [2][]uint16
		shared *[1000]byte
		self   any
	}
	shared := new([1000]byte)
	construct := func() any {
		b := &board{cells: make([]uint16, 50, 99), shared: shared}
		b.rows, b.self = [2][]uint16{b.cells[:25], b.cells[20:]}, b
		return b
	}
	own := int(unsafe.Sizeof(board{})) + 100
	assert.Equal(t, own+1000, Of(construct()))
	assert.Equal(t, own, OfEach(construct))
	assert.Equal(t, 1000, Of(shared, shared[10:20], (*board)(nil)))
}
