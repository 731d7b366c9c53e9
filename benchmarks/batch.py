"""Measures how `bench` scales: with jobs, and with the number of seeds. Needs a quiet machine."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The most resident memory seen in the command and its workers together."""


def measure(games: int, jobs: int, bot: str) -> Cost:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "tickfold", "bench", "territory", "--out", out]
        command += ["--seeds", f"0-{games - 1}", "--jobs", str(jobs), "--bot", bot]
        started, peak = time.perf_counter(), 0
        bench = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while bench.poll() is None:
            peak = max(peak, resident_bytes(bench.pid))
            with suppress(subprocess.TimeoutExpired):
                bench.wait(0.2)
        if bench.returncode:
            sys.exit(f"exit status {bench.returncode} from: {' '.join(command)}")
        return Cost(time.perf_counter() - started, peak / 2**20)


def resident_bytes(pid: int) -> int:
    try:
        parent = psutil.Process(pid)
        return sum(process.memory_info().rss for process in [parent, *parent.children()])
    except psutil.NoSuchProcess:
        return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="idle")
    parser.add_argument("--games", type=int, default=400, help="in each timed run")
    parser.add_argument("--rounds", type=int, default=3, help="of one job, then two")
    parser.add_argument("--sizes", type=int, nargs="*", default=[100, 10_000], help="for memory")
    args = parser.parse_args()
    rates: dict[int, list[float]] = {1: [], 2: []}
    for _ in range(args.rounds):
        for jobs, samples in rates.items():
            samples.append(args.games / measure(args.games, jobs, args.bot).seconds)
    one, two = map(statistics.median, rates.values())
    print(f"Games a second: {one:.1f} with one job, {two:.1f} with two: {two / one:.2f} times")
    for games in args.sizes:
        cost = measure(games, 2, args.bot)
        print(f"Peak memory, two jobs, {games:,} seeds: {cost.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
