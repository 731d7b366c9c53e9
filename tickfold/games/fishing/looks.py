"""How Fishing King looks."""

from tickfold.kit.animals import shark
from tickfold.kit.looks import GROUND, PIECES, Look, still
from tickfold.kit.shapes import Polygon, box, square

_LINE = Polygon(square(0.5), "accent", opacity=0.16), Polygon(box(-0.02, -0.5, 0.02, 0.5), "accent")
LOOKS = {
    "shark": Look(PIECES, lambda pose: shark(pose.facing), "size and facing"),
    "line": still(GROUND, *_LINE, hint="the angler's column"),
}
