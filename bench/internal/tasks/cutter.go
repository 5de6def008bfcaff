package tasks

import "github.com/boardbench/boardbench/suite"

// Cutter times searches that are too long to be a part each.
type Cutter struct {
	suite.Laps
	at    cut
	parts map[cut]int // numbered as they are first met, since a job's length is not known
}

type cut struct{ job, within int }

// Task is [suite.Separately] for jobs that call Again at the same points in every run.
func (c *Cutter) Task(n int, job func(i int)) suite.Task {
	c.parts = make(map[cut]int, 1024)
	task := suite.Separately(n, job)
	run := task.Run
	task.Run = func(laps suite.Laps) {
		c.Laps = laps
		run(c)
	}
	return task
}

// Begin starts a job.
func (c *Cutter) Begin(job int) bool {
	c.at = cut{job, -1}
	return c.Again()
}

// Again starts the job's next part. It returns false if the job may stop.
func (c *Cutter) Again() bool {
	c.at.within++
	part, met := c.parts[c.at]
	if !met {
		part = len(c.parts)
		c.parts[c.at] = part
	}
	return c.Laps.Begin(part)
}
