"""How Fine Dust looks."""

from collections.abc import Iterator

from tickfold.core.steps import CLOCKWISE
from tickfold.kit.heat_look import HEAT
from tickfold.kit.looks import THINGS, TRIM, Look, Pose, still
from tickfold.kit.shapes import WHITE, Polygon, Shape, oval, regular, square, symmetric, turned

_AIR = "#1f62d6"
_ARROW = Polygon(symmetric(0, -0.6, 0.19, -0.41), _AIR, WHITE)
_FAN = Polygon(oval(0, 0, 0.38), WHITE), Polygon(regular(12, 0.33, 0.1), _AIR)


def _wind(pose: Pose) -> Iterator[Shape]:
    yield Polygon(square(0.5), _AIR, opacity=0.2)
    yield from turned([_ARROW], CLOCKWISE[pose.level])


LOOKS = {
    "dust": HEAT,
    "wind": Look(TRIM, _wind, "the way that dust is blown", Pose(level=1)),
    "purifier": still(THINGS, Polygon(square(0.5), _AIR), *_FAN),
}
