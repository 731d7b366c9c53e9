"""Finds games by name: Tickfold's own, and those of the `tickfold.games` entry point."""

import warnings
from functools import cache
from importlib import import_module

from tickfold.core.errors import TickfoldError, excerpt
from tickfold.core.game import AnyGame, Game

BUILT_IN = {
    "shark": "19237",
    "baby-shark": "16236",
    "teen-shark": "19236",
    "fishing": "17143",
    "fireballs": "20056",
    "migration": "16234",
    "dust": "17144",
    "vacuum": "14503",
    "apple-snake": "3190",
    "snake": None,
    "territory": None,
}
"""Each game's name, and the number of its problem."""
DEFAULT_WITH_PLAYER = "territory"
"""The game of `tester` and `bot`, unless `--game` names another."""

_BY_NUMBER = {number: name for name, number in BUILT_IN.items() if number}


def load_game(name: str) -> AnyGame:
    """The game with this name, or with this number of a problem."""
    if (name := _BY_NUMBER.get(name, name)) in BUILT_IN:
        module = name.replace("-", "_")
        game: AnyGame = getattr(import_module(f"tickfold.games.{module}"), module.upper())
        return game
    if name not in _plug_ins():
        known = ", ".join(game_names())
        raise TickfoldError(f"there is no game {excerpt(name)}; expected one of {known}")
    return _plug_ins()[name]


def game_names() -> list[str]:
    """The names of all installed games."""
    return [*BUILT_IN, *sorted(_plug_ins())]


@cache
def _plug_ins() -> dict[str, AnyGame]:
    from importlib.metadata import entry_points  # Slower to import than a small game is to solve.

    games: dict[str, AnyGame] = {}
    for entry in entry_points(group="tickfold.games"):
        try:
            if entry.name in BUILT_IN or entry.name in games:
                raise TickfoldError("another game has that name")
            game = entry.load()
            if not isinstance(game, Game) or game.name != entry.name:
                raise TickfoldError(f"expected a tickfold.Game named {entry.name!r}")
            games[entry.name] = game
        except (Exception, SystemExit) as error:  # A stranger's import can fail in any way.
            problem = f"{type(error).__name__}: {error}"
            message = f"skipped the game {entry.name!r} from {entry.value}: {problem}"
            warnings.warn(message, stacklevel=2)
    return games
