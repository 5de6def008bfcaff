// Command boardbench measures how much faster bitboards are than arrays.
package main

import (
	"os"

	"github.com/boardbench/boardbench/internal/cli"
)

func main() { os.Exit(cli.Main()) }
