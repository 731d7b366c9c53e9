"""Draws a family of layouts with diagonal lanes, ranks them by play, and prints the best."""

import argparse
from itertools import product
from multiprocessing import Pool
from typing import NamedTuple

from tickfold.core.territory.bitboard import SIDE
from tools.losses import COLUMNS, markdown, row
from tools.trials import Trial, attempt, seed_range


class Lanes(NamedTuple):
    period: int
    """Walls run where row + column leaves the remainder `offset` when divided by this."""
    offset: int
    wall: int
    """How many fences stand between two gaps."""

    def picture(self) -> str:
        return "".join(
            " ".join("#" if self._fenced(row, col) else "." for col in range(SIDE)) + "\n"
            for row in range(SIDE)
        )

    def _fenced(self, row: int, col: int) -> bool:
        across = row + col
        if across % self.period != self.offset or not 2 <= across <= 2 * SIDE - 4:
            return False
        return (row - col) // 2 % (self.wall + 1) != 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=seed_range, default="10000-10199", metavar="FIRST-LAST")
    parser.add_argument("--periods", type=int, nargs="+", default=[3, 4])
    parser.add_argument("--offsets", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--walls", type=int, nargs="+", default=[4, 5, 6])
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    family = [Lanes(*shape) for shape in product(args.periods, args.offsets, args.walls)]
    with Pool(args.jobs) as pool:
        played = {
            lanes: pool.map(attempt, [Trial(seed, layout=lanes.picture()) for seed in args.seeds])
            for lanes in family
        }
    family.sort(key=lambda lanes: -sum(game.score for game in played[lanes]))
    rows = [row(", ".join(map(str, lanes)), played[lanes]) for lanes in family]
    print(markdown(["Period, offset, wall", *COLUMNS], rows), end="\n\n")
    print(family[0].picture(), end="")


if __name__ == "__main__":
    main()
