package tomek

import (
	"github.com/boardbench/boardbench/game/tomek"
	"github.com/boardbench/boardbench/suite"
)

func check(source suite.Source, impls []impl) error {
	p := suite.NewPanel(impls, func(k Kit) tomek.Board { return k.New() })
	cells := tomek.Cells([]byte("................"))
	for i := source.IntN(60); i >= 0 && p.Agrees(); i-- {
		cells[source.IntN(len(cells))] = suite.Pick(source, []byte("XOXOXOXOT"))
		suite.Agree(p, "the outcome", func(b tomek.Board) tomek.Outcome {
			b.Load(&cells)
			return b.Judge()
		})
	}
	return p.Failure(cells)
}
