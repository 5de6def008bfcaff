package bench

import (
	"flag"
	"os"
	"testing"

	"github.com/boardbench/boardbench/bench/chess"
	"github.com/boardbench/boardbench/bench/connect4"
	"github.com/boardbench/boardbench/bench/cube"
	"github.com/boardbench/boardbench/bench/gomoku"
	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/bench/life"
	"github.com/boardbench/boardbench/bench/othello"
	"github.com/boardbench/boardbench/bench/tenten"
	"github.com/boardbench/boardbench/bench/tomek"
	"github.com/boardbench/boardbench/suite/suitetest"
)

// TestMain shortens the default -benchtime: there are over 400 benchmarks, and
// on a noisy machine more samples (-count) help more than longer ones.
func TestMain(m *testing.M) {
	if err := flag.Set("test.benchtime", "100ms"); err != nil {
		panic(err)
	}
	testkit.SeedProperties()
	os.Exit(m.Run())
}

func BenchmarkTenten(b *testing.B)   { suitetest.Benchmark(b, tenten.Game()) }
func BenchmarkChess(b *testing.B)    { suitetest.Benchmark(b, chess.Game()) }
func BenchmarkLife(b *testing.B)     { suitetest.Benchmark(b, life.Game()) }
func BenchmarkConnect4(b *testing.B) { suitetest.Benchmark(b, connect4.Game()) }
func BenchmarkGomoku(b *testing.B)   { suitetest.Benchmark(b, gomoku.Game()) }
func BenchmarkTomek(b *testing.B)    { suitetest.Benchmark(b, tomek.Game()) }
func BenchmarkCube(b *testing.B)     { suitetest.Benchmark(b, cube.Game()) }
func BenchmarkOthello(b *testing.B)  { suitetest.Benchmark(b, othello.Game()) }
