package results

// Costs are what a run found besides times. They are of the default build. Each map is by
// the name that people type: "cube/win/impl=array".
type Costs struct {
	Counts map[string]Counts `json:"counts,omitempty"`
	// Counter is the Valgrind that counted, and NotCounted the reason that some or all counts are missing.
	Counter    string            `json:"counter,omitempty"`
	NotCounted string            `json:"not_counted,omitempty"`
	Memory     map[string]Memory `json:"memory,omitempty"`
	Lines      map[string]int    `json:"lines,omitempty"` // of code
}

// CostKey names an implementation of a workload in Costs.
func CostKey(workload, impl string) string { return workload + "/impl=" + impl }

// Events are what some work executes.
type Events struct {
	Instructions int64 `json:"instructions"`
	Branches     int64 `json:"branches"`
	Mispredicts  int64 `json:"mispredicts"` // by a simulated predictor
	Loads        int64 `json:"loads"`
	Stores       int64 `json:"stores"`
}

// Counts are the events of one op, on the workload's original inputs.
type Counts struct {
	Events
	Items int64 `json:"items"`
}

// Memory is what an implementation keeps for a workload. What it has not declared is nil.
type Memory struct {
	BoardBytes *int           `json:"board_bytes,omitempty"`
	Tables     map[string]int `json:"tables,omitzero"` // the bytes of each lookup table, by name
}

// TableBytes adds up the tables.
func (m Memory) TableBytes() *int {
	if m.Tables == nil {
		return nil
	}
	total := 0
	for _, bytes := range m.Tables {
		total += bytes
	}
	return &total
}
