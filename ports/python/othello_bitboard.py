"""An integer for each side, in which shifts follow the runs of discs."""

ALL = (1 << 64) - 1
NOT_A, NOT_H = 0xFEFEFEFEFEFEFEFE, 0x7F7F7F7F7F7F7F7F
# Each line has its shift, and the squares that a shift up and a shift down can lead to.
LINES = ((1, NOT_A, NOT_H), (7, NOT_H, NOT_A), (8, ALL, ALL), (9, NOT_A, NOT_H))
D4 = 27


def moves(ours: int, theirs: int) -> int:
    """Follow the runs of their discs from all of ours. An empty square just past one is a move."""
    found = 0
    for shift, up, down in LINES:
        run = (ours << shift) & up & theirs
        while run:
            run = (run << shift) & up
            found |= run
            run &= theirs
        run = (ours >> shift) & down & theirs
        while run:
            run = (run >> shift) & down
            found |= run
            run &= theirs
    return found & ~(ours | theirs)


def flips(ours: int, theirs: int, move: int) -> int:
    turned = 0
    for shift, up, down in LINES:
        run, at = 0, (move << shift) & up
        while at & theirs:
            run |= at
            at = (at << shift) & up
        if at & ours:
            turned |= run
        run, at = 0, (move >> shift) & down
        while at & theirs:
            run |= at
            at = (at >> shift) & down
        if at & ours:
            turned |= run
    return turned


def holding_d4(ours: int, theirs: int, depth: int) -> int:
    """Play every sequence of depth moves, and count those whose last mover then holds d4."""
    count = 0
    left = moves(ours, theirs)
    while left:
        move = left & -left  # the lowest bit
        left ^= move
        turned = flips(ours, theirs, move)
        after = ours | turned | move
        count += holding_d4(theirs ^ turned, after, depth - 1) if depth > 1 else after >> D4 & 1
    return count


class Board:
    """A position, given by its squares. X is to move."""

    def __init__(self, squares: str) -> None:
        self.ours = sum(1 << square for square, mark in enumerate(squares) if mark == "X")
        self.theirs = sum(1 << square for square, mark in enumerate(squares) if mark == "O")

    def work(self, depth: int) -> int:
        return holding_d4(self.ours, self.theirs, depth)
