"""Compares a variable with the game after each phase of a tick, where it has such a state."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tickfold.checker.search.games import GameCase
from tickfold.checker.watch.agreement import VariableReading
from tickfold.checker.watch.causes import states_within
from tickfold.kit.followed import Facts

_ENOUGH_TICKS = 3
"""Right ones in which a variable shows a phase, for its absence to mean something."""


class Phase(NamedTuple):
    name: str
    facts: Facts
    """What the variable should show after it."""
    state: int | None
    """The variable's last state in the tick that does."""


def phases_of(reading: VariableReading, case: GameCase, tick: int, steps: range) -> list[Phase]:
    """Those that change what is followed, in order."""
    if not case.game.phases:
        return []
    before, now = case.ticks()[tick - 1 : tick + 1]
    phases, last = list[Phase](), reading.truth.ticks[tick - 1]
    for name, _, world in case.game.phases(before.world, now.events):
        if (facts := reading.truth.followable.view(world)) != last:
            states = reversed(states_within(reading, steps)[1:])
            shown = (n for n in states if reading.layout.agrees(reading.facts(n), facts))
            phases.append(Phase(name, last := facts, next(shown, None)))
    return phases


def last_phase(case: GameCase, tick: int) -> str:
    """Whether or not it changes what is followed."""
    assert case.game.phases
    before, now = case.ticks()[tick - 1 : tick + 1]
    return [name for name, _, _ in case.game.phases(before.world, now.events)][-1]


def _writers(reading: VariableReading, state: int, steps: range) -> tuple[set[int], set[int]]:
    """The lines of a tick that write up to a state, and those that write after it."""
    lines = {n: reading.track.states[n].line for n in states_within(reading, steps)[1:]}
    return {lines[n] for n in lines if n <= state}, {lines[n] for n in lines if n > state}


def runs_on(reading: VariableReading, state: int, later: set[int]) -> bool:
    """The very next line writes too, and is not known to belong to a later phase."""
    now, *rest = reading.track.states[state : state + 2]
    return any(one.step == now.step + 1 and one.line not in later for one in rest)


def last_right(
    reading: VariableReading, phases: Sequence[Phase], steps: range, later: Mapping[str, set[int]]
) -> Phase | None:
    """A line that writes both before and after a state shows that its phase had not ended.

    `later` has the lines that other ticks run only after each phase. If one of those helped to
    make the phase's state, it fits by chance.
    """
    for phase in reversed(phases[:-1]):
        if phase.state is not None:
            early, late = _writers(reading, phase.state, steps)
            known = later.get(phase.name, set())
            if early.isdisjoint(late | known) and not runs_on(reading, phase.state, known):
                return phase
    return None


class RightPhase(NamedTuple):
    """Any but the last of a tick that a variable gets right."""

    phase: Phase
    reading: VariableReading
    steps: range


def is_kept(name: str, seen: Sequence[RightPhase]) -> bool:
    """Whether the variable shows that phase in every right tick that has one after it."""
    shown = [phase.state is not None for phase, _, _ in seen if phase.name == name]
    return len(shown) >= _ENOUGH_TICKS and all(shown)


def lines_after_each(seen: Sequence[RightPhase]) -> dict[str, set[int]]:
    """By phase, the lines that write only after it."""
    early, late = defaultdict[str, set[int]](set), defaultdict[str, set[int]](set)
    for phase, reading, steps in seen:
        if phase.state is not None:
            before, after = _writers(reading, phase.state, steps)
            early[phase.name] |= before
            late[phase.name] |= after
    return {name: late[name] - early[name] for name in late}
