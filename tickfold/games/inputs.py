"""Turns the bytes of an input file into a world."""

from tickfold.core.errors import InputError
from tickfold.core.game import AnyGame, E, Game, W
from tickfold.core.messages import gettext
from tickfold.core.text import decode
from tickfold.games.registry import built_in, load_game
from tickfold.replay.files import PathLike
from tickfold.replay.limits import INPUT

_LONGEST_GUESSED = 300_000
"""Above any contest's input. A longer one is not worth reading to its end for a hint."""


def read_input_file(game: Game[W, E], path: PathLike) -> W:
    return parse_input(game, INPUT.read_file(path), str(path))


def parse_input(game: Game[W, E], data: bytes, source: str, **settings: int) -> W:
    """The world for an input file's bytes. Errors begin with `source`, the file's name."""
    text = decode(data, source)
    try:
        return game.parse(text, **settings)
    except InputError as error:
        hint = _hint(game.name, text)  # Another game's input is more than out of range.
        if hint is None:
            raise type(error)(f"{source}: {error}") from None
        raise InputError(f"{source}: {error}. {hint}") from None


def _hint(name: str, text: str) -> str | None:
    if text.startswith('{"format"'):
        return gettext("This is a log: use `tickfold replay`")
    fitting = set(games_that_fit(text)) - {name} if len(text) <= _LONGEST_GUESSED else set()
    if len(fitting) == 1:
        return gettext(
            "This is an input for {other}, not for {game}", other=min(fitting), game=name
        )
    return None


def games_that_fit(text: str) -> list[str]:
    """The built-in games that take this as an input."""
    return [name for name in built_in() if _fits(load_game(name), text)]


def _fits(game: AnyGame, text: str) -> bool:
    try:
        game.parse(text)
    except InputError:
        return False
    return True
