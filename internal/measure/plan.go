package measure

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

type preset struct {
	name   string
	rounds int
	// limit is the time for checking, the rounds, and then waiting for a quiet core. The
	// rounds keep to a share of it, unless even one turn for each workload takes longer.
	limit       time.Duration
	roundsShare float64
	depth       int // the sweeps of further turns in a round, past which more add little

	rolesOnly bool // programs and primitives, unless a filter says otherwise; it also gathers no evidence
	thorough  bool // evidence that takes minutes, counts, and every build
}

var presets = []preset{
	{name: "quick", rounds: 10, limit: 28 * time.Second, roundsShare: 1, depth: 8, rolesOnly: true},
	{name: "standard", rounds: 10, limit: 140 * time.Second, roundsShare: 1, depth: 8},
	{name: "publish", rounds: 12, limit: 40 * time.Minute, roundsShare: 0.37, depth: 16, thorough: true},
}

// The bounds on a run's rounds. Ten give an interval that one outlier cannot ruin.
const minRounds, maxRounds = 10, 1000

// Options describe a run, as a user asks for it.
type Options struct {
	results.Selection
	Out       string        // "" for a dated folder
	Rounds    int           // 0 for the preset's
	TimeLimit time.Duration // 0 for the preset's
	Seed      uint64
	Command   string
	Note      string
	CountAll  bool // every workload, in any preset
}

// Plan is options that have been checked, with their defaults filled in.
type Plan struct {
	Options
	preset        preset
	filter        *regexp.Regexp
	shard, shards int
	judge         Judge // of a gate, or nil
}

// NewPlan finds what is wrong with some options, before anything is built.
func NewPlan(options Options) (p Plan, err error) {
	p = Plan{Options: options, shard: 1, shards: 1}
	at := slices.IndexFunc(presets, func(known preset) bool { return strings.EqualFold(known.name, p.Preset) })
	if at < 0 {
		names := lists.Keys(presets, func(known preset) string { return known.name })
		return p, fmt.Errorf("unknown preset %q; there are: %s", p.Preset, strings.Join(names, ", "))
	}
	p.preset, p.Preset = presets[at], presets[at].name
	p.Rounds = cmp.Or(p.Rounds, p.preset.rounds)
	if p.Rounds < minRounds || p.Rounds > maxRounds {
		return p, fmt.Errorf("--rounds must be from %d to %d, not %d", minRounds, maxRounds, p.Rounds)
	}
	if p.filter, err = regexp.Compile("(?i)" + p.Filter); err != nil {
		return p, fmt.Errorf("--filter is not a regular expression: %s", strings.Replace(err.Error(), "(?i)", "", 1))
	}
	_, err = fmt.Sscanf(cmp.Or(p.Shard, "1/1")+"\n", "%d/%d\n", &p.shard, &p.shards)
	if err != nil || p.shard < 1 || p.shard > p.shards {
		return p, fmt.Errorf("--shard %q is not I/N with I from 1 to N, such as 2/4", p.Shard)
	}
	if p.AskedBuilds, err = inOrder(p.AskedBuilds); err != nil {
		return p, err
	}
	isAboutGames := len(p.Games)+len(p.AskedBuilds)+len(p.Shard) > 0 || len(p.Languages) > 1 ||
		len(p.Languages) == 1 && p.Languages[0] != "go"
	switch {
	case len(p.Packages) > 0 && isAboutGames:
		return p, errors.New("--game, --builds, --languages and --shard are for the games, and not for packages")
	case len(p.Packages) == 0 && p.WithTags != "":
		return p, errors.New("--tags is for packages; for the games, build this program with them")
	case p.Languages == nil && p.preset.thorough && len(p.Packages) == 0:
		p.Languages = []string{"all"}
	}
	if p.Languages, err = languagesIn(p.Languages); err != nil {
		return p, err
	}
	if p.TimeLimit < 0 {
		return p, fmt.Errorf("--time-limit must not be negative, and is %v", p.TimeLimit)
	}
	p.TimeLimit = cmp.Or(p.TimeLimit, p.usualLimit())
	return p, nil
}

// timeForALanguage is what its processes take to start, warm up and give their samples.
const timeForALanguage = 25 * time.Second

// usualLimit gives more rounds more time, and more builds and languages too, unless the preset's time allows for them.
func (p Plan) usualLimit() time.Duration {
	limit := p.preset.limit * time.Duration(max(p.Rounds, p.preset.rounds)) / time.Duration(p.preset.rounds)
	if p.preset.thorough {
		return limit
	}
	return limit*time.Duration(max(len(p.AskedBuilds), 1)) + timeForALanguage*time.Duration(len(p.Languages)-1)
}

// inOrder sorts the builds that were asked for, if any were. The default one is always among them.
func inOrder(asked []string) ([]string, error) {
	if asked == nil {
		return nil, nil
	}
	wanted := map[string]bool{results.DefaultBuild: true}
	for _, name := range asked {
		name = strings.ToLower(strings.TrimSpace(name))
		wanted[name] = true
		if !slices.Contains(BuildNames(), name) {
			return nil, fmt.Errorf("unknown build %q; there are: %s", name, strings.Join(BuildNames(), ", "))
		}
	}
	return slices.DeleteFunc(BuildNames(), func(name string) bool { return !wanted[name] }), nil
}

// Choose returns the part of a catalogue that the plan covers.
func (p Plan) Choose(catalog results.Catalog) (results.Catalog, error) {
	if len(p.Packages) > 0 { // which were chosen as they were found
		if len(catalog) == 0 {
			return nil, fmt.Errorf("%s: there is no benchmark that runs%s", strings.Join(p.Packages, " "),
				map[bool]string{true: " and matches --filter " + p.Filter}[p.Filter != ""])
		}
		return catalog, nil
	}
	games := lists.Keys(catalog, func(w results.Workload) string { return w.Game })
	for _, game := range p.Games {
		if !slices.Contains(games, strings.ToLower(game)) {
			return nil, fmt.Errorf("unknown game %q; there are: %s", game, strings.Join(games, ", "))
		}
	}
	ofGames := lists.Where(catalog, func(w results.Workload) bool {
		return len(p.Games) == 0 || slices.ContainsFunc(p.Games, func(g string) bool {
			return strings.EqualFold(g, w.Game)
		})
	})
	chosen := lists.Where(ofGames, func(w results.Workload) bool {
		if p.Filter == "" {
			return p.takesUnasked(w)
		}
		return p.filter.MatchString(w.ID) || p.filter.MatchString(w.Benchmark)
	})
	if len(chosen) == 0 {
		return nil, fmt.Errorf("no workload matches --filter %q; there are: %s "+
			"(the list command gives their parameters)",
			p.Filter, strings.Join(lists.Keys(ofGames, results.Workload.Operation), ", "))
	}
	// A shard takes whole operations, since a claim may compare an operation's workloads with each other.
	operations := lists.Keys(chosen, results.Workload.Operation)
	if p.shards > len(operations) {
		return nil, fmt.Errorf("--shard %s: the selection has only %s to share out", p.Shard,
			stats.Counted(len(operations), "operation"))
	}
	return lists.Where(chosen, func(w results.Workload) bool {
		return slices.Index(operations, w.Operation())%p.shards == p.shard-1
	}), nil
}

func (p Plan) takesUnasked(w results.Workload) bool {
	if p.preset.rolesOnly {
		return w.SumsUp() || w.Ported && len(p.Languages) > 1
	}
	return p.preset.thorough || len(p.Games) > 0 || !w.PublishOnly
}
