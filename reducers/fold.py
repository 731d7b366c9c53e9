"""From a puzzle's reducer, which applies one event, to whole ticks and their phases."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any

from tickfold.core.game import E, W

__all__ = ["Fold", "by_phase", "changed", "clocked", "one_by_one"]

Fold = Callable[[W, Sequence[E]], W]
"""Applies events, and leaves `time` as it is."""

if TYPE_CHECKING:
    from dataclasses import replace as changed
else:

    def changed(world, /, **fields):
        """`dataclasses.replace` in a fifth of its time, for a world that has no slots."""
        copy = object.__new__(type(world))
        object.__setattr__(copy, "__dict__", {**world.__dict__, **fields})
        return copy


def one_by_one(apply: Callable[[W, E], W]) -> Fold[W, E]:
    return lambda world, events: reduce(apply, events, world)


def clocked(fold: Fold[Any, E]) -> Callable[[Any, Sequence[E]], Any]:
    """A game's `reduce`: a tick's events also move `time` on by 1."""
    return lambda world, events: changed(fold(world, events), time=world.time + 1)


def by_phase(
    phases: Mapping[str, tuple[type, ...]], fold: Fold[W, E], world: W, events: Sequence[E]
) -> Iterator[tuple[str, Sequence[E], W]]:
    """A game's `phases`, from the kinds of event in each. The clock moves with the last."""
    *earlier, last = phases
    done = 0
    for name in earlier:
        first = done
        while done < len(events) and isinstance(events[done], phases[name]):
            done += 1
        yield name, events[first:done], fold(world, events[:done])
    yield last, events[done:], clocked(fold)(world, events)
