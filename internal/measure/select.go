package measure

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// choose returns the part of a catalogue that a selection covers.
func choose(catalog results.Catalog, selection results.Selection) (results.Catalog, error) {
	p, err := findPreset(selection.Preset)
	if err != nil {
		return nil, err
	}
	games := distinct(catalog, func(w results.Workload) string { return w.Game })
	for _, game := range selection.Games {
		if !slices.Contains(games, strings.ToLower(game)) {
			return nil, fmt.Errorf("unknown game %q; there are: %s", game, strings.Join(games, ", "))
		}
	}
	filter, err := regexp.Compile("(?i)" + selection.Filter)
	if err != nil {
		return nil, fmt.Errorf("--filter is not a regular expression: %s", strings.Replace(err.Error(), "(?i)", "", 1))
	}
	ofGames := slices.DeleteFunc(slices.Clone(catalog), func(w results.Workload) bool {
		return len(selection.Games) > 0 && !slices.ContainsFunc(selection.Games, func(g string) bool { return strings.EqualFold(g, w.Game) })
	})
	chosen := slices.DeleteFunc(slices.Clone(ofGames), func(w results.Workload) bool {
		if selection.Filter == "" {
			return p.rolesOnly && !w.SumsUp()
		}
		return !filter.MatchString(w.ID) && !filter.MatchString(w.Benchmark)
	})
	if len(chosen) == 0 {
		return nil, fmt.Errorf("no workload matches --filter %q; there are: %s (boardbench list gives their parameters)",
			selection.Filter, strings.Join(distinct(ofGames, operation), ", "))
	}
	return shard(chosen, selection.Shard)
}

func operation(w results.Workload) string { return w.Game + "/" + w.Op }

// shard deals whole operations out to the shards, since a claim may compare an
// operation's workloads with each other.
func shard(catalog results.Catalog, spec string) (results.Catalog, error) {
	if spec == "" {
		return catalog, nil
	}
	var index, count int
	if _, err := fmt.Sscanf(spec+"\n", "%d/%d\n", &index, &count); err != nil || index < 1 || index > count {
		return nil, fmt.Errorf("--shard %q is not I/N with I from 1 to N, such as 2/4", spec)
	}
	operations := distinct(catalog, operation)
	if count > len(operations) {
		return nil, fmt.Errorf("--shard %s: the selection has only %s to share out", spec, stats.Counted(len(operations), "operation"))
	}
	return slices.DeleteFunc(catalog, func(w results.Workload) bool {
		return slices.Index(operations, operation(w))%count != index-1
	}), nil
}

func distinct(catalog results.Catalog, key func(results.Workload) string) (keys []string) {
	for _, w := range catalog {
		if !slices.Contains(keys, key(w)) {
			keys = append(keys, key(w))
		}
	}
	return keys
}
