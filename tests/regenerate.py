"""Writes the regression logs again: `python -m tests.regenerate`. Read the diff before committing.

The logs in fixtures/format-1 are not touched: they show that old files still open.
"""

import tickfold
from tests.support import CASES, FIXTURES, input_of, recorded

LOGS = FIXTURES / "logs"
SOURCES = [
    "shark/collision-of-4.in",
    "shark/k1-ends.in",
    "shark/k2-falls-back-on-own-scent.in",
    "shark/trap-no-refresh.in",
    "snake/all-100-ticks-turn-at-99.in",
    "snake/bites-start-cell.in",
    "snake/hits-rock.in",
    "snake/leaves-left-edge.in",
    "territory/games/0014-quirk",
    "territory/illegal/fence-on-leaving-human",
]


def main():
    LOGS.mkdir(parents=True, exist_ok=True)
    for source in SOURCES:
        game, case = tickfold.load_game(source.split("/")[0]), CASES / source
        if game.play:
            start, ticks = recorded(case)
        else:
            start = game.parse(input_of(case.with_suffix(".out")))
            ticks = tickfold.run(game, start)
        suffix = ".jsonl.gz" if source.startswith("territory/games") else ".jsonl"
        tickfold.write_log(LOGS / f"{game.name}-{case.stem}{suffix}", game, start, ticks)


if __name__ == "__main__":
    main()
