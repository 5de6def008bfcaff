package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	lifebench "github.com/boardbench/boardbench/bench/life"
	"github.com/boardbench/boardbench/game/life"
	"github.com/boardbench/boardbench/internal/lineup"
	"github.com/boardbench/boardbench/internal/picture"
	"github.com/boardbench/boardbench/internal/progress"
	"github.com/boardbench/boardbench/internal/stats"
	"github.com/boardbench/boardbench/internal/textfile"
)

const (
	patternLimit = 1024 * textfile.MiB
	maxFrames    = 300 // after the first; a longer run skips generations evenly
)

// lifeRun is one use of `life run`.
type lifeRun struct {
	player[lifebench.Kit]
	generations, threads int
	grid, ruleText, out  string

	pattern *life.Pattern
	rule    life.Rule
	bounds  life.Bounds
	elapsed time.Duration
}

func lifeCommand(game lineup.Game) *cobra.Command {
	cmd := &cobra.Command{
		Use: "run FILE --generations N", Short: "Run a pattern in RLE, plaintext, Life 1.05 or Life 1.06, gzipped or not",
		Long: `Run a pattern in RLE, plaintext, Life 1.05 or Life 1.06, gzipped or not.

The plane is unbounded unless --grid or a rule such as B3/S23:T100,37 bounds it.
The limit is 2^30 cells, and 2^22 a side.`,
		Example: `  boardbench life run glider.rle --generations 100
  boardbench life run glider.rle --generations 64 --grid T16,16 --out glider.gif`,
	}
	var r lifeRun
	cmd.Flags().IntVar(&r.generations, "generations", 0, "how many to run from the file's state")
	cmd.Flags().StringVar(&r.grid, "grid", "", "a torus, T100,37, or a bounded plane, P100,37")
	cmd.Flags().StringVar(&r.ruleText, "rule", "", "a rule such as B36/S23, in place of the file's")
	cmd.Flags().StringVar(&r.out, "out", "", "write the result to a `FILE` ending in .rle or .png, or the run to a .gif")
	threads := threadsFlag(cmd)
	requireFlag(cmd, "generations")
	return gameCommand("life", "Conway's Life and its relatives", playedBy(cmd, implsOf(game, func(k lifebench.Kit) bool { return k.New != nil }), func(p player[lifebench.Kit], args []string) error {
		r.player, r.threads = p, *threads
		return r.run(args[0])
	}))
}

func (r *lifeRun) run(path string) error {
	if err := errors.Join(within("generations", r.generations, 0, 2_000_000_000), within("threads", r.threads, 1, maxThreads), r.checkOut(path)); err != nil {
		return err
	}
	if err := r.read(path); err != nil {
		return err
	}
	result, file, err := r.simulate()
	if err != nil {
		return fmt.Errorf("%s: %w", textfile.Name(path), err)
	}
	if r.out != "" {
		if err := textfile.WriteAtomically(r.out, file); err != nil {
			return err
		}
	}
	population := result.Cells.Population()
	return r.answer(object{"population": population, "generations": r.generations, "rule": result.Rule, "seconds": r.elapsed.Seconds()},
		"population %d after %s of %s, in %s on %s\n", population, stats.Counted(r.generations, "generation"), result.Rule, stats.Scaled(r.elapsed.Seconds(), "s"), r.Name)
}

func (r *lifeRun) extension() string { return strings.ToLower(filepath.Ext(r.out)) }

// checkOut finds what is wrong with --out before the work, not after it.
func (r *lifeRun) checkOut(input string) error {
	if r.out == "" {
		return nil
	}
	if _, err := oneOf("ending of --out", r.extension(), ".rle", ".png", ".gif"); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Dir(r.out)); err != nil {
		return fmt.Errorf("--out: there is no folder %s", filepath.Dir(r.out))
	}
	from, fromErr := os.Stat(input)
	if to, err := os.Stat(r.out); err == nil && fromErr == nil && os.SameFile(from, to) {
		return fmt.Errorf("--out %s would overwrite the pattern that is being read", r.out)
	}
	return nil
}

// read takes the rule and the bounds each from the flags, or else from the file.
func (r *lifeRun) read(path string) (err error) {
	var fromRule, fromGrid life.Bounds
	if r.ruleText != "" {
		if r.rule, fromRule, err = life.ParseRule(r.ruleText); err != nil {
			return fmt.Errorf("--rule: %w", err)
		}
	}
	if r.grid != "" {
		if fromGrid, err = life.ParseBounds(r.grid); err != nil {
			return fmt.Errorf("--grid: %w", err)
		}
	}
	r.bounds = cmp.Or(fromGrid, fromRule)
	r.pattern, err = textfile.Parse(path, patternLimit, func(file io.Reader) (*life.Pattern, error) {
		text, err := io.ReadAll(file)
		if err != nil {
			return nil, err
		}
		pattern, err := life.ParsePattern(text)
		if err != nil {
			return nil, err
		}
		name, suffix, _ := strings.Cut(cmp.Or(pattern.Rule, "Life"), ":")
		if r.ruleText == "" {
			r.rule, _, err = life.ParseRule(name)
		}
		if err == nil && suffix != "" && r.bounds.Width == 0 {
			r.bounds, err = life.ParseBounds(suffix)
		}
		return pattern, err
	})
	return err
}

// simulate returns the last generation, and the content of the file to write.
func (r *lifeRun) simulate() (result *life.Pattern, file []byte, err error) {
	frames, view := 1, picture.ViewOf(r.bounds)
	if r.extension() == ".gif" {
		frames = min(r.generations, maxFrames)
	}
	err = r.advance(frames, func(p *life.Pattern) {
		result = p
		view.Include(p)
	})
	if err != nil {
		return nil, nil, err
	}
	switch r.extension() {
	case ".rle":
		file = result.RLE()
	case ".png":
		file, err = view.PNG(result)
	case ".gif":
		// Only now is the view known, and running again is cheaper than keeping every frame's cells.
		animation := picture.Animation{View: view}
		if err = r.advance(frames, animation.Add); err == nil {
			file, err = animation.GIF()
		}
	}
	return result, file, err
}

// advance runs the pattern from its start, and shows it at the end of each of
// some equal stages. An animation sees the start too.
func (r *lifeRun) advance(stages int, show func(*life.Pattern)) error {
	world, err := life.NewWorld(r.pattern, r.rule, r.bounds, r.Kit.New)
	if err != nil {
		return err
	}
	if r.extension() == ".gif" {
		show(world.Pattern())
	}
	total := int64(r.generations)
	meter := progress.New(r.cmd.ErrOrStderr(), "running", total)
	defer meter.Close()
	r.elapsed = 0
	for stage := range int64(stages) {
		start := time.Now()
		if err := world.Advance((stage+1)*total/int64(stages)-stage*total/int64(stages), r.threads, meter.Add); err != nil {
			return err
		}
		r.elapsed += time.Since(start)
		show(world.Pattern())
	}
	return nil
}
