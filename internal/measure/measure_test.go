package measure

import (
	"context"
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench"
	"github.com/boardbench/boardbench/internal/lineup"
	"github.com/boardbench/boardbench/internal/results"
)

// scripted is a probe whose samples take 100 ns of processor time and the given wall times in turn.
func scripted(checksum uint64, walls ...time.Duration) *probe {
	return &probe{name: fmt.Sprint("probe", checksum), take: func(context.Context, int) (sample, error) {
		wall := walls[0]
		walls = walls[min(1, len(walls)-1):]
		return sample{1, checksum, wall, map[string]float64{cpuUnit: 100}}, nil
	}}
}

func TestAWrongAnswerStopsTheRun(t *testing.T) {
	g := group{scripted(1, 100), scripted(2, 100)}
	g[1].sameAs = g[0]
	assert.ErrorIs(t, g.calibrate(t.Context(), time.Millisecond), ErrMismatch)
	_, err := newRound(1, 0).measure(t.Context(), g)
	assert.ErrorIs(t, err, ErrMismatch)
}

func TestDescheduledRoundsAreMeasuredAgainOnlySoOften(t *testing.T) {
	r := newRound(1, 0)
	samples, err := r.measure(t.Context(), group{scripted(0, 300, 101), scripted(0, 100, 102)})
	require.NoError(t, err)
	assert.Equal(t, []any{time.Duration(101), time.Duration(102), 1, 0}, []any{samples[0].Wall, samples[1].Wall, r.remeasured, r.descheduled})

	r = newRound(1, 0)
	samples, err = r.measure(t.Context(), group{scripted(0, 300, 200, 250, 100)})
	require.NoError(t, err)
	assert.Equal(t, []any{time.Duration(200), 2, 1}, []any{samples[0].Wall, r.remeasured, r.descheduled})
}

func TestTheOrderIsSeededAndVaries(t *testing.T) {
	orderOf := func(seed uint64, number int) (order string) {
		var g group
		for i := range 8 {
			g = append(g, &probe{take: func(context.Context, int) (sample, error) {
				order += fmt.Sprint(i)
				return sample{Iterations: 1}, nil
			}})
		}
		_, err := newRound(seed, number).measure(t.Context(), g)
		require.NoError(t, err)
		return order
	}
	first := orderOf(1, 0)
	assert.Equal(t, first, orderOf(1, 0))
	assert.NotEqual(t, first, orderOf(1, 1))
	assert.NotEqual(t, first, orderOf(2, 0))
}

func TestShardsCoverEverythingOnceAndSplitNoOperation(t *testing.T) {
	shardOf, total := map[string]int{}, 0
	for index := 1; index <= 3; index++ {
		chosen, err := choose(Catalog(lineup.MustResolve(bench.Declarations()...)), results.Selection{Preset: "standard", Shard: fmt.Sprint(index, "/3")})
		require.NoError(t, err)
		for _, w := range chosen {
			assert.Contains(t, []int{0, index}, shardOf[operation(w)])
			shardOf[operation(w)] = index
		}
		total += len(chosen)
	}
	assert.Len(t, Catalog(lineup.MustResolve(bench.Declarations()...)), total)
	for _, spec := range []string{"0/2", "3/2", "1", "1/2x", "1/999"} {
		_, err := choose(Catalog(lineup.MustResolve(bench.Declarations()...)), results.Selection{Preset: "quick", Shard: spec})
		assert.ErrorContains(t, err, "--shard", spec)
	}
}

func TestResumeRefusesAnotherBuildOrMachine(t *testing.T) {
	for cause, change := range map[string]func(*results.Manifest){
		"another build":    func(m *results.Manifest) { m.Binary = "other" },
		"another machine":  func(m *results.Manifest) { m.Host = "other" },
		"already finished": func(m *results.Manifest) { m.Finished = true },
	} {
		manifest, err := describeThisBuild(t.Context())
		require.NoError(t, err)
		change(manifest)
		folder, err := results.Create(t.TempDir(), manifest)
		require.NoError(t, err)
		require.NoError(t, folder.Close())
		assert.ErrorContains(t, Resume(t.Context(), nil, folder.Dir, io.Discard), cause)
	}
}

func TestArmCPUsGetAName(t *testing.T) {
	assert.Equal(t, "Arm implementer 0x41 part 0xd49", cpuFromInfo("CPU implementer\t: 0x41\nCPU part\t: 0xd49\n"))
}

func TestTheGateComparesDescheduledSamplesByProcessorTime(t *testing.T) {
	taking := func(wall time.Duration) sample {
		return sample{Iterations: 1, Wall: wall, Metrics: map[string]float64{cpuUnit: 1e9}}
	}
	for wall, want := range map[time.Duration]float64{1050 * time.Millisecond: 1.05, 2 * time.Second: 1} {
		was, is := comparableSeconds(taking(time.Second), taking(wall))
		assert.InDelta(t, want, is/was, 1e-9)
	}
}
