"""What `tickfold check` costs for a right program: `python -m benchmarks.check [WORD...]`.

Run it from the top of a checkout. Each right program of benchmarks/learners is checked, and then
stress-tested plainly: compiled once, and run on each of the same inputs, whose answers are at hand.
Both are given in yardsticks of CPU time, children included.
A program that does not pass, as one that is too slow for the heaviest input, is left out.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from math import nan
from pathlib import Path

from benchmarks.learners.programs import Program, marked_programs, real_programs
from benchmarks.speed import yardstick
from tickfold.checker.languages.java import public_class
from tickfold.checker.search.games import CasePool
from tickfold.games.registry import load_game

AIMS = {"cpp": "check in 20", "java": "check in 35", "python": "5 more than plain"}


def childrens_seconds(work: Callable[[], object]) -> float:
    before = sum(os.times()[2:4])
    work()
    return sum(os.times()[2:4]) - before


def check(program: Program, path: Path) -> None:
    words = [sys.executable, "-m", "tickfold", "check", program.game, str(path), "--no-fix"]
    subprocess.run(words, capture_output=True, text=True, check=True)


def stress_test(program: Program, path: Path) -> None:
    run = partial(subprocess.run, cwd=path.parent, capture_output=True, check=True)
    command: list[str | Path] = [sys.executable, path]
    if program.language == "java":
        run(["javac", "-encoding", "UTF-8", "-d", ".", path])
        classes = (one for one in path.parent.rglob("*.class") if b"\x04main" in one.read_bytes())
        main = next(classes).relative_to(path.parent)
        command = ["java", "-XX:+UseSerialGC", ".".join(main.with_suffix("").parts)]
    elif program.language == "cpp":
        command = [path.with_suffix(".exe")]
        run(["gcc" if path.suffix == ".c" else "g++", "-O2", path, "-o", *command, "-lm"])
    for case in CasePool(load_game(program.game)).for_search:
        run(command, input=case.text.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only programs with one of these in their name")
    parser.add_argument("--real", type=Path, metavar="DIR", help="take the programs from here")
    parser.add_argument("--no-plain", action="store_true", help="leave out the stress test")
    args = parser.parse_args()
    os.environ.pop("PYTHONUNBUFFERED", None)
    rows = defaultdict(list)
    print(f"{'':28}{'check':>7}{'plain':>7}{'more':>7}")
    for program in real_programs(args.real) if args.real else marked_programs():
        if program.kind != "right" or not any(word in program.name for word in args.words or [""]):
            continue
        with tempfile.TemporaryDirectory() as folder:
            stem = program.language == "java" and public_class(program.text)
            path = Path(folder, f"{stem or 'Main'}{program.suffix}")
            path.write_bytes(program.text.encode())
            unit = statistics.median(yardstick() for _ in range(3))
            try:
                checked, plain = (
                    childrens_seconds(partial(work, program, path)) / unit if work else nan
                    for work in (check, None if args.no_plain else stress_test)
                )
            except subprocess.CalledProcessError as error:
                print(f"{program.name:28}left out: {(error.stdout or error.stderr)[:60]!r}")
                continue
        rows[program.language].append(row := (checked, plain, checked - plain))
        print(f"{program.name:28}{in_columns(row)}", flush=True)
    for language, some in rows.items():
        medians = tuple(map(statistics.median, zip(*some, strict=True)))
        print(
            f"{f'{language}, median of {len(some)}':28}{in_columns(medians)}  aim: {AIMS[language]}"
        )


def in_columns(figures: tuple[float, ...]) -> str:
    return "".join(f"{figure:7.1f}" for figure in figures)


if __name__ == "__main__":
    main()
