// Command countlines writes bench/lines.json: the lines of code that each implementation needs for each
// program and primitive. scripts/lines.sh runs it with coverage, which shows where the timed loop enters
// the boards' code. All that can be reached from there is counted, whether it ran or not.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/bench/internal/traced"
	"github.com/boardbench/boardbench/suite"
)

func main() {
	if err := writeTable("bench/lines.json"); err != nil {
		log.Fatal(err)
	}
}

func writeTable(file string) error {
	boards, loadErr := load(".", "./array/...", "./bitboard/...")
	games, err := bench.Games()
	if err := errors.Join(loadErr, err); err != nil {
		return err
	}
	table := map[string]map[string]int{}
	for _, game := range games {
		for _, w := range game.Workloads {
			if w.Role == "" {
				continue
			}
			// Assembly that this CPU cannot run keeps the count from one that could.
			lines := map[string]int{}
			maps.Copy(lines, w.Lines)
			maps.DeleteFunc(lines, func(name string, _ int) bool { return !strings.HasPrefix(lastWord(name), "avx") })
			for _, entry := range suite.EntriesInGo(w) {
				if lines[entry.Name], err = linesOf(entry, game.Name, boards); err != nil {
					return fmt.Errorf("%s %s: %w", w.ID(), entry.Name, err)
				}
			}
			table[w.ID()] = lines
		}
	}
	text, err := json.MarshalIndent(table, "", "\t")
	return errors.Join(err, os.WriteFile(file, append(text, '\n'), 0o644))
}

func lastWord(name string) string { return name[strings.LastIndex(name, "-")+1:] }

func linesOf(entry suite.Entry, game string, boards source) (int, error) {
	blocks, err := traced.Run(entry)
	if err != nil {
		return 0, err
	}
	dir, tables := path.Join(string(entry.Family), game), entry.Tables(entry.Workload.Op)
	needed := boards.reach(func(d *declaration) bool {
		// A table may be read through a pointer, where no statement names it.
		_, isTable := tables[d.name]
		return blocks.Ran(d.pkg, d.from, d.to) || isTable && strings.HasSuffix(d.pkg, dir)
	})
	if !entry.Assembly {
		return needed.lines(), nil
	}
	generator, err := load(path.Join(dir, "internal", "asm"), ".")
	set := strings.ToUpper(lastWord(entry.Name))
	kernels := kernelsOf(needed, boards, dir, set)
	generating := generator.withMethods().reach(func(d *declaration) bool {
		// A generator may leave the instruction set off a function's name.
		return slices.ContainsFunc(d.texts, func(text string) bool { return kernels[text] || kernels[text+set] })
	})
	if err == nil && len(generating) == 0 {
		err = fmt.Errorf("its generator writes no function whose name ends in %s", set)
	}
	return needed.lines() + generating.lines(), err
}

// kernelsOf names the functions of an instruction set that some code calls. If it calls them only
// through pointers, they are all that its package has.
func kernelsOf(needed, boards source, dir, instructionSet string) map[string]bool {
	names := map[string]bool{}
	for _, declarations := range []source{needed, boards} {
		for _, d := range declarations {
			if d.isAssembly && strings.HasSuffix(d.pkg, dir) && strings.HasSuffix(d.name, instructionSet) {
				names[d.name] = true
			}
		}
		if len(names) > 0 {
			break
		}
	}
	return names
}
