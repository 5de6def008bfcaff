package claims

// chessArticle also covers the cube and Life, which share an article with chess.
func chessArticle() claimsOf {
	return claimsOf{
		Article{
			"Bitwise Optimization in Java: Bitfields, Bitboards, and Beyond", "Glen Pepicelli",
			"https://web.archive.org/web/20050205014648/http://www.onjava.com/pub/a/onjava/2005/02/02/bitsets.html",
		},
		append(append(attackClaims(), boardClaims()...), cubeAndLifeClaims()...),
	}
}

func attackClaims() []claim {
	pawns, king, knights, sliders, light := on("chess/pawns/pawns=8"), on("chess/king"), on("chess/knights"), on("chess/sliders"), on("chess/light-pawns")
	shifts := pawns("bitboard", "shifting eight pawns at once")
	magic, list := sliders("bitboard", "looking their attacks up by magic multiplication"), sliders("array-list", "an array with a list of pieces")
	mask := light("bitboard", "the mask")
	return []claim{
		{"chess-pawns", "In chess, finding all the pawns' attacks at once beats both a scan of the squares and a list of pawns.", "",
			all(faster(shifts, pawns("array", "scanning the squares")), faster(shifts.called("it"), pawns("array-list", "going through a list"))).
				noting(faster(shifts.called("it"), pawns("array-tuned", "an array that moves eight bytes at once")))},
		{"chess-pawn-count", "The cost of finding pawn attacks on a bitboard does not depend on the number of pawns.", "",
			alike(subject{"chess/pawns/pawns=1", "bitboard", "finding the attacks of one pawn"}, shifts.called("finding those of eight"))},
		{"chess-switch", "A 64-way switch serves as well as a table for a king's attacks.", "",
			hardlyFaster(king("bitboard", "the table"), king("bitboard-switch", "the switch"))},
		{"chess-knights", "In chess, working on all the knights at once gains little.", "",
			hardlyFaster(knights("bitboard", "shifting them all at once"), knights("bitboard-piece", "looking each one up"))},
		{"chess-sliders", "Bishops, rooks and queens cannot be handled all at once, and are no faster on bitboards.", "",
			all(hardlyFaster(sliders("bitboard-fills", "flooding each direction with all of them at once"), list), hardlyFaster(magic, list.called("that array"))).
				noting(faster(sliders("bitboard-rays", "walking each ray bit by bit"), list.called("that array")), faster(magic.called("the lookup"), sliders("array-tuned", "the tuned array")))},
		{"chess-masks", "Questions such as how many pawns stand on light squares favour masks.", "",
			all(faster(mask.called("counting those pawns with a mask"), light("array", "visiting the squares")), faster(mask, light("array-list", "going through a list of pawns"))).
				noting(faster(mask.called("it"), light("array-tuned", "an array that adds eight bytes at once")))},
	}
}

func boardClaims() []claim {
	against := func(op, doing, array, words string) rule {
		return faster(subject{"chess/" + op, "bitboard", doing}, subject{"chess/" + op, array, words})
	}
	square := on("chess/square")
	return []claim{
		{"chess-memory", "A chess position takes less memory as bitboards than as an array of 64 ints.", "",
			fact("the bitboards take fewer bytes than the article's array", "twelve bitboards take %s bytes and the ints %s, though an array of bytes takes only %s",
				func(v []float64) bool { return v[0] < v[1] }, "chess/bytes/bitboard", "chess/bytes/array-int32", "chess/bytes/array")},
		{"chess-copy", "Copying, setting up and comparing chess boards is faster with bitboards than with 64 ints.", "",
			all(against("copy", "copying bitboards", "array-int32", "copying the ints"), against("set", "setting them up", "array-int32", "setting up the ints"),
				against("compare", "comparing them", "array-int32", "comparing the ints")).
				noting(against("copy", "copying bitboards", "array", "copying an array of bytes"))},
		{"chess-square", "Reading one square is slower on bitboards than on an array.", "",
			faster(square("array-int32", "an array of 64 ints"), square("bitboard", "the bitboards"))},
		{"chess-merged", "Keeping both colours in one 128-bit bitboard slows the work on one colour.", "",
			against("merged", "finding White's pawn attacks with a bitboard for each colour", "bitboard-merged", "with one for both")},
	}
}

func cubeAndLifeClaims() []claim {
	win, turn, step := on("cube/win"), on("cube/transform/by=rotate"), on("life/step/size=1024")
	soups := on("life/soups")
	spotting, layers := win("bitboard", "spotting a win with words"), step("bitboard-layers", "the article's method")
	sameAt := func(density string) rule {
		return alike(subject{"life/step/size=1024/density=" + density, "bitboard-layers", "a grid that starts " + density + "% alive"}, layers.called("one that starts 50% alive"))
	}
	return []claim{
		{"cube-word", "In 3x3x3 tic-tac-toe, operations on a word for each player beat loops over the cells.", "",
			all(faster(spotting, win("array", "with loops")), faster(turn("bitboard", "rotating the cube as words"), turn("array", "cell by cell"))).
				noting(faster(spotting, win("array-tuned", "with the tuned array")))},
		{"life-layers", "In Life, counting the neighbours of 64 cells at once with eight shifted bitboards beats an array.", "",
			faster(layers, step("array", "a plain array")).noting(faster(layers.called("it"), step("array-tuned", "an array that adds eight bytes at once")))},
		{"life-layers-java", "In Java, counting Life's neighbours with eight shifted bitboards beats an array.", "",
			faster(soups("bitboard-layers", "the article's method"), soups("array", "a plain array")).in("java")},
		{"life-branchless", "The bitboard method for Life has no conditionals, so its time should not depend on how many cells are alive.", "",
			all(sameAt("10"), sameAt("80"))},
		{"life-tuning", "The article's method for Life can be tuned a little further.", "",
			faster(step("bitboard", "a network of adders"), layers)},
	}
}
