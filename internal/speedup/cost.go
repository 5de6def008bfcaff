package speedup

import "github.com/boardbench/boardbench/internal/results"

// Cost is what one implementation takes for one of a workload's items. What was not measured is nil.
type Cost struct {
	Row     *Row
	Seconds *float64
	Counts  *Counts
	results.Memory
}

// Counts are results.Events for one item.
type Counts struct{ Instructions, Branches, Mispredicts, Loads, Stores float64 }

// CostOf joins a row's time with what its run counted and weighed.
func (s *Set) CostOf(t *Table, row *Row) Cost {
	key := results.CostKey(t.ID, row.Impl)
	cost := Cost{Row: row, Memory: s.Memory[key]}
	if rate, ok := row.Metric(t.Unit + "/s"); ok && rate > 0 {
		cost.Seconds = new(1 / rate)
	}
	if c := s.Counts[key]; c.Items > 0 && c.Instructions > 0 {
		each := func(total int64) float64 { return float64(total) / float64(c.Items) }
		cost.Counts = &Counts{each(c.Instructions), each(c.Branches), each(c.Mispredicts), each(c.Loads), each(c.Stores)}
	}
	return cost
}

// Causes are two factors whose product is a speed-up.
type Causes struct {
	FewerInstructions float64
	// FasterInstructions is how many times as many instructions the faster side does in a nanosecond.
	FasterInstructions float64
}

// CausesOf splits a speed-up, or returns nil if a side was not counted.
func (s *Set) CausesOf(t *Table, c *Comparison) *Causes {
	baseline, impl := s.CostOf(t, c.Baseline).Counts, s.CostOf(t, c.Impl).Counts
	if baseline == nil || impl == nil {
		return nil
	}
	fewer := baseline.Instructions / impl.Instructions
	return &Causes{fewer, c.Value / fewer}
}
