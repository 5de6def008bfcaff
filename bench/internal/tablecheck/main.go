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
	"os/exec"
	"path"
	"path/filepath"
	"runtime/coverage"
	"slices"
	"strings"
	"sync"

	"golang.org/x/tools/cover"
	"golang.org/x/tools/go/packages"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/internal/timing"
	"github.com/boardbench/boardbench/suite"
)

// use is a place in the source that names a table.
type use struct {
	token.Position
	table string
}

// unnamed are the tables that are read through a pointer or by assembly, where no statement names them.
var unnamed = map[string][]string{
	"gomoku bitboard":       {"lanes", "worths"},
	"gomoku bitboard-plain": {"plainWorths"},
	"othello bitboard-avx2": {"linesThrough", "quarterOf"},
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

func check(game suite.Resolved, uses map[string][]use) (faults error) {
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

// findUses lists, by file, the mentions of package variables that hold more than a number or two.
func findUses() (map[string][]use, error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, "./array/...", "./bitboard/...")
	uses := map[string][]use{}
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
			file := pkg.PkgPath + "/" + filepath.Base(at.Filename)
			uses[file] = append(uses[file], use{at, name})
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

func tablesRead(v suite.Entry, uses map[string][]use) (tables []string, err error) {
	task, err := v.Task()
	if err != nil {
		return nil, err
	}
	timing.Once(task, 0) // which builds the tables that are built on first use
	task.Reset(0)
	profiles, err := coverageOf(func() { task.Run(timing.Whole()) })
	for _, profile := range profiles {
		for _, u := range uses[profile.FileName] {
			if slices.ContainsFunc(profile.Blocks, func(b cover.ProfileBlock) bool {
				at := []int{u.Line, u.Column}
				return b.Count > 0 && slices.Compare([]int{b.StartLine, b.StartCol}, at) <= 0 && slices.Compare(at, []int{b.EndLine, b.EndCol}) < 0
			}) {
				tables = append(tables, u.table)
			}
		}
	}
	return tables, err
}

// covdata finds the tool once, since go tool checks that it is built on every call.
var covdata = sync.OnceValues(func() (string, error) {
	out, err := exec.Command("go", "tool", "-n", "covdata").Output()
	return strings.TrimSpace(string(out)), err
})

func coverageOf(work func()) (profiles []*cover.Profile, err error) {
	tool, err := covdata()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "tablecheck-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := coverage.ClearCounters(); err != nil {
		return nil, err
	}
	work()
	text := filepath.Join(dir, "profile.txt")
	if err := errors.Join(coverage.WriteMetaDir(dir), coverage.WriteCountersDir(dir), exec.Command(tool, "textfmt", "-i", dir, "-o", text).Run()); err != nil {
		return nil, err
	}
	return cover.ParseProfiles(text)
}
