"""Closing: the catches that the humans can make from where they stand, in a pen or not."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tickfold.core.territory.bitboard import Bitboard, Square, board_of, has, rings, spread, squares
from tickfold.games.territory.bots.hunter.distances import AROUND
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId, regions


class Catch(NamedTuple):
    pets: list[PetId]
    doors: dict[Human, Square]
    kept: Bitboard
    """The territory that remains."""


def find_catch(field: Field, free: Iterable[Human]) -> Catch | None:
    """A catch that these humans can make this turn within the budget."""
    hands = {human: field.humans[human] for human in free}
    reachable = spread(board_of(hands.values())) & field.fenceable
    humans = board_of(field.humans.values())
    for pet in field.pets.values():
        floor = _enclosure(pet.square, field.territory ^ reachable, humans, 3 * field.budget)
        doors = spread(floor) & reachable
        if not floor or not (keepers := match(doors, hands)):
            continue
        kept = max(regions(humans, field.territory ^ floor ^ doors), key=int.bit_count)
        caught = [i for i, other in field.pets.items() if not has(kept, other.square)]
        staying = sum(has(kept, at) for at in field.humans.values()) / len(field.humans)
        if staying < 1 and field.turns_left > field.tuning.last_turns:
            continue
        cost = field.area - kept.bit_count() * staying
        if cost <= field.budget_for(len(caught)):
            return Catch(caught, keepers, kept)
    return None


def match(doors: Bitboard, hands: Mapping[Human, Square]) -> dict[Human, Square] | None:
    """A different human beside each door, if there is a way."""
    keepers: dict[Human, Square] = {}

    def staff(door: Square, asked: set[Human]) -> bool:
        for human, at in hands.items():
            if door - at in AROUND and human not in asked:
                asked.add(human)
                if human not in keepers or staff(keepers[human], asked):
                    keepers[human] = door
                    return True
        return False

    return keepers if all(staff(door, set()) for door in squares(doors)) else None


def _enclosure(start: Square, within: Bitboard, humans: Bitboard, largest: float) -> Bitboard:
    """All that a pet can reach, or nothing if that is too much or holds a human."""
    floor = 0
    for ring in rings(1 << start, within):
        floor |= ring
        if ring & humans or floor.bit_count() > largest:
            return 0
    return floor
