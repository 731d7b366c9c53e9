"""What the checker knows of a game, beyond its rules."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from tickfold.core.game import Game, W
from tickfold.events.grid import Cell

Picture = Mapping[Cell, str]
"""What is on each cell that is not empty."""


class WouldCrash(Exception):
    """A program with this mistake fails at run time here."""


class Unpredictable(Exception):
    """What a program with this mistake does from here on depends on how it is written."""


@dataclass(frozen=True, slots=True, eq=False)
class Mistake(Generic[W]):
    """One wrong rule. The ways of making the same mistake share a name."""

    name: str
    deed: str
    """Ends a sentence that begins "Your program"."""
    history: Callable[[W], Iterable[W]]
    """From the true start, the worlds of the wrong game from time 0 on."""
    answer: Callable[[W], str]


@dataclass(frozen=True, slots=True)
class Reading(Generic[W]):
    """One way to understand what a program printed to stderr."""

    form: Hashable
    """The same for the same way of reading, whatever the input."""
    what: str
    first_tick: int
    pictures: Sequence[Picture]
    view: Callable[[W], Picture]
    """The picture that a right program would print of a world."""
    distinctive: bool = False
    """No other kind of picture passes for this kind, even for one tick."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Subject(Generic[W]):
    game: Game[W, Any]
    small_inputs: Callable[[], Iterator[W]]
    """Varied starts that are quick to play and to read. Always the same ones."""
    size: Callable[[W], tuple[int, ...]]
    suite: str | None = None
    """The package that holds the edge cases."""
    beyond_limits: Callable[[W], str | None] = lambda start: None
    """The contest's limit that an input breaks, if any."""
    shrinkers: Sequence[Callable[[W], Iterable[W]]] = ()
    """Each offers smaller starts, boldest first. Those that are not valid are passed over."""
    mistakes: Sequence[Mistake[W]] = ()
    readings: Callable[[str, W], Iterable[Reading[W]]] | None = None
    """The ways to read a program's stderr on some start, most usual first."""


def halvings(amount: int) -> Iterator[int]:
    """The amount, half of it, and so on down to 1."""
    while amount > 0:
        yield amount
        amount //= 2


def gaps(length: int) -> Iterator[range]:
    """Stretches to cut out of a sequence, longest first."""
    for size in halvings(length):
        for end in range(length, 0, -size):
            yield range(max(end - size, 0), end)
