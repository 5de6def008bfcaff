package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/chart"
	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

// provenance says where the numbers come from and how far to trust them.
func provenance(set *compare.Set) string {
	text := "Measured on " + cmp.Or(set.CPU, "an unnamed CPU")
	if set.Rounds == 0 {
		return text + ". The samples come from a bare file, so they are treated as unpaired: " +
			"the intervals assume that the machine's speed did not drift. " + rerunsText(set) + statesText(set)
	}
	text += fmt.Sprintf(" (%s) with %s, on %s. Preset %s: %s",
		joined(", ", modelText(set.Chip), cachesText(set.Chip), stats.Counted(set.Cores, "core"), set.OS+"/"+set.Arch),
		buildText(set), dateText(set), set.Preset, stats.Counted(set.RoundsDone, "interleaved round"))
	if set.Layouts > 1 {
		text += fmt.Sprintf(", over %d link layouts (orders of the code in memory)", set.Layouts)
	} else {
		text += " in one link layout, whose luck is not in the intervals"
	}
	if len(set.Runs) > 1 {
		text += fmt.Sprintf(", merged from %d runs with no workload in common", len(set.Runs))
	}
	for _, run := range lists.Where(set.Runs, func(run *results.Run) bool { return run.Shard != "" }) {
		text += ", shard " + run.Shard
	}
	text += "."
	if set.Note != "" {
		text += " " + strings.TrimSuffix(set.Note, ".") + "."
	}
	text += " " + rerunsText(set) + statesText(set)
	if len(set.Noise.Controls) > 0 {
		text += fmt.Sprintf(" Noise floor: ±%.1f%% (a workload against itself; ±%.1f%% at worst).",
			100*set.Noise.Floor, 100*set.Noise.Worst)
	}
	if set.Descheduled > 0 {
		text += fmt.Sprintf(" In %s the process waited for a core, so CPU times were compared.",
			stats.Counted(set.Descheduled, "workload round"))
	}
	return text
}

func briefProvenance(set *compare.Set) string {
	return fmt.Sprintf("Measured on %s with %s.%s", cpuText(set.Machine), buildText(set), statesText(set))
}

func rerunsText(set *compare.Set) string {
	if runs := len(compare.WithReruns(set)); runs > 1 {
		return fmt.Sprintf("The intervals include the spread between %d runs of this code, "+
			"or ±%g%% where too few of them have a figure.", runs, 100*compare.RerunAllowance)
	}
	return fmt.Sprintf("The intervals allow ±%g%% for the spread between runs.", 100*compare.RerunAllowance)
}

// statesText says how many figures are from a quiet core, and what the others' mark means.
func statesText(set *compare.Set) string {
	counts := set.CountStates()
	quiet, shared := counts[core.Quiet], counts[core.Shared]
	all := quiet + shared + counts[core.Unknown]
	scope := ""
	if len(set.Ports) > 0 {
		scope = " outside the table of languages"
	}
	switch {
	case len(set.Packages) > 0:
		return " The state of the core is unknown, since a test binary runs on any."
	case quiet+shared == 0:
		return ""
	case quiet == all:
		return " Every comparison" + scope + " is from a quiet core, whose other hardware thread was idle."
	}
	text := fmt.Sprintf(" Of %s%s, %d came from a quiet core", stats.Counted(all, "comparison"), scope, quiet)
	if shared > 0 {
		text += fmt.Sprintf(", and %d from one whose other thread was busy: these are marked (shared), "+
			"and can be 20%% or more from the quiet figure", shared)
	}
	return text + "."
}

func cpuText(m results.Machine) string {
	name := strings.NewReplacer("(R)", "", "(TM)", "").Replace(cmp.Or(m.CPU, "an unnamed CPU"))
	name = strings.Join(strings.Fields(name), " ")
	if model := modelText(m.Chip); model != "" {
		return name + " (" + model + ")"
	}
	return name
}

// buildText names the compiler and the code.
func buildText(set *compare.Set) string {
	if set.Language != "" {
		return cmp.Or(set.Tools[set.BuildID()], "an unknown tool") + " at " + codeText(set)
	}
	return joined(" and ", cmp.Or(set.GoVersion, "an unknown version of Go"), flagsText(set.Code)) + " at " +
		codeText(set)
}

// flagsText names what a plain build would not have.
func flagsText(code results.Code) string {
	if code.Flags == "" && code.Tags != "" { // format 1 has the tags alone
		code.Flags = "-tags=" + code.Tags
	}
	if code.GOAMD64 != "" && code.GOAMD64 != "v1" {
		return joined(" ", "GOAMD64="+code.GOAMD64, code.Flags)
	}
	return code.Flags
}

func codeText(set *compare.Set) string {
	return cmp.Or(set.Module, "boardbench") + " " + commitText(set)
}

func dateText(set *compare.Set) string {
	if set.Date.IsZero() {
		return ""
	}
	return set.Date.Format("2 January 2006")
}

// captionOf completes the caption of a table that is to stand in someone's paper.
func captionOf(t *table, sets []*compare.Set) string {
	caption := t.Caption
	if !strings.HasSuffix(caption, "?") {
		caption += "."
	}
	caption = joined(" ", caption, t.Note)
	if len(sets) > 1 {
		return caption
	}
	return fmt.Sprintf("%s Measured on %s with %s. Any brackets hold 95%% intervals.", caption,
		cpuText(sets[0].Machine), buildText(sets[0]))
}

func captionFor(set *compare.Set, title string) chart.Caption {
	return chart.Caption{Title: title, Source: joined("; ", cpuText(set.Machine), buildText(set))}
}

func modelText(chip results.Chip) string {
	if chip.Family == 0 && chip.Model == 0 {
		return ""
	}
	return fmt.Sprintf("family %d model %d", chip.Family, chip.Model)
}

func cachesText(chip results.Chip) string {
	var sizes []string
	for i, bytes := range []int{chip.L1Data, chip.L2, chip.L3} {
		if bytes >= 1<<20 {
			sizes = append(sizes, fmt.Sprintf("L%d %g MiB", i+1, float64(bytes)/(1<<20)))
		} else if bytes > 0 {
			sizes = append(sizes, fmt.Sprintf("L%d %d KiB", i+1, bytes>>10))
		}
	}
	return strings.Join(sizes, ", ")
}

func commitText(set *compare.Set) string {
	text := fmt.Sprintf("commit %.12s", cmp.Or(set.Commit, "unknown"))
	if set.Dirty {
		text += " with uncommitted changes"
	}
	if set.Suite != "" {
		text += ", on boardbench " + set.Suite
	}
	return text
}
