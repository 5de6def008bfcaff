package life

import "github.com/boardbench/boardbench/game/life"

// Layers is the article's bitboard. Its rows are those of [Plain]. Shifts make eight
// layers of neighbours, and nine one-hot sums count them.
type Layers struct{ Plain }

// NewLayers returns the article's bitboard.
func NewLayers(bounds life.Bounds, rule life.Rule) *Layers {
	checkBounds("NewLayers", bounds)
	r := &layersRule{isConway: rule == life.Conway()}
	for n := range r.born {
		r.born[n], r.survives[n] = -uint64(rule.Birth>>n&1), -uint64(rule.Survival>>n&1)
	}
	return &Layers{*newPlain(bounds, r)}
}

type layersRule struct {
	isConway       bool
	born, survives [9]uint64
}

func (r *layersRule) stepRow(next, above, row, below []uint64) {
	above, row, below = above[:len(next)], row[:len(next)], below[:len(next)]
	var l [8]uint64
	for i := 2; i < len(next); i++ {
		l[0], l[1], l[2] = above[i-1]<<1|above[i-2]>>63, above[i-1], above[i-1]>>1|above[i]<<63
		l[3], l[4] = row[i-1]<<1|row[i-2]>>63, row[i-1]>>1|row[i]<<63
		l[5], l[6], l[7] = below[i-1]<<1|below[i-2]>>63, below[i-1], below[i-1]>>1|below[i]<<63
		if r.isConway {
			next[i-1] = sumsForConway(&l, row[i-1])
		} else {
			next[i-1] = sumsForAnyRule(&l, row[i-1], &r.born, &r.survives)
		}
	}
}
