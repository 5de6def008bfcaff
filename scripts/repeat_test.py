"""Tests of repeat.py."""

import json
import math
import tempfile
import unittest
from pathlib import Path

from repeat import figures


class FiguresTest(unittest.TestCase):
    def test_other_builds_do_not_replace_the_default(self) -> None:
        row = {"benchmark": "cube/win", "baseline": "array", "impl": "bitboard", "core": "quiet"}
        rest = {"low": 1, "high": 9, "role": "primitive", "views": ["plain"]}
        rows = [
            {**row, **rest, "build": build, "speedup": speedup}
            for build, speedup in (("v3", 2), ("default", 3), ("pgo", 4))
        ]
        with tempfile.TemporaryDirectory() as folder:
            report = Path(folder, "report.json")
            report.write_text(json.dumps({"comparisons": rows}))
            self.assertEqual([f.value for f in figures(report).values()], [math.log(3)])
