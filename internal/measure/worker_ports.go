package measure

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/port"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/ports"
	"github.com/boardbench/boardbench/suite"
)

func stored(b ports.Build) results.Build {
	return results.Build{Name: cmp.Or(b.Name, results.DefaultBuild), Port: results.Port{Language: b.Language, Title: b.Title}}
}

// portsOf describes each build in another language, with its boards for the games' workloads that have cases.
func portsOf(games []suite.Resolved) (builds []results.Build) {
	for _, b := range ports.Builds {
		described := stored(b)
		for _, w := range lists.Where(Catalog(games), func(w results.Workload) bool { return w.Ported }) {
			w.Activity, w.Impls = w.InWords()+" in "+b.Title, nil
			if b.Share > 1 {
				w.About += fmt.Sprintf(" %s takes the first 1/%d of the inputs.", b.Title, b.Share)
			}
			for _, board := range port.Boards(b.Language, w.Game) {
				family, _, _ := strings.Cut(board.Impl, "-")
				w.Impls = append(w.Impls, results.Impl{
					Name: board.Impl, Family: family, Language: b.Language, About: board.About, Source: board.Source,
					Plain: board.Impl == results.Bitboard,
				})
			}
			if len(w.Impls) > 0 {
				described.Catalog = append(described.Catalog, w)
			}
		}
		builds = append(builds, described)
	}
	return builds
}

// portJob starts a program in another language on an entry's workload, and warms it up.
func portJob(entry suite.Entry, r request) (*job, error) {
	at := slices.IndexFunc(ports.Builds, func(b ports.Build) bool { return stored(b).ID() == r.Port })
	if at < 0 {
		return nil, fmt.Errorf("package ports has no language %q", r.Port)
	}
	ctx, b, j := context.Background(), ports.Builds[at], new(job)
	program, err := port.Start(ctx, b, r.Source, r.Scratch, os.Stderr)
	if err == nil && r.Try {
		j.tool, err = program.Tool(ctx)
	}
	if err != nil {
		return nil, err
	}
	if entry.Language != "" { // a game's own program is set against Go, so it does all the work
		b.Share = 1
	}
	j.port = port.NewTask(program, entry.Workload.Cases, b.Share)
	j.Task = j.port.Task
	return j, j.port.Err
}
