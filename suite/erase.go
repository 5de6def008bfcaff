package suite

// AnyGame is a [Game] with any type of kit.
type AnyGame interface{ erased() Game[any] }

// erased forgets the type of the kit, so that different games can stand in one list.
func (g Game[Kit]) erased() Game[any] {
	game := Game[any]{
		Name:     g.Name,
		Title:    g.Title,
		Impls:    withKits[any](g.Impls),
		Board:    takingAny(g.Board),
		Evidence: g.Evidence,
	}
	if g.Check != nil {
		game.Check = func(source Source, impls []Impl[any]) error { return g.Check(source, withKits[Kit](impls)) }
	}
	for _, w := range g.Workloads {
		game.Workloads = append(game.Workloads, Workload[any]{
			Op: w.Op, Params: w.Params, About: w.About, Activity: w.Activity, Unit: w.Unit,
			Role: w.Role, Article: w.Article, Outputs: w.Outputs, Common: w.Common, Cells: w.Cells, Lines: w.Lines,
			Only: w.Only, PublishOnly: w.PublishOnly, Cases: w.Cases,
			Setup: takingAny(w.Setup), Board: takingAny(w.Board), game: g.Name,
		})
	}
	return game
}

func takingAny[Kit, Result any](f func(Kit) Result) func(any) Result {
	if f == nil {
		return nil
	}
	return func(kit any) Result {
		own, _ := kit.(Kit) // a nil interface has no type left to assert
		return f(own)
	}
}

func withKits[To, From any](impls []Impl[From]) (converted []Impl[To]) {
	for _, i := range impls {
		kit, _ := any(i.Kit).(To)
		converted = append(converted, Impl[To]{
			Name: i.Name, Family: i.Family, About: i.About, Source: i.Source, Kit: kit, Tables: i.Tables,
			Variations: i.Variations, Skips: i.Skips, Only: i.Only,
			Plain: i.Plain || i.Name == "bitboard-plain", Untuned: i.Untuned,
			OwnSearch: i.OwnSearch, OtherWork: i.OtherWork,
			Assembly: i.Assembly, Preferred: i.Preferred, Unavailable: i.Unavailable,
			Language: i.Language,
		})
	}
	return converted
}
