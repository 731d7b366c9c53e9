"""How Robot Vacuum looks."""

from tickfold.kit.looks import GROUND, PIECES, THINGS, Look, still
from tickfold.kit.shapes import TINT, WHITE, Polygon, oval, square, symmetric, turned

_ROBOT = (
    Polygon(oval(0, 0, 0.43), TINT, "ink"),
    Polygon(symmetric(0, -0.33, 0.22, 0.18, 0, 0.06), WHITE),
)
LOOKS = {
    "robot": Look(PIECES, lambda pose: turned(_ROBOT, pose.facing), "points the way it faces"),
    "dirt": still(GROUND, Polygon(square(0.5), "#a9793a", opacity=0.45), hint="not yet cleaned"),
    "wall": still(THINGS, Polygon(square(0.5), "wall")),
}
