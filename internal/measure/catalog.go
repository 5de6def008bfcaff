package measure

import (
	"slices"

	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/suite"
)

// Catalog describes the workloads of some games.
func Catalog(games []suite.Resolved) (catalog results.Catalog) {
	for _, game := range games {
		headline := suite.Primitive
		if slices.ContainsFunc(game.Workloads, func(w suite.Workload[any]) bool { return w.Role == suite.Program }) {
			headline = suite.Program
		}
		hasPlain := slices.ContainsFunc(game.Impls, func(impl suite.Impl[any]) bool { return impl.Plain })
		for _, w := range game.Workloads {
			described := results.Workload{
				ID: w.ID(), Benchmark: w.Benchmark(), Game: game.Name, Title: game.Title, Op: w.Op,
				About: w.About, Activity: w.Activity, Unit: w.Unit, Headline: w.Role == headline, Role: string(w.Role),
				Article: w.Article, Outputs: w.Outputs, Common: w.Common, Cells: w.Cells,
				Ported: w.Cases != nil && w.Role == "", PublishOnly: w.PublishOnly,
			}
			for _, e := range suite.Entries(w) {
				described.Impls = append(described.Impls, results.Impl{
					Name: e.Name, Family: string(e.Family), Language: e.Language, About: e.About, Source: e.Source,
					Plain: e.Plain, Tuned: hasPlain && !e.Plain && e.Name == results.Bitboard, Untuned: e.Untuned,
					OwnSearch: e.OwnSearch, OtherWork: e.OtherWork, Assembly: e.Assembly,
				})
			}
			catalog = append(catalog, described)
		}
	}
	return catalog
}
