"""The catalogue of wrong rules for Fireballs, those seen in real programs first."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from tickfold.core.crowds import crowds_of
from tickfold.core.messages import N_
from tickfold.core.pieces import PieceTable
from tickfold.core.rules.fireballs import DIAGONAL, STRAIGHT, Fireball, Rules, World
from tickfold.core.steps import OFFSETS, ahead
from tickfold.events.grid import Cell
from tickfold.kit.mistakes import (
    Mistake,
    MistakeIn,
    Unpredictable,
    WouldCrash,
    around,
    more_ticks,
    swapped,
)

mistake = MistakeIn(World, Rules)
Fly = Callable[[World], Sequence[Cell]]


def _fly_from(fly: Fly, world: World, cells: Sequence[Cell]) -> Sequence[Cell]:
    balls = world.fireballs
    return fly(replace(world, fireballs=balls.moved(balls.names, cells)))


def _packed(fly: Fly, world: World) -> Sequence[Cell]:
    cells, last = world.fireballs.cells, world.board.width - 1 if world.time else None
    return _fly_from(fly, world, [Cell(row + (col == last), col) for row, col in cells])


def _from_next_door(fly: Fly, world: World) -> Sequence[Cell]:
    burst = crowds_of(world.fireballs.cells, world.fireballs)
    cells = [ahead(cell, way) if cell in burst else cell for _, cell, *_, way in world.fireballs]
    return _fly_from(fly, world, cells)


def _on_one_grid(fly: Fly, world: World) -> Sequence[Cell]:
    before, cells = list(world.fireballs.cells), list(fly(world))
    while any(again := [new > old for old, new in zip(before, cells, strict=True)]):
        onward = zip(again, _fly_from(fly, world, cells), cells, strict=True)
        before, cells = cells, [new if flies else old for flies, new, old in onward]
    return cells


def _wrapped_once(fly: Fly, world: World) -> Sequence[Cell]:
    side, ends = world.board.height, list[int]()
    for _, (row, col), _, speed, way in world.fireballs:
        ends += row + OFFSETS[way][0] * speed, col + OFFSETS[way][1] * speed
    if any(not -2 * side <= end < 2 * side for end in ends):
        raise WouldCrash
    if any(end < -side for end in ends):  # Python takes a negative index; other languages do not.
        raise Unpredictable
    return fly(world)


def _lone(cells: Sequence[Cell], balls: PieceTable[Fireball]) -> dict[Cell, list[Fireball]]:
    return {cell: [ball] for cell, ball in zip(cells, balls, strict=True)} | crowds_of(cells, balls)


def _in_flight(cells: Sequence[Cell], balls: PieceTable[Fireball]) -> dict[Cell, list[Fireball]]:
    counts, crowds, marked = Counter(balls.cells), _lone(cells, balls), []
    for old, new in zip(balls.cells, cells, strict=True):
        counts[old] -= 1
        counts[new] += 1
        marked += [new] * (counts[new] > 1)
    return {cell: crowds[cell] for cell in marked}


def _reduced(start: World) -> World:
    balls = (ball._replace(speed=ball.speed % start.board.width) for ball in start.fireballs)
    return replace(start, fireballs=PieceTable.of(Fireball, balls))


def catalogue() -> Iterator[Mistake]:
    deed = N_(
        "goes by whether the sum of the directions is even; pieces head straight if the old "
        "directions are all even or all odd"
    )
    yield mistake(
        "parity-of-sum",
        deed,
        burst=lambda crowd: DIAGONAL if sum(b.heading in DIAGONAL for b in crowd) % 2 else STRAIGHT,
    )
    deed = N_("puts column N a row too low, as unpacking r*N+c does")
    yield mistake("packed-cell", deed, fly=around(_packed))
    deed = N_("counts a fireball that has yet to leave a cell")
    yield mistake("crowd-in-flight", deed, meet=_in_flight)
    yield mistake("lone-ball-bursts", N_("bursts a fireball that is alone on its cell"), meet=_lone)
    deed = N_("moves a fireball again if it lands on a later cell")
    yield mistake("one-grid", deed, fly=around(_on_one_grid))
    deed = N_("fails on a jump that wraps twice; use modulo N")
    yield mistake("wraps-once", deed, fly=around(_wrapped_once))
    deed = N_("stores a speed modulo N; the mean needs the whole speed")
    yield mistake("speed-reduced", deed, start=_reduced)
    deed = N_("keeps pieces of mass 0, which fuse later")
    yield mistake("mass-0-kept", deed, vanishes=lambda mass: False)
    deed = N_(
        "sends pieces diagonally when all directions were odd; pieces head straight if the old "
        "directions are all even or all odd"
    )
    yield mistake(
        "all-odd-diagonal",
        deed,
        burst=lambda crowd: DIAGONAL if any(b.heading in DIAGONAL for b in crowd) else STRAIGHT,
    )
    deed = N_("divides the sum of the speeds by 4, not by the number of fireballs")
    over_4 = around(lambda fuse, crowd: (fuse(crowd)[0], sum(ball.speed for ball in crowd) // 4))
    yield mistake("speed-over-4", deed, fuse=over_4)
    deed = N_("puts pieces beside the cell of the burst")
    yield mistake("pieces-next-door", deed, fly=around(_from_next_door))
    deed = N_("plays one tick too few; the mass is added up after the bursts of tick K")
    yield mistake("tick-too-few", deed, start=more_ticks(-1))
    deed = N_("plays one tick too many; the mass is added up after the bursts of tick K")
    yield mistake("tick-too-many", deed, start=more_ticks(1))
    deed = N_("swaps each fireball's row and column; the input gives the row first")
    yield mistake("row-column-swapped", deed, start=swapped)
