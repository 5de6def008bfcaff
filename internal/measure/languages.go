package measure

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/ports"
)

// Languages lists what --languages takes, besides all. C++ has the programs of 1010! alone.
func Languages() []string {
	return lists.Where(lists.Keys(ports.Builds, func(b ports.Build) string { return b.Language }),
		func(language string) bool { return language != "cpp" })
}

// languagesIn sorts the languages that were asked for. Go takes part in any case.
func languagesIn(asked []string) ([]string, error) {
	wanted := map[string]bool{}
	for _, name := range asked {
		name = strings.ToLower(strings.TrimSpace(name))
		if wanted[name] = true; !slices.Contains(append(Languages(), "all", "go"), name) {
			return nil, fmt.Errorf("unknown language %q; there are: %s, all, and go for no port",
				name, strings.Join(Languages(), ", "))
		}
	}
	return append([]string{"go"}, lists.Where(Languages(), func(name string) bool { return wanted[name] || wanted["all"] })...), nil
}

// addLanguages adds the builds in other languages that the run's workloads have, and returns their subjects.
func (s *session) addLanguages(m *results.Manifest, plan Plan) []*subject {
	subjects := s.addProgramsOfGames(m, plan)
	for _, b := range s.builds[0].ports {
		b.Code = m.Code
		b.Catalog = lists.Where(b.Catalog, func(own results.Workload) bool {
			return slices.ContainsFunc(m.Catalog, func(w results.Workload) bool { return w.ID == own.ID })
		})
		if !slices.Contains(plan.Languages, b.Language) || len(b.Catalog) == 0 {
			continue
		}
		if m.RoundsDone == 0 {
			m.Builds = append(m.Builds, b)
		}
		subjects = append(subjects, s.addPort(&build{Build: b}).subjects(b.Catalog)...)
	}
	return subjects
}

func (s *session) addProgramsOfGames(m *results.Manifest, plan Plan) (subjects []*subject) {
	var impls []results.Impl
	for _, w := range m.Catalog {
		impls = append(impls, lists.Where(w.Described(), func(impl results.Impl) bool { return impl.Language != "" })...)
	}
	if plan.preset.rolesOnly && plan.Filter == "" && len(plan.Games) == 0 && m.RoundsDone == 0 {
		for _, impl := range impls {
			m.NotMeasured[impl.Name] = "a quick run of every game has no time for other languages"
		}
	}
	for _, language := range lists.Keys(impls, func(impl results.Impl) string { return impl.Language }) {
		b := &build{Build: results.Build{Name: results.DefaultBuild, Port: results.Port{Language: language}}, isOfTheGame: true}
		subjects = append(subjects, s.addPort(b).subjects(m.Catalog)...)
	}
	return subjects
}

// addPort gives a build a worker of its own, which starts its programs and probes their core.
// So a program that must be killed takes none of Go's samples with it.
func (s *session) addPort(b *build) *build {
	b.worker = &worker{session: s, layouts: s.builds[0].worker.layouts[:1], port: b.ID()}
	b.executor, s.builds = b.worker, append(s.builds, b)
	return b
}

// toolKey names a subject in the manifest's Tools, and in NotMeasured if its tool is missing.
func (s *subject) toolKey() string {
	if s.build.isOfTheGame {
		return s.impl.Name
	}
	return s.build.ID()
}

// failureKey names it in NotMeasured if it has failed.
func (s *subject) failureKey() string {
	if s.build.isOfTheGame {
		return s.impl.Name
	}
	return s.build.Failed(s.workload.ID, s.impl.Name)
}

// tryPort is try for a subject in another language. It takes one that cannot be measured out of the run.
func (r *runner) tryPort(ctx context.Context, s *subject) (err error) {
	m, isResumed := r.Manifest, r.Manifest.RoundsDone > 0
	if cmp.Or(m.NotMeasured[s.toolKey()], m.NotMeasured[s.failureKey()]) != "" {
		r.drop(s)
		return nil
	}
	switch s.trial, err = s.build.try(ctx, s); {
	case err != nil:
		return r.excuse(s, err)
	case isResumed && s.trial.tool != m.Tools[s.toolKey()]:
		return fmt.Errorf("the earlier rounds measured %s with %s, but now: %s",
			s.toolKey(), m.Tools[s.toolKey()], cmp.Or(s.trial.missing, s.trial.tool))
	case s.trial.missing != "":
		m.NotMeasured[s.toolKey()] = s.trial.missing
		fmt.Fprintf(r.log, "%s is not measured: %s\n", s.toolKey(), s.trial.missing)
		r.drop(s)
	default:
		m.Tools[s.toolKey()] = s.trial.tool
	}
	return nil
}
