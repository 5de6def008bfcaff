package claims

func tomekArticle() claimsOf {
	judge, uncached, diagonals := on("tomek/judge"), on("tomek/judge/boards=1M"), on("tomek/diagonals")
	return claimsOf{
		Article{Title: "Wizen up a bit: solve problems bitwize"},
		[]claim{
			{"tomek-masks", "A few mask tests beat looping over the cells.", "",
				faster(judge("bitboard-masks"), judge("array")).noting(faster(judge("bitboard-masks"), judge("array-turned")))},
			{"tomek-width", "A 16-bit word is no faster than a 32-bit one (recalled there as hearsay).", "",
				// It is about the cost of processing a word. Past the cache, half the bytes are quicker to fetch.
				hardlyFaster(judge("bitboard"), judge("bitboard-word32")).within("for boards in the cache").noting(faster(uncached("bitboard"), uncached("bitboard-word32")))},
			{"tomek-diagonals", "Both diagonals can be checked at once.", "",
				fact("one test is right on all 65,536 masks", "a lane for each diagonal is wrong on %s masks, where testing their union is wrong on %s",
					firstIsZero, "tomek/lane-errors", "tomek/union-errors").noting(faster(diagonals("bitboard"), diagonals("bitboard-masks")))},
		},
	}
}
