package render

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/compare"
	"github.com/boardbench/boardbench/internal/claims"
	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/stats"
)

// marker is one form of what an opening marker may ask for. Words in capitals are the
// author's, and those in brackets may be left out.
type marker struct {
	Entry
	write func(q query) (Excerpt, error)
}

// query is a marker's own words, and where they stand.
type query struct {
	sets    []*compare.Set
	args    []string
	inLaTeX bool
}

// Every marker is declared here, once. The first whose form fits is taken.
var markers = []marker{
	inline("phrase WORKLOAD [PAIR] [short]",
		`A speed-up in words, to follow "is", whichever side wins; short leaves out the interval`, phraseMarker),
	inline("time WORKLOAD [IMPL]", "The time for one item; a view in place of IMPL gives both sides' times", timeMarker),
	inline("count WORKLOAD IMPL WHAT", "A count for one item, or a size: "+strings.Join(countable, ", "),
		countMarker),
	inline("count FACT", "One of the facts in the run's manifest", factMarker),
	inline("range WORKLOAD [VIEW]", "The least and the greatest speed-up in a folder of runs", rangeMarker).orSeveral(),
	inline("sentence ID", "What cite prints", sentenceMarker).orSeveral(),
	inline("answer", "The sentences that open the report", answerMarker),
	inline("machine", "Where and how the run was measured", machineMarker),
	inline("reversals", "A sentence for each language whose winner is not Go's", reversalsMarker),
	inline("tally", "How many claims have each verdict", tallyMarker),
	newMarker("table NAME [OPTIONS]", "A table", tableExcerpt).orSeveral(),
	newMarker("chart NAME FILE [OPTIONS]", "A chart, in an .svg or .png file", chartExcerpt).orSeveral(),
	inline("ID [PAIR]", "A claim's verdict, or a workload's bare speed-up with its interval", bareMarker),
}

func newMarker(form, about string, write func(query) (Excerpt, error)) marker {
	return marker{Entry: Entry{Name: form, About: about, IsOfOne: true}, write: write}
}

// inline declares a marker that stands within a paragraph.
func inline(form, about string, words func(query) (phrase, error)) marker {
	return newMarker(form, about, func(q query) (Excerpt, error) {
		said, err := words(q)
		if q.inLaTeX {
			return Excerpt{Text: latexText(said.Text), IsShared: said.shared}, err
		}
		return Excerpt{Text: markdownText(said.Text), IsShared: said.shared}, err
	})
}

func (m marker) orSeveral() marker {
	m.IsOfSeveral = true
	return m
}

// keyword is the word that the marker starts with, or "" if that is the author's.
func (m marker) keyword() string {
	if first, _, _ := strings.Cut(m.Name, " "); first == strings.ToLower(first) {
		return first
	}
	return ""
}

func (m marker) fits(words []string) bool {
	required, _, hasOptional := strings.Cut(m.Name, "[")
	least := len(strings.Fields(required))
	return len(words) == least || len(words) > least && hasOptional
}

var errMarker = errors.New("that is not a marker; embed --help lists them")

func excerptFor(sets []*compare.Set, words []string, inLaTeX bool) (Excerpt, error) {
	if len(words) == 0 {
		return Excerpt{}, errMarker
	}
	isFloat := slices.Contains([]string{"table", "chart"}, strings.ToLower(words[0])) // whose caption may end so
	if at := len(words) - 2; at > 0 && strings.EqualFold(words[at], "in") && !isFloat {
		port, err := InLanguage(sets, words[at+1])
		if err != nil {
			return Excerpt{}, err
		}
		sets, words = port, words[:at]
	}
	q := query{sets: sets, args: words[1:], inLaTeX: inLaTeX}
	forms := lists.Where(markers, func(m marker) bool { return strings.EqualFold(m.keyword(), words[0]) })
	if len(forms) == 0 {
		q.args, forms = words, lists.Where(markers, func(m marker) bool { return m.keyword() == "" })
	}
	switch at := slices.IndexFunc(forms, func(m marker) bool { return m.fits(words) }); {
	case at < 0:
		return Excerpt{}, fmt.Errorf("that marker's form is %s",
			strings.Join(lists.Map(forms, func(m marker) string { return m.Name }), ", or "))
	case !forms[at].takes(sets):
		return Excerpt{}, errSeveral(sets)
	default:
		return forms[at].write(q)
	}
}

func bareMarker(q query) (phrase, error) {
	if j, ok := claims.JudgeOne(q.sets[0], q.args[0]); ok && len(q.args) == 1 {
		return verdictText(j, thisMachine), nil
	}
	f, err := q.figure()
	if err != nil {
		return phrase{}, err
	}
	return say("%v", f), nil
}

func phraseMarker(q query) (phrase, error) {
	last := len(q.args) - 1
	isShort := last > 0 && strings.EqualFold(q.args[last], "short")
	if isShort {
		q.args = q.args[:last]
	}
	f, err := q.figure()
	if err != nil {
		return phrase{}, err
	}
	if isShort {
		return briefly(f), nil
	}
	_, baseline := sidesOf(f)
	return about(f, f.Than(baseline, f.Caveats().Labels()...)), nil
}

// figure reads WORKLOAD [PAIR]. A pair is a view, an implementation, or that and its baseline.
func (q query) figure() (*compare.Figure, error) {
	w, err := q.sets[0].Find(q.args[0])
	if err != nil {
		return nil, err
	}
	pair := q.args[1:]
	if len(pair) == 3 && slices.Contains([]string{"against", "vs"}, strings.ToLower(pair[1])) {
		pair = []string{pair[0], pair[2]}
	}
	switch view := viewNamed(pair); {
	case w.View(view) != nil:
		return w.View(view), nil
	case len(pair) == 0 && len(w.Figures) == 1: // of someone's own benchmarks
		return w.Figures[0], nil
	case slices.Contains(compare.Views, view):
		return nil, fmt.Errorf("%s has no comparison %q; name two of its implementations", w.ID, view)
	case len(pair) > 2:
		return nil, errMarker
	}
	other, err := findRow(w, pair[0])
	base := w.Baseline
	if len(pair) == 2 && err == nil {
		base, err = findRow(w, pair[1])
	}
	if err != nil {
		return nil, err
	}
	if base == nil || base == other || !compare.Between(base, other).Exists() {
		return nil, fmt.Errorf("%s has no comparison %q: "+
			"it needs two implementations that were timed in one state of the core",
			w.ID, strings.Join(pair, " "))
	}
	return compare.Between(base, other), nil
}

func viewNamed(words []string) compare.View {
	if len(words) == 0 {
		return compare.Plain
	}
	return compare.View(strings.ToLower(strings.Join(words, " ")))
}

func findRow(w *compare.Workload, impl string) (*compare.Row, error) {
	if at := slices.IndexFunc(w.Rows, func(r *compare.Row) bool { return strings.EqualFold(r.Name, impl) }); at >= 0 {
		return w.Rows[at], nil
	}
	names := lists.Map(w.Rows, func(r *compare.Row) string { return r.Name })
	return nil, fmt.Errorf("%s has no implementation %q; there are: %s", w.ID, impl, strings.Join(names, ", "))
}

// row reads WORKLOAD IMPL.
func (q query) row() (*compare.Row, error) {
	w, err := q.sets[0].Find(q.args[0])
	if err != nil {
		return nil, err
	}
	return findRow(w, q.args[1])
}

func timeMarker(q query) (phrase, error) {
	if len(q.args) == 1 { // a benchmark with no implementations
		q.args = append(q.args, "")
	}
	if len(q.args) > 2 {
		return phrase{}, errMarker
	}
	if slices.Contains(compare.Views, viewNamed(q.args[1:])) {
		return timesOfView(q)
	}
	row, err := q.row()
	if err != nil {
		return phrase{}, err
	}
	return timeOf(row)
}

func timesOfView(q query) (phrase, error) {
	f, err := q.figure()
	if err != nil {
		return phrase{}, err
	}
	time, err := timeOf(f.Other)
	_, baseline := sidesOf(f)
	return say("%v (%v for %s)", time, marked(f.Base, itemTime(f.Base)), baseline), err
}

func timeOf(row *compare.Row) (phrase, error) {
	if itemTime(row) == "" || !row.Unit.IsTime() {
		return phrase{}, fmt.Errorf("the run has no time per %s for %s", itemOf(row.Workload), row.Workload.ID)
	}
	return marked(row, itemTime(row)+" per "+itemOf(row.Workload)), nil
}

var countable = append(slices.Clone(costColumns), "lines")

func countMarker(q query) (phrase, error) {
	row, err := q.row()
	if err != nil {
		return phrase{}, err
	}
	what := strings.ReplaceAll(strings.ToLower(q.args[2]), "-", "_")
	if !slices.Contains(countable, what) {
		return phrase{}, fmt.Errorf("there is no count %q; there are: %s", what, strings.Join(countable, ", "))
	}
	if lines := row.Cost().Lines; what == "lines" && lines > 0 {
		return say("%s", stats.Counted(lines, "line")), nil
	}
	switch value := costRecord(row)[what].(type) {
	case exact:
		noun := strings.Replace(what, "mispredicts", "simulated mispredictions", 1)
		return say("%s %s per %s", countText(float64(value)), noun, itemOf(row.Workload)), nil
	case int:
		if value < 1<<10 {
			return say("%s", stats.Counted(value, "byte")), nil
		}
		return say("%s", bytesText(&value)), nil
	}
	missing := fmt.Sprintf("the run has no %s for %s on %s", what, row.Name, row.Workload.ID)
	if what == "lines" {
		return phrase{}, errors.New(missing + ": only the built-in programs and primitives have them")
	}
	return phrase{}, errors.New(joined(": ", missing, row.Workload.WhyNotCounted()))
}

func factMarker(q query) (phrase, error) {
	if value, ok := q.sets[0].Facts[q.args[0]]; ok {
		return say("%s", stats.Rounded(value)), nil
	}
	return phrase{}, fmt.Errorf("the run has no fact %q; its manifest lists them", q.args[0])
}

func rangeMarker(q query) (phrase, error) {
	h, view := compare.NewHistory(q.sets), viewNamed(q.args[1:])
	w, err := h.Find(q.args[0])
	if err != nil {
		return phrase{}, err
	}
	if track := h.Track(w, view); len(track) > 0 {
		return spreadText(h, track), nil
	}
	return phrase{}, fmt.Errorf("%s has no view %q; a range is of plain, best, vector or article", w.ID, view)
}

func sentenceMarker(q query) (phrase, error) {
	citation, err := Cite(q.sets, q.args[0])
	return phrase{Text: citation.Sentence, shared: citation.IsShared}, err
}

func answerMarker(q query) (phrase, error) {
	if len(q.sets[0].Headlines()) == 0 {
		return phrase{}, errors.New("the run has no program or primitive, and so no answer")
	}
	return answer(q.sets[0]), nil
}

func reversalsMarker(q query) (all phrase, err error) {
	if gamesByLanguage(q.sets[0]) == nil {
		return all, errors.New("the run has no other language; run --languages measures them")
	}
	for _, sentence := range reversals(q.sets[0]) {
		all = phrase{Text: joined(" ", all.Text, sentence.Text), shared: all.shared || sentence.shared}
	}
	all.Text = cmp.Or(all.Text, "Against a plain array, no language gives another clear outcome than Go does.")
	return all, nil
}

// InLanguage narrows a run to one language, as Set.In does.
func InLanguage(sets []*compare.Set, language string) ([]*compare.Set, error) {
	if len(sets) > 1 {
		return nil, errSeveral(sets)
	}
	port, err := sets[0].In(language)
	return []*compare.Set{port}, err
}

func machineMarker(q query) (phrase, error) { return say("%s", provenance(q.sets[0])), nil }
func tallyMarker(q query) (phrase, error)   { return say("%s", tally(claims.Judge(q.sets[0]))), nil }
