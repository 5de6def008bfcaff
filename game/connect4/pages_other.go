//go:build !linux

package connect4

func adviseHugePages([]uint64) {}
