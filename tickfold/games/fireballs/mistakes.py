"""The catalogue of wrong rules for Fireballs, those seen in real programs first."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from tickfold.core.crowds import crowds_of
from tickfold.core.messages import N_
from tickfold.core.pieces import PieceTable
from tickfold.core.rules.fireballs import DIAGONAL, STRAIGHT, Fireball, Rules, World
from tickfold.core.steps import OFFSETS, ahead
from tickfold.events.grid import Cell
from tickfold.kit.mistakes import MistakeIn, Unpredictable, WouldCrash, around, more_ticks, swapped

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


MISTAKES = (
    mistake(
        "parity-of-sum",
        N_(
            "goes by whether the sum of the directions is even; pieces head straight if the old "
            "directions are all even or all odd"
        ),
        burst=lambda crowd: DIAGONAL if sum(b.heading in DIAGONAL for b in crowd) % 2 else STRAIGHT,
    ),
    mistake(
        "packed-cell",
        N_("puts column N a row too low, as unpacking r*N+c does"),
        fly=around(_packed),
    ),
    mistake(
        "crowd-in-flight", N_("counts a fireball that has yet to leave a cell"), meet=_in_flight
    ),
    mistake("lone-ball-bursts", N_("bursts a fireball that is alone on its cell"), meet=_lone),
    mistake(
        "one-grid",
        N_("moves a fireball again if it lands on a later cell"),
        fly=around(_on_one_grid),
    ),
    mistake(
        "wraps-once",
        N_("fails on a jump that wraps twice; use modulo N"),
        fly=around(_wrapped_once),
    ),
    mistake(
        "speed-reduced",
        N_("stores a speed modulo N; the mean needs the whole speed"),
        start=_reduced,
    ),
    mistake(
        "mass-0-kept", N_("keeps pieces of mass 0, which fuse later"), vanishes=lambda mass: False
    ),
    mistake(
        "all-odd-diagonal",
        N_(
            "sends pieces diagonally when all directions were odd; pieces head straight if the old "
            "directions are all even or all odd"
        ),
        burst=lambda crowd: DIAGONAL if any(b.heading in DIAGONAL for b in crowd) else STRAIGHT,
    ),
    mistake(
        "speed-over-4",
        N_("divides the sum of the speeds by 4, not by the number of fireballs"),
        fuse=around(lambda fuse, crowd: (fuse(crowd)[0], sum(ball.speed for ball in crowd) // 4)),
    ),
    mistake(
        "pieces-next-door",
        N_("puts pieces beside the cell of the burst"),
        fly=around(_from_next_door),
    ),
    mistake(
        "tick-too-few",
        N_("plays one tick too few; the mass is added up after the bursts of tick K"),
        start=more_ticks(-1),
    ),
    mistake(
        "tick-too-many",
        N_("plays one tick too many; the mass is added up after the bursts of tick K"),
        start=more_ticks(1),
    ),
    mistake(
        "row-column-swapped",
        N_("swaps each fireball's row and column; the input gives the row first"),
        start=swapped,
    ),
)
