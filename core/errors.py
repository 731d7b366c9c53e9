"""The errors, and helpers for their messages."""

from tickfold.core.messages import gettext


class TickfoldError(Exception):
    """Something the user can put right. The message says what, and where."""

    def __init__(self, message: str = "", /, **fields: object) -> None:
        """The message may be a template with fields."""
        super().__init__(gettext(message, **fields))


class InputError(TickfoldError):
    """A game's input, or a setting, is not valid."""


class LimitError(InputError):
    """An input is well formed, but one of its numbers is too large or too small."""


class ExtraDataError(InputError):
    """More follows a whole input, from `line` on."""

    line = 0


class LogError(TickfoldError):
    """A file is not a log that this release can read."""


class DamagedLogError(LogError):
    """A log contradicts itself or the rules."""


class NoMove(ValueError):
    """The rules have no move for a world, as no valid input leads to it. Wrong rules can."""


def excerpt(text: str, most: int = 40) -> str:
    """Quote somebody's text for a message: short, and with control characters escaped."""
    return repr(text if len(text) <= most else text[:most] + "...")


def at_line(line: int, problem: object) -> str:
    return gettext("line {line}: {problem}", line=line, problem=problem)


def count_of(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
