"""`tickfold games`."""

import argparse
import textwrap

from tickfold.cli import common
from tickfold.core.errors import TickfoldError
from tickfold.core.game import AnyGame
from tickfold.games.registry import built_in, game_names, load_game
from tickfold.viewer.terminal import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help="a name, or a problem's number")
    parser.add_argument(
        "--mistakes", action="store_true", help="list the mistakes that `check` knows in the game"
    )


def run(args: argparse.Namespace) -> int:
    if args.game is None:
        if args.mistakes:
            raise TickfoldError("--mistakes needs a game; `tickfold games` lists them")
        text = _table()
    else:
        game = load_game(args.game)
        text = _mistakes(game) if args.mistakes else game.statement().rstrip()
        if not text:
            raise TickfoldError(
                f"{game.name} has no {'mistakes' if args.mistakes else 'rules'} to print"
            )
    print("\n".join(map(printable, text.split("\n"))))
    return common.FINE


def _table() -> str:
    names = game_names()
    titles = [load_game(name).statement().partition("\n")[0].lstrip("# ") for name in names]
    rows = [
        ("Game", "Number", "Problem"),
        *zip(names, map(built_in().get, names), titles, strict=True),
    ]
    width = max(map(len, names))
    return "\n".join(f"{a:{width}}  {b or '':6}  {c}".rstrip() for a, b, c in rows)


def _mistakes(game: AnyGame) -> str:
    """One way of making each."""
    deeds: dict[str, str] = {}
    for mistake in game.subject().mistakes if game.subject else ():
        deeds.setdefault(mistake.name, mistake.deed)
    return "\n".join(
        textwrap.fill(f"{name}: the program {deed}.", 88, subsequent_indent="    ")
        for name, deed in deeds.items()
    )
