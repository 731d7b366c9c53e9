"""The catalogue of wrong rules for Fireballs, those seen in real programs first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tickfold.core.crowds import crowds_of
from tickfold.core.flock import Flock
from tickfold.core.rules.fireballs import DIAGONAL, STRAIGHT, Fireball, World, fly, fuse
from tickfold.core.steps import OFFSETS, ahead
from tickfold.events.grid import Cell
from tickfold.kit import mistakes
from tickfold.kit.mistakes import Mistake, Unpredictable, WouldCrash


def _fly_from(world: World, cells: Sequence[Cell]) -> Sequence[Cell]:
    balls = world.fireballs
    return fly(replace(world, fireballs=balls.moved(balls["number"], cell=cells)))


def _packed(world: World) -> Sequence[Cell]:
    cells, last = world.fireballs["cell"], world.board.width - 1 if world.time else None
    return _fly_from(world, [Cell(row + (col == last), col) for row, col in cells])


def _from_next_door(world: World) -> Sequence[Cell]:
    burst = crowds_of(world.fireballs["cell"], world.fireballs)
    cells = [ahead(cell, way) if cell in burst else cell for _, cell, *_, way in world.fireballs]
    return _fly_from(world, cells)


def _on_one_grid(world: World) -> Sequence[Cell]:
    before, cells = list(world.fireballs["cell"]), list(fly(world))
    while any(again := [new > old for old, new in zip(before, cells, strict=True)]):
        onward = zip(again, _fly_from(world, cells), cells, strict=True)
        before, cells = cells, [new if flies else old for flies, new, old in onward]
    return cells


def _wrapped_once(world: World) -> Sequence[Cell]:
    side, ends = world.board.height, list[int]()
    for _, (row, col), _, speed, way in world.fireballs:
        ends += row + OFFSETS[way][0] * speed, col + OFFSETS[way][1] * speed
    if any(not -2 * side <= end < 2 * side for end in ends):
        raise WouldCrash
    if any(end < -side for end in ends):  # Python takes a negative index; other languages do not.
        raise Unpredictable
    return fly(world)


def _lone(cells: Sequence[Cell], balls: Flock[Fireball]) -> dict[Cell, list[Fireball]]:
    return {cell: [ball] for cell, ball in zip(cells, balls, strict=True)} | crowds_of(cells, balls)


def _in_flight(cells: Sequence[Cell], balls: Flock[Fireball]) -> dict[Cell, list[Fireball]]:
    counts, crowds, marked = Counter(balls["cell"]), _lone(cells, balls), []
    for old, new in zip(balls["cell"], cells, strict=True):
        counts[old] -= 1
        counts[new] += 1
        marked += [new] * (counts[new] > 1)
    return {cell: crowds[cell] for cell in marked}


_PARITY = "pieces head straight if the old directions are all even or all odd"
MISTAKES = (
    Mistake(
        "parity-of-sum",
        f"goes by whether the sum of the directions is even; {_PARITY}",
        burst=lambda crowd: DIAGONAL if sum(b.heading in DIAGONAL for b in crowd) % 2 else STRAIGHT,
    ),
    Mistake("packed-cell", "puts column N a row too low, as unpacking r*N+c does", fly=_packed),
    Mistake("crowd-in-flight", "counts a fireball that has yet to leave a cell", meet=_in_flight),
    Mistake("lone-ball-bursts", "bursts a fireball that is alone on its cell", meet=_lone),
    Mistake("one-grid", "moves a fireball again if it lands on a later cell", fly=_on_one_grid),
    Mistake("wraps-once", "fails on a jump that wraps twice; use modulo N", fly=_wrapped_once),
    Mistake(
        "speed-reduced",
        "stores a speed modulo N; the mean needs the whole speed",
        start=mistakes.misreading("speed", of="fireballs", read=lambda f, b: f.speed % b.width),
    ),
    Mistake("mass-0-kept", "keeps pieces of mass 0, which fuse later", vanishes=lambda mass: False),
    Mistake(
        "all-odd-diagonal",
        f"sends pieces diagonally when all directions were odd; {_PARITY}",
        burst=lambda crowd: DIAGONAL if any(b.heading in DIAGONAL for b in crowd) else STRAIGHT,
    ),
    Mistake(
        "speed-over-4",
        "divides the sum of the speeds by 4, not by the number of fireballs",
        fuse=lambda crowd: (fuse(crowd)[0], sum(ball.speed for ball in crowd) // 4),
    ),
    Mistake("pieces-next-door", "puts pieces beside the cell of the burst", fly=_from_next_door),
    *mistakes.limit_off_by_one("the mass is added up after the bursts of tick K"),
    mistakes.rows_for_columns("each fireball's"),
)
