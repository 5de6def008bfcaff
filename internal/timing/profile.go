package timing

import (
	"flag"
	"testing"
	"time"

	"github.com/boardbench/boardbench/suite"
)

// isProfiling reports whether go test has -cpuprofile.
func isProfiling() bool {
	profile := flag.Lookup("test.cpuprofile")
	return profile != nil && profile.Value.String() != ""
}

const (
	// workForHarness is how much work a profile gets for each moment of all else.
	workForHarness = 9
	longestProfile = 10 * time.Second
)

// profile fills a CPU profile with a task's work. It takes no probes, goes on until the work outweighs the
// process's set-ups, and shuffles the inputs only as often as that allows. So the branch predictor may
// learn them, and it reports no time.
func (s *Series) profile(b *testing.B, task suite.Task) (checksum, edition uint64) {
	pass := func() {
		if edition = 0; s.harness()*workForHarness*2 < s.work {
			s.editions++
			edition = s.editions
		}
		wall, _ := Once(task, edition)
		s.work += wall
	}
	for b.Loop() {
		pass()
	}
	for start := time.Now(); s.harness()*workForHarness > s.work && time.Since(start) < longestProfile; {
		pass()
	}
	reportNoTime(b)
	return task.Checksum(), edition
}

// harness is the time so far that was not work.
func (s *Series) harness() time.Duration { return time.Since(s.began) - s.work }
