"""The part of a game's record that deals with a player."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from tickfold.core.game import E, W
from tickfold.core.moves import Forfeit


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Play(Generic[W, E]):
    """The part of a game that deals with a player."""

    act: Callable[[W, str | Forfeit], Sequence[E]]
    """Check the player's line, and give the intent events that the reducer stores."""
    move_in: Callable[[Sequence[E]], str | Forfeit | None]
    """What the player did, read back from a tick's events."""
    transcript: Callable[[W], str]
    """The lines played so far."""
    complaint: Callable[[W], str | None]
    """What the player did wrong, if anything."""
