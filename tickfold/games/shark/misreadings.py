"""Wrong starts for Adult Shark: the true rules, played on an input that was misunderstood."""

from collections.abc import Sequence
from dataclasses import replace

from pyrsistent import pvector

from tickfold.core.shark.world import NOBODY, WAYS, World
from tickfold.events.grid import Direction
from tickfold.kit.subject import Unpredictable, WouldCrash


def lives(first: int, later: int, start: World) -> World:
    """The scents of time 0, and those laid later, live longer by these amounts."""
    if start.life + min(first, later) == 0:  # A countdown from 0 may stop, or never stop.
        raise Unpredictable
    return replace(first_scents(start.life + first, start), life=start.life + later)


def first_scents(life: int, start: World) -> World:
    owners = pvector(owner if life else NOBODY for owner in start.owners)
    return replace(start, owners=owners, expiries=pvector(life if n else 0 for n in owners))


def codes_meaning(ways: Sequence[Direction], start: World, lists: int = 0, first: int = 0) -> World:
    """Code n moves a shark in `ways[n - 1]`. `lists` and `first` shift the facings' codes."""
    meaning = dict(zip(WAYS, ways, strict=True))
    priorities = tuple(
        tuple(tuple(meaning[way] for way in own[(ways.index(f) + lists) % 4]) for f in WAYS)
        for own in start.priorities
    )
    sharks = (replace(s, facing=ways[(WAYS.index(s.facing) + first) % 4]) for s in start.sharks)
    return replace(start, priorities=priorities, sharks=pvector(sharks))


def shifted_codes(moves: int, lists: int, first: int, start: World) -> World:
    return codes_meaning(WAYS[moves:] + WAYS[:moves], start, lists, first)


def facings_as_indices(start: World) -> World:
    if any(shark.facing is WAYS[-1] for shark in start.sharks):
        raise WouldCrash
    return shifted_codes(0, 0, 1, start)


def shifted_sharks(shift: int, start: World) -> World:
    return replace(start, priorities=start.priorities[shift:] + start.priorities[:shift])
