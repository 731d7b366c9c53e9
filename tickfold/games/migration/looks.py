"""How Population Migration looks."""

from collections.abc import Iterator

from tickfold.events.grid import Direction
from tickfold.kit.heat_look import HEAT
from tickfold.kit.looks import TRIM, Look, Pose
from tickfold.kit.shapes import LABEL, WHITE, Polygon, Shape, Text, box, square, turned

_INK = "#1c55c0"
_BORDER = Polygon(box(-0.54, -0.54, 0.54, -0.44), _INK)


def _union(pose: Pose) -> Iterator[Shape]:
    yield Polygon(square(0.5), _INK, opacity=0.14)
    for way in Direction:
        if way not in pose.links:
            yield from turned([_BORDER], way)
    if Direction.UP not in pose.links and Direction.LEFT not in pose.links:
        yield Text(LABEL, -0.39, -0.32, 0.22, _INK, anchor=0, halo=WHITE)


LOOKS = {
    "population": HEAT,
    "union": Look(TRIM, _union, "levelled that day", Pose(), region=True),
}
