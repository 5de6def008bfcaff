package claims

// chessArticle also covers the cube and Life, which share an article with chess.
func chessArticle() claimsOf {
	pawns, king, knights, sliders := on("chess/pawns/pawns=8"), on("chess/king"), on("chess/knights"), on("chess/sliders")
	against := func(array, workload string) rule {
		return faster(subject{workload, "bitboard"}, subject{workload, array})
	}
	step := on("life/step/size=1024")
	layersAt := func(density string) subject {
		return subject{"life/step/size=1024/density=" + density, "bitboard-layers"}
	}
	return claimsOf{
		Article{Title: "Bitwise Optimization in Java: Bitfields, Bitboards, and Beyond", Author: "Glen Pepicelli"},
		[]claim{
			{"chess-pawns", "Set-wise pawn attacks beat both a scan of the squares and a list of pawns.", "",
				all(faster(pawns("bitboard"), pawns("array")), faster(pawns("bitboard"), pawns("array-list"))).
					noting(faster(pawns("bitboard"), pawns("array-tuned")))},
			{"chess-pawn-count", "Their cost does not depend on the number of pawns.", "",
				alike(subject{"chess/pawns/pawns=1", "bitboard"}, pawns("bitboard"))},
			{"chess-switch", "A 64-way switch serves as well as a table for king attacks.", "",
				hardlyFaster(king("bitboard"), king("bitboard-switch"))},
			{"chess-knights", "Bit-parallelism does little for knights.", "",
				hardlyFaster(knights("bitboard"), knights("bitboard-piece"))},
			{"chess-sliders", "Sliders allow no bit-parallel operations and are no faster on bitboards.", "",
				all(hardlyFaster(sliders("bitboard-fills"), sliders("array-list")), hardlyFaster(sliders("bitboard"), sliders("array-list"))).
					noting(faster(sliders("bitboard-rays"), sliders("array-list")), faster(sliders("bitboard"), sliders("array-tuned")))},
			{"chess-masks", "Questions such as how many pawns stand on light squares favour masks.", "",
				all(against("array", "chess/light-pawns"), against("array-list", "chess/light-pawns")).noting(against("array-tuned", "chess/light-pawns"))},
			{"chess-memory", "Bitboards use less memory than an array of 64 ints.", "",
				fact("the layers take fewer bytes than the article's array", "%s bytes against %s; an array of bytes takes only %s",
					func(v []float64) bool { return v[0] < v[1] }, "chess/bytes/bitboard", "chess/bytes/array-int32", "chess/bytes/array")},
			{"chess-copy", "Copying, setting and comparing boards is faster than with that array.", "",
				all(against("array-int32", "chess/copy"), against("array-int32", "chess/set"), against("array-int32", "chess/compare")).
					noting(against("array", "chess/copy"))},
			{"chess-square", "Reading one square is slower.", "",
				faster(subject{"chess/square", "array-int32"}, subject{"chess/square", "bitboard"})},
			{"chess-merged", "Both colours in one 128-bit layer slow the work on one colour.", "",
				against("bitboard-merged", "chess/merged")},
			{"cube-word", "With 27 cells in a word for each player, whole-board operations beat loops.", "",
				all(against("array", "cube/win"), against("array", "cube/transform/by=rotate")).noting(against("array-tuned", "cube/win"))},
			{"life-layers", "Summing eight shifted layers into one-hot counts, 64 cells at once, beats an array.", "",
				faster(step("bitboard-layers"), step("array")).noting(faster(step("bitboard-layers"), step("array-tuned")))},
			{"life-branchless", "It has no conditionals, so its time should not depend on the density.", "",
				all(alike(layersAt("10"), step("bitboard-layers")), alike(layersAt("80"), step("bitboard-layers")))},
			{"life-tuning", "It can be tuned a little further.", "",
				faster(step("bitboard"), step("bitboard-layers"))},
		},
	}
}
