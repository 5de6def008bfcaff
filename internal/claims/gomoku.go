package claims

func gomokuArticle() claimsOf {
	search := on("gomoku/search")
	return claimsOf{
		Article{Title: "Bitwise operators in Gobang game"},
		[]claim{
			{"gomoku-shifts", "Shifts by 1, 7, 8 and 9 with AND find a run in an 8x8 window.", "",
				fact("the test, as the text describes it, accepts no false five",
					"it accepts %s false fives, which wrap around an edge, beside the %s real ones; with edge masks, which the article's code may have, it makes %s errors",
					firstIsZero, "gomoku/false-fives", "gomoku/window-fives", "gomoku/masked-errors").within("as its text describes the test")},
			{"gomoku-nine", "Nine windows cover every five on 15x15.", "",
				fact("none is missed", "%s of the %s fives are missed", firstIsZero, "gomoku/missed-by-nine", "gomoku/fives")},
			{"gomoku-four", "Four windows around the last move are enough.", "",
				fact("no five is missed, whichever of its stones is last", "%s of the %s cases are missed", firstIsZero, "gomoku/missed-by-four", "gomoku/last-moves").
					noting(faster(subject{"gomoku/last-move", "bitboard-windows4"}, subject{"gomoku/last-move", "array"}))},
			{"gomoku-search", "Bitboards speed up the search for the best move.", "",
				faster(search("bitboard"), search("array")).noting(faster(search("bitboard-tuned"), search("array-tuned")))},
		},
	}
}
