package results

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// SkippedItself is the reason that an ordinary benchmark which did so is not measured.
const SkippedItself = "it skipped itself"

// QualifiedName tells an ordinary benchmark from its namesakes in other packages.
func QualifiedName(pkg, benchmark string) string {
	return pkg + "." + strings.TrimPrefix(benchmark, "Benchmark")
}

// noteWhatIsMissing gives a run the faults and the skips that a log of the same events would have had.
// An ordinary benchmark that failed loses the samples that it gave before.
func (r *Run) noteWhatIsMissing() {
	for _, name := range slices.Sorted(maps.Keys(r.NotMeasured)) {
		sentence := fmt.Sprintf("%s is not measured: %s.", name, r.NotMeasured[name])
		isOrdinary, isAPortsBoard := len(r.Packages) > 0, strings.Contains(name, " ")
		if isOrdinary {
			r.Warnings = append(r.Warnings, sentence)
		}
		if r.NotMeasured[name] == SkippedItself {
			r.Skipped = append(r.Skipped, name)
		} else if isOrdinary || isAPortsBoard {
			r.Faults = append(r.Faults, sentence)
		}
	}
	r.Series = slices.DeleteFunc(r.Series, func(s *Series) bool {
		name := QualifiedName(s.Config["pkg"], strings.TrimSuffix(s.Name, fmt.Sprint("-", r.Procs)))
		return r.NotMeasured[name] != "" && r.NotMeasured[name] != SkippedItself
	})
}
