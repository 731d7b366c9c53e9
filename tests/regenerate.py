"""Writes the regression logs again: `python -m tests.regenerate`. Read the diff before committing.

It also freezes a log for each game whose rules have a new version. A log that is already frozen,
in fixtures/format-1, is never touched: it shows that old files still open.
"""

import tickfold
from tests.support import CASES, FIXTURES, GAMES, input_of, recorded

LOGS, FROZEN = FIXTURES / "logs", FIXTURES / "format-1"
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


def frozen_log(game, version, folder=FROZEN):
    """NAME.jsonl for version 1 of the rules, and then NAME.rules-2.jsonl. A large one is packed."""
    stem = game.name if version == 1 else f"{game.name}.rules-{version}"
    packed = any(folder.glob(f"{game.name}.jsonl.gz"))
    return folder / f"{stem}.jsonl{'.gz' * packed}"


def freeze(game, folder=FROZEN):
    """Save the game of the first frozen log as today's rules log it, unless that has been done."""
    if not (path := frozen_log(game, game.rules_version, folder)).exists():
        first = tickfold.Log(frozen_log(game, 1, folder), lambda name: game)
        tickfold.write_log(path, game, first.start, tickfold.verified(first))


def main():
    for game in GAMES:
        freeze(game)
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
