"""Random plays of 1010! on one integer: shift the tile, then AND, OR and XOR."""

import sys
import time
from collections import deque
from collections.abc import Iterator
from itertools import islice

SIZE = 10
PICTURES = [
    *["#", "##", "#/#", "###", "#/#/#", ".#/##", "#./##", "##/#.", "##/.#"],
    *["#/#/#/#", "####", "##/##", "#/#/#/#/#", "#####"],
    *["###/..#/..#", "###/#../#..", "#../#../###", "..#/..#/###", "###/###/###"],
]
ROW = (1 << SIZE) - 1
COLUMN = sum(1 << SIZE * row for row in range(SIZE))
LINES = [ROW << SIZE * i for i in range(SIZE)] + [COLUMN << i for i in range(SIZE)]


def make_tile(picture: str) -> tuple[int, int, list[int]]:
    """Return a tile's mask, its cell count, and the shifts that keep it on the board."""
    rows = picture.split("/")
    mask = sum(
        1 << SIZE * row + column
        for row, line in enumerate(rows)
        for column, mark in enumerate(line)
        if mark == "#"
    )
    shifts = [
        SIZE * row + column
        for row in range(SIZE - len(rows) + 1)
        for column in range(SIZE - len(rows[0]) + 1)
    ]
    return mask, picture.count("#"), shifts


TILES = [make_tile(picture) for picture in PICTURES]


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
        board = steps = score = 0
        while True:
            tile, cells, shifts = TILES[next(random) % len(TILES)]
            placements = [at for at in shifts if not board & tile << at]
            if not placements:
                break
            board |= tile << placements[next(random) % len(placements)]
            full = lines = 0
            for line in LINES:
                if board & line == line:
                    full |= line
                    lines += 1
            board ^= full
            steps += 1
            score += cells + 5 * lines * (lines + 1)
        checksum = mix(mix(checksum, steps), score)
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
