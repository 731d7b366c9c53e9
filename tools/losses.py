"""Prints hunter's loss table: where the points go, by the number of humans."""

import argparse
from collections import Counter
from collections.abc import Sequence
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean

from tickfold.batch.stats import Mean
from tools.trials import Outcome, Trial, attempt, seed_range

COLUMNS = ("Games", "Mean", "Area kept", "Fences", "Cleared", "Turns", "Loose pets")


def row(name: str, games: Sequence[Outcome]) -> list[str]:
    millions = Mean(game.score / 1e6 for game in games)
    loose = Counter(kind for game in games for kind in game.loose)
    return [
        name,
        str(len(games)),
        f"{millions.value:.1f}M ± {millions.standard_error or 0:.1f}",
        f"{fmean(game.area for game in games):.0f}",
        f"{fmean(game.fences for game in games):.0f}",
        f"{fmean(not game.loose for game in games):.1%}",
        f"{fmean(game.turns for game in games):.0f}",
        ", ".join(f"{kind.name.lower()} {loose[kind]}" for kind in sorted(loose)) or "none",
    ]


def table(games: Sequence[Outcome]) -> str:
    """The loss table, in Markdown."""
    crews = sorted({game.humans for game in games})
    rows = [row(str(crew), [game for game in games if game.humans == crew]) for crew in crews]
    return markdown(["Humans", *COLUMNS], [*rows, row("All", games)])


def markdown(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=seed_range, default="10000-10199", metavar="FIRST-LAST")
    parser.add_argument("--layout", type=Path, help="a picture to play in place of hunter's own")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    layout = args.layout.read_text() if args.layout else None
    with Pool(args.jobs) as pool:
        games = pool.map(attempt, [Trial(seed, layout=layout) for seed in args.seeds], chunksize=1)
    print(table(games))
    worst = sorted(games, key=lambda game: game.score)[:5]
    print("\nWorst seeds:", ", ".join(f"{g.seed} ({g.score / 1e6:.1f}M)" for g in worst))
    slowest = max(games, key=lambda game: game.seconds)
    usual = fmean(game.seconds for game in games)
    print(f"CPU a game: mean {usual:.2f} s, most {slowest.seconds:.2f} s (seed {slowest.seed})")


if __name__ == "__main__":
    main()
