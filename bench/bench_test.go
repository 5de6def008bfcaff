package bench

import (
	"flag"
	"os"
	"strings"
	"sync"
	"testing"
)

// TestMain shortens the default -benchtime: there are some 300 benchmarks, and
// on a noisy machine more samples (-count) help more than longer ones.
func TestMain(m *testing.M) {
	if err := flag.Set("test.benchtime", "100ms"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func BenchmarkTenten(b *testing.B)   { benchmarkGame(b) }
func BenchmarkChess(b *testing.B)    { benchmarkGame(b) }
func BenchmarkLife(b *testing.B)     { benchmarkGame(b) }
func BenchmarkConnect4(b *testing.B) { benchmarkGame(b) }
func BenchmarkGomoku(b *testing.B)   { benchmarkGame(b) }
func BenchmarkTomek(b *testing.B)    { benchmarkGame(b) }
func BenchmarkCube(b *testing.B)     { benchmarkGame(b) }

// benchmarkGame runs the workloads whose names start with the benchmark's own.
func benchmarkGame(b *testing.B) {
	for _, game := range Games() {
		for _, w := range game.Workloads {
			name, ok := strings.CutPrefix(w.Benchmark(), b.Name()+"/")
			if !ok {
				continue
			}
			want := sync.OnceValue(w.Variants[0].Checksum)
			for _, v := range w.Variants {
				b.Run(name+"/impl="+v.Impl, func(b *testing.B) {
					if got := w.Measure(b, v); got != want() {
						b.Fatalf("checksum %x differs from the array's %x", got, want())
					}
				})
			}
		}
	}
}
