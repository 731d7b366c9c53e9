"""How long `tickfold check` takes: `python -m benchmarks.check [--quick] [--python PATH]`.

Run it from the top of a checkout. It checks the right and wrong learners' programs of the tests,
one at a time, and exits with 1 if any gets another finding than the tests expect.
"""

import argparse
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from tests.checker.learners import LEARNERS, program

QUICK = {
    "right",
    "999 ticks",
    "retreat keeps facing",
    "board of 19",
    "99 steps",
    "height for width",
}


def programs() -> Iterator[tuple[str, str, str, str]]:
    """The game, a name, the source, and the mistake or verdict to expect."""
    for game, learner in LEARNERS.items():
        yield game, "right", program(game), "AC"
        for name, (finding, *edits) in (learner.CATALOGUED | learner.UNCATALOGUED).items():
            yield game, name, program(game, *edits), finding


def check(game: str, command: str) -> tuple[str, float, float]:
    """The finding, the seconds on the wall clock, and those of CPU, the program's included."""
    started, before = time.perf_counter(), sum(os.times()[2:4])
    words = [sys.executable, "-m", "tickfold", "check", game, "-c", command]
    report = subprocess.run(words, capture_output=True, text=True).stdout
    named = re.search(r"^Likely mistake \((.+?)\)", report, re.MULTILINE)
    finding = named[1] if named else report.partition(":")[0]
    return finding, time.perf_counter() - started, sum(os.times()[2:4]) - before


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only a few of the programs")
    parser.add_argument("--python", default=sys.executable, help="what runs the programs")
    args = parser.parse_args()
    walls, surprises = defaultdict(list), 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "main.py")
        for game, name, source, expected in programs():
            if args.quick and name not in QUICK:
                continue
            path.write_text(source)
            finding, wall, cpu = check(game, shlex.join([args.python, str(path)]))
            walls[game, "right" if name == "right" else "wrong"].append(wall)
            surprises += finding != expected
            note = "" if finding == expected else f"  EXPECTED {expected}"
            print(f"{game} {name:30}{wall:5.1f} s, CPU {cpu:5.1f} s  {finding}{note}", flush=True)
    for (game, kind), times in walls.items():
        middle, most = statistics.median(times), max(times)
        print(f"{game}, {len(times)} {kind}: median {middle:.1f} s, slowest {most:.1f} s")
    return 1 if surprises else 0


if __name__ == "__main__":
    sys.exit(main())
