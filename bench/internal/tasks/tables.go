package tasks

import (
	"slices"
	"strings"
)

// ByOps gives, for some operations, the names of the tables that they read. Both are between spaces.
type ByOps map[string]string

// Reading is the Tables of an implementation. scripts/tables.sh holds it against what is read.
func Reading(byOps ByOps, packages ...func() map[string]int) func(op string) map[string]int {
	return func(op string) map[string]int {
		tables := map[string]int{}
		for ops, names := range byOps {
			if !slices.Contains(strings.Fields(ops), op) {
				continue
			}
			for _, sizes := range packages {
				for name := range strings.FieldsSeq(names) {
					tables[name] += sizes()[name]
				}
			}
		}
		return tables
	}
}
