package games_test

import (
	"fmt"

	array "github.com/boardbench/boardbench/array/othello"
	bitboard "github.com/boardbench/boardbench/bitboard/othello"
	"github.com/boardbench/boardbench/game/othello"
)

// discsOf reads the top rows of a board, with X to move.
func discsOf(rows ...string) (ours, theirs uint64, position othello.Position) {
	position.ToMove = othello.Black
	for y, row := range rows {
		for x, cell := range row {
			switch at := 8*y + x; cell {
			case 'X':
				ours, position.Discs[at] = ours|1<<at, othello.Black
			case 'O':
				theirs, position.Discs[at] = theirs|1<<at, othello.White
			}
		}
	}
	return ours, theirs, position
}

func drawDiscs(height int, position othello.Position) []string {
	return panel("X to move", 8, height, func(x, y int) string { return string(".XO"[position.Discs[8*y+x]]) })
}

// agreeOn holds a set against the squares that each real board lists.
func agreeOn(set uint64, position othello.Position, list func(othello.Board) []othello.Square) {
	boards := []othello.Board{new(array.Board), new(array.Tuned), new(bitboard.Plain), new(bitboard.Board)}
	for _, board := range boards {
		board.Load(position)
		var listed uint64
		for _, at := range list(board) {
			listed |= 1 << at
		}
		agree(set, listed)
	}
}

func legalMoves(board othello.Board) []othello.Square { return board.Moves(nil) }

func Example_othelloMoves() {
	ours, theirs, position := discsOf("X...X...", "O...O..O", "O.......", "O.......", "........")
	empty := ^(ours | theirs)
	const step = 8

	var plain uint64
	for range 6 {
		plain |= (ours | plain) << step & theirs
	}
	moves := plain << step & empty

	pairs := theirs & (theirs << step)
	run := ours << step & theirs
	run |= run << step & theirs
	run |= run << (2 * step) & pairs
	run |= run << (2 * step) & pairs

	agree(plain, run)
	agreeOn(moves, position, legalMoves)

	var ray uint64
	for y := range 8 {
		var our, their uint64
		for x := range 8 {
			our, their = our|ours>>(8*y+x)&1*2<<(8*x), their|theirs>>(8*y+x)&1*2<<(8*x)
		}
		for x, arrived := range bytesOf(ray) {
			agree(has(moves, 8*y+x), arrived == 6 && has(empty, 8*y+x))
		}
		ray = ray&their*3 | our // our and their have a 2 in each byte that holds such a disc
	}
	show(drawDiscs(5, position), square("the runs", 8, run)[:6], square("moves", 8, moves)[:6])
	// Output:
	// X to move          the runs           moves
	// X . . . X . . .    . . . . . . . .    . . . . . . . .
	// O . . . O . . O    1 . . . 1 . . .    . . . . . . . .
	// O . . . . . . .    1 . . . . . . .    . . . . 1 . . .
	// O . . . . . . .    1 . . . . . . .    . . . . . . . .
	// . . . . . . . .    . . . . . . . .    1 . . . . . . .
}

func Example_othelloCarry() {
	ours, theirs, position := discsOf("XOOO.XOO")
	const inner = 0x7e7e7e7e7e7e7e7e

	within := theirs & inner // not columns a and h
	firsts := ours << 1 & within
	sum := within + firsts
	moves := sum &^ (ours | theirs)

	agreeOn(moves, position, legalMoves)
	row := func(title string, set uint64) []string { return square(title, 8, set)[:2] }
	show(drawDiscs(1, position), row("within", within), row("firsts", firsts), row("sum", sum), row("moves", moves))
	// Output:
	// X to move          within             firsts             sum                moves
	// X O O O . X O O    . 1 1 1 . . 1 .    . 1 . . . . 1 .    . . . . 1 . . 1    . . . . 1 . . .
}

func Example_othelloFlips() {
	ours, theirs, position := discsOf("........", ".O......", "..O.....", "...X....")
	const move, diagonal = 0, 0x8040201008040201

	var plain uint64
	at := move + 9
	for ; has(theirs, at); at += 9 {
		plain |= 1 << at
	}
	if !has(ours, at) {
		plain = 0
	}

	// The tables for a move in column a, whose line goes only one way.
	var ends [256]uint8
	var between [256]uint64
	for line := range 256 {
		end := 2
		for line&end != 0 {
			end <<= 1
		}
		ends[line] = uint8(end)
		if line > 1 && line&(line-1) == 0 {
			between[line] = uint64(line-2) * eachByte
		}
	}

	gather := func(set uint64) uint8 { return uint8(set & diagonal * eachByte >> 56) }
	turned := between[ends[gather(theirs)]&gather(ours)]
	flips := turned & diagonal

	agree(plain, flips)
	agreeOn(flips, position, func(board othello.Board) []othello.Square { return board.Flips(move, nil) })

	line := []int{1, 0, 0, 2, 1, 1, 1, 1}
	counter := 0
	for place := 7; place >= 0; place-- {
		counter = 3*counter + line[place] // 0 for theirs, 1 for empty, 2 for ours
	}
	for place := range 8 {
		agree(has(theirs, 9*place), counter%3 == 0)
		agree(has(ours, 9*place), counter%3 == 2)
		counter /= 3
	}
	gathered := panel("gathered", 9, 4, func(x, y int) string {
		if x == 8 {
			return []string{"theirs", "ours", "ends", "turned"}[y]
		}
		return mark(has(uint64([]uint8{gather(theirs), gather(ours), ends[gather(theirs)], uint8(turned)}[y]), x))
	})
	show(drawDiscs(4, position), gathered, square("flips", 8, flips)[:5])
	// Output:
	// X to move          gathered                  flips
	// . . . . . . . .    . 1 1 . . . . . theirs    . . . . . . . .
	// . O . . . . . .    . . . 1 . . . . ours      . 1 . . . . . .
	// . . O . . . . .    . . . 1 . . . . ends      . . 1 . . . . .
	// . . . X . . . .    . 1 1 . . . . . turned    . . . . . . . .
}

func Example_othelloVisible() {
	ours, theirs, position := discsOf("X.O.OOXX")
	const move, visible = 3, 0b11111110 // b1 is empty, and hides a1

	var ends, between [256]uint64
	for line := range uint64(256) {
		for _, step := range []int{-1, 1} {
			// walk returns the squares before the nearest of a set, and that one.
			walk := func(set uint64) (run, end uint64) {
				for at := move + step; 0 <= at && at < 8; at += step {
					if has(set, at) {
						return run, 1 << at
					}
					run |= 1 << at
				}
				return 0, 0
			}
			run, _ := walk(line)
			_, end := walk(^line)
			between[line], ends[line] = between[line]|run, ends[line]|end
		}
	}

	plain := between[ends[theirs]&ours]
	flips := between[ours&visible]

	agree(plain, flips)
	agreeOn(flips, position, func(board othello.Board) []othello.Square { return board.Flips(move, nil) })
	row := func(title string, set uint64) []string { return square(title, 8, set)[:2] }
	show(drawDiscs(1, position), row("visible", visible), row("ours & visible", ours&visible), row("flips", flips))
	// Output:
	// X to move          visible            ours & visible     flips
	// X . O . O O X X    . 1 1 1 1 1 1 1    . . . . . . 1 1    . . . . 1 1 . .
}

func Example_othelloRay() {
	const ours, theirs = 1, 255
	cells := []byte{theirs, theirs, ours, theirs, 0, 0, 0, 0}
	run := 0
	for cells[run] == theirs {
		run++
	}
	plain := run > 0 && cells[run] == ours

	ray := eight(cells, 0)
	sum := ray + 1
	closed := sum&^ray&(2*eachByte)>>8 != 0
	turned := ray &^ sum
	fmt.Println(plain, closed)
	fmt.Printf("ray      %3d\n", bytesOf(ray)[:5])
	fmt.Printf("sum      %3d\n", bytesOf(sum)[:5])
	fmt.Printf("turned   %3d\n", bytesOf(turned)[:5])
	// Output:
	// true true
	// ray      [255 255   1 255   0]
	// sum      [  0   0   2 255   0]
	// turned   [255 255   1   0   0]
}
