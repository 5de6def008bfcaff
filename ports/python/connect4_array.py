"""A list of cells, in which a win is sought outward from the last disc."""

WIDTH, HEIGHT = 7, 6
# Empty cells surround the grid, so that a walk along a line needs no test for the edge.
STRIDE = HEIGHT + 1
MARGIN = STRIDE + 1


class Board:
    """A position, given by the columns that were played."""

    def __init__(self, columns: str) -> None:
        self.cells = [0] * (WIDTH * STRIDE + 2 * MARGIN)
        self.heights = [0] * WIDTH
        self.plies = 0
        self.last = 0
        for column in columns:
            self.drop(int(column))

    def drop(self, column: int) -> None:
        self.last = MARGIN + column * STRIDE + self.heights[column]
        self.cells[self.last] = 1 + self.plies % 2
        self.heights[column] += 1
        self.plies += 1

    def lift(self, column: int) -> None:
        self.heights[column] -= 1
        self.plies -= 1
        self.cells[MARGIN + column * STRIDE + self.heights[column]] = 0

    def last_won(self) -> bool:
        cells, last = self.cells, self.last
        disc = cells[last]
        for step in (1, STRIDE, STRIDE + 1, STRIDE - 1):
            ahead, behind = last + step, last - step
            while cells[ahead] == disc:
                ahead += step
            while cells[behind] == disc:
                behind -= step
            if ahead - behind > 4 * step:
                return True
        return False

    def work(self, depth: int) -> int:
        """Play every sequence of up to depth moves, and count those that end in a four."""
        wins = 0
        for column in range(WIDTH):
            if self.heights[column] < HEIGHT:
                self.drop(column)
                if self.last_won():
                    wins += 1
                elif depth > 1:
                    wins += self.work(depth - 1)
                self.lift(column)
        return wins
