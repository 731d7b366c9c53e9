"""Turns the bytes of an input file into a world."""

from contextlib import suppress

from tickfold.core.errors import InputError
from tickfold.core.game import E, Game, W
from tickfold.core.text import decode
from tickfold.games.registry import BUILT_IN, load_game

LOG_OPENING = '{"format"'


def parse_input(game: Game[W, E], data: bytes, source: str, **settings: int) -> W:
    """The world for an input file's bytes. Errors begin with `source`, the file's name."""
    text = decode(data)
    try:
        return game.parse(text, **settings)
    except InputError as error:
        raise InputError(f"{source}: {error}{_hint(game.name, text)}") from None


def _hint(name: str, text: str) -> str:
    if text.startswith(LOG_OPENING):
        return ". This is a log: use `tickfold replay`"
    for other in BUILT_IN:
        with suppress(InputError):
            if other != name and load_game(other).parse(text):
                return f". This is an input for {other}, not for {name}"
    return ""
