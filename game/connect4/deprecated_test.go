package connect4

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// These use every field and method of the moved types, with the released signatures.

func TestTheDeprecatedTableStillWorks(t *testing.T) {
	var table interface {
		Find(*Key, uint64, uint64) Place
		Insert(Place, *Key, Outcome) bool
		Stats() (int, Probes)
		DigestBy(func(*Key) Key) uint64
		Reset()
	} = NewTable[Key](Strategy(0), 7, 7)
	key := Key(5)
	assert.True(t, table.Insert(table.Find(&key, 3, 0), &key, Draw))
	place, concrete := table.Find(&key, 3, 0), table.(*Table[Key])
	assert.Equal(t, []any{int32(3), true, 1}, []any{place.Index, place.Found, concrete.Len})
	assert.Equal(t, Probes{Inserts: 1, Longest: 1, All: 2}, concrete.Probes)
	assert.EqualExportedValues(t, Entry[Key]{Position: key, Next: [Width]int32{}, Outcome: Draw}, concrete.Entries[3])
	assert.Equal(t, []Strategy{0, 1, 2, 3, 4}, []Strategy{Linear, Quadratic, Double, Chaining, GoMap})

	budget := Budget{Limit: 2, GoOn: func(int) bool { return true }}
	assert.Equal(t, []bool{true, false}, []bool{budget.Allows(1), budget.Allows(2)})
}

func TestTheDeprecatedMemoStillWorks(t *testing.T) {
	memos, known := []Memo{NewMemo(4)}, Known{Low: -1, High: 2}
	memo := &memos[0]
	*memo.Slot(9) = known.Entry(9)
	assert.Equal(t, known, Recall(*memo.Slot(9), 9))
	memo.Reset()
	assert.Equal(t, [2]uint64{}, *memo.WideSlot(9, 0))
}
