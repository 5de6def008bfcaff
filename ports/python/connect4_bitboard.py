"""An integer for each player, in which shifts look for a four."""

WIDTH, HEIGHT = 7, 6
# Each column has a spare bit, so that no line can wrap into the next.
STRIDE = HEIGHT + 1


class Board:
    """A position, given by the columns that were played."""

    def __init__(self, columns: str) -> None:
        self.discs = [0, 0]
        self.heights = [0] * WIDTH
        self.plies = 0
        for column in columns:
            self.drop(int(column))

    def drop(self, column: int) -> None:
        self.discs[self.plies % 2] ^= 1 << (column * STRIDE + self.heights[column])
        self.heights[column] += 1
        self.plies += 1

    def lift(self, column: int) -> None:
        self.heights[column] -= 1
        self.plies -= 1
        self.discs[self.plies % 2] ^= 1 << (column * STRIDE + self.heights[column])

    def last_won(self) -> bool:
        discs = self.discs[1 - self.plies % 2]
        for step in (1, STRIDE, STRIDE + 1, STRIDE - 1):
            pairs = discs & (discs >> step)
            if pairs & (pairs >> (2 * step)):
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
