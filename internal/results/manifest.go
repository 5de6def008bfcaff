// Package results stores runs and reads them back, along with any other output
// of `go test -bench`.
package results

import (
	"strings"
	"time"
)

// Format is the version of the run folder that this program writes.
const Format = 2

// The files of a run's folder.
const (
	ResultsFile  = "results.txt"
	ManifestFile = "manifest.json"
)

// Machine is where, and from what, numbers were measured. Samples from
// different machines are never pooled.
type Machine struct {
	CPU string `json:"cpu"`
	Chip
	OS    string `json:"os"`
	Arch  string `json:"arch"`
	Cores int    `json:"cores"`
	Code
}

// Chip tells apart the CPUs that go by one name. What is unknown is 0.
type Chip struct {
	Family   int `json:"cpu_family,omitempty"`
	Model    int `json:"cpu_model,omitempty"`
	Stepping int `json:"cpu_stepping,omitempty"`
	L1Data   int `json:"l1d_bytes,omitempty"`
	L2       int `json:"l2_bytes,omitempty"`
	L3       int `json:"l3_bytes,omitempty"`
}

// Code is what was measured.
type Code struct {
	GoVersion string `json:"go_version"`
	GOAMD64   string `json:"goamd64"`
	Tags      string `json:"build_tags"`
	// Settings is all that Go records of a build, and the runtime's variables. Flags is
	// the part of that, besides GOAMD64, which a plain go build would not have.
	Settings string `json:"build_settings,omitempty"`
	Flags    string `json:"build_flags,omitempty"`
	// Module is set if the commit is another module's, and Suite is then the boardbench that it uses.
	Module string `json:"module,omitempty"`
	Suite  string `json:"suite_version,omitempty"`
	Commit string `json:"commit"`
	Dirty  bool   `json:"dirty"`
}

// Suite is a version or a commit. As in Go's own versions, these mark code that nobody can check out.
const (
	UnknownSuite = "(devel)"
	DirtySuite   = "+dirty" // a suffix
)

// DefaultBuild names the build that is cited: the one that a plain go build makes.
const DefaultBuild = "default"

// The two builds of the gate's runs.
const (
	OldBuild = "old"
	NewBuild = "new"
)

// BuildKey is the configuration key that tells a run's builds apart, if it has several.
const BuildKey = "build"

// PortKey is the configuration key that names the language of a port's samples. Go's have none.
const PortKey = "port"

// Build is one of the programs that take turns in a run.
type Build struct {
	Name string `json:"name"`
	Code
	Port
	Profile string `json:"profile_sha256,omitempty"` // that guided the compiler
	// Answers holds each workload's checksum. Times compare only where it is the same.
	Answers map[string]string `json:"answers,omitempty"`
}

// Port describes a build in another language. It is zero for one in Go.
type Port struct {
	Language string  `json:"language,omitempty"`
	Title    string  `json:"title,omitempty"`   // "Python (PyPy)"
	Catalog  Catalog `json:"catalog,omitempty"` // its own boards, and its part of the inputs
}

// ID tells a run's builds apart: "v3", "c" or "c/native".
func (b Build) ID() string {
	if b.Language == "" {
		return b.Name
	}
	return strings.TrimSuffix(b.Language+"/"+b.Name, "/"+DefaultBuild)
}

// Failed is the key in NotMeasured of one of a port's boards.
func (b Build) Failed(workload, impl string) string { return b.ID() + " " + CostKey(workload, impl) }

// Passage is the lines of the results that one process added.
type Passage struct {
	Round    int `json:"round"` // from 0; waiting for a quiet core returns to earlier rounds
	LastLine int `json:"last_line"`
}

// Selection is the part of the suite that a run covers.
type Selection struct {
	Preset string   `json:"preset"`
	Games  []string `json:"only_games,omitempty"`
	Filter string   `json:"filter,omitempty"`
	// Packages, if any, are those whose ordinary benchmarks are measured in place of the games.
	Packages []string `json:"packages,omitempty"`
	WithTags string   `json:"asked_tags,omitempty"`
	Shard    string   `json:"shard,omitempty"`
	// AskedBuilds is empty for the preset's own, which measure only the programs and primitives.
	AskedBuilds []string `json:"asked_builds,omitempty"`
	Languages   []string `json:"languages,omitempty"` // of the ports that take turns
}

// Manifest holds everything about a run but its samples.
type Manifest struct {
	Format int       `json:"format"`
	Date   time.Time `json:"date"`
	Machine
	Selection
	Load    *float64 `json:"load"` // over the minute before the run; nil if unknown
	Seed    uint64   `json:"seed"`
	Command string   `json:"command"`
	Note    string   `json:"note,omitempty"`
	Binary  string   `json:"binary_sha256"`
	Host    string   `json:"host_id"`              // by which --resume knows the machine; it means nothing elsewhere
	Procs   int      `json:"gomaxprocs,omitempty"` // which ends every benchmark's name

	Finished      bool    `json:"finished"`
	Rounds        int     `json:"rounds"`
	RoundsDone    int     `json:"rounds_done"`
	Layouts       int     `json:"layouts"`
	Remeasured    int     `json:"remeasured"`           // times that a workload's round was taken again
	Descheduled   int     `json:"descheduled"`          // workload rounds kept although disturbed
	TimeLimit     float64 `json:"time_limit,omitempty"` // in seconds
	TimeSpent     float64 `json:"time_spent,omitempty"`
	QuietWidth    float64 `json:"quiet_width,omitempty"` // the probe's level; 0 if the core was never quiet
	ResultsBytes  int64   `json:"results_bytes"`
	ResultsSHA256 string  `json:"results_sha256"`

	Builds            []Build           `json:"builds,omitempty"`
	BuildsNotMeasured map[string]string `json:"builds_not_measured,omitempty"` // the reason, by build
	// format 1 has a benchmark's nth line in round n
	Passages []Passage `json:"passages,omitempty"`

	// These are by implementation for a game's own programs in other languages, and by a build's ID for the ports.
	NotMeasured map[string]string `json:"not_measured,omitempty"` // the reason
	Tools       map[string]string `json:"tools,omitempty"`        // the compiler or interpreter, and its flags
	Evidence
	Costs
	Catalog Catalog `json:"catalog"`
}

// Evidence is what a run proved or counted rather than timed in rounds.
type Evidence struct {
	Facts  map[string]float64      `json:"facts,omitempty"`
	Curves map[string][][2]float64 `json:"curves,omitempty"`
}
