// Package tasks holds what the workloads of several games share.
package tasks

import "github.com/boardbench/boardbench/suite"

// Perft counts a tree in parts: the subtrees below some boards, which are set up untimed.
func Perft[Board any](boards []Board, count func(Board) uint64) suite.Task {
	nodes := make([]uint64, len(boards))
	task := suite.Separately(len(boards), func(i int) { nodes[i] = count(boards[i]) })
	task.Checksum = func() (total uint64) {
		for _, n := range nodes {
			total += n
		}
		return total
	}
	task.Items = func() int64 { return int64(task.Checksum()) }
	return task
}

// Flags is the checksum of the places that are set.
func Flags(values []bool) (sum uint64) {
	for i, set := range values {
		if set {
			sum = suite.Mix(sum, uint64(i))
		}
	}
	return sum
}

// If returns a setup that a kit can do, and nil for one that it cannot.
func If(can bool, setup suite.Setup) suite.Setup {
	if !can {
		return nil
	}
	return setup
}
