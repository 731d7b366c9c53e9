"""Building: raise the planned fences where pets are likely to be, and leave the others."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import exp, hypot

from tickfold.bots.hunter.distances import AROUND
from tickfold.bots.hunter.field import Field, Human
from tickfold.bots.hunter.orders import Order
from tickfold.core.bitboard import CELLS, SIDE, STRIDE, Bitboard, Square, has, squares
from tickfold.events.territory import Kind

_DIAGONALS = (-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1)
_MIDDLE = (SIDE - 1) / 2
_OFF_CENTRE = {at: int(hypot(row - _MIDDLE, col - _MIDDLE)) for at, (row, col) in CELLS.items()}


def hot_fences(field: Field, plan: Bitboard) -> list[Square]:
    """The planned fences that are likely enough to help with a catch."""
    tuning = field.tuning
    radii = {
        Kind.COW: tuning.cow_radius,
        Kind.PIG: tuning.pig_radius,
        Kind.RABBIT: tuning.rabbit_radius,
    }
    roaming = {Kind.DOG: tuning.dog_heat, Kind.CAT: tuning.cat_heat}
    central, glow = (
        sum(roaming.get(p.kind, 0) for p in field.pets.values()),
        _glow(tuning.centre_radius),
    )
    sources = [
        (*CELLS[pet.square], _glow(radii[pet.kind]))
        for pet in field.pets.values()
        if pet.kind in radii
    ]
    needed = tuning.heat_needed * (tuning.haste / field.haste) ** tuning.heat_power
    hot = []
    for fence in squares(plan):
        row, col = CELLS[fence]
        heat = central * glow[_OFF_CENTRE[fence]]
        for pet_row, pet_col, pet_glow in sources:
            if heat > needed:
                break
            heat += pet_glow[abs(row - pet_row) + abs(col - pet_col)]
        if heat > needed:
            hot.append(fence)
    return hot


def building_orders(field: Field, plan: Bitboard, free: Sequence[Human]) -> dict[Human, Order]:
    """Send each human where it raises the most hot fences for its time, if any are in reach."""
    tuning = field.tuning
    worths: dict[Square, float] = {}
    sites: dict[Square, list[Square]] = {}
    for fence in hot_fences(field, plan):
        unfinished = sum([plan >> (fence + step) & 1 for step in _DIAGONALS])
        worths[fence] = 1 + tuning.gap_bonus * max(2 - unfinished, 0)
        if not has(field.fenceable, fence):
            worths[fence] /= 2
        for step in AROUND:
            if not has(plan, fence + step):
                sites.setdefault(fence + step, []).append(fence)

    def rate(steps: int, fences: Sequence[Square]) -> float:
        worth = sum([worths[fence] for fence in fences])
        at_once = not steps and any(has(field.fenceable, fence) for fence in fences)
        return worth * (1 + at_once) / (steps + len(fences) / 2 + tuning.builder_patience)

    bids = []
    for human in free:
        away = field.away(field.humans[human])
        bids += [
            (-rate(away[post], fences), human, post, len(fences))
            for post, fences in sites.items()
            if away[post] <= tuning.builder_reach
        ]
    heapify(bids)
    orders: dict[Human, Order] = {}
    while bids and len(orders) < len(free):
        _, human, post, count = heappop(bids)
        if human in orders or not (fences := [f for f in sites[post] if f in worths]):
            continue
        if len(fences) < count:  # Another builder has claimed some of them since the bid.
            steps = field.away(field.humans[human])[post]
            heappush(bids, (-rate(steps, fences), human, post, len(fences)))
            continue
        orders[human] = Order(post, max(fences, key=lambda fence: has(field.fenceable, fence)))
        for fence in fences:
            del worths[fence]
    return orders


@lru_cache(maxsize=4)
def _glow(radius: float) -> list[float]:
    return [exp(-((steps / radius) ** 2)) for steps in range(2 * SIDE)]
