"""Small tools that any bot needs."""

from collections.abc import Iterable

from tickfold.core.rules.territory.bitboard import Bitboard, Square, exits, has, rings
from tickfold.core.rules.territory.legality import WAIT, fencing_foul, first_foul
from tickfold.games.territory.bots.view import View


def can_fence(view: View, square: Square) -> bool:
    """Whether an open square of the board may be fenced this turn."""
    pets = [pet.square for pet in view.pets]
    return has(view.floor, square) and fencing_foul(square, view.humans, pets) is None


def step_toward(start: Square, goals: Bitboard, floor: Bitboard) -> str:
    """The first step of a shortest walk to any of the goals; a wait on one, or with no way."""
    if not has(goals, start):
        for ring in rings(goals & floor, floor):
            if ways := exits(start, ring):
                return ways[0]
    return WAIT


def legal_line(view: View, actions: Iterable[str]) -> str:
    """One action for each human as a line, with waits in place of those that would be fouls."""
    line, pets = list(actions), [pet.square for pet in view.pets]
    while foul := first_foul("".join(line), view.fences, view.humans, pets):
        if foul.human is None:
            raise ValueError(f"expected {len(view.humans)} actions of one letter, not {line}")
        line[foul.human] = WAIT
    return "".join(line)
