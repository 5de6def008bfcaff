package main

import (
	"testing"

	"github.com/boardbench/boardbench/suite/suitetest"
)

func TestTomek(t *testing.T)  { suitetest.Check(t, tomekWithFolds) }
func TestLights(t *testing.T) { suitetest.Check(t, lightsGame) }

func BenchmarkTomek(b *testing.B)  { suitetest.Benchmark(b, tomekWithFolds) }
func BenchmarkLights(b *testing.B) { suitetest.Benchmark(b, lightsGame) }
