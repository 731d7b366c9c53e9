"""The bundled hunter's CPU time in yardsticks: `python benchmarks/hunter.py FIRST LAST`.

Plays those seeds under the judge, a few at a time, and times the yardstick between them.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from speed import TICKFOLD, process, yardstick

from tickfold.batch.runs import StoredRun

GAMES_AT_A_TIME = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int)
    parser.add_argument("--out", type=Path, help="a new folder to keep the run in")
    args = parser.parse_args()
    if not 0 <= args.first <= args.last:
        parser.error("expected two seeds from 0 up, the smaller first")
    if args.out and args.out.exists():
        parser.error(f"{args.out} exists; expected a new folder")
    with tempfile.TemporaryDirectory() as scratch:
        bundle, run = Path(scratch, "main.py"), args.out or Path(scratch, "run")
        process(TICKFOLD, "bot", "hunter", "--bundle", "-o", bundle)
        bench = [TICKFOLD, "bench", "territory", "-c", f"'{sys.executable}' -I '{bundle}'"]
        yardsticks = []
        for first in range(args.first, args.last + 1, GAMES_AT_A_TIME):
            seeds = f"{first}-{min(first + GAMES_AT_A_TIME - 1, args.last)}"
            yardsticks.append(yardstick())
            process(*bench, "--seeds", seeds, "--jobs", 1, "--no-logs", "--out", run)
        games = list(StoredRun(run))
    unit, seconds = statistics.fmean(yardsticks), [game.seconds for game in games]
    print(f"{len(games)} games, mean {statistics.fmean(game.score for game in games):,.0f}")
    print(f"A yardstick: {unit:.3f} s")
    print(f"A game: mean {statistics.fmean(seconds) / unit:.2f}, worst {max(seconds) / unit:.2f}")


if __name__ == "__main__":
    main()
