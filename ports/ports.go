// Package ports holds the plain array and bitboard of some games in other languages, and says
// how each language is run. docs/ports.md explains how to add one.
package ports

import "embed"

// Files has a folder for each language.
//
//go:embed */*
var Files embed.FS

// Build is one way to run a language's folder.
type Build struct {
	Language string // the name of its folder
	Name     string // "" for the one that is cited
	Title    string
	// Compile, unless empty, and Run are commands in that folder. In them FILE is a board's file,
	// STEM is that without its extension, and OUT is a path of the board's own.
	Compile, Run string
	Flags        string // those that bear on speed; they stand for FLAGS in the commands
	// Share says that it takes one in so many of the inputs, since it is too slow for them all.
	Share  int
	HasJIT bool
}

const (
	compileC   = "gcc FLAGS -o OUT worker.c FILE"
	compileCpp = "g++ FLAGS -o OUT FILE"
)

// Builds lists each language's default build, and then its others.
var Builds = []Build{
	{Language: "c", Title: "C", Compile: compileC, Flags: "-O2", Run: "OUT", Share: 1},
	{Language: "c", Name: "native", Title: "C (native)", Compile: compileC, Flags: "-O3 -march=native", Run: "OUT", Share: 1},
	{Language: "cpp", Title: "C++", Compile: compileCpp, Flags: "-O3 -std=c++17", Run: "OUT", Share: 1},
	{
		Language: "java", Title: "Java", Share: 2, HasJIT: true,
		Compile: "javac -d OUT -sourcepath . Worker.java FILE", Run: "java -cp OUT Worker STEM",
	},
	{Language: "javascript", Title: "JavaScript", Run: "node worker.mjs STEM", Share: 8, HasJIT: true},
	{Language: "python", Title: "Python", Run: "python3 worker.py STEM", Share: 32},
	{Language: "python", Name: "pypy", Title: "Python (PyPy)", Run: "pypy3 worker.py STEM", Share: 16, HasJIT: true},
}
