//go:build !calibration

package bench

func calibrationGames() []Game { return nil }
