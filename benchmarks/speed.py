"""The simulator's speed in yardsticks: `python benchmarks/speed.py [--rounds N]`.

One yardstick is the CPU time of yardstick.py, a plain solver without events, on heaviest.in. Each
round times the yardstick and then the work, and the median ratio is printed. Needs a Unix.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import tickfold
from tickfold.kit.players import scripted_player

HERE = Path(__file__).resolve().parent
HEAVIEST = HERE / "heaviest.in"
TINY = HERE.parent / "examples" / "shark.in"
TICKFOLD = str(Path(sys.executable).with_name("tickfold"))
BENCH_GAMES = 200


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def process(*command: object, stdin: Path = Path(os.devnull)) -> Cost:
    """The CPU time of a command and its children, and the peak memory of the largest."""
    quiet = subprocess.DEVNULL
    with stdin.open("rb") as source:
        child = subprocess.Popen(list(map(str, command)), stdin=source, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit)


def seconds_of(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def yardstick() -> float:
    return process(sys.executable, HERE / "yardstick.py", stdin=HEAVIEST).seconds


def recorded_games(folder: Path) -> float:
    """The mean time to parse, play and score a recorded Territory game."""
    game = tickfold.load_game("territory")
    cases = [
        (path.with_name("input.txt").read_text(), path.read_text().split("\n"))
        for path in sorted(folder.glob("*/actions.txt"))
    ]

    def play_all() -> None:
        for text, lines in cases:
            (last,) = deque(tickfold.run(game, game.parse(text), scripted_player(lines)), maxlen=1)
            game.result(last.world)

    return seconds_of(play_all) / len(cases)


def bench_game() -> float:
    with tempfile.TemporaryDirectory() as out:
        options = ["--seeds", f"0-{BENCH_GAMES - 1}", "--bot", "idle", "--jobs", 1, "--out", out]
        return process(TICKFOLD, "bench", "territory", *options).seconds / BENCH_GAMES


def report_ratios(rounds: int, games: Path) -> None:
    works: dict[str, Callable[[], float]] = {
        "solve shark on heaviest.in": lambda: process(TICKFOLD, "solve", "shark", HEAVIEST).seconds,
        "a recorded Territory game, in process": lambda: recorded_games(games),
        "a game under bench --bot idle --jobs 1": bench_game,
        "solve shark on a tiny input": lambda: process(TICKFOLD, "solve", "shark", TINY).seconds,
    }
    print(f"One yardstick: {statistics.median(yardstick() for _ in range(rounds)):.3f} s\n")
    for name, work in works.items():
        ratios = [1 / yardstick() * work() for _ in range(rounds)]
        print(f"{name:42} {statistics.median(ratios):5.2f} yardsticks", flush=True)


def report_growth(scratch: Path) -> None:
    """On one colour's cells and with a long-lived scent, few sharks ever meet."""
    print(f"\n{'solve shark --log':24} {'events':>9} {'s':>6} {'us/event':>9} {'MB':>5}")
    log = scratch / "growth.jsonl"
    for side, sharks, ticks in (20, 100, 1000), (64, 1000, 1000), (20, 100, 10_000):
        case = scratch / "growth.in"
        game = tickfold.load_game("shark")
        case.write_text(game.unparse(game.generate(1, side=side, sharks=sharks, life=1000)))
        cost = process(TICKFOLD, "solve", "shark", case, "--max-ticks", ticks, "--log", log)
        with log.open("rb") as lines:
            events = sum(line.count(b'"type"') for line in lines)
        print(
            f"{f'{sharks} sharks, {ticks} ticks':24} {events:9} {cost.seconds:6.2f} "
            f"{cost.seconds / events * 1e6:9.2f} {cost.megabytes:5.0f}"
        )
    heaviest = process(TICKFOLD, "solve", "shark", HEAVIEST)
    print(f"\nPeak memory of solve shark on heaviest.in: {heaviest.megabytes:.0f} MB")


def report_log_rates(scratch: Path) -> None:
    game = tickfold.load_game("shark")
    start = game.parse(HEAVIEST.read_text())
    ticks = list(tickfold.run(game, start))
    events = sum(len(tick.events) for tick in ticks)

    def report(path: Path) -> None:
        writing = seconds_of(lambda: tickfold.write_log(path, game, start, ticks))
        replaying = seconds_of(lambda: deque(tickfold.read_log(path), maxlen=0))
        print(
            f"{path.name:18} {events / writing:10,.0f} events/s written, "
            f"{events / replaying:10,.0f} replayed"
        )

    report(scratch / "heaviest.jsonl")
    report(scratch / "heaviest.jsonl.gz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument(
        "--games",
        type=Path,
        default=HERE.parent / "tests" / "cases" / "territory" / "games",
        help="a folder of folders, each with input.txt and actions.txt",
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        # Memory first: a child's peak is never reported as less than this process's size.
        report_growth(Path(scratch))
        print()
        report_ratios(args.rounds, args.games)
        print()
        report_log_rates(Path(scratch))


if __name__ == "__main__":
    main()
