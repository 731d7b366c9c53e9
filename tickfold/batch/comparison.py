"""Whether one batch is better than another, as the object that `compare --json` prints."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from warnings import warn

from tickfold.batch.cases import Seed, seed_order
from tickfold.batch.folder import RESULTS, RUN, read_description
from tickfold.batch.results import Result, read_results, seed_to_json
from tickfold.batch.setup import player_name
from tickfold.batch.stats import Mean
from tickfold.batch.summary import LISTED
from tickfold.core.errors import TickfoldError

BETTER, WORSE, UNCLEAR = "better", "worse", "no clear difference"
Batch = Mapping[Seed, Result]


def compare_runs(first: Path, second: Path) -> dict[str, Any]:
    """Each is a run's folder, or a file of results."""
    (run_a, a), (run_b, b) = _load(first), _load(second)
    for name in "rules", "time_limit", "memory_limit":
        if run_a and run_b and run_a.get(name) != run_b.get(name):
            values = f"{run_a.get(name)!r} and {run_b.get(name)!r}"
            warn(f"the runs differ in their {name.replace('_', ' ')}: {values}", stacklevel=1)
    comparison = compare(a, b)
    for side, path, description in ("a", first, run_a), ("b", second, run_b):
        shown = os.fsencode(path).decode(errors="backslashreplace")  # JSON has only Unicode.
        comparison[side] |= {"path": shown, "player": player_name(description)}
    return comparison


def compare(a: Batch, b: Batch) -> dict[str, Any]:
    """B less A, on the seeds that both have."""
    seeds = sorted(a.keys() & b.keys(), key=seed_order)
    if not seeds:
        raise TickfoldError("the two runs have no seed in common; play both on the same seeds")
    for seed in seeds:
        if len({a[seed].input, b[seed].input} - {None}) > 1:
            raise TickfoldError(f"seed {seed!r} is a different input in each of the two runs")
    gains = {seed: b[seed].points - a[seed].points for seed in seeds}
    difference = Mean(gains.values())
    interval = difference.interval()
    losses = sorted((seed for seed in seeds if gains[seed] < 0), key=gains.__getitem__)
    return {
        "verdict": _verdict(interval),
        "pairs": len(seeds),
        "a": _side(a, seeds),
        "b": _side(b, seeds),
        "difference": difference.value,
        "interval": interval,
        "wins": sum(gain > 0 for gain in gains.values()),
        "losses": len(losses),
        "ties": sum(gain == 0 for gain in gains.values()),
        "regressions": [_regression(a[seed], b[seed]) for seed in losses[:LISTED]],
    }


def _verdict(interval: tuple[float, float] | None) -> str:
    if interval is None or interval[0] <= 0 <= interval[1]:
        return UNCLEAR
    return BETTER if interval[0] > 0 else WORSE


def _side(batch: Batch, seeds: list[Seed]) -> dict[str, Any]:
    return {
        "mean": Mean(batch[seed].points for seed in seeds).value,
        "failed": sum(batch[seed].verdict != "AC" for seed in seeds),
        "unpaired": len(batch) - len(seeds),
    }


def _regression(a: Result, b: Result) -> dict[str, Any]:
    return {
        "seed": seed_to_json(a.seed),
        "a": a.points,
        "b": b.points,
        "difference": b.points - a.points,
        "verdict": b.verdict,
    }


def _load(path: Path) -> tuple[dict[str, Any], Batch]:
    if path.name in (RESULTS, RUN) and path.is_file():
        path = path.parent
    file = path / RESULTS if path.is_dir() else path
    if not file.is_file():
        raise TickfoldError(f"{file} does not exist; expected a folder from `tickfold bench --out`")
    description = read_description(path) if path.is_dir() else {}
    results = {result.seed: result for result in read_results(file)}
    if not results:
        raise TickfoldError(f"{file} holds no results")
    return description, results
