"""Simulates `bench --against`: how often each verdict comes, and after how many games."""

import argparse
import statistics
from collections.abc import Callable
from math import exp
from random import Random
from typing import NamedTuple

from tickfold.batch.against import LosingTest
from tickfold.batch.stats import Mean


class Rivals(NamedTuple):
    scores: Callable[[Random], tuple[float, float]]
    """A's and B's in one game."""
    full_marks: float | None = None


def territory(dice: Random, halved: float = 0.1, failed: float = 0.0) -> float:
    """In millions. Each loose pet halves a score."""
    score = min(max(dice.gauss(72, 5), 0), 100)
    while dice.random() < halved:
        score /= 2
    return 0 if dice.random() < failed else score


def rare_disaster(dice: Random, once_in: int) -> float:
    """1 above 1,000, but now and then it loses all that it has won."""
    return 1001 - once_in * (dice.random() < 1 / once_in)


def normal(gain: float) -> Rivals:
    return Rivals(lambda dice: (1000, 1000 + dice.gauss(gain, 1)))


EQUAL = {
    "Normal differences": normal(0),
    "Heavy tails (Pareto, index 1.2)": Rivals(
        lambda d: (d.paretovariate(1.2), d.paretovariate(1.2))
    ),
    "B is skewed (log-normal)": Rivals(lambda d: (exp(1.5**2 / 2), d.lognormvariate(0, 1.5))),
    "Territory, the same bot": Rivals(lambda d: (territory(d), territory(d)), 100),
    "Territory, B gains 2% but fails 1 game in 51": Rivals(
        lambda d: (territory(d), 1.02 * territory(d, failed=1 / 51)), 100
    ),
    "B gains 1, but loses 99 in 1 game of 100": Rivals(lambda d: (1000, rare_disaster(d, 100))),
    "A gains 1, but loses 99 in 1 game of 100": Rivals(lambda d: (rare_disaster(d, 100), 1000)),
    "B loses 1, but gains 99 in 1 game of 100": Rivals(
        lambda d: (1000, 2000 - rare_disaster(d, 100))
    ),
    "B loses 1%, but doubles 1 score in 100": Rivals(
        lambda d: (1000, 990 + 1000 * (d.random() < 0.01))
    ),
}
BEYOND_IT = {
    "B loses 10%, but gains 990% in 1 game of 100": Rivals(
        lambda d: (1000, 900 + 10_000 * (d.random() < 0.01))
    )
}
WORSE = {
    "Territory, B has half A's score": Rivals(lambda d: (territory(d), territory(d) / 2), 100),
    "Territory, B has 5% less": Rivals(lambda d: (territory(d), 0.95 * territory(d)), 100),
    "B loses 10% in every game": Rivals(lambda _: (1000, 900)),
    "B loses 1% in every game": Rivals(lambda _: (1000, 990)),
}


def race(rivals: Rivals, dice: Random, seeds: int) -> tuple[int, int]:
    """The verdict's sign, and the games that it took."""
    games = [rivals.scores(dice) for _ in range(seeds)]
    baseline = [a for a, _ in games]
    largest = rivals.full_marks - min(baseline) if rivals.full_marks else max(baseline)
    test = LosingTest(largest, certain=bool(rivals.full_marks))
    for played, (a, b) in enumerate(games[:-1], start=1):
        test.add(b - a)
        if test.has_lost:
            return -1, played
    return Mean(b - a for a, b in games).clear_sign(), seeds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--games", type=int, default=1000, help="the seeds in one trial")
    args = parser.parse_args()
    for name, rivals in (EQUAL | BEYOND_IT | WORSE).items():
        dice = Random(name)
        signs, games = zip(
            *(race(rivals, dice, args.games) for _ in range(args.trials)), strict=True
        )
        better, worse = (signs.count(sign) / args.trials for sign in (1, -1))
        abandoned = sum(played < args.games for played in games) / args.trials
        print(
            f"{name}: better {better:.1%}, worse {worse:.1%}, abandoned {abandoned:.1%}, "
            f"median {statistics.median(games):,.0f} games"
        )


if __name__ == "__main__":
    main()
