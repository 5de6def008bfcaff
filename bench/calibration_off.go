//go:build !calibration

package bench

import "github.com/boardbench/boardbench/suite"

func calibrationGames() []suite.AnyGame { return nil }
