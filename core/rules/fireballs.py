"""Wizard Shark and Fireballs (Baekjoon 20056): fly, fuse, burst."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

from tickfold.core.crowds import crowds_of
from tickfold.core.flock import Flock, cell_table
from tickfold.core.grid import Board
from tickfold.core.placed import read_placed
from tickfold.core.steps import OFFSETS
from tickfold.core.text import Reader, lines_of
from tickfold.events.fireballs import Event, FireballsBurst, FireballsFlew, FireballsVanished
from tickfold.events.grid import Cell, Heading

SHORTEST_SIDE, LONGEST_SIDE, MOST = 4, 500, 1_000_000
CODES = tuple(Heading)
STRAIGHT, DIAGONAL = CODES[::2], CODES[1::2]


class Fireball(NamedTuple):
    number: int
    cell: Cell
    mass: int
    speed: int
    heading: Heading


@dataclass(frozen=True, slots=True)
class World:
    time: int
    max_ticks: int
    board: Board
    fireballs: Flock[Fireball]
    last_number: int


def fly(world: World) -> Sequence[Cell]:
    """Where each lands. Opposite edges of the board are joined."""
    table, side, balls = cell_table(world.board), world.board.height, world.fireballs
    offsets = map(OFFSETS.__getitem__, balls["heading"])
    flights = zip(balls["cell"], balls["speed"], offsets, strict=True)
    return [
        table[(row + down * speed) % side][(col + right * speed) % side]
        for (row, col), speed, (down, right) in flights
    ]


def fuse(crowd: list[Fireball]) -> tuple[int, int]:
    """The mass and the speed of the pieces."""
    return sum(ball.mass for ball in crowd) // 5, sum(ball.speed for ball in crowd) // len(crowd)


def burst(crowd: list[Fireball]) -> tuple[Heading, ...]:
    mixed = len({ball.heading in DIAGONAL for ball in crowd}) == 2
    return DIAGONAL if mixed else STRAIGHT


@dataclass(frozen=True, slots=True)
class Rules:
    fly: Callable[[World], Sequence[Cell]] = fly
    meet: Callable[[Sequence[Cell], Flock[Fireball]], dict[Cell, list[Fireball]]] = crowds_of
    fuse: Callable[[list[Fireball]], tuple[int, int]] = fuse
    vanishes: Callable[[int], bool] = lambda mass: mass == 0
    burst: Callable[[list[Fireball]], tuple[Heading, ...]] = burst

    def __call__(self, world: World) -> list[Event]:
        cells, new_numbers = tuple(self.fly(world)), count(world.last_number + 1)
        events: list[Event] = [FireballsFlew(world.fireballs["number"], cells)]
        for cell, crowd in self.meet(cells, world.fireballs).items():
            fused, (mass, speed) = tuple(ball.number for ball in crowd), self.fuse(crowd)
            if self.vanishes(mass):
                events.append(FireballsVanished(fused, cell))
            else:
                pieces = tuple(islice(new_numbers, 4))
                events.append(FireballsBurst(fused, cell, mass, speed, pieces, self.burst(crowd)))
        return events


RULES = Rules()


def new_world(side: int, ticks: int, fireballs: Sequence[Fireball]) -> World:
    return World(0, ticks, Board(side, side), Flock.of(Fireball, fireballs), len(fireballs))


def parse(text: str) -> World:
    reader = Reader(text)
    side, how_many, ticks = reader.numbers(3, "the first line, N M K")
    reader.within(side, SHORTEST_SIDE, LONGEST_SIDE, "the side N")
    reader.within(how_many, 0, side * side, "the number of fireballs M")
    reader.within(ticks, 1, MOST, "the number of ticks K")
    limits = (1, MOST, "the mass m"), (1, MOST, "the speed s"), (0, 7, "the direction d")
    records = read_placed(reader, Board(side, side), how_many, "fireball {}, as r c m s d", *limits)
    balls = [Fireball(n, cell, m, s, CODES[d]) for n, (cell, (m, s, d)) in enumerate(records, 1)]
    reader.finish()
    return new_world(side, ticks, balls)


def unparse(world: World) -> str:
    return lines_of(
        [world.board.height, len(world.fireballs), world.max_ticks],
        *([r + 1, c + 1, m, s, CODES.index(d)] for _, (r, c), m, s, d in world.fireballs),
    )
