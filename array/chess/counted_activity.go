package chess

import (
	"encoding/binary"

	"github.com/boardbench/boardbench/array/chess/internal/rank"
	"github.com/boardbench/boardbench/game/chess"
)

// Activity scores mobility and pawn structure, for the side to move.
func (c *Counted) Activity() int {
	t := &c.tuned
	return forSide(t.board.toMove, c.counters.mobility()+t.knightMobility()+t.board.structure())
}

// forSide passes between a side's view of a score and White's.
func forSide(side chess.Color, score int) int { return score * (1 - 2*int(side)) }

const eachFile = rank.Ones

// structure scores the pawns for White. It loads a rank at a time, so a word has a byte
// for each file, and walks the board from both ends.
func (b *Board) structure() (score int) {
	var white, black [8]uint64
	for rank := 1; rank <= 6; rank++ {
		pieces := binary.LittleEndian.Uint64(b.cells[16*(rank+4)+4:])
		pawns := pieces / uint64(pawn) & eachFile
		white[rank], black[rank] = pawns&pieces, pawns&^pieces // White's have the lowest flag
	}
	// Pawns that have been passed on the way, by file; and the sum of the terms, by file.
	var whiteSeen, blackSeen, whiteGuard, blackGuard, whitePassed, blackPassed uint64
	for rank := 6; rank >= 1; rank-- {
		whitePassed += white[rank] &^ blackGuard * uint64(chess.PassedPawn(rank))
		blackPassed += black[7-rank] &^ whiteGuard * uint64(chess.PassedPawn(rank))
		whiteGuard |= white[7-rank] | beside(white[7-rank])
		blackGuard |= black[rank] | beside(black[rank])
		whiteSeen, blackSeen = whiteSeen+white[rank], blackSeen+black[rank]
	}
	return fileTerms(whiteSeen) - fileTerms(blackSeen) + sumOfWide(whitePassed) - sumOfWide(blackPassed)
}

func beside(files uint64) uint64 { return files<<8 | files>>8 }

// fileTerms scores doubled and isolated pawns from the count on each file.
func fileTerms(counts uint64) int {
	held := (counts + 7*eachFile) / 8 & eachFile // 1 if the count is 1 to 8
	return chess.DoubledPawn*sumOf(counts-held) + chess.IsolatedPawn*sumOf(counts&^(beside(held)*255))
}

// sumOf adds up eight bytes, whose sum fits one: the product's top byte collects them all.
func sumOf(bytes uint64) int { return int(bytes * eachFile >> 56) }

// sumOfWide first adds them in pairs, so that the sum has 16 bits.
func sumOfWide(bytes uint64) int {
	const eachPair = 0x0001000100010001
	return int((bytes&(255*eachPair) + bytes>>8&(255*eachPair)) * eachPair >> 48)
}
