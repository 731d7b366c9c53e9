"""Endgame: when time is short, give up a larger room for a catch that is nearly sure."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from tickfold.core.territory.bitboard import (
    CELLS,
    Bitboard,
    Square,
    board_of,
    flood,
    has,
    spread,
    squares,
)
from tickfold.games.territory.bots.hunter.distances import AROUND, Distances
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId, regions
from tickfold.games.territory.bots.hunter.forecast import Forecast
from tickfold.games.territory.bots.hunter.orders import Order, nearest

MOST_TRIED = 4
"""How many pets to try a cordon round, the nearest first."""


class Cordon(NamedTuple):
    pets: list[PetId]
    orders: dict[Human, Order]
    turns: int
    """Until every human is in place, and out of the room."""
    cost: float
    """In squares for each pet, the humans' time included."""


class Shift(NamedTuple):
    """A human's part in a cordon so far."""

    first: Order
    last_post: Square
    turns: int


def best_cordon(
    field: Field, cuttable: Bitboard, forecasts: Mapping[PetId, Forecast], free: Sequence[Human]
) -> Cordon | None:
    """The cheapest cordon round any of these pets, if one is within the budget."""
    tuning = field.tuning
    if field.budget < tuning.cordon_budget or not free:
        return None
    share = tuning.cordon_share * (1 + tuning.last_turns / field.turns_left)
    best, limit = None, min(field.budget * share, field.area / 2)
    for pet, forecast in islice(forecasts.items(), MOST_TRIED):
        cordon = cordon_round(field, field.pets[pet].square, forecast, cuttable, free, limit)
        if cordon:
            best, limit = cordon, cordon.cost
    return best


def cordon_round(
    field: Field,
    pet: Square,
    forecast: Forecast,
    cuttable: Bitboard,
    free: Sequence[Human],
    limit: float,
) -> Cordon | None:
    """Grow a room round the pet until the humans can reach all its doors before the pet does."""
    territory = field.territory
    walks = {human: field.away(field.humans[human]) for human in free}
    inside = 1 << pet | spread(1 << pet) & territory
    while (inside := flood(inside, territory & ~cuttable)).bit_count() <= limit:
        doors = spread(inside) & territory & ~inside
        outside = territory ^ inside ^ doors
        if not outside:
            return None
        field.effort += (doors.bit_count() + len(free)) / 100
        deadlines = [(min(forecast.grace(at), field.turns_left - 1), at) for at in squares(doors)]
        shifts: dict[Human, Shift] = {}
        for deadline, door in sorted(deadlines):
            if not _staff(door, deadline, outside, walks, shifts):
                inside |= 1 << door
                break
        else:
            kept = max(regions(outside, outside), key=int.bit_count)
            if kept == outside:
                cordon = _cordon(field, inside, doors, shifts, free)
                return cordon if cordon.cost < limit and cordon.turns < field.turns_left else None
            inside = territory & ~kept & ~spread(kept)
    return None


def _staff(
    door: Square,
    deadline: int,
    outside: Bitboard,
    walks: Mapping[Human, Distances],
    shifts: dict[Human, Shift],
) -> bool:
    """Add a door to the shift of whoever can be there soonest, if that is in time."""
    offers = [
        (_next_arrival(shifts[human], post, away) if human in shifts else away[post], human, post)
        for post in (door + step for step in AROUND)
        if has(outside, post)
        for human, away in walks.items()
    ]
    if not offers or min(offers)[0] > deadline:
        return False
    turns, human, post = min(offers)
    first = shifts[human].first if human in shifts else Order(post, door)
    shifts[human] = Shift(first, post, turns)
    return True


def _next_arrival(shift: Shift, post: Square, away: Distances) -> int:
    """A guess, which saves a search: walls make a walk half as long again."""
    (row, col), (last_row, last_col) = CELLS[post], CELLS[shift.last_post]
    walk = (abs(row - last_row) + abs(col - last_col)) * 3 // 2
    return shift.turns + 1 + max(walk, abs(away[post] - away[shift.last_post]))


def _cordon(
    field: Field,
    inside: Bitboard,
    doors: Bitboard,
    shifts: Mapping[Human, Shift],
    free: Sequence[Human],
) -> Cordon:
    room, tuning = inside | doors, field.tuning
    orders = {human: shift.first for human, shift in shifts.items()}
    if room & board_of(field.humans.values()):  # No fence goes up until everybody is out.
        orders = {human: Order(order.post) for human, order in orders.items()}
    for human in free:
        if human not in orders and has(room, field.humans[human]):
            ways_out = squares(spread(doors) & field.territory & ~room)
            orders[human] = Order(nearest(field, human, ways_out))
    pets = [i for i, pet in field.pets.items() if has(inside, pet.square)]
    turns = max(field.away(field.humans[human])[order.post] for human, order in orders.items())
    turns = max(turns, *(shift.turns for shift in shifts.values()))
    cost = room.bit_count() + tuning.cordon_turn_cost * turns * len(shifts)
    return Cordon(pets, orders, turns, cost / (1 + tuning.extra_pet_share * (len(pets) - 1)))
