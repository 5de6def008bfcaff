// Command yourgame is a whole boardbench, with one more technique for Tomek and one more game.
package main

import (
	"github.com/boardbench/boardbench"
	tomekbench "github.com/boardbench/boardbench/bench/tomek"
)

var tomekWithFolds = tomekbench.Game().With(foldsImpl)

func main() { boardbench.Main(tomekWithFolds, lightsGame) }
