// Command boardbench measures how much faster bitboards are than arrays.
package main

import "github.com/boardbench/boardbench"

func main() { boardbench.Main() }
