package table

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Tiny tables of every size, with hashes of a few values, meet every way in which
// a probe sequence can fail to cover a table: a zero step, a short cycle, no room.
func TestEveryTableBehavesLikeAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for strategy := range GoMap + 1 {
		for slots := 1; slots <= 48; slots++ {
			for spread := uint64(1); spread < 100; spread *= 3 {
				table, want := New[uint64, uint8, uint64](strategy, slots, slots), map[uint64]int32{}
				for range 6 * slots {
					key := random.Uint64N(uint64(2 * slots))
					place := table.Find(&key, Mix(key)%spread, Mix(key+1)%spread*2)
					index, present := want[key]
					require.Equal(t, present, place.Found)
					if present {
						require.Equal(t, index, place.Index)
						continue
					}
					inserted := table.Insert(place, &key, 0)
					require.Equal(t, len(want) < slots, inserted, "strategy %d, %d slots", strategy, slots)
					if inserted {
						want[key] = place.Index
					}
				}
			}
		}
	}
}

func TestProbeSequencesAndTheirCounts(t *testing.T) {
	for strategy, want := range map[Strategy][]int32{
		Linear: {50, 51, 52, 53, 54}, Quadratic: {50, 51, 49, 54, 46}, Double: {50, 80, 10, 40, 70}, Chaining: {0, 1, 2, 3, 4},
	} {
		table := New[int, uint8, uint64](strategy, 100, 100)
		for key, index := range want {
			place := table.Find(&key, 150, 30)
			assert.Equal(t, index, place.Index)
			table.Insert(place, &key, 0)
		}
		assert.Equal(t, Probes{Inserts: 15, Longest: 5, All: 15}, table.Probes)
	}
}
