"""How Fireballs looks. A ball is small enough for four to lie side by side on a cell."""

from collections.abc import Iterator

from tickfold.core.rules.fireballs import DIAGONAL
from tickfold.kit.looks import PIECES, Look, Pose
from tickfold.kit.shapes import BLACK, LABEL, Polygon, Shape, Text, oval, symmetric, turned


def _fireball(pose: Pose) -> Iterator[Shape]:
    flame, core = ("#8a4fe0", "#e2d2ff") if pose.facing in DIAGONAL else ("#e8541e", "#ffd84d")
    yield from turned([Polygon(symmetric(0, -0.5, 0.21, -0.2), flame)], pose.facing)
    yield Polygon(oval(0, 0, 0.275), core, flame)
    yield Text(LABEL, 0, 0, 0.32, BLACK, room=0.44)


LOOKS = {"fireball": Look(PIECES, _fireball, "its mass; purple if diagonal", numbered=False)}
