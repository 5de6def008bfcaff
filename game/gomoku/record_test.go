package gomoku

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const header = "Piskvorky 15x15, 11:11, 0\n"

func TestRecord(t *testing.T) {
	record, err := ParseRecord("\nPISKVORKY 20x20, 11:11, 0\n1,20,0\n\n 2, 3 \n1,20,9\n5ONE.zip\nB.zip\n-1\n1,Standard")
	require.NoError(t, err)
	assert.Equal(t, Record{20, []Point{{0, 19}, {1, 2}}, true, "standard"}, record)
}

func TestRecordRefusals(t *testing.T) {
	for text, cause := range map[string]string{
		"":                              "no game",
		"8,8,0":                         "line 1: \"8,8,0\" is not a header",
		"Piskvorky 21x21":               "from 5 to 20",
		header + "16,1,0":               "line 2: move 1, at 16,1, is off",
		header + "1,1,0\n1,1,0\n2,2,0":  "line 4: the game goes on after move 2",
		header + "1,1,0\noops\n2,2,0":   "line 4: a move follows line 3",
		header + "1,1,0\n2,x,0\nA.zip":  "line 3: \"2,x,0\" is not a move",
		header + "1,1,0\nx,2,0\nA.zip":  "line 3",
		header + "1,1,0\n2 2 0\nA.zip ": "line 3",
	} {
		_, err := ParseRecord(text)
		assert.ErrorContains(t, err, cause)
	}
}
