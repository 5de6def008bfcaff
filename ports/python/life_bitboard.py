"""An integer for each row, which counts the neighbours of 64 cells at once."""

SIZE = 64
ROW = (1 << SIZE) - 1


def west(row: int) -> int:
    return (row << 1) & ROW | row >> (SIZE - 1)


def east(row: int) -> int:
    return row >> 1 | (row & 1) << (SIZE - 1)


def step_row(above: int, row: int, below: int) -> int:
    # Each of these has one binary digit of all the counts. Eight overflows to 0, which also dies.
    ones = twos = fours = 0
    for neighbours in (
        west(above), above, east(above),
        west(row), east(row),
        west(below), below, east(below),
    ):  # fmt: skip
        carry = ones & neighbours
        fours ^= twos & carry
        twos ^= carry
        ones ^= neighbours
    return twos & ~fours & (ones | row)


class Board:
    """A grid whose edges join, given by its cells in reading order."""

    def __init__(self, cells: str) -> None:
        self.rows = [int(cells[y * SIZE : (y + 1) * SIZE][::-1], 2) for y in range(SIZE)]

    def work(self, generations: int) -> "Board":
        for _ in range(generations):
            rows = self.rows
            self.rows = [step_row(rows[y - 1], rows[y], rows[y + 1 - SIZE]) for y in range(SIZE)]
        return self

    def __str__(self) -> str:
        return "".join(f"{row:0{SIZE}b}"[::-1] for row in self.rows)
