package tomek

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/tomek"
)

// spelled reads the lines as text, and so shares nothing with any implementation.
func spelled(c tomek.Cells) string {
	lines := c.String() + string([]byte{c[0], c[5], c[10], c[15], ' ', c[3], c[6], c[9], c[12]})
	for i := range 4 {
		lines += string([]byte{' ', c[i], c[4+i], c[8+i], c[12+i]})
	}
	return lines
}

func TestEveryMask(t *testing.T) {
	boards := map[string]tomek.Board{}
	for _, impl := range impls() {
		boards[impl.Name] = impl.Kit.New()
	}
	for _, marks := range []string{".X", ".O", "OX", ".T", "OT"} {
		for mask := range 1 << 16 {
			var cells tomek.Cells
			for i := range cells {
				cells[i] = marks[mask>>i&1]
			}
			lines, want := spelled(cells), tomek.Draw
			switch {
			case strings.Contains(strings.ReplaceAll(lines, "T", "X"), "XXXX"):
				want = tomek.XWon
			case strings.Contains(strings.ReplaceAll(lines, "T", "O"), "OOOO"):
				want = tomek.OWon
			case strings.Contains(lines, "."):
				want = tomek.Unfinished
			}
			diagonal := strings.Contains(strings.ReplaceAll(lines[20:29], "T", "X"), "XXXX")
			for name, board := range boards {
				board.Load(&cells)
				riddle, has := board.(interface{ HasDiagonal() bool })
				if board.Judge() != want || has && riddle.HasDiagonal() != diagonal {
					require.Failf(t, "wrong outcome or diagonal", "%s on\n%v", name, cells)
				}
			}
		}
	}
}

func TestOneEmptyCellIsNoDraw(t *testing.T) {
	testkit.EachImpl(t, impls(), func(t *testing.T, k Kit) {
		board := k.New()
		for cell := range 16 {
			cells := tomek.Cells([]byte("XOXOXOXOOXOXOXOX"))
			board.Load(&cells)
			require.Equal(t, tomek.Draw, board.Judge())
			cells[cell] = '.'
			board.Load(&cells)
			require.Equal(t, tomek.Unfinished, board.Judge(), cells)
		}
	})
}

func TestBoardsAreDistinctAndVaried(t *testing.T) {
	seen, outcomes := map[tomek.Cells]bool{}, map[tomek.Outcome]int{}
	judge, mostEmpty := impls()[0].Kit.New(), 0
	for _, cells := range boards() {
		judge.Load(&cells)
		outcomes[judge.Judge()]++
		mostEmpty = max(mostEmpty, bytes.Count(cells[:], []byte(".")))
		seen[cells] = true
		// Reversing the rows and transposing, in turn, visits all eight images.
		for i, image := 0, cells; i < 7; i++ {
			before := image
			for at := range image {
				image[at] = before[[2]int{(3-at/4)*4 + at%4, at%4*4 + at/4}[i%2]]
			}
			if image != cells && seen[image] {
				require.Failf(t, "one board is an image of another", "%v\n%v", cells, image)
			}
		}
	}
	require.Equal(t, corpusSize, len(seen))
	require.LessOrEqual(t, mostEmpty, 11)
	for outcome := range tomek.XWon + 1 {
		require.Greater(t, outcomes[outcome], corpusSize/20, outcome)
	}
}
