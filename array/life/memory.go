package life

// TableBytes gives the size of each lookup table, by name. A grid's rule is counted with the grid.
func TableBytes() map[string]int { return map[string]int{"soupRule": len(soupRule)} }
