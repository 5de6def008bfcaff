package othello

import (
	"testing"

	"github.com/boardbench/boardbench/suite/suitetest"
)

func TestImplementationsAgree(t *testing.T) { suitetest.Check(t, Game()) }
