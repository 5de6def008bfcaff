"""Random plays of 1010! on one integer: shift, then AND, OR and XOR.

It does the work of the article's Python, whose time it is there to check. The state of a
game is one integer, with the tile above the board. Each step asks whether the game has
ended, lists the placements, and checks the move before playing it, and each of those is a
method that scans for itself. A tighter program takes half the time, and tests no claim.
"""

from collections import deque
from collections.abc import Iterator

SIZE = 10
CELLS = SIZE * SIZE
BOARD = (1 << CELLS) - 1
PICTURES = [
    *["#", "##", "#/#", "###", "#/#/#", ".#/##", "#./##", "##/#.", "##/.#"],
    *["#/#/#/#", "####", "##/##", "#/#/#/#/#", "#####"],
    *["###/..#/..#", "###/#../#..", "#../#../###", "..#/..#/###", "###/###/###"],
]
ROW = (1 << SIZE) - 1
COLUMN = sum(1 << SIZE * row for row in range(SIZE))


def make_tile(picture: str) -> tuple[int, int, int, int]:
    """Return a tile's mask, its cell count, its height and its width."""
    rows = picture.split("/")
    mask = sum(
        1 << SIZE * row + column
        for row, line in enumerate(rows)
        for column, mark in enumerate(line)
        if mark == "#"
    )
    return mask, picture.count("#"), len(rows), len(rows[0])


TILES = [make_tile(picture) for picture in PICTURES]


class Game:
    """One game, and the tile that is to be placed next."""

    def __init__(self, random: Iterator[int]) -> None:
        """Start on an empty board."""
        self.random = random
        self.state = self.steps = self.score = 0
        self.deal(0)

    def deal(self, board: int) -> None:
        """Draw the next tile."""
        self.state = board | next(self.random) % len(TILES) << CELLS

    def board(self) -> int:
        """Return the taken cells."""
        return self.state & BOARD

    def tile(self) -> tuple[int, int, int, int]:
        """Return the tile that was dealt."""
        return TILES[self.state >> CELLS]

    def has_ended(self) -> bool:
        """Scan until the tile fits somewhere."""
        mask, _, height, width = self.tile()
        rows = self.board()
        for _ in range(SIZE - height + 1):
            cells = rows
            for _ in range(SIZE - width + 1):
                if cells & mask == 0:
                    return False
                cells >>= 1
            rows >>= SIZE
        return True

    def placements(self) -> list[tuple[int, int]]:
        """Scan for every row and column at which the tile fits."""
        mask, _, height, width = self.tile()
        rows, found = self.board(), []
        for row in range(SIZE - height + 1):
            cells = rows
            for column in range(SIZE - width + 1):
                if cells & mask == 0:
                    found.append((row, column))
                cells >>= 1
            rows >>= SIZE
        return found

    def place(self, row: int, column: int) -> None:
        """Check a move, play it, and clear the full lines."""
        mask, cells, height, width = self.tile()
        board, placed = self.board(), mask << SIZE * row + column
        if row + height > SIZE or column + width > SIZE or board & placed:
            raise ValueError(f"the tile does not fit at row {row}, column {column}")
        board |= placed
        full = lines = 0
        for i in range(SIZE):
            for line in (ROW << SIZE * i, COLUMN << i):
                if board & line == line:
                    full |= line
                    lines += 1
        self.steps += 1
        self.score += cells + 5 * lines * (lines + 1)
        self.deal(board ^ full)


def glibc_rand(upcoming: list[int]) -> Iterator[int]:
    """Yield what glibc's rand() does, given the next 31 numbers of its generator."""
    state = deque(upcoming, maxlen=31)
    while True:
        value = state[0]
        state.append((value + state[-3]) & 0xFFFFFFFF)
        yield value >> 1


class Board:
    """Some games, given by the state of the random numbers."""

    def __init__(self, upcoming: str) -> None:
        self.random = glibc_rand([int(number) for number in upcoming.split(",")])

    def work(self, plays: int) -> str:
        """Play random games, and return their steps and their score."""
        random, steps, score = self.random, 0, 0
        for _ in range(plays):
            game = Game(random)
            while not game.has_ended():
                placements = game.placements()
                game.place(*placements[next(random) % len(placements)])
            steps, score = steps + game.steps, score + game.score
        return f"{steps},{score}"
