"""Say how well some runs repeat, from the JSON reports that scripts/repeat.sh makes."""

import json
import math
import statistics
import sys
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

Key = tuple[str, str, str, str]


@dataclass
class Figure:
    """A speed-up and half the width of its interval, both as logarithms."""

    value: float
    reach: float
    is_headline: bool


def figures(report: Path) -> dict[Key, Figure]:
    """Return the default build's comparisons by workload, pair and state of the core."""
    return {
        (c["benchmark"], c["baseline"], c["impl"], c["core"]): Figure(
            math.log(c["speedup"]),
            math.log(c["high"] / c["low"]) / 2,
            bool(c["role"] and {"best", "plain"} & set(c["views"])),
        )
        for c in json.loads(report.read_text())["comparisons"]
        if c["low"] and c["build"] == "default"
    }


def percent(logarithms: list[float], share: float) -> str:
    """Return a quantile of some logarithms, as a percentage."""
    return f"{math.expm1(sorted(logarithms)[int(share * len(logarithms))]):.1%}"


def compare(title: str, runs: list[dict[Key, Figure]]) -> None:
    """Print how far each two runs differ, on the rows that both have in one state."""
    pairs = [(a[key], b[key]) for a, b in combinations(runs, 2) for key in a.keys() & b.keys()]
    if not pairs:
        print(f"{title}: no two runs have a row in common")
        return
    gaps = [abs(a.value - b.value) for a, b in pairs]
    significant = statistics.mean(
        abs(a.value - b.value) > math.hypot(a.reach, b.reach) for a, b in pairs
    )
    reaches = [figure.reach for run in runs for figure in run.values()]
    print(
        f"{title}: {len(pairs)} pairs of rows differ by {percent(gaps, 0.5)} (median), "
        f"{percent(gaps, 0.9)} (90th percentile) and {math.expm1(max(gaps)):.1%} (most), "
        f"{significant:.1%} of them significantly; "
        f"the median interval is ±{percent(reaches, 0.5)}"
    )


def main() -> None:
    """Take the stem of each run's two reports. Exit 1 if a verdict flips."""
    stems = sys.argv[1:]
    cited = [figures(Path(stem + "-quiet.json")) for stem in stems]
    shared = [figures(Path(stem + "-shared.json")) for stem in stems]
    shares = [statistics.mean(key[3] == "quiet" for key in run) for run in cited]
    print("Quiet rows:", ", ".join(f"{share:.0%}" for share in shares))
    compare("As reported", cited)
    compare("The headline", [{k: f for k, f in run.items() if f.is_headline} for run in cited])
    for state, runs in (("quiet", cited), ("shared", shared)):
        compare(f"All {state}", [{k: f for k, f in run.items() if k[3] == state} for run in runs])

    verdicts: dict[str, set[str]] = {}
    for stem in stems:
        for claim in json.loads(Path(stem + "-quiet.json").read_text())["claims"]:
            verdicts.setdefault(claim["id"], set()).add(claim["verdict"])
    flipped = [claim for claim, found in verdicts.items() if {"confirmed", "refuted"} <= found]
    print("Verdicts that flip between confirmed and refuted:", ", ".join(flipped) or "none")
    sys.exit(bool(flipped))


if __name__ == "__main__":
    main()
