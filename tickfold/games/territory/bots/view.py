"""The interface of a bot: it is shown a view, and answers with what it would print."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from tickfold.core.rules.territory.bitboard import BOARD, Bitboard, Square
from tickfold.events.territory import Kind


class Pet(NamedTuple):
    kind: Kind
    square: Square
    steps: str
    """Its steps in the last turn, as letters from UDLR."""


@dataclass(frozen=True, slots=True)
class View:
    """All that the contest's protocol shows: no pet seed, and no targets."""

    turn: int
    """The turn to be decided, from 1 to 300."""
    fences: Bitboard
    humans: tuple[Square, ...]
    pets: tuple[Pet, ...]

    @property
    def floor(self) -> Bitboard:
        """The open squares."""
        return BOARD ^ self.fences


class Bot(Protocol):
    """One object plays one game, and may be handed it at any turn."""

    def act(self, view: View) -> str:
        """Any number of `# comment` lines, and then the action line."""
        ...
