package tomek

import "github.com/boardbench/boardbench/game/tomek"

// Tuned is a Board.
//
// Deprecated: Use [Turned], which is the fastest array.
type Tuned Board

// Load replaces the position.
func (b *Tuned) Load(cells *tomek.Cells) { (*Board)(b).Load(cells) }

// Judge says how the game stands.
func (b *Tuned) Judge() tomek.Outcome { return (*Board)(b).Judge() }
