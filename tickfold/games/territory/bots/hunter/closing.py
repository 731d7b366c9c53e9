"""Closing: the catches that the humans can make from where they stand, in a pen or not."""

from collections.abc import Sequence
from typing import NamedTuple

from tickfold.core.rules.territory.bitboard import (
    Bitboard,
    Square,
    board_of,
    flood,
    has,
    spread,
    squares,
)
from tickfold.games.territory.bots.hunter.distances import AROUND
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId, regions
from tickfold.games.territory.bots.hunter.staffing import staff


class Catch(NamedTuple):
    pets: list[PetId]
    doors: dict[Human, Square]
    kept: Bitboard
    """The territory that remains."""


def find_catch(field: Field, free: Sequence[Human]) -> Catch | None:
    """A catch that these humans can make this turn within the budget."""
    catch = _catch(field, free, lost=0)
    if not catch and field.budget * len(field.humans) >= field.area:
        # The budget would pay for a human, so one who stands near a pet may be shut in with it.
        near = spread(field.pet_squares)
        return _catch(field, free, lost=near | spread(near & field.territory))
    return catch


def _catch(field: Field, free: Sequence[Human], lost: Bitboard) -> Catch | None:
    hands = {human: at for human in free if not has(lost, at := field.humans[human])}
    reachable = spread(board_of(hands.values())) & field.fenceable
    humans = board_of(field.humans.values()) & ~lost
    enclosed = field.territory ^ reachable ^ flood(humans, field.territory ^ reachable)
    for floor in regions(field.pet_squares & enclosed, enclosed):
        doors = list(squares(spread(floor) & reachable))
        bids = staff([[(0, h) for h, at in hands.items() if door - at in AROUND] for door in doors])
        if not bids:
            continue
        kept = max(regions(humans, field.territory ^ floor ^ board_of(doors)), key=int.bit_count)
        caught = [i for i, pet in field.pets.items() if not has(kept, pet.square)]
        staying = sum(has(kept, at) for at in field.humans.values()) / len(field.humans)
        if field.area - kept.bit_count() * staying <= field.budget_for(len(caught)):
            return Catch(caught, {h: door for (_, h), door in zip(bids, doors, strict=True)}, kept)
    return None
