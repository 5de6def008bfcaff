package measure

import (
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/internal/results"
	"github.com/boardbench/boardbench/internal/timing"
)

// WorkerCommand is the hidden command that calls Serve.
const WorkerCommand = "worker"

// protocol is the version that workers speak. Earlier ones timed whole passes, in no known state of the core.
const protocol = 2

// request asks a worker for one thing. `diff --against` has one release talk to another's
// workers, so a key never changes its meaning.
type request struct {
	Catalog   bool `json:"catalog,omitempty"`
	Languages bool `json:"languages,omitempty"` // list the programs that are not in Go too

	Benchmark string `json:"benchmark,omitempty"`
	Impl      string `json:"impl,omitempty"`
	Copy      string `json:"copy,omitempty"`    // tells apart the two sides of a control
	Scratch   string `json:"scratch,omitempty"` // a folder that lasts as long as the run
	Port      string `json:"port,omitempty"`    // the ID of a build in another language,
	Source    string `json:"source,omitempty"`  // and the implementation's file
	// One of these says what to do with the benchmark.
	Try       bool   `json:"try,omitempty"`
	Visit     *visit `json:"visit,omitempty"`
	Weigh     bool   `json:"weigh,omitempty"`      // its board, tables and code
	CountInto string `json:"count_into,omitempty"` // the folder of the Cachegrind that the worker runs under
	Train     *train `json:"train,omitempty"`

	Await time.Duration `json:"await_ns,omitempty"` // a quiet core, for at most so long
	Level float64       `json:"level,omitempty"`    // the quiet width, as far as the run knows it

	EvidenceOf string `json:"evidence_of,omitempty"`
	Thorough   bool   `json:"thorough,omitempty"`
}

// visit asks for some milliseconds of timed passes.
type visit struct {
	Pass    time.Duration `json:"pass_ns"` // about how long one takes
	Edition uint64        `json:"edition"` // to time once in this process, and to digest
	Aim     core.State    `json:"aim,omitempty"`
}

// train asks for a CPU profile, for profile-guided optimisation.
type train struct {
	Length time.Duration `json:"length_ns"` // of the timed work in it
}

type reply struct {
	Error    string          `json:"error,omitempty"`
	Missing  string          `json:"missing,omitempty"` // why a program in another language cannot run here
	Tool     string          `json:"tool,omitempty"`    // that runs it
	Protocol int             `json:"protocol,omitempty"`
	Catalog  results.Catalog `json:"catalog,omitempty"`
	Ports    []results.Build `json:"ports,omitempty"`
	Trial    timing.Trial    `json:"trial,omitzero"`
	Visited  taken           `json:"visited,omitzero"`
	probed
	Evidence results.Evidence `json:"evidence,omitzero"`
	Memory   results.Memory   `json:"memory,omitzero"`
	Lines    int              `json:"lines,omitempty"`
	Counts   results.Counts   `json:"counts,omitzero"` // with the checksum in Trial
	Profile  []byte           `json:"profile,omitempty"`
}
