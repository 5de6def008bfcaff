//go:build !amd64 || purego

package chess

const hasAVX2 = false

func (p *position) lastTwoInLanes(s *siblings) int { return p.lastTwo(s) }

// linesFrom is a table of the assembly.
var linesFrom struct{}
