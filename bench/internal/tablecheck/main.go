// Command tablecheck fails unless each implementation declares the lookup tables that its timed
// work reads, and no others. It finds them in the statements that ran, so scripts/tables.sh
// runs it with coverage. Its arguments, if any, are the games to check.
package main

import (
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"log"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/bench/internal/traced"
	"github.com/boardbench/boardbench/suite"
)

// use is a place in the source that names a table.
type use struct {
	token.Position
	pkg, table string
}

// unnamed are the tables that are read through a pointer or by assembly, where no statement names them.
var unnamed = map[string][]string{
	"gomoku bitboard":         {"lanes", "worths"},
	"gomoku bitboard-plain":   {"plainWorths"},
	"othello array-avx512":    {"shuffles"},
	"othello bitboard-avx2":   {"linesThrough"},
	"othello bitboard-avx512": {"linesThrough"},
}

func main() {
	uses, usesErr := findUses()
	games, err := bench.Games()
	if err := errors.Join(usesErr, err); err != nil {
		log.Fatal(err)
	}
	var faults []error
	for _, game := range games {
		if named := os.Args[1:]; len(named) == 0 || slices.Contains(named, game.Name) {
			faults = append(faults, check(game, uses))
		}
	}
	if err := errors.Join(faults...); err != nil {
		log.Fatal("\n", err)
	}
}

func check(game suite.Resolved, uses []use) (faults error) {
	read, declared := map[string][]string{}, map[string][]string{} // by operation and implementation
	for _, w := range game.Workloads {
		for _, v := range suite.EntriesInGo(w) {
			tables, err := tablesRead(v, uses)
			if err != nil {
				return err
			}
			key := game.Name + "/" + w.Op + " " + v.Name
			declared[key] = slices.Sorted(maps.Keys(v.Tables(w.Op)))
			for _, table := range unnamed[game.Name+" "+v.Name] {
				if slices.Contains(declared[key], table) {
					tables = append(tables, table)
				}
			}
			read[key] = append(read[key], tables...)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(read)) {
		got := slices.Compact(slices.Sorted(slices.Values(read[key])))
		if want := declared[key]; !slices.Equal(got, want) {
			faults = errors.Join(faults, fmt.Errorf("%s reads %q, and declares %q", key, strings.Join(got, " "), strings.Join(want, " ")))
		}
	}
	return faults
}

// findUses lists the mentions of package variables that hold more than a number or two.
func findUses() (uses []use, err error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, "./array/...", "./bitboard/...")
	for _, pkg := range loaded {
		for ident, object := range pkg.TypesInfo.Uses {
			v, ok := object.(*types.Var)
			if !ok || v.Pkg() == nil || v.Parent() != v.Pkg().Scope() || !isOfABoard(v.Pkg()) || !isTable(v.Type(), pkg.TypesSizes) {
				continue
			}
			at, name := pkg.Fset.Position(ident.Pos()), v.Name()
			if !isOfAFamily(path.Dir(v.Pkg().Path())) {
				name = v.Pkg().Name() + "." + name
			}
			uses = append(uses, use{Position: at, pkg: pkg.PkgPath, table: name})
		}
	}
	return uses, err
}

func isOfAFamily(dir string) bool { return path.Base(dir) == "array" || path.Base(dir) == "bitboard" }

func isOfABoard(pkg *types.Package) bool {
	return strings.Contains(pkg.Path(), "/array/") || strings.Contains(pkg.Path(), "/bitboard/")
}

func isTable(t types.Type, sizes types.Sizes) bool {
	switch t.Underlying().(type) {
	case *types.Array, *types.Slice, *types.Pointer:
		return true
	}
	return sizes.Sizeof(t) > 16
}

func tablesRead(entry suite.Entry, uses []use) (tables []string, err error) {
	blocks, err := traced.Run(entry)
	for _, u := range uses {
		if blocks.Ran(u.pkg, u.Position, u.Position) {
			tables = append(tables, u.table)
		}
	}
	return tables, err
}
