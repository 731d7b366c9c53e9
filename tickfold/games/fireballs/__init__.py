"""Fireballs, put together. People count rows and columns from 1."""

from collections.abc import Iterator, Sequence
from typing import get_args

from tickfold.core.dice import Dice, Roller
from tickfold.core.errors import count_of
from tickfold.core.frame import Caption, Frame, Piece
from tickfold.core.game import SEED, Game, Option
from tickfold.core.grid import Board
from tickfold.core.rules import fireballs
from tickfold.core.rules.fireballs import (
    CODES,
    DIAGONAL,
    LONGEST_SIDE,
    SHORTEST_SIDE,
    Fireball,
    World,
)
from tickfold.core.steps import OFFSETS
from tickfold.core.text import place
from tickfold.events.fireballs import Event, FireballsBurst, FireballsFlew
from tickfold.kit.lazy import parts_of
from tickfold.kit.telling import listed, told
from tickfold.reducers.fireballs import reduce

SIDE = Option("side", SHORTEST_SIDE, LONGEST_SIDE, "side of the board, N")
_MIXED = "these head diagonally, as the old directions mix odd and even"
_ALIKE = "these head straight, as the old directions are all odd or all even"


def generate(seed: int, *, side: int | None = None) -> World:
    """A crowded board that has yet to burn out at the end. On some, the pieces soon vanish."""
    roller = Roller(Dice(SEED.check(seed)))
    side = SIDE.chosen(side, roller, roller.pick((5, 7, 10, 20)))
    cells = roller.sample(list(Board(side, side)), roller.between(side**2 // 4, side**2 * 2 // 3))
    heaviest, ticks = roller.pick(((9, 4), (99, 7), (1000, 7), (1000, 15)))
    fastest = min(roller.pick((side, 3 * side, 1000)), 1000)
    masses, speeds = range(1, heaviest + 1), range(1, fastest + 1)
    balls = [
        Fireball(number, cell, roller.pick(masses), roller.pick(speeds), roller.pick(CODES))
        for number, cell in enumerate(cells, 1)
    ]
    return fireballs.new_world(side, roller.between(2, ticks), balls)


def frame(world: World) -> Frame:
    # In this order, each of the four pieces on a cell is drawn on the side that it faces.
    balls = sorted(world.fireballs, key=lambda ball: (6 - CODES.index(ball.heading)) % 8)
    pieces = tuple(map(_piece, balls))
    legend = "9> has mass 9 and heads right; 9+ is four of mass 9 that head straight, 9x diagonally"
    side, mass = world.board.height, sum(world.fireballs["mass"])
    return Frame(side, side, pieces, (), ("mass", mass), legend, 1)


def _piece(ball: Fireball) -> Piece:
    number, cell, mass, speed, way = ball
    crowd, state = f"{mass}{'+x'[way in DIAGONAL]}", f"mass {mass}, speed {speed}"
    return Piece(f"fireball:{number}", "fireball", cell, str(mass), way, crowd=crowd, state=state)


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    balls = before.fireballs.by_name()
    if not balls:
        yield Caption("No fireball is left.")
    for event in events:
        if isinstance(event, FireballsFlew):
            for (n, start, mass, speed, way), cell in zip(balls.values(), event.cells, strict=True):
                flies = f"of mass {mass} flies {count_of(speed, 'cell')} {way} from {place(start)}"
                down, right = OFFSETS[way]
                direct = cell == (start.row + down * speed, start.col + right * speed)
                wraps = "" if direct else ", as opposite edges are joined"
                yield told("fireball", [n], f"{flies} to {place(cell)}{wraps}", notable=False)
            continue
        crowd = [balls[number] for number in event.fireballs]
        fuse = f"fuse at {place(event.cell)} with mass {sum(ball.mass for ball in crowd)}"
        if isinstance(event, FireballsBurst):
            each = f"Each has mass {event.mass} (a fifth) and speed {event.speed} (the mean)"
            why = f"{each}; {_MIXED if event.headings == DIAGONAL else _ALIKE}."
            burst = f"{fuse}, and burst into {listed(event.pieces)}"
            yield told("fireball", event.fireballs, burst, *event.pieces, why=why, at=event.cell)
        else:
            vanish = f"{fuse}, and vanish: a fifth of it is under 1"
            yield told("fireball", event.fireballs, vanish, at=event.cell)


FIREBALLS: Game[World, Event] = Game(
    name="fireballs",
    events=get_args(Event),
    parse=fireballs.parse,
    unparse=fireballs.unparse,
    generate=generate,
    sizes=(SIDE,),
    tick=fireballs.RULES,
    reduce=reduce,
    ending=lambda world: "last-tick" if world.time >= world.max_ticks else None,
    result=lambda world: str(sum(world.fireballs["mass"])),
    frame=frame,
    narrate=narrate,
    snapshot=lambda world: (world.time, tuple(world.fireballs)),
    **parts_of(__name__),
)
