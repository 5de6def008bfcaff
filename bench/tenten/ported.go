package tenten

import (
	"fmt"
	"strings"

	array "github.com/boardbench/boardbench/array/tenten"
	"github.com/boardbench/boardbench/game/tenten"
	"github.com/boardbench/boardbench/suite"
)

func inLanguage(language, name string, family suite.Family, file, about string) impl {
	return impl{
		Name: name, Family: family, Language: language, About: about, Source: "ports/" + language + "/" + file,
		Only: suite.Exception{
			Ops:    []string{"playout"},
			Reason: "It repeats Kasim's table, which times random plays alone.",
		},
	}
}

// playoutCases cuts an edition's plays into short runs. Each starts from the state that the random numbers then have.
func playoutCases(edition uint64) (cases []suite.Case) {
	const plays = 4
	board, dealer := new(array.Board), tenten.NewGlibcDealer(seedOf(edition), tenten.Uniform)
	for range Plays / plays {
		state := strings.ReplaceAll(strings.Trim(fmt.Sprint(dealer.Upcoming()), "[]"), " ", ",")
		var total tenten.Result
		for range plays {
			total.Add(board.Playout(dealer))
		}
		cases = append(cases, suite.Case{
			Input: fmt.Sprint(plays, ":", state), Result: fmt.Sprint(total.Steps, ",", total.Score), Items: plays,
		})
	}
	return cases
}
