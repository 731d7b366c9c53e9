"""The part of a game's record that deals with a player."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from tickfold.core.game import E, W
from tickfold.core.moves import Forfeit
from tickfold.events.grid import Cell


@dataclass(frozen=True, slots=True)
class Fault:
    """How a player lost. The `verdict` is WA for an illegal line, and otherwise its `Forfeit`'s."""

    verdict: str
    reason: str
    cell: Cell | None = None

    @property
    def is_illegal_line(self) -> bool:
        return self.verdict == "WA"

    def in_turn(self, turn: int) -> str:
        verdict = "" if self.is_illegal_line else f"{self.verdict}: "
        return f"Turn {turn}: {verdict}{self.reason}"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Losses(Generic[W]):
    """Where the points went, for a batch's results and its summary."""

    full_marks: int
    causes: Mapping[str, str]
    """Each cause's name in the results, and its label in the table."""
    of: Callable[[W], tuple[dict[str, int], dict[str, int]]]
    """For a last world: the points lost to each cause, and how many of each kind are loose."""
    loose: Sequence[str] = ()
    """Those of the causes that are kinds of thing left on the board, and are counted too."""
    loose_heading: str = ""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Play(Generic[W, E]):
    """The part of a game that deals with a player, who gives one line for each tick."""

    act: Callable[[W, str | Forfeit], Sequence[E]]
    """Check the player's line, and give the intent events that the reducer stores."""
    move_in: Callable[[Sequence[E]], str | Forfeit | None]
    """What `act` was given, read back from a tick's events. None if they hold no intent."""
    transcript: Callable[[W], str]
    """The lines played so far, each with its newline."""
    fault: Callable[[W], Fault | None]
    """What the player did wrong, if anything. A fault ends the game."""
    score: Callable[[W], int]
    """From 0 up; more is better."""
    briefing: Callable[[W], str]
    """What a program is sent before the first turn."""
    reply: Callable[[W], str]
    """What a program is sent after each turn."""
    view: Callable[[W], object] = lambda world: world
    """What the `act` of a bot in this process is shown."""
    bots: Mapping[str, str] = field(default_factory=dict)
    """Each built-in bot's name and its "module:Class". The last is the default."""
    protocol: str | None = None
    """A "module:function" that is given a bot, the judge's lines and a file to print to."""
    reroll: type[E] | None = None
    """An event made from a seed. Reducing it gives the world those dice, and leaves `time` be."""
    modules: Sequence[str] = ()
    """Those that make up the game's record, for the bundle of a bot that looks ahead with it."""
    seconds: float | None = None
    memory_mb: int | None = None
    """The contest's limits on a game."""
    turns: int = 1
    """The fewest that a legal game has. Before that, the judge need not look for its end."""
    sizes: Mapping[str, Callable[[W], int]] = field(default_factory=dict)
    """Measures of a start, by which a batch's results are grouped."""
    losses: Callable[[], Losses[W]] | None = None
    """Only batches ask."""
    details: Callable[[Sequence[W]], dict[str, object]] | None = None
    """More fields for a batch's result, as JSON, from all of a game's worlds."""

    def complaint(self, world: W) -> str | None:
        """The fault, if there is one, in a sentence."""
        fault = self.fault(world)
        return fault.in_turn(world.time) if fault else None
