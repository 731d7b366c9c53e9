"""How Snake looks."""

from tickfold.kit import animals
from tickfold.kit.looks import TRIM, still
from tickfold.kit.shapes import WHITE, Polygon, Text, oval

LOOKS = {
    "snake": animals.SNAKE,
    "body": animals.BODY,
    "start": still(
        TRIM, Polygon(oval(0, 0, 0.24), WHITE, "outline"), Text("S", 0, 0, 0.32, "outline")
    ),
    "crash": animals.CRASH,
    "obstacle": animals.OBSTACLE,
}
