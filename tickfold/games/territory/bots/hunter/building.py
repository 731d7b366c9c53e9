"""Building: raise the planned fences where pets are likely to be, and leave the others."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import exp, hypot

from tickfold.core.territory.bitboard import CELLS, SIDE, STRIDE, Bitboard, Square, has, squares
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.distances import AROUND, FAR
from tickfold.games.territory.bots.hunter.field import Field, Human, PetId
from tickfold.games.territory.bots.hunter.forecast import Chaser, Forecast
from tickfold.games.territory.bots.hunter.orders import Order
from tickfold.games.territory.bots.hunter.pens import Pen, Scaffold

_DIAGONALS = (-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1)
_MIDDLE = (SIDE - 1) / 2
_OFF_CENTRE = {at: int(hypot(row - _MIDDLE, col - _MIDDLE)) for at, (row, col) in CELLS.items()}


def hot_fences(
    field: Field, scaffold: Scaffold, forecasts: Mapping[PetId, Forecast]
) -> dict[Square, float]:
    """The missing walls of the pens that are worth finishing, each with its best pen's heat."""
    tuning = field.tuning
    pens = [
        pen for pen in scaffold.pens if pen.cost <= tuning.dearest_pen and pen.walls & scaffold.plan
    ]
    heats = [_heats(field, field.pets[pet].kind, forecasts[pet], pens) for pet in forecasts]
    needed = tuning.heat_needed * (tuning.haste / field.haste) ** tuning.heat_power
    needed *= exp(-tuning.shortage_heat * field.shortage)
    hot: dict[Square, float] = {}
    for pen, heat in zip(pens, map(sum, zip(*heats, strict=True)), strict=False):
        missing = pen.walls & scaffold.plan
        # The usual pen has four safe squares, and is half built with four walls to go.
        heat *= (len(pen.safe_squares) / 4) ** tuning.safe_power
        heat *= (4 / missing.bit_count()) ** tuning.missing_power
        if heat > needed:
            for fence in squares(missing):
                hot[fence] = max(heat, hot.get(fence, 0))
    return hot


def _heats(field: Field, kind: Kind, forecast: Forecast, pens: Sequence[Pen]) -> list[float]:
    """How much one pet calls for each of the pens."""
    tuning = field.tuning
    if not isinstance(forecast, Chaser):
        radii = {Kind.COW: tuning.cow_radius, Kind.PIG: tuning.pig_radius}
        glow, away = _glow(radii.get(kind, tuning.rabbit_radius)), forecast.away
        return [glow[away[pen.centre]] for pen in pens]
    glow, trail = _glow(tuning.centre_radius), forecast.trail
    central = tuning.cat_heat if kind is Kind.CAT else tuning.dog_heat
    on_trail = tuning.trail_heat if kind is Kind.CAT else 0  # A dog's trail moves with its human.

    def passing(pen: Pen) -> float:
        through = min(trail[pen.doors[0]], trail[pen.doors[1]])
        return central * glow[_OFF_CENTRE[pen.centre]] + on_trail * through

    return [passing(pen) if len(pen.doors) > 1 else 0 for pen in pens]


def building_orders(
    field: Field, plan: Bitboard, hot: Mapping[Square, float], free: Sequence[Human]
) -> dict[Human, Order]:
    """Send each human where it raises the most hot fences for its time, if any are in reach."""
    tuning = field.tuning
    worths: dict[Square, float] = {}
    sites: dict[Square, list[Square]] = {}
    for fence, heat in hot.items():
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
    reach = tuning.builder_reach * exp(tuning.shortage_reach * field.shortage)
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


@lru_cache(maxsize=4)
def _glow(radius: float) -> list[float]:
    return [exp(-((steps / radius) ** 2)) for steps in range(FAR + 1)]
