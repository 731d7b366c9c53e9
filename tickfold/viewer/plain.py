"""The viewer's own looks: the ring of a notable event, and any kind that has no look."""

from collections.abc import Iterator
from functools import partial

from tickfold.core.messages import N_
from tickfold.kit.looks import GROUND, PIECES, STAGES, TRIM, Look, Pose
from tickfold.kit.shapes import (
    LABEL,
    LIFE,
    TINT,
    WHITE,
    Points,
    Polygon,
    Shape,
    Text,
    band,
    oval,
    regular,
    square,
    symmetric,
    turned,
)

NOTABLE = N_("notable event")
_OUTLINES = (
    oval(0, 0, 0.38),
    square(0.35, 0.1),
    regular(4, 0.47),
    regular(6, 0.43),
    regular(12, 0.48, 0.33),
    regular(5, 0.44),
)
_POINTER = Polygon(symmetric(0, -0.56, 0.24, -0.26), "ink")


def _notable(pose: Pose) -> Iterator[Shape]:
    """It keeps to the cell's edge, where no look has a number, unless a piece is drawn over it."""
    outside, inside = square(0.56, 0.16), square(0.46, 0.08)
    if pose.covered:
        yield Polygon(inside, "#ffc53d", opacity=0.55)
    yield Polygon(band(outside, inside), "notable")


NOTABLE_LOOK = Look(TRIM, _notable, least=22)


def _plain_piece(outline: Points, pose: Pose) -> Iterator[Shape]:
    if pose.facing:
        yield from turned([_POINTER], pose.facing)
    yield Polygon(outline, TINT, "ink")
    yield Text(LABEL, 0, 0, 0.44, WHITE, room=0.58, least=7)


def _plain_mark(outline: Points, pose: Pose) -> Iterator[Shape]:
    strength = (pose.stage or STAGES) / STAGES
    yield Polygon(outline, TINT, TINT, opacity=0.1 + 0.3 * strength)
    yield Text(LIFE if pose.stage else LABEL, 0, 0, 0.4, "ink", room=0.58)


def plain_look(number: int, moves: bool) -> Look:
    """The look of unlisted kind 0, 1, 2, ...: an outline of its own around its symbol."""
    draw = partial(_plain_piece if moves else _plain_mark, _OUTLINES[number % len(_OUTLINES)])
    return Look(PIECES if moves else GROUND, draw, sample=Pose(), numbered=False)
