"""Times the board in the module that its argument names. docs/ports.md has the protocol."""

import importlib
import sys
import time


def main() -> None:
    """Answer each line of inputs with their times and their results."""
    module = importlib.import_module(sys.argv[1])
    for line in sys.stdin:
        inputs = [word.split(":") for word in line.split()]
        jobs = [(module.Board(position), int(count)) for count, position in inputs]
        cpu_start, start = time.process_time_ns(), time.perf_counter_ns()
        results = [board.work(count) for board, count in jobs]
        wall = time.perf_counter_ns() - start
        print(wall, time.process_time_ns() - cpu_start, *results, flush=True)


if __name__ == "__main__":
    main()
