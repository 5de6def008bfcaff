"""Random plays of 1010! on one integer: shift, then AND, OR and XOR.

It does the work of the article's Python, whose time it is there to check. The state of a
game is one integer, with the tile above the board. Each step asks whether the game has
ended, lists the placements, and checks the move before playing it, and each of those is a
method that scans for itself. A tighter program takes half the time, and tests no claim.
"""

import sys
import time
from collections import deque
from collections.abc import Iterator
from itertools import islice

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


def glibc_rand(seed: int) -> Iterator[int]:
    """Yield what glibc's rand() does after srand(seed), once 310 values are discarded."""
    state = deque((seed * 16807**i % (2**31 - 1) for i in range(31)), maxlen=31)
    state.rotate(-3)
    while True:
        value = (state[0] + state[-3]) & 0xFFFFFFFF
        state.append(value)
        yield value >> 1


def mix(checksum: int, value: int) -> int:
    """Fold a value into the checksum, as the Go workloads do."""
    checksum = ((checksum ^ value) + 1) * 0x9E3779B97F4A7C15 % 2**64
    return checksum ^ checksum >> 32


def play(plays: int, random: Iterator[int], checksum: int) -> int:
    """Play random games and fold their steps and scores into the checksum."""
    for _ in range(plays):
        game = Game(random)
        while not game.has_ended():
            placements = game.placements()
            game.place(*placements[next(random) % len(placements)])
        checksum = mix(mix(checksum, game.steps), game.score)
    return checksum


def main() -> None:
    """Answer each line of a seed and a number of plays, as languages.go describes."""
    random, checksum = glibc_rand(1), 0
    for line in sys.stdin:
        seed, plays = map(int, line.split())
        if seed:
            random, checksum = glibc_rand(seed), 0
            deque(islice(random, 310), maxlen=0)
        cpu_start, start = time.process_time_ns(), time.perf_counter_ns()
        checksum = play(plays, random, checksum)
        wall = time.perf_counter_ns() - start
        print(checksum, wall, time.process_time_ns() - cpu_start, flush=True)


if __name__ == "__main__":
    main()
