"""The catalogue of wrong rules for Fishing King, those seen in real programs first."""

from dataclasses import replace

from tickfold.core.crowds import crowds_of
from tickfold.core.fishing import CODES, DOWN, RULES, UP, Shark, Shuttle, World, shuttle, swim
from tickfold.core.grid import Board
from tickfold.events.fishing import SharkEaten, SharksSwam
from tickfold.events.grid import Cell, Direction
from tickfold.kit.mistakes import (
    Mistake,
    direction_codes,
    limit_off_by_one,
    rows_for_columns,
)
from tickfold.reducers.fishing import reduce


def _on_one_grid(world: World, swam: SharksSwam) -> list[SharkEaten]:
    ends = dict(zip(swam.sharks, swam.cells, strict=True))
    pool, eaten = {shark.cell: shark.size for shark in world.sharks if shark.size in ends}, []
    for cell, size in sorted(pool.items()):
        if pool.get(cell) == size:
            del pool[cell]
            loser, pool[ends[size]] = sorted((size, pool.get(end := ends[size], 0)))
            eaten += [SharkEaten(loser, pool[end], end)] if loser else []
    return eaten


def _only_latecomers(world: World, swam: SharksSwam) -> list[SharkEaten]:
    crowds = crowds_of(swam.cells, swam.sharks).items()
    return [
        SharkEaten(n, max(c), at)
        for at, c in crowds
        for i, n in enumerate(c)
        if n < max(c[: i + 1])
    ]


def _by_speed(world: World, swam: SharksSwam) -> list[SharkEaten]:
    speeds = {shark.size: shark.speed for shark in world.sharks}
    arrivals = (
        (speeds[z], CODES.index(d), z) for z, d in zip(swam.sharks, swam.facings, strict=True)
    )
    crowds = crowds_of(swam.cells, arrivals).items()
    return [SharkEaten(n, max(c)[2], cell) for cell, c in crowds for *_, n in sorted(c)[:-1]]


def _other_period(board: Board, shark: Shark, shuttle: Shuttle) -> tuple[int, Cell, Direction]:
    other = board.width if shark.facing in (UP, DOWN) else board.height
    return swim(board, shark._replace(speed=shark.speed % (2 * other - 2)), shuttle)


def _slow_turns(spot: int, onward: bool, steps: int, length: int) -> tuple[int, bool]:
    spot = ((spot if onward else -1 - spot) + steps) % (2 * length)
    return (spot, True) if spot < length else (2 * length - 1 - spot, False)


def _swum(start: World) -> World:
    return replace(reduce(start, replace(RULES, catch=lambda world: [])(start)), time=0)


_LOOP = "a shark's motion on a line of n cells repeats every 2(n-1) steps"
_STAYS = "lets a shark that was eaten swim on; it must leave the list of sharks too"
MISTAKES = (
    Mistake(
        "one-grid",
        "moves on one grid, so that an arrival fights a shark that has yet to leave",
        eat=_on_one_grid,
    ),
    Mistake("eaten-swims-on", _STAYS, eat=_only_latecomers),
    Mistake("eaten-swims-on", _STAYS, eat=lambda world, swam: []),
    Mistake(
        "period-2n",
        f"reduces a speed modulo 2n; {_LOOP}",
        shuttle=lambda spot, onward, steps, n: shuttle(spot, onward, steps % (2 * n), n),
    ),
    *direction_codes(CODES),
    Mistake("other-period", f"reduces a speed by the other axis; {_LOOP}", swim=_other_period),
    Mistake("turn-costs-a-step", "spends a step on turning at a wall", shuttle=_slow_turns),
    Mistake(
        "facing-not-saved",
        "does not keep a shark's new facing after it turns at a wall",
        swim=lambda board, shark, step: (*swim(board, shark, step)[:2], shark.facing),
    ),
    Mistake("swim-before-catch", "lets the sharks swim before the first catch", start=_swum),
    Mistake(
        "whole-column",
        "catches every shark in a column, not just the top one",
        catch=lambda world: [shark for shark in world.sharks if shark.cell.col == world.time],
    ),
    Mistake(
        "fastest-wins", "lets the fastest shark on a cell eat; the largest does", eat=_by_speed
    ),
    Mistake(
        "r-ticks",
        "plays R ticks; there are C",
        start=lambda w: replace(w, max_ticks=w.board.height),
    ),
    next(limit_off_by_one("the angler fishes in all C columns")),
    rows_for_columns("each shark's"),
)
