"""Plays hunter with other numbers in every game, on `bench`'s workers."""

import argparse
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from tickfold.batch.cases import GameInput, Seed, Seeds
from tickfold.batch.game import play_case
from tickfold.batch.local import play_locally
from tickfold.batch.results import Result
from tickfold.batch.setup import Setup
from tickfold.core.errors import TickfoldError
from tickfold.core.rules.territory.legality import TURNS
from tickfold.core.rules.territory.score import FULL_MARKS
from tickfold.games.territory.bots.hunter.tuning import VARIABLE
from tickfold.judge.process import Limits
from tickfold.judge.system import usable_cores

Changes = Mapping[str, float]
"""Some of hunter's numbers, by name."""

MISS_SHARE = 0.7
"""Of the points lost to loose pets, so much is charged."""
LATE = 250
LATE_COST = 0.07
"""Millions for each turn after `LATE` on which a pet is loose."""


def arguments(description: str | None, seeds: str) -> tuple[list[Seed], int]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seeds", default=seeds, help="each is played twice (%(default)s)")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    if args.jobs < 1:
        parser.error(f"--jobs is {args.jobs}; expected 1 or more")
    try:
        return list(Seeds(args.seeds).seeds()), args.jobs
    except TickfoldError:
        parser.error(f"--seeds is {args.seeds!r}; expected a range such as {seeds}")


def duels(sides: Mapping[Seed, Sequence[Changes]], jobs: int) -> list[float]:
    """For each seed, by how much its first set of changes beats its second."""
    first, second = (_play({s: pair[n] for s, pair in sides.items()}, jobs) for n in (0, 1))
    return [fitness(first[seed]) - fitness(second[seed]) for seed in sides]


def fitness(game: Result) -> float:
    """The score in millions, made less noisy: loose pets cost less, and late catches something."""
    if not game.accepted:
        raise SystemExit(f"seed {game.seed}: {game.verdict}: {game.message}")
    if_cleared = FULL_MARKS - game.lost.get("fences", 0) - game.lost.get("sealed", 0)
    last_catch: int = max(pet["turn_sealed"] or TURNS for pet in game.data["fates"])
    points = if_cleared - MISS_SHARE * (if_cleared - game.score)
    return points / 1e6 - LATE_COST * max(last_catch - LATE, 0)


def _play(changes: Mapping[Seed, Changes], jobs: int) -> dict[Seed, Result]:
    results: list[Result] = []
    play_locally(partial(_play_one, changes), map(GameInput, changes), results.append, jobs)
    return {result.seed: result for result in results}


def _play_one(changes: Mapping[Seed, Changes], case: GameInput) -> Result:
    numbers = ",".join(f"{name}={value:.4g}" for name, value in changes[case.seed].items())
    setup = Setup("territory", "hunter", Limits(), keep_logs=False, env=((VARIABLE, numbers),))
    return play_case(setup, Path(), case)
