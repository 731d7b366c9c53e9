"""Which action lines are legal, and what they do. Bots use this too: standard library only."""

from collections.abc import Sequence
from typing import NamedTuple

from tickfold.core.rules.territory.bitboard import CELLS, STEPS, Bitboard, Square, has
from tickfold.events.territory import Rule

TURNS = 300
WAIT = "."
FENCINGS: dict[str, int] = {letter.lower(): step for letter, step in STEPS.items()}
ACTIONS = WAIT + "".join(STEPS) + "".join(FENCINGS)


class Foul(NamedTuple):
    """A broken rule. `human` is a place in the line, counted from 0."""

    rule: Rule
    human: int | None = None
    square: Square | None = None


def fencing_foul(square: Square, humans: Sequence[Square], pets: Sequence[Square]) -> Rule | None:
    """What forbids fencing a square of the board. It may be forbidden though already fenced."""
    if square in pets:
        return Rule.FENCE_ON_PET
    if square in humans:
        return Rule.FENCE_ON_HUMAN
    for step in STEPS.values():
        if square + step in pets:
            return Rule.FENCE_NEXT_TO_PET
    return None


def first_foul(
    line: str, fences: Bitboard, humans: Sequence[Square], pets: Sequence[Square]
) -> Foul | None:
    """The foul that the official tester would report, judged by where all stand before the turn."""
    if len(line.encode(errors="replace")) != len(humans):
        return Foul(Rule.LENGTH)
    arrivals = []
    for human, action in enumerate(line):
        here = humans[human]
        if action in STEPS:
            there = here + STEPS[action]
            if there not in CELLS:
                return Foul(Rule.MOVE_OFF_BOARD, human, here)
            arrivals.append((human, there))
        elif action in FENCINGS:
            there = here + FENCINGS[action]
            if there in CELLS:  # Fencing off the board is legal, and does nothing.
                if rule := fencing_foul(there, humans, pets):
                    return Foul(rule, human, there)
                fences |= 1 << there
        elif action != WAIT:
            return Foul(Rule.BAD_CHAR, human, here)
    for human, there in arrivals:
        if has(fences, there):
            return Foul(Rule.MOVE_INTO_FENCE, human, there)
    return None


def carry_out(
    line: str, fences: Bitboard, humans: Sequence[Square]
) -> tuple[Bitboard, list[Square]]:
    """The fences and the humans after a legal line."""
    after = list(humans)
    for human, action in enumerate(line):
        if action in STEPS:
            after[human] += STEPS[action]
        elif action in FENCINGS and (there := humans[human] + FENCINGS[action]) in CELLS:
            fences |= 1 << there
    return fences, after
