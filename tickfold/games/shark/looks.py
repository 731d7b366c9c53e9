"""How Adult Shark looks."""

from collections.abc import Iterator

from tickfold.kit import animals
from tickfold.kit.looks import GROUND, STAGES, Look, Pose
from tickfold.kit.shapes import LABEL, LIFE, TINT, Polygon, Shape, Text, box, square


def _scent(pose: Pose) -> Iterator[Shape]:
    strength = (pose.stage or STAGES) / STAGES
    yield Polygon(square(0.46, 0.12), TINT, opacity=0.07 + 0.23 * strength)
    if not pose.covered:
        yield Polygon(box(-0.36, 0.33, -0.36 + 0.72 * strength, 0.39), TINT)
        yield Text(LABEL, -0.36, -0.21, 0.33, "ink", room=0.72, anchor=0)
        if pose.stage:
            yield Text(LIFE, 0.37, 0.14, 0.29, "ink", room=0.72, anchor=1, bold=False)


LOOKS = {"shark": animals.SHARK, "scent": Look(GROUND, _scent, "owner above, life below")}
