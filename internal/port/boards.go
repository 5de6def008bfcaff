// Package port runs a board that is written in another language, as a task that can be timed.
package port

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/ports"
)

// Board is one file of a language's folder.
type Board struct {
	Impl   string // "bitboard-bigint"
	About  string // its first line
	Source string // from the root of the module
}

var nameWord = regexp.MustCompile(`[A-Z]?[a-z0-9]+`)

// Boards lists those that a language has of a game, the array first. Their files are named like
// life_array.py or LifeArray.java. It is empty unless there are both an array and a bitboard.
func Boards(language, game string) (boards []Board) {
	files, _ := fs.Glob(ports.Files, language+"/*") // the pattern is sound
	for _, file := range files {
		name := strings.ToLower(strings.Join(nameWord.FindAllString(stemOf(file), -1), "-"))
		if impl, isOfGame := strings.CutPrefix(name, game+"-"); isOfGame {
			text, _ := ports.Files.ReadFile(file) // it was just listed
			firstLine, _, _ := strings.Cut(string(text), "\n")
			boards = append(boards, Board{Impl: impl, About: strings.Trim(firstLine, "/\" \r"), Source: "ports/" + file})
		}
	}
	slices.SortFunc(boards, func(a, b Board) int { return strings.Compare(a.Impl, b.Impl) })
	if len(boards) < 2 || boards[0].Impl != "array" || boards[1].Impl != "bitboard" {
		return nil
	}
	return boards
}

func stemOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
