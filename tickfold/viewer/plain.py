"""The viewer's own looks: the ring of a notable event, and any kind that has no look."""

from collections.abc import Iterator
from functools import partial

from tickfold.kit.looks import GROUND, PIECES, STAGES, TRIM, Look, Pose, still
from tickfold.kit.shapes import (
    LABEL,
    LIFE,
    TINT,
    WHITE,
    Points,
    Polygon,
    Shape,
    Text,
    oval,
    regular,
    ring,
    square,
    symmetric,
    turned,
)

NOTABLE = "notable event"
NOTABLE_LOOK = still(
    TRIM, Polygon(oval(0, 0, 0.7), "#ffc53d", opacity=0.25), Polygon(ring(0.76, 0.67), "notable")
)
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
