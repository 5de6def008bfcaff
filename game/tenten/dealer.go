package tenten

import "math/rand/v2"

// Draw says how likely each tile is.
type Draw int

const (
	// Uniform deals the 19 tiles equally often, as M. F. Kasim's article does.
	Uniform Draw = iota
	// Weighted deals them as often as the real game does.
	Weighted
)

const (
	longLag, shortLag = 31, 3 // of glibc's additive generator
	blockSize         = 310   // also the number of values that glibc discards at first
)

// Dealer is the source of chance in a game. It makes its numbers a block at a
// time, so that a draw is little more than a load and costs each implementation the same.
// It must come from [NewDealer] or [NewGlibcDealer].
type Dealer struct {
	block [blockSize]uint32 // a draw is the top 31 bits of one
	last  int               // the place of the latest draw
	deck  []Tile
	pcg   *rand.PCG // nil for glibc's generator
}

// NewDealer returns a dealer that draws from a PCG generator.
func NewDealer(seed uint64, draw Draw) *Dealer {
	return &Dealer{last: blockSize - 1, deck: newDeck(draw), pcg: rand.NewPCG(seed, 0)}
}

// NewGlibcDealer returns a dealer that draws what glibc's rand() does after
// srand(seed). C programs start with seed 1.
func NewGlibcDealer(seed uint32, draw Draw) *Dealer {
	d := &Dealer{deck: newDeck(draw)}
	const modulus = 1<<31 - 1
	value := int64(int32(max(seed, 1)))
	history := d.block[blockSize-longLag:]
	for i := range longLag {
		// glibc starts its lagged sum three places into the seeded values.
		history[(i+longLag-shortLag)%longLag] = uint32(value)
		value = (16807*value%modulus + modulus) % modulus
	}
	d.refill()
	d.last = blockSize - 1
	return d
}

func (d Draw) weight(tile Tile) int {
	if d == Weighted {
		return tiles[tile].weight
	}
	return 1
}

func newDeck(draw Draw) []Tile {
	var deck []Tile
	for tile := range Tile(Tiles) {
		for range draw.weight(tile) {
			deck = append(deck, tile)
		}
	}
	return deck
}

// Tile deals the next tile.
func (d *Dealer) Tile() Tile { return d.deck[d.Pick(len(d.deck))] }

// Pick returns rand() % n, for an n that must be from 1 to 2^31.
func (d *Dealer) Pick(n int) int {
	if d.last++; d.last == blockSize {
		d.refill()
	}
	return int(d.block[d.last] >> 1 % uint32(n))
}

// Upcoming returns the generator's next numbers, and draws none. From those glibc's makes all the rest.
func (d *Dealer) Upcoming() (numbers [longLag]uint32) {
	ahead := *d
	if d.pcg != nil {
		ahead.pcg = new(*d.pcg)
	}
	for i := range numbers {
		ahead.Pick(1)
		numbers[i] = ahead.block[ahead.last]
	}
	return numbers
}

func (d *Dealer) refill() {
	d.last = 0
	if d.pcg != nil {
		for i := range d.block {
			d.block[i] = uint32(d.pcg.Uint64() >> 32)
		}
		return
	}
	for i := range longLag {
		d.block[i] = d.block[i+blockSize-longLag] + d.block[(i+blockSize-shortLag)%blockSize]
	}
	for i := longLag; i < blockSize; i++ {
		d.block[i] = d.block[i-longLag] + d.block[i-shortLag]
	}
}
