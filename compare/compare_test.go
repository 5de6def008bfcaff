package compare

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func names[C any](impls []Impl[C]) (names []string) {
	for _, impl := range impls {
		names = append(names, impl.Name)
	}
	return names
}

func TestTheListsFollowTheCatalogue(t *testing.T) {
	lists := map[string][]string{
		"tenten": names(Tenten()), "chess": names(Chess()), "life": names(Life()), "connect4": names(Connect4()),
		"gomoku": names(Gomoku()), "tomek": names(Tomek()), "cube": names(Cube()), "othello": names(Othello()),
	}
	for _, game := range Games() {
		assert.Equal(t, lists[game.Name], game.Impls)
		assert.NoError(t, game.Check(rand.New(rand.NewPCG(1, 0))))
	}
	assert.Equal(t, []string{"array", "array-tuned", "bitboard", "bitboard-tuned"}, names(Connect4Solvers()))
	assert.Equal(t, []string{"array", "array-tuned", "bitboard"}, names(TentenPlanners()))
	assert.Equal(t, []string{"array", "array-tuned", "bitboard", "bitboard-tuned"}, names(GomokuSearchables()))
}
