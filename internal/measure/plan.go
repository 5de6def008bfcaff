package measure

import (
	"slices"

	"github.com/boardbench/boardbench/internal/results"
)

// workloadGroup has a probe for each Go implementation of a workload.
func workloadGroup(w results.Workload, on *worker) (g group) {
	for _, impl := range w.Impls {
		p := &probe{name: w.Benchmark + "/impl=" + impl.Name, take: on.sampler(w.Benchmark, impl.Name)}
		if len(g) > 0 {
			p.sameAs = g[0]
		}
		g = append(g, p)
	}
	return g
}

// controlGroups has, for each game, the bitboard of its headline workload (or
// of the first chosen) twice over.
func controlGroups(catalog results.Catalog, on *worker) (groups []group) {
	for _, game := range distinct(catalog, func(w results.Workload) string { return w.Game }) {
		at := slices.IndexFunc(catalog, func(w results.Workload) bool { return w.Game == game && w.Headline })
		if at < 0 {
			at = slices.IndexFunc(catalog, func(w results.Workload) bool { return w.Game == game })
		}
		take := on.sampler(catalog[at].Benchmark, "bitboard")
		first := &probe{name: results.ControlPrefix + game + "/impl=first", take: take}
		groups = append(groups, group{first, {name: results.ControlPrefix + game + "/impl=second", take: take, sameAs: first}})
	}
	return groups
}
