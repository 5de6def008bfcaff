package results

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/boardbench/boardbench/internal/textfile"
)

// Origin is all that is known of where some samples come from: one build, on one machine.
type Origin struct {
	Manifest        // as it applies to that build
	Build    string // its name within its run
	Language string // "" for Go
	Title    string // of a port
	Config   map[string]string
	// Keys is the part of Config that a log's reader needs to tell origins
	// apart. It is nil for a run, which has its manifest.
	Keys    map[string]string
	Answers map[string]string // checksums by workload, where they were stored
}

// OriginOf describes the samples that have a configuration.
func (r *Run) OriginOf(config map[string]string) Origin {
	o := Origin{Manifest: *r.Manifest, Build: cmp.Or(config[BuildKey], DefaultBuild), Config: config}
	o.Language = config[PortKey]
	if r.isLog() {
		o.Keys, o.Config = config, map[string]string{}
		for key, value := range config {
			o.Config[key] = textfile.WithoutPaths(value)
		}
		o.Machine = Machine{
			CPU: config["cpu"], OS: config["goos"], Arch: config["goarch"], Code: Code{Commit: config["commit"]},
		}
	}
	for _, build := range r.Builds {
		if build.ID() == o.BuildID() {
			o.Code, o.Answers, o.Title = build.Code, build.Answers, build.Title
			if build.Catalog != nil {
				o.Catalog = build.Catalog
			}
		}
	}
	if o.BuildID() != DefaultBuild {
		o.Costs = Costs{}
	}
	return o
}

// BuildID is the ID of the origin's build.
func (o *Origin) BuildID() string { return o.build().ID() }

func (o *Origin) build() Build { return Build{Name: o.Build, Port: Port{Language: o.Language}} }

// WhyNotMeasured returns the reason that an implementation has no figure, or "". Any samples
// that it gave before it failed are not to be shown.
func (o *Origin) WhyNotMeasured(workload, impl string) string {
	if o.Language == "" {
		return o.NotMeasured[impl]
	}
	return cmp.Or(o.NotMeasured[o.BuildID()], o.NotMeasured[o.build().Failed(workload, impl)])
}

// Identity is the same for origins whose samples may stand in one table, as those of shards do.
func (o *Origin) Identity() string {
	return fmt.Sprintf("%v %q %d %q %q", o.Machine, o.Preset, o.Procs, o.BuildID(), o.Keys)
}

// Merge takes in what another shard knows.
func (o *Origin) Merge(shard *Origin) {
	o.Finished, o.Layouts = o.Finished && shard.Finished, min(o.Layouts, shard.Layouts)
	o.Descheduled += shard.Descheduled
	o.Counter, o.NotCounted = cmp.Or(o.Counter, shard.Counter), cmp.Or(o.NotCounted, shard.NotCounted)
	o.Facts, o.Curves = merged(o.Facts, shard.Facts), merged(o.Curves, shard.Curves)
	o.Counts, o.Memory = merged(o.Counts, shard.Counts), merged(o.Memory, shard.Memory)
	o.NotMeasured, o.Tools = merged(o.NotMeasured, shard.NotMeasured), merged(o.Tools, shard.Tools)
	o.Builds = slices.Concat(o.Builds, shard.Builds)
	o.Answers, o.Lines = merged(o.Answers, shard.Answers), merged(o.Lines, shard.Lines)
}

func merged[V any](a, b map[string]V) map[string]V {
	both := map[string]V{}
	maps.Copy(both, a)
	maps.Copy(both, b)
	return both
}

// roundOf returns the round of the sample on a line, which is its benchmark's nth.
func (m *Manifest) roundOf(line, nth int) int {
	if len(m.Passages) == 0 { // format 1
		return nth
	}
	at, _ := slices.BinarySearchFunc(m.Passages, line, func(p Passage, line int) int { return p.LastLine - line })
	return m.Passages[min(at, len(m.Passages)-1)].Round
}

// LayoutOf returns the same number for rounds that share the luck of a link layout. With a single
// layout that would leave no interval at all, so then each round stands alone, as in format 1.
func (m *Manifest) LayoutOf(round int) int {
	if m.Layouts <= 1 || len(m.Passages) == 0 {
		return round
	}
	return round % m.Layouts
}
