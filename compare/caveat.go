package compare

import (
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
)

// Caveat labels a ratio that is less than a fair comparison of two boards.
type Caveat struct {
	Label   string
	Meaning string // a sentence
}

// The caveats that are the same for every workload.
var (
	UntunedArray = Caveat{
		Label:   "untuned array",
		Meaning: "Nobody has tuned an array for this work, so a better one may move the ratio in the array's favour.",
	}
	TwoBitboards = Caveat{
		Label:   "two bitboards",
		Meaning: "The ratio is of one bitboard to another, and says nothing of arrays.",
	}
	differentSearch = Caveat{
		Label:   "different search",
		Meaning: "One side runs a better search, so the ratio is not of the boards alone.",
	}
	differentWork = Caveat{
		Label:   "different work",
		Meaning: "One side leaves out work that the other does, so the ratio is not of the boards alone.",
	}
	TunedBitboard = Caveat{
		Label:   "tuned bitboard",
		Meaning: "The bitboard is tuned and the array is not, so the ratio is of care as well as of boards.",
	}
	tunedArray = Caveat{
		Label:   "tuned array",
		Meaning: "The array is tuned and the bitboard is not, so the ratio is of care as well as of boards.",
	}
	allocates = Caveat{
		Label:   "allocates",
		Meaning: "A timed loop allocates, so its time includes the allocator's.",
	}
	unknownState = Caveat{
		Label:   "unknown state",
		Meaning: "The core may have been shared for part of each sample, which can move a figure by 20% or more.",
	}
)

// The labels of the caveats whose meanings are their workload's own.
const (
	UnequalOutputs = "unequal outputs"
	MostlyShared   = "mostly shared code"
)

// Caveats are those of one figure.
type Caveats []Caveat

func (c *Caveats) add(applies bool, caveat Caveat) {
	if applies {
		*c = append(*c, caveat)
	}
}

// Labels is never nil.
func (c Caveats) Labels() []string {
	labels := []string{}
	for _, caveat := range c {
		labels = append(labels, caveat.Label)
	}
	return labels
}

// String is what follows the figure, space included, or "".
func (c Caveats) String() string {
	if len(c) == 0 {
		return ""
	}
	return " (" + strings.Join(c.Labels(), ", ") + ")"
}

// Caveats returns the figure's, as it is shown in its views.
func (f *Figure) Caveats() (caveats Caveats) {
	a, b, w := f.Base, f.Other, f.Other.Workload
	add := caveats.add
	add(a.mayMixStates() || b.mayMixStates(), unknownState)
	if a.Workload == w { // the rest are of two boards at one work
		array, bitboard := a, b
		if b.Family == results.Array {
			array, bitboard = b, a
		}
		if slices.Contains(f.Views, Best) {
			isUntuned := func(r *Row) bool { return r.Family != results.Array || r.Untuned || r.OtherWork }
			add(every(a.along(implAxis), isUntuned), UntunedArray)
		} else if a.Family != b.Family {
			add(array.Untuned && (bitboard.Tuned || bitboard.Assembly), TunedBitboard)
			add(bitboard.Plain && (array.Tuned || array.Assembly), tunedArray)
		}
		add(a.Family == results.Bitboard && b.Family == a.Family && b.Language == a.Language, TwoBitboards)
		add(w.Outputs != "" && a.Family != b.Family, Caveat{Label: UnequalOutputs, Meaning: w.Outputs})
		add(w.Common != "" && a.Family != b.Family, Caveat{Label: MostlyShared, Meaning: w.Common})
		add(a.OwnSearch || b.OwnSearch, differentSearch)
		add(a.OtherWork != b.OtherWork, differentWork)
	}
	add(a.Family == b.Family && f.Allocates(), allocates)
	for _, side := range []*Row{a, b} {
		add(a.Family != b.Family && side.Allocates(), Caveat{
			Label:   side.Family + " allocates",
			Meaning: "The " + side.Family + " allocates while it is timed, so its time includes the allocator's.",
		})
	}
	return caveats
}

// Allocates reports whether either side does, and should not.
func (f *Figure) Allocates() bool { return f.Base.Allocates() || f.Other.Allocates() }

// IsShared reports whether the figure is from a shared core.
func (f *Figure) IsShared() bool { return f.Core == core.Shared }

// As returns the figure as it is shown in some views.
func (f *Figure) As(views ...View) *Figure {
	shown := *f
	shown.Views = views
	return &shown
}

// InstructionSet names the one that both sides are written for, as its maker does. It is "" for portable Go.
func (f *Figure) InstructionSet() string {
	if set := f.Base.InstructionSet(); set == f.Other.InstructionSet() {
		return strings.Replace(strings.ToUpper(set), "512", "-512", 1)
	}
	return ""
}

// String gives the figure with its state and its caveats: "1.4x [1.3, 1.6] (shared) (untuned array)".
func (f *Figure) String() string {
	text := f.Ratio.String()
	if slices.Contains(f.Views, Vector) {
		text += " (" + f.InstructionSet() + ")"
	}
	return text + f.Core.Mark() + f.Caveats().String()
}

// OnASharedCore is how a sentence says so.
const OnASharedCore = "on a shared core"

// Than completes "this is ...", as stats.Ratio's does. Its last remark is the state.
func (f *Figure) Than(other string, remarks ...string) string {
	if f.IsShared() {
		remarks = append(slices.Clip(remarks), OnASharedCore)
	}
	return f.Ratio.Than(other, remarks...)
}
