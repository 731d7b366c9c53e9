"""Searches for better numbers for hunter, and prints them as they would stand in `tuning.py`.

Each step nudges every number up or down at random, plays one seed with the nudges and with their
opposites, and moves toward the better of the two (simultaneous perturbation). One game says very
little: it takes thousands of pairs to move the numbers by more than chance does.
"""

import argparse
import random
from collections.abc import Sequence
from math import exp
from multiprocessing import Pool

from tickfold.games.territory.bots.hunter.tuning import TUNING, Tuning
from tools.trials import Outcome, Trial, attempt, seed_range

SIGNED = {"lead": 1.2, "building_merit": 0.3, "budget": 1.2} | {
    name: 0.3 for name in Tuning._fields if name.endswith("_bonus") and name != "gap_bonus"
}
"""The nudges that are added. Every other number is multiplied, so that it stays positive."""
RATIO = 0.25
BATCH = 16

Position = Sequence[float]
"""For each number, how many nudges it is from today's."""


def tuning_at(position: Position) -> Tuning:
    return Tuning._make(
        value + offset * SIGNED[name] if name in SIGNED else value * exp(offset * RATIO)
        for name, value, offset in zip(Tuning._fields, TUNING, position, strict=True)
    )


def fitness(game: Outcome) -> float:
    """The score in millions, made less noisy: part of a miss is charged to every close call."""
    miss = 18 + 6 * min(len(game.loose), 3) if game.loose else 0
    return game.area / 9 - miss - 0.2 * max(game.turns - 265, 0)


def shifted(position: Position, nudges: Position, amount: float) -> list[float]:
    return [offset + amount * nudge for offset, nudge in zip(position, nudges, strict=True)]


def search(seeds: range, rate: float, jobs: int) -> Tuning:
    dice = random.Random(seeds.start)
    position = [0.0] * len(TUNING)
    with Pool(jobs) as pool:
        for done in range(0, len(seeds), BATCH):
            batch = {s: dice.choices((-1, 1), k=len(TUNING)) for s in seeds[done : done + BATCH]}
            trials = [
                Trial(seed, tuning_at(shifted(position, nudges, sign)))
                for seed, nudges in batch.items()
                for sign in (1, -1)
            ]
            results = [fitness(game) for game in pool.map(attempt, trials)]
            step = rate * (1.3 - done / len(seeds))
            for nudges, up, down in zip(batch.values(), results[::2], results[1::2], strict=True):
                position = shifted(position, nudges, step * (up - down) / 2)
    return tuning_at(position)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=seed_range, default="20000-29999", metavar="FIRST-LAST")
    parser.add_argument("--rate", type=float, default=0.002, help="nudges for each million gained")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    for name, value in search(args.seeds, args.rate, args.jobs)._asdict().items():
        print(f"{name}: float = {value:.3g}")


if __name__ == "__main__":
    main()
