package measure

import (
	"context"
	"fmt"
	"runtime"

	"github.com/klauspost/cpuid/v2"
	"golang.org/x/sys/cpu"

	"github.com/boardbench/boardbench/internal/lists"
	"github.com/boardbench/boardbench/internal/results"
)

// The alternatives to the default build.
const (
	v3Build  = "v3"
	pgoBuild = "pgo"
)

// BuildNames lists what --builds takes.
func BuildNames() []string { return []string{results.DefaultBuild, v3Build, pgoBuild} }

// addAlternatives adds the run's other builds, or records why not, and returns their subjects.
// A run that has rounds must get the builds that it had.
func (s *session) addAlternatives(
	ctx context.Context, folder *results.Folder, plan Plan,
) (subjects []*subject, err error) {
	m := folder.Manifest
	names, workloads := plan.AskedBuilds, m.Catalog
	if names == nil && plan.preset.thorough {
		names, workloads = BuildNames(), lists.Where(workloads, results.Workload.SumsUp)
	}
	isWanted := func(name string) bool { return name != results.DefaultBuild && len(workloads) > 0 }
	for _, name := range lists.Where(names, isWanted) {
		earlier := lists.Where(m.Builds, func(b results.Build) bool { return b.ID() == name })
		switch reason := s.obstacleTo(name); {
		case m.RoundsDone > 0 && len(earlier) == 0:
			continue
		case reason != "" && len(earlier) > 0:
			return nil, fmt.Errorf("the earlier rounds measured the build %s, but now %s", name, reason)
		case reason != "":
			m.BuildsNotMeasured[name] = reason
			fmt.Fprintf(s.log, "The build %s is not measured: %s\n", name, reason)
			continue
		}
		b, err := s.addAlternative(ctx, name, folder, workloads)
		switch {
		case err != nil:
			return nil, fmt.Errorf("the build %s: %w", name, err)
		case len(earlier) == 0:
			m.Builds = append(m.Builds, b.Build)
		case b.Profile != earlier[0].Profile:
			return nil, fmt.Errorf("%s is not the profile of the earlier rounds, "+
				"and samples from two builds are never pooled", profileFile)
		}
		subjects = append(subjects, b.subjects(workloads)...)
	}
	return subjects, nil
}

func (s *session) obstacleTo(name string) string {
	// Unlike cpuid, x/sys/cpu heeds GODEBUG=cpu.avx2=off.
	hasV3 := cpuid.CPU.X64Level() >= 3 && cpu.X86.HasAVX2 && cpu.X86.HasBMI2 && cpu.X86.HasFMA
	switch {
	case s.builds[0].source == nil:
		return "it needs Go and a checkout to build from"
	case name == v3Build && runtime.GOARCH != "amd64":
		return "GOAMD64=v3 is for x86-64, and this is " + runtime.GOARCH
	case name == v3Build && !hasV3:
		return "this CPU cannot run GOAMD64=v3, which needs AVX2, BMI2 and FMA"
	}
	return ""
}

func (s *session) addAlternative(
	ctx context.Context, name string, folder *results.Folder, workloads results.Catalog,
) (*build, error) {
	source, digest := s.builds[0].source.With("GOAMD64", "v3"), ""
	if name == pgoBuild {
		path, err := s.profileFor(ctx, folder, workloads)
		if err == nil {
			digest, err = digestOf(path)
		}
		if err != nil {
			return nil, err
		}
		source = s.builds[0].source.With("-pgo", path)
	}
	fmt.Fprintf(s.log, "Building %s, which may compile the standard library afresh\n", name)
	b, err := s.addSource(ctx, name, source)
	if err == nil {
		b.Profile = digest
	}
	return b, err
}
