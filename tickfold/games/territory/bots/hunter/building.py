"""Building: raise the planned fences where pets are likely to be, and leave the others."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import exp, hypot

from tickfold.core.rules.territory.bitboard import (
    CELLS,
    SIDE,
    STRIDE,
    Bitboard,
    Square,
    has,
    squares,
)
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.distances import AROUND, FAR
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId
from tickfold.games.territory.bots.hunter.forecast import PACES
from tickfold.games.territory.bots.hunter.orders import Order
from tickfold.games.territory.bots.hunter.pens import Scaffold

USUAL_HUMANS = 7.5
USUAL_HASTE = 5
"""The tuned numbers for building hold as they stand at these two."""

_DIAGONALS = (-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1)
_MIDDLE = (SIDE - 1) / 2
_OFF_CENTRE = {at: int(hypot(row - _MIDDLE, col - _MIDDLE)) for at, (row, col) in CELLS.items()}


def hot_fences(field: Field, scaffold: Scaffold, pets: Iterable[PetId]) -> dict[Square, float]:
    """The missing walls of the pens that are worth finishing, each with its best pen's heat."""
    tuning = field.tuning
    glows, central = [], 0.0
    for kind, square, _ in map(field.pets.__getitem__, pets):
        if kind in PACES:
            radius = tuning.cow_radius if kind is Kind.COW else tuning.roaming_radius
            glows.append((_glow(radius), field.away(square)))
        else:  # Dogs and cats cross the whole board, and enter no dead end.
            central += tuning.cat_heat if kind is Kind.CAT else tuning.dog_heat
    needed, centre = _heat_needed(field), _glow(tuning.centre_radius)
    hot: dict[Square, float] = {}
    for pen in scaffold.pens:
        if missing := pen.walls & scaffold.plan:
            heat = central * centre[_OFF_CENTRE[pen.centre]] if len(pen.doors) > 1 else 0
            for glow, away in glows:
                heat += glow[away[pen.centre]]
            if heat > needed:
                for fence in squares(missing):
                    hot[fence] = max(heat, hot.get(fence, 0))
    return hot


def _heat_needed(field: Field) -> float:
    """Less in haste, and with few humans. More when few pets are left to use the pens."""
    tuning = field.tuning
    needed = tuning.heat_needed * (USUAL_HASTE / field.haste) ** tuning.heat_power
    needed *= (len(field.humans) / USUAL_HUMANS) ** tuning.heat_power_of_humans
    return float(needed * (1 + tuning.last_heat / field.haste / len(field.pets)))


def building_orders(
    field: Field,
    plan: Bitboard,
    hot: Mapping[Square, float],
    claimed: Bitboard,
    free: Sequence[Human],
) -> dict[Human, Order]:
    """Send each human where it raises the most hot fences for its time, if any are in reach."""
    tuning, wanted = field.tuning, plan & ~claimed
    worths: dict[Square, float] = {}
    sites: dict[Square, list[Square]] = {}
    nearest = field.away_from(free)
    reach = tuning.builder_reach * USUAL_HUMANS / len(field.humans)
    for fence, heat in hot.items():
        if nearest[fence] - 1 > reach or not has(wanted, fence):
            continue
        unfinished = sum([plan >> (fence + step) & 1 for step in _DIAGONALS])
        worths[fence] = heat**tuning.heat_pull * (1 + tuning.gap_bonus * max(2 - unfinished, 0))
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
            if away[post] <= reach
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


def meanwhile(
    field: Field, plan: Bitboard, hot: Mapping[Square, float], orders: Mapping[Human, Order]
) -> dict[Human, Order]:
    """Whoever only waits at a post raises a hot fence beside it."""
    return {
        human: Order(post, post + step)
        for human, (post, fence, _) in orders.items()
        if fence is None and post == field.humans[human]
        for step in AROUND
        if post + step in hot and has(plan & field.fenceable, post + step)
    }


@lru_cache(maxsize=4)
def _glow(radius: float) -> list[float]:
    return [exp(-((steps / radius) ** 2)) for steps in range(FAR + 1)]
