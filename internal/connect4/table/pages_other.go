//go:build !linux

package table

func adviseHugePages([]uint64) {}
