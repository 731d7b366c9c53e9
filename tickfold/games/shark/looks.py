"""How Adult Shark looks."""

from collections.abc import Iterator

from tickfold.kit import animals
from tickfold.kit.looks import GROUND, PIECES, STAGES, Look, Pose
from tickfold.kit.shapes import LABEL, LIFE, TINT, Polygon, Shape, Text, box, square


def _scent(pose: Pose) -> Iterator[Shape]:
    strength = (pose.stage or STAGES) / STAGES
    yield Polygon(square(0.46, 0.12), TINT, opacity=0.07 + 0.23 * strength)
    if not pose.covered:
        yield Polygon(box(-0.36, 0.33, -0.36 + 0.72 * strength, 0.39), TINT)
        yield Text(LABEL, -0.36, -0.21, 0.33, "ink", room=0.72, anchor=0)
        if pose.stage:
            yield Text(LIFE, 0.37, 0.14, 0.31, "ink", room=0.72, anchor=1, bold=False)


def _shark(pose: Pose) -> Iterator[Shape]:
    yield from animals.shark(pose.facing, 0.92)
    if pose.level:
        life = str(pose.level)
        yield Text(life, 0.44, 0.33, 0.3, "ink", room=0.72, anchor=1, bold=False, halo="board")


LOOKS = {
    "shark": Look(PIECES, _shark, "number and facing"),
    "scent": Look(GROUND, _scent, "owner above, life below"),
}
