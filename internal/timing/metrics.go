package timing

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/perf/benchunit"

	"github.com/boardbench/boardbench/internal/core"
)

// CheckMetrics refuses a task's own figure that would spoil its line, or pass for one that is
// measured. unit is what the task's items are.
func CheckMetrics(metrics map[string]float64, unit string) error {
	// Readers take ns for sec and MB for B, so names are compared as they spell them.
	taken := map[string]string{}
	measured := Sample{CPU: 1}.Metrics(1, unit)
	maps.Copy(measured, Trial{}.Allocations())
	for _, name := range append(slices.Collect(maps.Keys(measured)), core.Metric, core.Untimed) {
		taken[tidied(name)] = name
	}
	for _, name := range slices.Sorted(maps.Keys(metrics)) {
		switch value := metrics[name]; {
		case name == "" || strings.ContainsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) }):
			return fmt.Errorf("the metric %q must be one word with no space, such as hits/op", name)
		case taken[tidied(name)] != "":
			return fmt.Errorf("the metric %q would shadow the unit %s; give it another name", name, taken[tidied(name)])
		case math.IsNaN(value) || math.IsInf(value, 0):
			return fmt.Errorf("the metric %q is %v, which is no number", name, value)
		}
		taken[tidied(name)] = name
	}
	return nil
}

func tidied(unit string) string {
	_, name := benchunit.Tidy(1, unit)
	return name
}
