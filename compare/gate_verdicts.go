package compare

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/stats"
)

const falseAlarmRate = 1 - stats.Confidence

// Verdict is what the gate makes of a change.
type Verdict string

// The verdicts. Only a change that is both large and significant is a regression or an improvement.
const (
	Unchanged    Verdict = "unchanged"
	Inconclusive Verdict = "inconclusive" // its interval reaches past the threshold
	Regression   Verdict = "regression"
	Improvement  Verdict = "improvement"
	TooFew       Verdict = "too few samples"
	// Changed is a significant change that cannot be called better or worse: in a unit with no
	// direction, or of a speed-up across machines, which either side may have moved.
	Changed Verdict = "changed"

	// The verdicts on a significant change in a unit that cannot fail the gate.
	worse  Verdict = "worse"
	better Verdict = "better"
)

// Change is one benchmark in one unit, before and after.
type Change struct {
	// Figure is its cost: above 1 if a time rose, or a rate or a speed-up fell. It can be 0 or infinite.
	*Figure
	Name       string
	Baseline   string // set if Old and New are speed-ups over that implementation
	Old, New   float64
	Threshold  float64
	CorrectedP float64
	Verdict    Verdict
}

// Unit is the one that the change is in.
func (c *Change) Unit() results.Unit { return c.Base.Unit }

// Subject names the benchmark, and its baseline if the change is of the two together.
func (c *Change) Subject() string {
	return strings.TrimSuffix(c.Name+" against "+c.Baseline, " against ")
}

// Title adds the unit, unless that is the time.
func (c *Change) Title() string {
	if c.Unit().Name == results.TimeUnit {
		return c.Subject()
	}
	return c.Subject() + " in " + c.Unit().Written
}

// Omission is a benchmark that both sides have, and the reason that it is not compared.
type Omission struct{ Name, Reason string }

// Ruling is the gate's whole answer.
type Ruling struct {
	Gate
	Old, New                []*Set
	Interleaved             bool
	Changes                 []*Change
	OtherChanges            []*Change // the significant ones in units that cannot fail the gate
	Added, Removed, Skipped []string
	NotCompared             []Omission
	CutShort                []string // a sentence for each side that was
	Notes                   []string

	pairs                  *pairing
	shortInOld, shortInNew []string // the benchmarks of which that side has fewer samples
}

// With names the changes that have a verdict.
func (r *Ruling) With(verdict Verdict) (titles []string) {
	for _, c := range lists.Where(r.Changes, func(c *Change) bool { return c.Verdict == verdict }) {
		titles = append(titles, c.Title())
	}
	return titles
}

// Reasons has a sentence for each reason that benchmarks are not compared, which names them.
func (r *Ruling) Reasons() (sentences []string) {
	names := map[string][]string{}
	for _, o := range r.NotCompared {
		names[o.Reason] = append(names[o.Reason], o.Name)
	}
	for _, reason := range slices.Sorted(maps.Keys(names)) {
		sentences = append(sentences,
			fmt.Sprintf("Not compared: %s. The reason: %s.", strings.Join(names[reason], ", "), reason))
	}
	return sentences
}

// Unjudged is nil if the gate has judged all that it should. Otherwise it names the rest, and says what to do.
func (r *Ruling) Unjudged() error {
	problems := slices.Concat(r.CutShort, r.Reasons())
	if len(r.Changes) == 0 && len(r.Added)+len(r.Removed) > 0 {
		problems = append(problems, stats.Capitalised(r.nothingInCommon())+".")
	}
	if names := r.With(TooFew); len(names) > 0 {
		remedy := "Use go test -count 10."
		if r.Interleaved {
			remedy = "Too few of its rounds were in one state of the core; run the gate again."
		}
		problems = append(problems, fmt.Sprintf("With too few samples for any change to be significant, "+
			"these could never fail: %s. %s",
			strings.Join(names, ", "), remedy))
	}
	if names := r.With(Changed); len(names) > 0 {
		problems = append(problems, fmt.Sprintf("These speed-ups changed, "+
			"and across machines nothing tells which side did: %s. "+
			"Measure both on one machine, as diff --against does.", strings.Join(names, ", ")))
	}
	if len(problems) == 0 {
		return nil
	}
	return fmt.Errorf("the gate passes only what it has judged.\n%s\n--skip REGEXP leaves benchmarks out on purpose",
		strings.Join(problems, "\n"))
}

func (r *Ruling) nothingInCommon() string {
	chosen := ""
	if r.isChoosy() {
		chosen = ", among those that --filter and --skip leave"
	}
	return fmt.Sprintf("the two sides have no benchmark in common that can be compared%s (added: %s; removed: %s)",
		chosen, firstFew(r.Added), firstFew(r.Removed))
}

// judge gives the verdicts. It fails if there is nothing to give one on, or to name.
func (r *Ruling) judge() error {
	if len(r.Changes)+len(r.NotCompared)+len(r.CutShort) == 0 {
		return errors.New(r.nothingInCommon())
	}
	if err := r.checkUnits(); err != nil {
		return err
	}
	correct(r.Changes)
	for _, c := range r.Changes {
		c.Verdict = c.verdict(len(r.Changes))
	}
	correct(r.OtherChanges)
	r.OtherChanges = lists.Where(r.OtherChanges, func(c *Change) bool {
		return c.CorrectedP < falseAlarmRate && c.Old != c.New
	})
	for _, c := range r.OtherChanges {
		switch {
		case c.Unit().Better == 0:
			c.Verdict = Changed
		case c.Value > 1:
			c.Verdict = worse
		default:
			c.Verdict = better
		}
	}
	return nil
}

func (c *Change) verdict(among int) Verdict {
	limit := 1 + c.Threshold
	isWorse, isBetter, isSignificant := c.Value > limit, 1/c.Value > limit, c.CorrectedP < falseAlarmRate
	switch {
	case isSignificant && (isWorse || isBetter) && c.Baseline != "":
		return Changed
	case isSignificant && isWorse:
		return Regression
	case isSignificant && isBetter:
		return Improvement
	case c.HasTooFewSamples(), isWorse && c.Paired && c.LeastP*float64(among) >= falseAlarmRate:
		return TooFew
	case c.reach() > limit:
		return Inconclusive
	}
	return Unchanged
}

// reach is the largest factor, either way, that the samples allow: by their interval, or else by their extremes.
func (f *Figure) reach() float64 {
	if f.HasInterval() {
		return max(f.High, 1/f.Low)
	}
	reach := 1.0
	for _, ends := range [][2]float64{
		{slices.Min(f.base), slices.Max(f.other)},
		{slices.Max(f.base), slices.Min(f.other)},
	} {
		if ends[0] != ends[1] {
			reach = max(reach, 1+math.Abs(ends[0]-ends[1])/min(math.Abs(ends[0]), math.Abs(ends[1])))
		}
	}
	return reach
}

// correct corrects each unit's p-values for their number.
func correct(changes []*Change) {
	byUnit := map[string][]*Change{}
	for _, c := range changes {
		byUnit[c.Unit().Name] = append(byUnit[c.Unit().Name], c)
	}
	for _, changes := range byUnit {
		var costs []stats.Ratio
		for _, c := range changes {
			costs = append(costs, c.Ratio)
		}
		for i, p := range stats.Corrected(costs) {
			changes[i].CorrectedP = p
		}
	}
}

func (r *Ruling) checkUnits() error {
	var units []string
	for _, c := range slices.Concat(r.Changes, r.OtherChanges) {
		units = append(units, c.Unit().Written)
	}
	for _, asked := range r.Units {
		if len(r.Changes) > 0 && every(r.Changes, func(c *Change) bool { return !c.Unit().Is(asked) }) {
			return fmt.Errorf("no benchmark can be compared in %q, so --unit could never fail; there are: %s",
				asked, strings.Join(lists.Distinct(units), ", "))
		}
	}
	return nil
}

func firstFew(names []string) string {
	const few = 5
	switch {
	case len(names) == 0:
		return "none"
	case len(names) > few:
		return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
	}
	return strings.Join(names, ", ")
}
