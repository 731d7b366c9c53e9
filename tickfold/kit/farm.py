"""The looks of humans, pets, fences and the regions that fences seal."""

from tickfold.kit.looks import ALARMS, GROUND, PIECES, THINGS, Look, still
from tickfold.kit.shapes import (
    BLACK,
    LABEL,
    WHITE,
    Points,
    Polygon,
    Text,
    box,
    moved,
    oval,
    pair,
    path,
    ring,
    rotated,
    square,
    symmetric,
)

_PINK, _EDGE = "#f58fa8", "outline"


def _eyes(x: float, y: float) -> tuple[Polygon, Polygon]:
    return pair(oval(x, y, 0.052), BLACK)


# fmt: off
_HUMAN = (
    Polygon(box(-.42, -.17, .42, .48, .24), "#2a6fe0", _EDGE),
    Polygon(oval(0, -.31, .2), "#ffd2a6", _EDGE),
    Text(LABEL, 0, .19, .54, WHITE, room=.68, least=7),
)
_COW = (
    *pair(path(.12, -.28, .27, -.33, .32, -.5, .39, -.32, .28, -.17), "#e8c468", _EDGE),
    *pair(oval(.36, -.1, .14, .08), BLACK, "wall-top"),
    Polygon(oval(0, .03, .32, .38), WHITE, _EDGE),
    Polygon(path(.02, -.34, .18, -.28, .28, -.14, .31, .05, .16, .06, .04, -.08), BLACK),
    Polygon(oval(-.14, -.06, .052), BLACK),
    Polygon(oval(.16, -.06, .04), WHITE),
    Polygon(oval(0, .28, .3, .18), "#f7c4b4", _EDGE),
    *pair(oval(.11, .27, .04), BLACK),
)
_PIG = (
    *pair(path(.1, -.3, .42, -.42, .39, -.08), "#ec6f92", _EDGE),
    Polygon(oval(0, .06, .43, .39), "#ffabc1", _EDGE),
    Polygon(oval(0, .17, .2, .145), "#e65c84"),
    *pair(oval(.075, .17, .035, .055), "#6b1732"),
    *_eyes(.2, -.07),
)
_EAR = moved(rotated(oval(0, 0, .115, .29), 10), .16, -.23)
_RABBIT = (
    *pair(_EAR, "#e4dcfa", _EDGE),
    *pair(moved(rotated(oval(0, 0, .045, .18), 10), .165, -.26), _PINK),
    Polygon(oval(0, .2, .34, .28), "#e4dcfa", _EDGE),
    *_eyes(.14, .15),
    Polygon(symmetric(.07, .25, 0, .34), "#e65c84"),
)
_DOG = (
    Polygon(oval(0, .03, .34, .39), "#c58a4e", _EDGE),
    *pair(moved(rotated(oval(0, 0, .125, .28), -16), .36, -.04), "#6e4220", _EDGE),
    Polygon(oval(0, .38, .075, .11), "#e8445a"),
    Polygon(oval(0, .2, .19, .15), "#fbecd5"),
    Polygon(oval(0, .14, .085, .06), BLACK),
    *_eyes(.13, -.09),
)
_CAT = (
    *pair(path(.06, -.22, .38, -.49, .4, -.02), "#ffb627", _EDGE),
    *pair(path(.2, -.23, .33, -.35, .34, -.14), "#e65c84"),
    Polygon(oval(0, .1, .41, .34), "#ffb627", _EDGE),
    Polygon(symmetric(.06, -.22, 0, -.02), "#b85c00"),
    *pair(oval(.17, .05, .048, .08), BLACK),
    Polygon(symmetric(.06, .17, 0, .25), BLACK),
    *pair(path(.17, .21, .52, .14, .52, .18, .17, .24), "ink"),
    *pair(path(.17, .26, .5, .31, .49, .35, .17, .29), "ink"),
)
# fmt: on
_FACES = {"cow": _COW, "pig": _PIG, "rabbit": _RABBIT, "dog": _DOG, "cat": _CAT}
_PET_NUMBER = Text(LABEL, 0.42, 0.42, 0.34, "ink", halo="board", least=8.5)


def _cross(arm: float, half_width: float) -> Points:
    spoke = path(-half_width, -arm, half_width, -arm, half_width, -half_width)
    return tuple(point for turn in range(4) for point in rotated(spoke, 45 + 90 * turn))


def _region(colour: str, opacity: float, *pattern: Points, hint: str = "") -> Look:
    marks = (Polygon(points, colour, opacity=0.5) for points in pattern)
    return still(GROUND, Polygon(square(0.5), colour, opacity=opacity), *marks, hint=hint)


_STRIPES = (  # The corners continue the neighbours' stripes.
    path(-0.5, 0.5, -0.5, 0.42, 0.42, -0.5, 0.5, -0.5, 0.5, -0.42, -0.42, 0.5),
    path(-0.5, -0.5, -0.42, -0.5, -0.5, -0.42),
    path(0.5, 0.5, 0.42, 0.5, 0.5, 0.42),
)
_FENCE = square(0.48, 0.12)
_OLD_FENCE = Polygon(_FENCE, "wall"), Polygon(square(0.3, 0.06), "wall-top")

LOOKS = {
    "human": still(PIECES, *_HUMAN),
    **{kind: still(PIECES, *face, _PET_NUMBER) for kind, face in _FACES.items()},
    "fence": Look(THINGS, lambda pose: _OLD_FENCE, when_new="new fence"),
    "new fence": still(
        THINGS,
        Polygon(_FENCE, "#ffc53d", "wall"),
        Polygon(rotated(_cross(0.3, 0.07), 45), "outline"),
    ),
    "humans only": _region("#1fae6b", 0.17, oval(0, 0, 0.07)),
    "pets only": _region("#f2692e", 0.2, *_STRIPES),
    "humans and pets": _region("#9a6bf0", 0.17, _cross(0.2, 0.035)),
    "nobody inside": _region("#7d8796", 0.3),
    "foul": still(ALARMS, Polygon(ring(0.66, 0.55), "alarm"), Polygon(_cross(0.42, 0.06), "alarm")),
}
