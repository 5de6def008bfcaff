package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	array "github.com/boardbench/boardbench/array/tomek"
	tomekbench "github.com/boardbench/boardbench/bench/tomek"
	"github.com/boardbench/boardbench/game/tomek"
	"github.com/boardbench/boardbench/suite"
)

func TestAdditionsExtendAGameOrAreRefusedByName(t *testing.T) {
	extended := tomekbench.Game().With(suite.Impl[tomekbench.Kit]{
		Name: "mine", Family: suite.Array, About: "a", Source: "a.go", Skips: []suite.Exception{{Ops: []string{"diagonals"}, Reason: "r"}},
		Kit: tomekbench.KitOf(tomekbench.Loops[array.Board]{Judge: func([]array.Board, []tomek.Outcome) {}}),
	})
	games, err := allGames(extended)
	require.NoError(t, err)
	judge, _, err := rootCommand(games).Find([]string{"tomek", "judge"})
	require.NoError(t, err)
	assert.Contains(t, judge.Flag("impl").Usage, "bitboard, mine")
	assert.Equal(t, "bitboard", judge.Flag("impl").DefValue)

	for _, additions := range [][]suite.AnyGame{{extended, extended}, {suite.Game[int]{Name: "tomek"}}} {
		_, err = allGames(additions...)
		assert.ErrorContains(t, err, `game "tomek" is declared twice`)
	}
	_, err = allGames(nil)
	assert.ErrorContains(t, err, "is nil")
}
