"""How Fishing King looks."""

from dataclasses import replace

from tickfold.kit.animals import SHARK
from tickfold.kit.looks import GROUND, still
from tickfold.kit.shapes import Polygon, box, square

_LINE = Polygon(square(0.5), "accent", opacity=0.16), Polygon(box(-0.02, -0.5, 0.02, 0.5), "accent")
LOOKS = {
    "shark": replace(SHARK, hint="size and facing"),
    "line": still(GROUND, *_LINE, hint="the angler's column"),
}
