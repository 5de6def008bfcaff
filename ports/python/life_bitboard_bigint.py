"""One integer for the whole grid, so that each operation is a loop inside the interpreter."""

SIZE = 64
CELLS = SIZE * SIZE
GRID = (1 << CELLS) - 1
FIRST_ROW = (1 << SIZE) - 1
FIRST_COLUMN = sum(1 << (y * SIZE) for y in range(SIZE))
LAST_COLUMN = FIRST_COLUMN << (SIZE - 1)


def west(cells: int) -> int:
    edge = cells & LAST_COLUMN
    return (cells ^ edge) << 1 | edge >> (SIZE - 1)


def east(cells: int) -> int:
    edge = cells & FIRST_COLUMN
    return (cells ^ edge) >> 1 | edge << (SIZE - 1)


def step(cells: int) -> int:
    above = (cells << SIZE) & GRID | cells >> (CELLS - SIZE)
    below = cells >> SIZE | (cells & FIRST_ROW) << (CELLS - SIZE)
    # Each of these has one binary digit of all the counts. Eight overflows to 0, which also dies.
    ones = twos = fours = 0
    for neighbours in (
        west(above), above, east(above),
        west(cells), east(cells),
        west(below), below, east(below),
    ):  # fmt: skip
        carry = ones & neighbours
        fours ^= twos & carry
        twos ^= carry
        ones ^= neighbours
    return twos & ~fours & (ones | cells)


class Board:
    """A grid whose edges join, given by its cells in reading order."""

    def __init__(self, cells: str) -> None:
        self.cells = int(cells[::-1], 2)

    def work(self, generations: int) -> "Board":
        for _ in range(generations):
            self.cells = step(self.cells)
        return self

    def __str__(self) -> str:
        return f"{self.cells:0{CELLS}b}"[::-1]
