"""Pens: the small rooms of a board that one or two fences would seal."""

from collections.abc import Iterator
from dataclasses import dataclass

from tickfold.core.rules.territory.bitboard import (
    STRIDE,
    Bitboard,
    Square,
    flood,
    has,
    spread,
    squares,
)
from tickfold.games.territory.bots.hunter.distances import AROUND, FAR, Distances

MOST_DOORS = 2
LARGEST_FLOOR = 11


@dataclass(frozen=True, slots=True, eq=False)
class Pen:
    floor: Bitboard
    room: Bitboard
    """The floor and the doors."""
    walls: Bitboard
    """All that borders the floor, but for the doors."""
    doors: tuple[Square, ...]
    posts: tuple[tuple[Square, ...], ...]
    """For each door, the squares outside from which a human can shut it."""
    safe: Bitboard
    """Where a pet is beside no door, and so can be shut in."""
    safe_squares: tuple[Square, ...]
    centre: Square
    cost: int
    """The squares lost by shutting it."""

    def walk(self, door: int, away: Distances) -> int:
        """The distance to the nearest post of a door."""
        nearest = FAR
        for post in self.posts[door]:
            if away[post] < nearest:
                nearest = away[post]
        return nearest


def necks(ground: Bitboard) -> Bitboard:
    """The squares where a new fence would join two walls. Only these can be doors."""
    up, down, left, right = ground << STRIDE, ground >> STRIDE, ground << 1, ground >> 1
    # Going clockwise round a square, each run of open neighbours ends in one of these four ways.
    a = up & ~(up >> 1 & right)
    b = right & ~(down >> 1 & down)
    c = down & ~(down << 1 & left)
    d = left & ~(up << 1 & up)
    return ground & (a & b | c & d | (a | b) & (c | d))


def find_pens(ground: Bitboard, near: Bitboard) -> Iterator[Pen]:
    """The pens whose floors touch `near`, found by growing rooms through their necks."""
    rooms = ground & ~necks(ground)
    growing = [flood(1 << square, rooms) for square in squares(ground & near)]
    seen = set()
    while growing:
        floor = growing.pop()
        if floor in seen or floor.bit_count() > LARGEST_FLOOR:
            continue
        seen.add(floor)
        doors = spread(floor) & ground & ~floor
        if doors.bit_count() <= MOST_DOORS + 1:  # Growing may yet swallow one door.
            growing += [floor | flood(1 << door, rooms & ~floor) for door in squares(doors)]
        if 0 < doors.bit_count() <= MOST_DOORS and (pen := pen_of(floor, doors, ground)):
            yield pen


def pen_of(floor: Bitboard, doors: Bitboard, ground: Bitboard) -> Pen | None:
    safe = floor & ~spread(doors)
    outside = ground & ~floor & ~doors
    posts = tuple(
        tuple(door + step for step in AROUND if has(outside, door + step))
        for door in squares(doors)
    )
    if not safe or not all(posts):
        return None
    room, walls, spots = floor | doors, spread(floor) & ~ground, tuple(squares(safe))
    centre, cost = spots[len(spots) // 2], room.bit_count()
    return Pen(floor, room, walls, tuple(squares(doors)), posts, safe, spots, centre, cost)


class Scaffold:
    """The planned fences still to build, and the pens that the board will have with them."""

    def __init__(self, plan: Bitboard) -> None:
        self.plan = plan
        self.ground: Bitboard = 0
        self.pens: list[Pen] = []
        self._parting: dict[Pen, bool] = {}

    def fit(self, territory: Bitboard) -> None:
        """Follow the board as fences go up."""
        if self.plan & ~territory:
            self.plan &= territory
            self._parting = {}
        if territory ^ self.plan == self.ground:
            return
        self.plan = _without_splits(self.plan, territory)
        ground = territory ^ self.plan
        near = ground ^ self.ground
        for _ in range(3):  # A change alters necks two steps off, and these may be doors.
            near |= spread(near)
        self.pens = [pen for pen in self.pens if not pen.floor & near]
        self.pens += find_pens(ground, near)
        self.ground, self._parting = ground, {}

    def parts(self, pen: Pen, territory: Bitboard) -> bool:
        """Whether shutting a pen would leave the rest of the territory in pieces."""
        if pen not in self._parting:
            rest = (self.ground if pen.walls & self.plan else territory) & ~pen.room
            self._parting[pen] = flood(1 << pen.posts[0][0], rest) != rest
        return self._parting[pen]


def _without_splits(plan: Bitboard, territory: Bitboard) -> Bitboard:
    """The plan, less the fences that would cut the territory in pieces."""
    while True:
        ground = territory ^ plan
        piece = flood(ground & -ground, ground)
        if piece == ground:
            return plan
        border = spread(piece) & plan
        culprits = border & spread(ground ^ piece) or border
        plan ^= culprits & -culprits
