package life

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/life"
	"github.com/boardbench/boardbench/suite"
)

func runLife(t *testing.T, newGrid life.NewGrid, text []byte, rule string, generations int64) *life.Pattern {
	t.Helper()
	pattern, err := life.ParsePattern(text)
	require.NoError(t, err)
	parsed, bounds, err := life.ParseRule(rule)
	require.NoError(t, err)
	world, err := life.NewWorld(pattern, parsed, bounds, newGrid)
	require.NoError(t, err)
	require.NoError(t, world.Advance(generations, 1, nil))
	return world.Pattern()
}

func TestRPentominoSettlesAsPublished(t *testing.T) {
	testkit.EachImpl(t, impls(), func(t *testing.T, k Kit) {
		assert.Equal(t, 116, runLife(t, k.New, []byte("b2o$2o$bo!"), "Life", 1103).Cells.Population())
	})
}

func TestTheGunHasFiredItsGliders(t *testing.T) {
	const gunCells, gliderCells = 36, 5
	assert.Equal(t, gunCells+gunShots*gliderCells, firingGun().Population())
}

// The property tests' grids are too small to be shared among threads or to need
// more than one block of 64 columns. The sparse array has neither.
func TestLargeGrids(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3)) // or a small machine would use fewer threads
	dense := slices.DeleteFunc(testkit.Available(impls()), func(i impl) bool { return i.OtherWork })
	for _, bounds := range []life.Bounds{{Width: 4200, Height: 131, Torus: true}, {Width: 257, Height: 2001, Torus: true}, {Width: 1000, Height: 700}} {
		soup := life.Soup(bounds.Width, bounds.Height, 40, 1)
		p := suite.NewPanel(dense, func(k Kit) life.Grid { return k.New(bounds, life.Conway()) })
		suite.Agree(p, bounds.String(), func(g life.Grid) *life.Bitmap {
			g.Load(soup)
			g.Step(3, 3)
			restore := g.Snapshot()
			g.Step(1, 1)
			restore()
			g.Step(37, 2)
			return g.Bitmap()
		})
		assert.True(t, p.Agrees(), "%.200v", p.Failure(bounds))
	}
}

func TestBitboardsTakeAtMostThreeBitsACell(t *testing.T) {
	for _, impl := range testkit.Available(impls()) {
		if impl.Family != suite.Bitboard {
			continue
		}
		assert.LessOrEqual(t, 8*impl.Kit.New(life.Bounds{Width: 4096, Height: 4096}, life.Conway()).Bytes(), 3*4096*4096, impl.Name)
	}
}

func TestReferenceFacts(t *testing.T) {
	fastest := testkit.KitOf(impls(), "bitboard-avx512") // which falls back on what can run here
	for _, fact := range testkit.ReferenceTable(t, "life", "facts", "expected.tsv") {
		text, err := os.ReadFile(testkit.Reference(t, "life", "facts", fact[0]))
		require.NoError(t, err)
		generations, err := strconv.ParseInt(fact[1], 10, 64)
		require.NoError(t, err)
		for grid := range strings.SplitSeq(fact[3]+",", ",") {
			result := runLife(t, fastest.New, text, "Life:"+grid, generations)
			assert.Equal(t, fact[2], strconv.Itoa(result.Cells.Population()), "%v on %q", fact, grid)
		}
	}
}

func TestAgreesWithGolly(t *testing.T) {
	if _, err := exec.LookPath("bgolly"); err != nil {
		t.Skip(err)
	}
	in, out := filepath.Join(t.TempDir(), "in.rle"), filepath.Join(t.TempDir(), "out.rle")
	for seed := range uint64(60) {
		random := testkit.Seeded(seed)
		width, height := 1+random.IntN(70), 1+random.IntN(70)
		rule := suite.Pick(random, []life.Rule{life.Conway(), {Birth: uint16(random.IntN(256)) << 1, Survival: uint16(random.IntN(512))}})
		bounds := life.Bounds{Width: width + 1 + random.IntN(9), Height: height + 1 + random.IntN(9), Torus: seed%3 == 0}
		soup := life.Pattern{Cells: life.Soup(width, height, 40, seed), Rule: rule.String()}
		if seed%3 != 2 {
			soup.Rule += ":" + bounds.String()
		}
		_, text, _ := strings.Cut(string(soup.RLE()), "\n") // without a position, so that both must centre it
		require.NoError(t, os.WriteFile(in, []byte(text), 0o600))
		const generations = 90
		output, err := exec.Command("bgolly", "-q", "-q", "-m", fmt.Sprint(generations), "-o", out, in).CombinedOutput()
		require.NoError(t, err, string(output))
		written, err := os.ReadFile(out)
		require.NoError(t, err)
		want, err := life.ParsePattern(written)
		require.NoError(t, err)
		for _, impl := range testkit.Available(impls()) {
			got := runLife(t, impl.Kit.New, []byte(text), soup.Rule, generations)
			require.Equal(t, want.Cells.String(), got.Cells.String(), "%s on %s", impl.Name, text)
		}
	}
}

func TestLife105IsPlacedAsGollyPlacesIt(t *testing.T) {
	if _, err := exec.LookPath("bgolly"); err != nil {
		t.Skip(err)
	}
	in, out := filepath.Join(t.TempDir(), "in.lif"), filepath.Join(t.TempDir(), "out.rle")
	for seed := range uint64(20) {
		random, rule := testkit.Seeded(seed), "B3/S23:P30,30" // whose edges show where the blocks lie
		text := "#Life 1.05\n#R " + rule + " bounded\n"
		for range 10 {
			place := fmt.Sprintf("#P%s%d %d", suite.Pick(random, []string{"", " "}), random.IntN(16)-12, random.IntN(14)-12)
			text += suite.Pick(random, []string{place, "#P", "", "#D text", "**.**", ".***", "*..*.*", "***"}) + "\n"
		}
		require.NoError(t, os.WriteFile(in, []byte(text), 0o600))
		output, err := exec.Command("bgolly", "-q", "-q", "-m", "30", "-o", out, in).CombinedOutput()
		require.NoError(t, err, string(output))
		written, err := os.ReadFile(out)
		require.NoError(t, err)
		want, err := life.ParsePattern(written)
		require.NoError(t, err)
		require.Equal(t, want.Cells.String(), runLife(t, impls()[0].Kit.New, []byte(text), rule, 30).Cells.String(), text)
	}
}
