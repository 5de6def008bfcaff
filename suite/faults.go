package suite

import (
	"fmt"
	"regexp"
	"slices"
)

// Names end up in benchmark names, file names and commands.
var (
	gameName = regexp.MustCompile(`^[a-z][a-z0-9]*$`)
	// Go's benchmark format would take a last "-64" for the number of CPUs.
	dashedName = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]*[a-z][a-z0-9]*)*$`)
	paramsForm = regexp.MustCompile(`^([a-z][\w-]*=[\w.+-]+(/[a-z][\w-]*=[\w.+-]+)*)?$`)
	takenKey   = regexp.MustCompile(`(^|/)(op|impl)=`)
)

type faults []string

func (f *faults) unless(sound bool, format string, args ...any) {
	if fault := fmt.Sprintf(format, args...); !sound && !slices.Contains(*f, fault) {
		*f = append(*f, fault)
	}
}

func faultsOf(game Game[any]) (f faults) {
	f.unless(gameName.MatchString(game.Name), "its Name must be lower-case letters and digits")
	f.unless(game.Name != "control", "its Name is taken by the benchmarks that measure the noise")
	f.unless(game.Title != "", "it has no Title")
	f.unless(game.Check != nil, "it has no Check")
	var names, ops, ids, plain []string
	roles := map[Role]int{}
	for _, w := range game.Workloads {
		id := w.ID()
		f.unless(!slices.Contains(ids, id), "workload %q is declared twice", id)
		f.ofWorkload(id, w)
		ids, ops = append(ids, id), append(ops, w.Op)
		roles[w.Role]++
		f.unless(w.Role == "" || roles[w.Role] == 1, "workload %q: another already has the Role of %s", id, w.Role)
	}
	f.unless(roles[Program]+roles[Primitive] > 0, "no workload has the Role of Program or Primitive")
	for _, impl := range game.Impls {
		f.unless(!slices.Contains(names, impl.Name), "implementation %q is declared twice", impl.Name)
		f.ofImpl(impl, ops)
		names = append(names, impl.Name)
		if impl.Plain {
			plain = append(plain, impl.Name)
		}
	}
	f.unless(len(plain) < 2, "only one bitboard may be Plain, and these are: %q", plain)
	for _, name := range []string{string(Array), string(Bitboard)} {
		f.unless(slices.Contains(names, name), "it has no implementation named %q", name)
	}
	if len(f) > 0 { // a Setup may not be safe to call
		return f
	}
	for i, w := range game.Workloads {
		f.ofEntries(ids[i], w, game.Impls)
	}
	return f
}

func (f *faults) ofWorkload(id string, w Workload[any]) {
	f.unless(dashedName.MatchString(w.Op), "workload %q: its Op must be lower-case words between dashes", id)
	f.unless(paramsForm.MatchString(w.Params), "workload %q: its Params must be like size=64/rule=life", id)
	f.unless(!takenKey.MatchString(w.Params), "workload %q: the keys op and impl are taken", id)
	f.unless(dashedName.MatchString(w.Unit), "workload %q: its Unit must be a lower-case word, such as boards", id)
	f.unless(w.Unit != "ops" && w.Unit != "op", "workload %q: the Unit %s is taken: an op is one whole Run", id, w.Unit)
	f.unless(slices.Contains([]Role{"", Program, Primitive}, w.Role),
		"workload %q: its Role must be Program, Primitive or empty", id)
	f.unless(w.About != "", "workload %q has no About", id)
	f.unless(w.Cells >= 0, "workload %q: its Cells must not be negative", id)
	f.unless(w.Setup != nil, "workload %q has no Setup", id)
}

func (f *faults) ofImpl(impl Impl[any], ops []string) {
	who := fmt.Sprintf("implementation %q", impl.Name)
	f.unless(dashedName.MatchString(impl.Name), "%s: its Name must be lower-case words between dashes, "+
		"such as bitboard-word64", who)
	f.unless(slices.Contains([]Family{Array, Bitboard}, impl.Family), "%s: its Family must be Array or Bitboard", who)
	if impl.Name == string(Array) || impl.Name == string(Bitboard) {
		f.unless(string(impl.Family) == impl.Name, "%s must be of the family that it names", who)
		f.unless(len(impl.Skips)+len(impl.Only.Ops) == 0 && !impl.Unavailable && impl.Language == "",
			"%s must do every workload, in Go, on every machine", who)
	}
	f.unless(!impl.Plain || impl.Family == Bitboard && !impl.Assembly && !impl.OwnSearch && !impl.OtherWork,
		"%s: only a portable bitboard that does the array's own work may be Plain", who)
	f.unless(impl.About != "" && impl.Source != "", "%s needs an About and a Source", who)
	knows := func(field string, named []string) {
		f.unless(len(named) > 0, "%s: %s names no operation", who, field)
		for _, op := range named {
			f.unless(slices.Contains(ops, op), "%s: %s names %q, which is no operation of the game", who, field, op)
		}
	}
	for _, variation := range impl.Variations {
		knows("Variations", variation.Ops)
		f.unless(variation.About != "" && variation.Source != "", "%s: each of its Variations needs an About "+
			"and a Source", who)
	}
	for _, skip := range impl.Skips {
		knows("Skips", skip.Ops)
		f.unless(skip.Reason != "", "%s: each of its Skips needs a Reason", who)
	}
	if len(impl.Only.Ops) > 0 || impl.Only.Reason != "" {
		knows("Only", impl.Only.Ops)
		f.unless(impl.Only.Reason != "", "%s: its Only needs a Reason", who)
	}
}

// ofEntries finds the implementations that a workload lacks.
func (f *faults) ofEntries(id string, w Workload[any], impls []Impl[any]) {
	entered := []string{""}
	for _, impl := range impls {
		if w.Excuse(impl) == "" {
			f.unless(impl.Unavailable || w.Setup(impl.Kit) != nil || impl.Language != "" && w.Cases != nil,
				"implementation %q has no way to do %q: give its Kit one, or give the reason in its Skips",
				impl.Name, w.Op)
			entered = append(entered, impl.Name)
		}
	}
	f.unless(slices.Contains(entered, string(Array)), "workload %q: its Only must name array", id)
	for _, name := range slices.Concat(w.Article[:], w.Only) {
		f.unless(slices.Contains(entered, name), "workload %q: its Article or its Only names %q, which does not do it", id, name)
	}
}
