"""Finds where two logs of one game part."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Generic

from tickfold.core.game import E, W
from tickfold.replay.read import Log
from tickfold.replay.run import Tick, last_world
from tickfold.replay.verify import first_difference


@dataclass(frozen=True, slots=True)
class Parting(Generic[W, E]):
    """The first tick that differs; 0 for different inputs. A log that ends before it has None."""

    time: int
    before: W
    ticks: tuple[Tick[W, E] | None, Tick[W, E] | None]


@dataclass(frozen=True, slots=True)
class Diff(Generic[W, E]):
    parting: Parting[W, E] | None
    finals: tuple[W, W]


def diff(first: Log[W, E], second: Log[W, E]) -> Diff[W, E]:
    """Compare inputs and events, reading both logs to the end. Comments do not count."""
    these, those = iter(first), iter(second)
    this_world, that_world = first.start, second.start
    parting: Parting[W, E] | None = None
    if first.game.unparse(this_world) != second.game.unparse(that_world):
        parting = Parting(0, this_world, (Tick((), this_world), Tick((), that_world)))
    for this, that in () if parting else zip_longest(these, those):
        if this is None or that is None or first_difference(this.events, that.events):
            parting = Parting(this_world.time + 1, this_world, (this, that))
        this_world = this.world if this else this_world
        that_world = that.world if that else that_world
        if parting:
            break
    return Diff(parting, (last_world(this_world, these), last_world(that_world, those)))
