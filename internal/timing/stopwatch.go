package timing

import (
	"time"

	"github.com/boardbench/boardbench/internal/core"
	"github.com/boardbench/boardbench/suite"
)

const (
	// partLength is what a part aims at, where the work can be cut anywhere.
	partLength, maxParts = 400 * time.Microsecond, 256
	// shortestSlice keeps the probes to a few percent of the time: shorter parts share a slice.
	shortestSlice = 200 * time.Microsecond
	// guard is the number of readings on each side of a slice that must be calm.
	guard = 2
	// clockChange is how far the clock may move during a quiet slice.
	clockChange = 1.05
	// settled is the readings in a row that show a state. A quiet core gives a stray one that is not calm.
	settled = 4
	// blip is the least that a pass waits for the state that it aims at to come back.
	blip = 3 * time.Millisecond
)

// clocks are read through an interface so that tests can replay a trace.
type clocks interface {
	wall() time.Duration
	cpu() time.Duration // 0 if unknown
}

type systemClocks struct{}

func (systemClocks) wall() time.Duration { return now() }
func (systemClocks) cpu() time.Duration  { return cpuTime() }

// piece is the time of one part in one pass.
type piece struct {
	part, marks int
	wall, cpu   time.Duration
	elsewhere   bool // another process timed it
	core        core.State
	// metNeighbour is set if the core was not calm at one end at least, whatever its state.
	metNeighbour bool
}

// stopwatch times one pass in parts, and probes the core between slices of them.
type stopwatch struct {
	clocks
	gauge    *Gauge
	parts    int
	aim      core.State
	patience time.Duration // for its aim

	pieces  []piece
	marks   []mark // every reading; a piece names the first of those around its slice
	current piece
	begun   bool
	onAim   int  // the latest readings in a row
	gaveUp  bool // waiting for its aim, until that comes back by itself

	pieceStart, sliceStart, cpuStart, cpuStartWall time.Duration
	sliceFirst                                     int
}

func (s *stopwatch) Parts() int { return s.parts }

func (s *stopwatch) Begin(part int) bool {
	if s.begun {
		if s.endPiece()-s.sliceStart >= shortestSlice {
			s.endSlice()
			s.startSlice()
		}
	}
	s.begun, s.current.part = true, part
	return true
}

func (s *stopwatch) Timed(wall, cpu time.Duration) {
	s.current.wall, s.current.cpu, s.current.elsewhere = wall, cpu, true
}

// time runs a task, and returns its pieces, which last until the next call.
func (s *stopwatch) time(run func(suite.Laps)) []piece {
	s.pieces, s.marks, s.current, s.begun = s.pieces[:0], s.marks[:0], piece{}, false
	s.probe(guard - 1)
	s.startSlice()
	run(s)
	s.endPiece()
	s.endSlice()
	s.probe(guard)
	for i := range s.pieces {
		p := &s.pieces[i]
		around := s.marks[p.marks:][:2*guard]
		p.core, p.metNeighbour = stateOf(around), !around[guard-1].calm || !around[guard].calm
		if p.cpu > 0 && core.WasDescheduled(float64(p.wall), float64(p.cpu)) {
			p.core = core.Unknown
		}
	}
	return s.pieces
}

func (s *stopwatch) probe(times int) {
	for range times {
		m := s.gauge.mark()
		s.marks = append(s.marks, m)
		s.onAim++
		if m.calm != (s.aim == core.Quiet) {
			s.onAim = 0
		}
	}
}

func (s *stopwatch) startSlice() {
	// The system call goes before the probe, so that it is well clear of the timed work.
	s.cpuStart, s.cpuStartWall = s.cpu(), s.wall()
	if s.probe(1); s.isOnAim() {
		s.gaveUp = false
	} else if !s.gaveUp {
		s.awaitAim()
		s.cpuStart, s.cpuStartWall = s.cpu(), s.wall()
		s.probe(1)
	}
	s.sliceFirst, s.sliceStart = len(s.pieces), s.wall()
	s.pieceStart = s.sliceStart
}

// awaitAim spares a long pass most of the parts that it would lose to the other state.
func (s *stopwatch) awaitAim() {
	for start := s.wall(); !s.isOnAim() && !s.gaveUp; s.probe(1) {
		s.gaveUp = s.wall()-start > s.patience
	}
}

func (s *stopwatch) isOnAim() bool { return s.aim == "" || s.onAim >= settled }

func (s *stopwatch) endPiece() (end time.Duration) {
	end = s.wall()
	if !s.current.elsewhere {
		s.current.wall = end - s.pieceStart
	}
	s.current.marks = len(s.marks) - guard
	s.pieces, s.current, s.pieceStart = append(s.pieces, s.current), piece{}, end
	return end
}

// endSlice gives the slice's pieces the share of its time for which the thread ran.
func (s *stopwatch) endSlice() {
	cpu, wall := s.cpu()-s.cpuStart, s.wall()-s.cpuStartWall
	for i := s.sliceFirst; i < len(s.pieces); i++ {
		if p := &s.pieces[i]; !p.elsewhere {
			p.cpu = time.Duration(float64(p.wall) * float64(cpu) / float64(max(wall, 1)))
		}
	}
}

// stateOf judges a slice by the readings around it. One that a change of state or of
// clock may have fallen in is of neither state. A lone calm reading is just a neighbour's pause.
func stateOf(around []mark) core.State {
	calm := 0
	for _, m := range around {
		if m.calm {
			calm++
		}
	}
	before, after := around[guard-1].cycle, around[guard].cycle
	switch {
	case calm <= 1:
		return core.Shared
	case calm == len(around) && max(before, after) <= clockChange*min(before, after):
		return core.Quiet
	}
	return core.Unknown
}
