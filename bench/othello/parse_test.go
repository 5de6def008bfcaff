package othello

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardbench/boardbench/bench/internal/testkit"
	"github.com/boardbench/boardbench/game/othello"
)

const (
	opening = "---------------------------OX------XO---------------------------"
	stuck   = "OX--------------------------------------------------------------" // Black must pass
	wipeOut = "d3c3b3d2e1d6d7e3f4"
)

func parse(line string) (*othello.Problem, error) {
	return othello.ParseLine(line, testkit.KitOf(impls(), "array").New())
}

var spellings = map[string][]string{
	opening + " X": {
		opening + " X", opening + "X;", strings.ToLower(opening) + "\tx % note", `"` + opening + `","X" // note`,
		strings.NewReplacer("X", "*", "-", ".").Replace(opening) + " * # note", opening[:8] + " " + opening[8:] + " X",
	},
	opening + " X 18 [f5]": {
		opening + " X; F5:+18; D3:-2;", opening + "X d3: −2, f5: 18", opening + " X;F5:+18.00", opening + ",X,f5,18,d3,4",
	},
	opening + " X -4 [d3 f5]": {opening + " X; C4:-6; D3:-4; F5:-4"},
	opening + " X -4 []":      {opening + " X -4", opening + "X;-4.0;"},
	stuck + " X -64 [pass]":   {stuck + " X; PS:-64", stuck + " X; pa:-64", stuck + " X Pass -64", stuck + " X; --:-64"},
	"------------------X--------XX------OXX-----O-------------------- O": {
		"f5d6c3", "F5 D6 C3", "1. f5 d6 2. c3", "1.F5 2.d6 3.C3 # note", `"f5","d6","c3"`, "1 f5 2 d6 3 c3",
	},
}

func TestSpellingsOfALine(t *testing.T) {
	for want, lines := range spellings {
		for _, line := range lines {
			problem, err := parse(line)
			require.NoError(t, err, line)
			got := problem.Position.String()
			if problem.Score != nil {
				got += fmt.Sprintf(" %d %v", *problem.Score, problem.Best)
			}
			assert.Equal(t, want, got, line)
		}
	}
	for _, line := range []string{"% a", "# a", "// a", `,,""`} {
		problem, err := parse(line)
		assert.NoError(t, err)
		assert.Nil(t, problem)
	}
}

func TestPassesMayBeWrittenOrImplied(t *testing.T) {
	random, board := testkit.Seeded(3), testkit.KitOf(impls(), "array").New()
	var games string
	for range 20 {
		var written string
		for board.Load(othello.Start()); !board.Over(); {
			if moves := board.Moves(nil); len(moves) > 0 {
				move := moves[random.IntN(len(moves))]
				board.Play(move)
				written += move.String()
			} else {
				board.Pass()
				written += "pass"
			}
		}
		for _, pass := range []string{"", "pass", "PA", " ps ", "--"} {
			problem, err := parse(strings.ReplaceAll(written, "pass", pass))
			require.NoError(t, err, written)
			assert.Equal(t, board.Position(), problem.Position)
		}
		games += written
	}
	assert.Contains(t, games, "pass")
}

var faults = map[string]string{
	opening[1:] + " X":         "character 1: the board's length is 63",
	opening[8:] + " X; F5:+0":  "character 1: the board's length is 56",
	opening + "O X":            "character 1: the board's length is 65",
	opening:                    "character 65: the side to move",
	opening + " Z":             "character 66: the side to move",
	"--0" + opening[3:] + " X": "character 3: '0' is not a square",
	opening + " X; A1:+2":      "character 69: a1 is illegal: it turns no disc for Black",
	opening + " X; PS:+2":      "character 69: pass is illegal: Black can play d3",
	opening + " X; F5":         "character 69: f5 has no score",
	opening + " X; F5:1.5":     `character 72: "1.5" is not a score`,
	opening + " X; F5:66":      `character 72: "66" is not a score`,
	opening + " X; F5:-4,00":   `character 75: "00" is a further score`,
	opening + " X; " + opening: "character 69: pass is illegal",
	"f5f5":                     "character 3: f5 is illegal: the square is taken",
	"f5 i9":                    `character 4: "i9" is not a move`,
	"f5 d6 12;":                `character 7: "12" is not a move`,
	wipeOut + "a1":             "character 19: a1 is illegal: the game is over",
}

func TestAFaultNamesItsPlaceAndCause(t *testing.T) {
	for line, message := range faults {
		_, err := parse(line)
		assert.ErrorContains(t, err, message, line)
	}
}

func FuzzOthelloLine(f *testing.F) {
	for _, lines := range spellings {
		for _, line := range lines {
			f.Add(line)
		}
	}
	for line := range faults {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		problem, err := parse(line)
		if err != nil {
			require.Regexp(t, `^character \d+: `, err.Error())
		} else if problem != nil {
			again, err := othello.ParsePosition(problem.Position.String())
			require.NoError(t, err)
			require.Equal(t, problem.Position, again)
		}
	})
}
