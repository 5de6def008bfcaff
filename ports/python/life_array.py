"""A list of rows, which adds up each cell's eight neighbours."""

SIZE = 64


def step_row(above: list[int], row: list[int], below: list[int]) -> list[int]:
    after = []
    for x in range(SIZE):
        west, east = x - 1, x + 1 - SIZE  # a negative index wraps round
        neighbours = (
            above[west] + above[x] + above[east]
            + row[west] + row[east]
            + below[west] + below[x] + below[east]
        )  # fmt: skip
        after.append(1 if neighbours == 3 or (neighbours == 2 and row[x]) else 0)
    return after


class Board:
    """A grid whose edges join, given by its cells in reading order."""

    def __init__(self, cells: str) -> None:
        self.rows = [list(map(int, cells[y * SIZE : (y + 1) * SIZE])) for y in range(SIZE)]

    def work(self, generations: int) -> "Board":
        for _ in range(generations):
            rows = self.rows
            self.rows = [step_row(rows[y - 1], rows[y], rows[y + 1 - SIZE]) for y in range(SIZE)]
        return self

    def __str__(self) -> str:
        return "".join(str(cell) for row in self.rows for cell in row)
