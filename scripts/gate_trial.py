"""Sum up the trials that scripts/gate-trial.sh leaves in a folder."""

import csv
import json
import re
import statistics
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

THRESHOLD = 1.1


@dataclass
class Change:
    """One benchmark's new time over its old."""

    name: str
    cost: float
    is_regression: bool


def of_the_gate(path: Path) -> list[Change]:
    """Read diff's JSON."""
    changes = json.loads(path.read_text())["changes"]
    return [Change(c["benchmark"], c["cost"], c["verdict"] == "regression") for c in changes]


def of_benchstat(path: Path) -> list[Change]:
    """Read benchstat's CSV. A regression is a significant change past the gate's threshold."""
    changes = []
    for row in csv.reader(path.read_text().splitlines()):
        if len(row) == 7 and row[6].startswith("p="):
            cost = float(row[3]) / float(row[1])
            changes.append(Change(row[0], cost, row[5] != "~" and cost > THRESHOLD))
    return changes


def report(method: str, paths: list[Path], read: Callable[[Path], list[Change]], name: str) -> None:
    """Print how one method did, given the name of the benchmark that was slowed."""
    planted = re.compile(re.escape(name.removeprefix("Benchmark")) + r"(/.*)?(-\d+)?$")
    alarms, caught, costs, errors, seconds = [], [], [], [], []
    for path in paths:
        changes = read(path)
        slowed = [c for c in changes if path.name.startswith("planted") and planted.match(c.name)]
        same = [c for c in changes if c not in slowed]
        alarms.append(any(c.is_regression for c in same))
        caught += [c.is_regression for c in slowed]
        costs += [c.cost - 1 for c in slowed]
        errors += [max(c.cost, 1 / c.cost) - 1 for c in same]
        seconds.append(int(path.with_suffix(f".{method}-seconds").read_text()))
    errors.sort()
    print(
        f"{method}: {len(changes)} benchmarks in {statistics.median(seconds):.0f} s; "
        f"false alarms in {sum(alarms)} of {len(alarms)} runs; "
        f"unchanged ones read {statistics.median(errors):.1%} off (median) "
        f"and {errors[len(errors) * 9 // 10]:.1%} (90th percentile)"
    )
    if caught:
        print(f"  caught {sum(caught)} of {len(caught)}, as {min(costs):+.0%} to {max(costs):+.0%}")


def main() -> None:
    """Take the folder, and the name of the benchmark that was slowed."""
    folder, name = Path(sys.argv[1]), sys.argv[2]
    report("gate", sorted(folder.glob("*.json")), of_the_gate, name)
    if tables := sorted(folder.glob("*.csv")):
        report("plain", tables, of_benchstat, name)


if __name__ == "__main__":
    main()
