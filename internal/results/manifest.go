// Package results stores runs and reads them back, along with any other output
// of `go test -bench`.
package results

import "time"

// Format is the version of the run folder that this program writes.
const Format = 1

// The files of a run's folder.
const (
	ResultsFile  = "results.txt"
	ManifestFile = "manifest.json"
)

// Machine is where, and from what, numbers were measured. Samples from
// different machines are never pooled.
type Machine struct {
	CPU       string `json:"cpu"`
	OS        string `json:"os"`
	Arch      string `json:"arch"`
	Cores     int    `json:"cores"`
	GoVersion string `json:"go_version"`
	GOAMD64   string `json:"goamd64"`
	Tags      string `json:"build_tags"`
	Commit    string `json:"commit"`
	Dirty     bool   `json:"dirty"`
}

// Selection is the part of the suite that a run covers.
type Selection struct {
	Preset string   `json:"preset"`
	Games  []string `json:"only_games,omitempty"`
	Filter string   `json:"filter,omitempty"`
	Shard  string   `json:"shard,omitempty"`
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
	Host    string   `json:"host_id"` // a digest, to tell machines apart without naming them

	Finished      bool   `json:"finished"`
	Rounds        int    `json:"rounds"`
	RoundsDone    int    `json:"rounds_done"`
	Layouts       int    `json:"layouts"`
	Remeasured    int    `json:"remeasured"`  // times that a workload's round was taken again
	Descheduled   int    `json:"descheduled"` // workload rounds kept although disturbed
	ResultsBytes  int64  `json:"results_bytes"`
	ResultsSHA256 string `json:"results_sha256"`

	NotMeasured map[string]string `json:"not_measured,omitempty"` // the reason, by implementation
	Evidence
	Catalog Catalog `json:"catalog"`
}

// Evidence is what a run proved or counted rather than timed in rounds.
type Evidence struct {
	Facts  map[string]float64      `json:"facts,omitempty"`
	Curves map[string][][2]float64 `json:"curves,omitempty"`
}

// Catalog describes workloads, so that a report needs nothing but the run.
type Catalog []Workload

// Workload describes one piece of work and its implementations.
type Workload struct {
	ID        string    `json:"id"`
	Benchmark string    `json:"benchmark"`
	Game      string    `json:"game"`
	Title     string    `json:"title"` // of the game
	Op        string    `json:"op"`
	About     string    `json:"about"`
	Unit      string    `json:"unit"`
	Headline  bool      `json:"headline,omitempty"`
	Article   [2]string `json:"article,omitzero"`
	Impls     []Impl    `json:"impls"`
}

// Impl describes a technique.
type Impl struct {
	Name   string `json:"name"`
	Family string `json:"family,omitempty"` // array, bitboard or foreign; format 1 leaves it to the name
	About  string `json:"about"`
	Source string `json:"source"`
}

// ControlPrefix starts the name of a control: one benchmark measured twice, as
// impl=first and impl=second, to show how far two equal things can differ.
const ControlPrefix = "BenchmarkControl/game="
