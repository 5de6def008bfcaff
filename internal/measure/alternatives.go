package measure

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/klauspost/cpuid/v2"
	"golang.org/x/sys/cpu"

	"github.com/boardbench/boardbench/internal/results"
)

// The alternatives to the default build.
const (
	v3Build  = "v3"
	pgoBuild = "pgo"
)

// BuildNames lists what --builds takes.
func BuildNames() []string { return []string{results.DefaultBuild, v3Build, pgoBuild} }

// NormalBuilds puts the names that were asked for in order. The default build is always among them.
func NormalBuilds(asked []string) (names []string, err error) {
	if asked == nil {
		return nil, nil
	}
	wanted := map[string]bool{results.DefaultBuild: true}
	for _, name := range asked {
		name = strings.ToLower(strings.TrimSpace(name))
		if wanted[name] = true; !slices.Contains(BuildNames(), name) {
			return nil, fmt.Errorf("unknown build %q; there are: %s", name, strings.Join(BuildNames(), ", "))
		}
	}
	return slices.DeleteFunc(BuildNames(), func(name string) bool { return !wanted[name] }), nil
}

// alternativesOf names the other builds that a run should have.
func alternativesOf(m *results.Manifest) []string {
	if len(m.AskedBuilds) > 0 {
		return m.AskedBuilds[1:]
	}
	if p, _ := findPreset(m.Preset); p.thorough && slices.ContainsFunc(m.Catalog, results.Workload.SumsUp) {
		return BuildNames()[1:]
	}
	return nil
}

// addAlternatives builds them, or records why not. A run that has rounds must get the builds that it had.
func (s *session) addAlternatives(ctx context.Context, folder *results.Folder) error {
	m := folder.Manifest
	if m.RoundsDone == 0 {
		m.Builds, m.BuildsNotMeasured = []results.Build{s.builds[0].Build}, map[string]string{}
	}
	for _, name := range alternativesOf(m) {
		at := slices.IndexFunc(m.Builds, func(b results.Build) bool { return b.Name == name })
		if m.RoundsDone > 0 && at < 0 {
			continue
		}
		if reason := s.obstacleTo(name); reason != "" && at >= 0 {
			return fmt.Errorf("the earlier rounds measured the build %s, but now %s", name, reason)
		} else if reason != "" {
			m.BuildsNotMeasured[name] = reason
			fmt.Fprintf(s.log, "The build %s is not measured: %s\n", name, reason)
			continue
		}
		b, err := s.addAlternative(ctx, name, folder)
		switch {
		case err != nil:
			return fmt.Errorf("the build %s: %w", name, err)
		case at < 0:
			m.Builds = append(m.Builds, b.Build)
		case b.Profile != m.Builds[at].Profile:
			return fmt.Errorf("%s is not the profile of the earlier rounds, and samples from two builds are never pooled", profileFile)
		}
	}
	return nil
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

func (s *session) addAlternative(ctx context.Context, name string, folder *results.Folder) (b *build, err error) {
	source := s.builds[0].source.With("GOAMD64", "v3")
	if name == pgoBuild {
		path, err := s.profileFor(ctx, folder)
		if err != nil {
			return nil, err
		}
		source = s.builds[0].source.With("-pgo", path)
	}
	fmt.Fprintf(s.log, "Building %s, which may compile the standard library afresh\n", name)
	if err := s.addSource(ctx, name, source); err != nil {
		return nil, err
	}
	b = s.builds[len(s.builds)-1]
	b.isAlternative = true
	if name == pgoBuild {
		profile, err := os.ReadFile(filepath.Join(folder.Dir, profileFile))
		b.Profile = fmt.Sprintf("%x", sha256.Sum256(profile))
		return b, err
	}
	return b, nil
}
