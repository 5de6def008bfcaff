package geometry

// Slides returns the attacks of all the sliders in two sets. It floods each
// direction with all the men at once (Kogge-Stone), and needs no table or branch.
func Slides(diagonal, straight, occupied uint64) uint64 {
	empty := ^occupied
	east, west := empty&^FileA, empty&^FileH // where a step that way may land
	// Due east a subtraction does it. From the square beside each rook, a borrow
	// changes every bit up to the first stop, which is a man or the last file.
	stops := occupied | FileH
	return ((stops - East(straight)) ^ stops) |
		(fillUp(diagonal, east, 9)|fillDown(diagonal, east, 7))&^FileA |
		(fillDown(straight, west, 1)|fillDown(diagonal, west, 9)|fillUp(diagonal, west, 7))&^FileH |
		fillUp(straight, empty, 8) | fillDown(straight, empty, 8)
}

// fillUp spreads the men over open squares by 1, 2 and 4 steps, and takes one
// step more, onto the blockers.
func fillUp(men, open uint64, step uint) uint64 {
	men |= open & (men << step)
	open &= open << step
	men |= open & (men << (2 * step))
	open &= open << (2 * step)
	return (men | open&(men<<(4*step))) << step
}

func fillDown(men, open uint64, step uint) uint64 {
	men |= open & (men >> step)
	open &= open >> step
	men |= open & (men >> (2 * step))
	open &= open >> (2 * step)
	return (men | open&(men>>(4*step))) >> step
}
