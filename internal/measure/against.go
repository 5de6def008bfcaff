package measure

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/boardbench/boardbench/internal/child"
	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

const (
	duelLayouts = 3
	// With 30 pairs, a verdict survives the correction for 300 benchmarks and a few wild samples.
	confirmingRounds = 30
)

// Pair is one benchmark's times, in seconds, on two builds, round by round.
type Pair struct {
	Name     string
	Old, New []float64
}

// Duel is a git revision measured against the working tree.
type Duel struct {
	Commit         string
	Pairs          []Pair
	Added, Removed []string
	Reworked       []string // their answers differ, so they no longer do the same work
}

// side is one of the two builds.
type side struct {
	worker
	layouts []string
	catalog results.Catalog
}

// Against builds a revision of the checkout that holds the current folder, and
// the working tree, and measures them in turns. Pairs that then look suspect are
// measured afresh for longer, and only those new samples are returned for them.
func Against(ctx context.Context, ref string, selection results.Selection, suspect func(Pair) bool, log io.Writer) (duel Duel, err error) {
	p, err := findPreset(selection.Preset)
	if err != nil {
		return duel, err
	}
	scratch, err := os.MkdirTemp("", "boardbench-")
	if err != nil {
		return duel, err
	}
	var before, after side
	defer func() {
		before.stop()
		after.stop()
		err = errors.Join(err, os.RemoveAll(scratch))
	}()

	exported := filepath.Join(scratch, "tree")
	root, commit, err := export(ctx, ref, exported)
	if err != nil {
		return duel, err
	}
	duel.Commit = commit
	fmt.Fprintf(log, "Building %.12s and the working tree\n", commit)
	if err := after.build(ctx, root, filepath.Join(scratch, "new")); err != nil {
		return duel, fmt.Errorf("the working tree: %w", err)
	}
	if after.catalog, err = choose(after.catalog, selection); err != nil {
		return duel, err
	}
	if err := before.build(ctx, exported, filepath.Join(scratch, "old")); err != nil {
		return duel, fmt.Errorf("%s: %w", ref, err)
	}
	before.catalog, _ = choose(before.catalog, selection) // if it has none of them, they are all listed as added

	groups, err := duel.match(ctx, &before, &after, p, log)
	if err != nil {
		return duel, err
	}
	if duel.Pairs, err = takeTurns(ctx, &before, &after, groups, 0, p.rounds, log); err != nil {
		return duel, err
	}
	var again []group
	for i, pair := range duel.Pairs {
		if suspect(pair) {
			again = append(again, groups[i])
		}
	}
	if len(again) > 0 {
		fmt.Fprintf(log, "Measuring %s afresh\n", stats.Counted(len(again), "suspect"))
	}
	confirmed, err := takeTurns(ctx, &before, &after, again, p.rounds, confirmingRounds, log)
	for _, pair := range confirmed {
		duel.Pairs[slices.IndexFunc(duel.Pairs, func(p Pair) bool { return p.Name == pair.Name })] = pair
	}
	return duel, err
}

// export copies a revision's files to dir. It only reads the repository.
func export(ctx context.Context, ref, dir string) (root, commit string, err error) {
	root = firstLine(ctx, "", "git", "rev-parse", "--show-toplevel")
	if _, err := os.Stat(filepath.Join(root, "cmd", "boardbench")); root == "" || err != nil {
		return "", "", errors.New("--against needs git, and must be run in a checkout of boardbench; for other benchmarks use diff OLD NEW")
	}
	if commit = firstLine(ctx, root, "git", "rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}"); commit == "" {
		return "", "", fmt.Errorf("--against: %q is no commit in this checkout (a shallow clone may lack it)", ref)
	}
	archive, err := child.Output(ctx, root, "git", "archive", "--format=zip", commit)
	if err != nil {
		return "", "", err
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return "", "", err
	}
	return root, commit, os.CopyFS(dir, files)
}

// build links a tree in several layouts, so that a change which only moves code
// about is not taken for one that slows it.
func (s *side) build(ctx context.Context, source, prefix string) (err error) {
	if s.layouts, err = linkLayouts(ctx, source, prefix, duelLayouts); err != nil {
		return err
	}
	s.executable = s.layouts[0]
	answer, err := s.ask(ctx, request{Catalog: true}, sampleTimeout(ctx))
	s.catalog = answer.Catalog
	return err
}

// probes checks a side's answers and returns its probes, named as people type them.
func (s *side) probes(ctx context.Context, p preset, log io.Writer) (probes group, err error) {
	var groups []group
	for _, w := range s.catalog {
		g := workloadGroup(w, &s.worker)
		for i, probe := range g {
			probe.name = w.ID + "/impl=" + w.Impls[i].Name
		}
		groups = append(groups, g)
	}
	return slices.Concat(groups...), calibrate(ctx, groups, p.sample/2, log)
}

// match pairs up the benchmarks that both sides have.
func (d *Duel) match(ctx context.Context, before, after *side, p preset, log io.Writer) (groups []group, err error) {
	olds, err := before.probes(ctx, p, log)
	if err != nil {
		return nil, err
	}
	news, err := after.probes(ctx, p, log)
	if err != nil {
		return nil, err
	}
	for _, current := range news {
		at := slices.IndexFunc(olds, func(old *probe) bool { return old.name == current.name })
		switch {
		case at < 0:
			d.Added = append(d.Added, current.name)
			continue
		case olds[at].checksum != current.checksum:
			d.Reworked = append(d.Reworked, current.name)
		default:
			current.iterations = min(current.iterations, olds[at].iterations)
			olds[at].iterations = current.iterations
			groups = append(groups, group{olds[at], current})
		}
		olds = slices.Delete(olds, at, at+1)
	}
	for _, old := range olds {
		d.Removed = append(d.Removed, old.name)
	}
	return groups, nil
}

func takeTurns(ctx context.Context, before, after *side, groups []group, first, rounds int, log io.Writer) ([]Pair, error) {
	pairs := make([]Pair, len(groups))
	meter := progress.New(log, "measuring", int64(rounds))
	defer meter.Close()
	for number := first; number < first+rounds; number++ {
		for _, s := range []*side{before, after} {
			s.stop()
			s.executable = s.layouts[number%len(s.layouts)]
		}
		r := newRound(1, number)
		for i, g := range groups {
			samples, err := r.measure(ctx, g)
			if err != nil {
				return nil, err
			}
			was, is := comparableSeconds(samples[0], samples[1])
			pairs[i] = Pair{g[0].name, append(pairs[i].Old, was), append(pairs[i].New, is)}
		}
		meter.Add(1)
	}
	return pairs, nil
}
