"""How each kind of piece and mark looks. A kind that is not listed here gets a plain look."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from tickfold.events.grid import Direction
from tickfold.kit.shapes import (
    LABEL,
    LIFE,
    TINT,
    Glyph,
    Points,
    Polygon,
    Shape,
    Text,
    box,
    moved,
    oval,
    path,
    regular,
    ring,
    rotated,
    square,
    symmetric,
    turned,
)
from tickfold.viewer import animals
from tickfold.viewer.animals import WHITE

GROUND, THINGS, TRIM, PIECES, ALARMS = range(5)
STAGES = 4
"""A mark that expires fades in this many steps."""


class Pose(NamedTuple):
    """All that makes two things of one kind differ in shape."""

    facing: Direction | None = None
    links: tuple[Direction, ...] = ()
    stage: int | None = None
    covered: bool = False


_SIDEWAYS = Pose(Direction.RIGHT, (Direction.LEFT, Direction.RIGHT))


@dataclass(frozen=True, slots=True, eq=False)
class Look:
    layer: int
    draw: Callable[[Pose], Iterable[Shape]]
    hint: str = ""
    """What the legend says after the kind's name."""
    sample: Pose = _SIDEWAYS
    """Its pose in the legend."""
    tint: int = 0
    """Where in the series of tints it starts, so that a snake is green."""
    numbered: bool = True
    """Whether its label is the number in its piece's name, rather than its symbol."""


@cache
def glyph_of(kind: str, look: Look, layer: int, pose: Pose) -> Glyph:
    return Glyph(kind, layer, tuple(look.draw(pose)))


def _still(layer: int, *shapes: Shape, hint: str = "") -> Look:
    return Look(layer, lambda pose: shapes, hint)


def _shark(pose: Pose) -> Iterator[Shape]:
    side = animals.SHARK_MIRRORED if pose.facing is Direction.LEFT else animals.SHARK
    yield from turned(side, pose.facing)
    yield Text(LABEL, 0, 0, 0.36, WHITE, room=0.5, halo=TINT)


def _scent(pose: Pose) -> Iterator[Shape]:
    strength = (pose.stage or STAGES) / STAGES
    yield Polygon(square(0.46, 0.12), TINT, opacity=0.07 + 0.23 * strength)
    if not pose.covered:
        yield Polygon(box(-0.36, 0.33, -0.36 + 0.72 * strength, 0.39), TINT)
        yield Text(LABEL, -0.36, -0.21, 0.33, "ink", room=0.72, anchor=0)
        if pose.stage:
            yield Text(LIFE, 0.37, 0.14, 0.29, "ink", room=0.72, anchor=1, bold=False)


def _body(pose: Pose) -> Iterator[Shape]:
    yield Polygon(oval(0, 0, 0.31), TINT)
    for link in pose.links:
        yield from turned([Polygon(box(-0.31, -0.52, 0.31, 0), TINT)], link)
    yield Polygon(regular(4, 0.15), WHITE, opacity=0.45)


def _crash(pose: Pose) -> Iterable[Shape]:
    ahead = -0.55 if pose.facing else 0
    burst = Polygon(moved(regular(16, 0.4, 0.22), 0, ahead), "alarm", WHITE)
    spark = Polygon(moved(regular(16, 0.2, 0.1), 0, ahead), "#ffd84d")
    return turned([burst, spark], pose.facing)


def _cross(arm: float, half_width: float) -> Points:
    spoke = path(-half_width, -arm, half_width, -arm, half_width, -half_width)
    return tuple(point for turn in range(4) for point in rotated(spoke, 45 + 90 * turn))


def _region(colour: str, opacity: float, *pattern: Points, hint: str = "") -> Look:
    marks = (Polygon(points, colour, opacity=0.5) for points in pattern)
    return _still(GROUND, Polygon(square(0.5), colour, opacity=opacity), *marks, hint=hint)


_STRIPES = (  # The corners continue the neighbours' stripes.
    path(-0.5, 0.5, -0.5, 0.42, 0.42, -0.5, 0.5, -0.5, 0.5, -0.42, -0.42, 0.5),
    path(-0.5, -0.5, -0.42, -0.5, -0.5, -0.42),
    path(0.5, 0.5, 0.42, 0.5, 0.5, 0.42),
)
_ROCK = path(-0.44, 0.2, -0.36, -0.22, -0.08, -0.43, 0.28, -0.34, 0.45, 0.04, 0.34, 0.4, -0.2, 0.43)
_ROCK_TOP = path(-0.36, -0.22, -0.08, -0.43, 0.28, -0.34, 0.16, 0.02, -0.18, 0.08)
_FENCE = square(0.48, 0.12)

NEW_FENCE, NOTABLE = "new fence", "notable event"
LOOKS: dict[str, Look] = {
    "shark": Look(PIECES, _shark, "number and facing"),
    "scent": Look(GROUND, _scent, "owner above, life below"),
    "snake": Look(PIECES, lambda pose: turned(animals.SNAKE, pose.facing), tint=2),
    "body": Look(THINGS, _body, tint=2),
    "start": _still(
        TRIM, Polygon(oval(0, 0, 0.24), WHITE, "outline"), Text("S", 0, 0, 0.32, "outline")
    ),
    "crash": Look(ALARMS, _crash, sample=Pose()),
    "obstacle": _still(THINGS, Polygon(_ROCK, "wall"), Polygon(_ROCK_TOP, "wall-top")),
    "apple": _still(THINGS, *animals.APPLE),
    "human": _still(PIECES, *animals.HUMAN),
    **{kind: _still(PIECES, *shapes) for kind, shapes in animals.PETS.items()},
    "fence": _still(THINGS, Polygon(_FENCE, "wall"), Polygon(square(0.3, 0.06), "wall-top")),
    NEW_FENCE: _still(
        THINGS,
        Polygon(_FENCE, "#ffc53d", "wall"),
        Polygon(rotated(_cross(0.3, 0.07), 45), "outline"),
    ),
    "humans only": _region("#1fae6b", 0.17, oval(0, 0, 0.07)),
    "pets only": _region("#f2692e", 0.2, *_STRIPES),
    "humans and pets": _region("#9a6bf0", 0.17, _cross(0.2, 0.035)),
    "nobody inside": _region("#7d8796", 0.3),
    "foul": _still(
        ALARMS, Polygon(ring(0.66, 0.55), "alarm"), Polygon(_cross(0.42, 0.06), "alarm")
    ),
    NOTABLE: _still(
        TRIM,
        Polygon(oval(0, 0, 0.7), "#ffc53d", opacity=0.25),
        Polygon(ring(0.76, 0.67), "notable"),
    ),
}

_OUTLINES = (
    oval(0, 0, 0.38),
    square(0.35, 0.1),
    regular(4, 0.47),
    regular(6, 0.43),
    regular(12, 0.48, 0.33),
    regular(5, 0.44),
)
_POINTER = Polygon(symmetric(0, -0.56, 0.24, -0.26), "ink")


def _plain_piece(outline: Points, pose: Pose) -> Iterator[Shape]:
    if pose.facing:
        yield from turned([_POINTER], pose.facing)
    yield Polygon(outline, TINT, "ink")
    yield Text(LABEL, 0, 0, 0.44, WHITE, room=0.58)


def _plain_mark(outline: Points, pose: Pose) -> Iterator[Shape]:
    strength = (pose.stage or STAGES) / STAGES
    yield Polygon(outline, TINT, TINT, opacity=0.1 + 0.3 * strength)
    yield Text(LIFE if pose.stage else LABEL, 0, 0, 0.4, "ink", room=0.58)


def plain_look(number: int, moves: bool) -> Look:
    """The look of unlisted kind 0, 1, 2, ...: an outline of its own around its symbol."""
    draw = partial(_plain_piece if moves else _plain_mark, _OUTLINES[number % len(_OUTLINES)])
    return Look(PIECES if moves else GROUND, draw, sample=Pose(), numbered=False)
