package cube

// Tuned is a Board.
//
// Deprecated: Use [Ring], which is the fastest array.
type Tuned struct{ Board }
