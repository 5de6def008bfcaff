"""A list of cells, which walks the eight directions from each empty square."""

EMPTY = 0
# Rows are nine cells long, and empty guards end every walk.
STEPS = (1, 8, 9, 10, -1, -8, -9, -10)
CELLS = [10 + square + square // 8 for square in range(64)]
D4 = CELLS[27]


def moves(cells: list[int], mover: int) -> list[int]:
    found = []
    for start in CELLS:
        if cells[start] == EMPTY:
            for step in STEPS:
                at = start + step
                if cells[at] == -mover:
                    while cells[at] == -mover:
                        at += step
                    if cells[at] == mover:
                        found.append(start)
                        break
    return found


def play(cells: list[int], mover: int, move: int) -> list[int]:
    after = cells.copy()
    for step in STEPS:
        at = move + step
        while cells[at] == -mover:
            at += step
        if cells[at] == mover:
            while (at := at - step) != move:
                after[at] = mover
    after[move] = mover
    return after


def holding_d4(cells: list[int], mover: int, depth: int) -> int:
    """Play every sequence of depth moves, and count those whose last mover then holds d4."""
    count = 0
    for move in moves(cells, mover):
        after = play(cells, mover, move)
        count += holding_d4(after, -mover, depth - 1) if depth > 1 else after[D4] == mover
    return count


class Board:
    """A position, given by its squares. X is to move."""

    def __init__(self, squares: str) -> None:
        self.cells = [EMPTY] * 91
        for square, mark in enumerate(squares):
            self.cells[CELLS[square]] = "O.X".index(mark) - 1

    def work(self, depth: int) -> int:
        return holding_d4(self.cells, 1, depth)
