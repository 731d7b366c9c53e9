"""Cordons: when time is short, give up a larger room, whose doors are shut one after another."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from tickfold.core.rules.territory.bitboard import (
    CELLS,
    Bitboard,
    Square,
    board_of,
    has,
    spread,
    squares,
)
from tickfold.games.territory.bots.hunter.distances import AROUND, Distances, within
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId, regions
from tickfold.games.territory.bots.hunter.forecast import Forecast
from tickfold.games.territory.bots.hunter.orders import Order, nearest

MOST_TRIED = 2
"""How many pets to try a cordon round, the nearest first."""


class Cordon(NamedTuple):
    pets: list[PetId]
    orders: dict[Human, Order]
    turns: int
    """Until every human is in place, and out of the room."""
    cost: float
    """In squares for each pet."""


class Shift(NamedTuple):
    """A human's part in a cordon so far."""

    first: Order
    last_post: Square
    turns: int


def best_cordon(
    field: Field, forecasts: Mapping[PetId, Forecast], free: Sequence[Human]
) -> Cordon | None:
    """The cheapest cordon round any of these pets, if one is within the budget."""
    tuning = field.tuning
    share = tuning.cordon_share * (1 + tuning.last_turns / field.turns_left)
    best, limit = None, min(field.budget * share, field.area / 2)
    for pet, forecast in islice(forecasts.items(), MOST_TRIED if free else 0):
        cordon = _cordon_round(field, field.pets[pet].square, forecast, free, limit)
        if cordon and cordon.cost < limit and cordon.turns < field.turns_left:
            best, limit = cordon, cordon.cost
    return best


def _cordon_round(
    field: Field, pet: Square, forecast: Forecast, free: Sequence[Human], limit: float
) -> Cordon | None:
    """Grow a room round the pet until the humans can reach all its doors before the pet does."""
    territory, last_turn = field.territory, field.turns_left - 1
    inside = within(1, pet, territory)
    while (room := inside | spread(inside) & territory).bit_count() <= limit:
        outside, first_there = territory ^ room, field.away_from(free)
        deadlines = [(min(forecast.grace(at), last_turn), at) for at in squares(room ^ inside)]
        if late := board_of([at for turn, at in deadlines if first_there[at] - 1 > turn]):
            inside |= late
            continue
        field.effort += len(deadlines) * len(free) / 200
        walks = {human: field.away(field.humans[human]) for human in free}
        shifts: dict[Human, Shift] = {}
        for deadline, door in sorted(deadlines):
            if not _staff(door, deadline, outside, walks, shifts):
                inside |= 1 << door
                break
        else:
            kept = max(regions(outside, outside), key=int.bit_count)
            if kept == outside:
                return _cordon(field, inside, room, shifts, free)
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
    posts = [door + step for step in AROUND if has(outside, door + step)]
    offers = [
        (_next_arrival(shifts[human], post, away) if human in shifts else away[post], human, post)
        for post in posts
        for human, away in walks.items()
        if away[post] <= deadline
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
    room: Bitboard,
    shifts: Mapping[Human, Shift],
    free: Sequence[Human],
) -> Cordon:
    orders = {human: shift.first for human, shift in shifts.items()}
    for human in free:
        if human not in orders and has(room, field.humans[human]):
            ways_out = squares(spread(room) & field.territory & ~room)
            orders[human] = Order(nearest(field, human, ways_out))
    pets = [i for i, pet in field.pets.items() if has(inside, pet.square)]
    turns = max(field.away(field.humans[human])[order.post] for human, order in orders.items())
    turns = max(turns, *(shift.turns for shift in shifts.values()))
    return Cordon(pets, orders, turns, room.bit_count() / len(pets))
