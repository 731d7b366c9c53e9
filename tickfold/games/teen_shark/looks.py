"""How Teen Shark looks. A fish is drawn as large as it is worth."""

from tickfold.events.grid import Heading
from tickfold.kit.animals import fish, shark
from tickfold.kit.looks import GROUND, PIECES, Look, Pose, still
from tickfold.kit.shapes import Polygon, square

LOOKS = {
    "shark": Look(PIECES, lambda pose: shark(pose.facing, label="")),
    "fish": Look(
        PIECES,
        lambda pose: fish(pose.facing, 0.55 + 0.022 * pose.level, "#d9540b"),
        "number and facing",
        Pose(Heading.RIGHT, level=16),
    ),
    "line": still(GROUND, Polygon(square(0.5), "accent", opacity=0.16), hint="the shark's reach"),
}
