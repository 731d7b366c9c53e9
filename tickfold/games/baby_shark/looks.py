"""How Baby Shark looks. A fish's colour says what it is to the shark."""

from collections.abc import Iterable

from tickfold.events.grid import Direction
from tickfold.kit.animals import fish, shark
from tickfold.kit.looks import GROUND, PIECES, THINGS, Look, Pose, still
from tickfold.kit.shapes import Polygon, Shape, square


def _fish(colour: str, hint: str) -> Look:
    def draw(pose: Pose) -> Iterable[Shape]:
        return fish(Direction.LEFT, 0.45 + 0.09 * pose.level, colour)

    return Look(THINGS, draw, hint, Pose(level=5), numbered=False)


def _shark(pose: Pose) -> Iterable[Shape]:
    return shark(Direction.RIGHT, 0.8 + 0.05 * min(pose.level, 7), label=str(pose.level))


LOOKS = {
    "shark": Look(PIECES, _shark, "its size", Pose(level=2)),
    "prey": _fish("#13915b", "a smaller fish"),
    "equal": _fish("#a37a00", "can be passed"),
    "larger": _fish("#d62f63", "in the way"),
    "wake": still(GROUND, Polygon(square(0.5), "accent", opacity=0.2), hint="the last swim"),
}
