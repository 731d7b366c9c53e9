"""Drawings of the built-in games' pieces. Those that turn are drawn facing up."""

from dataclasses import replace

from tickfold.kit.shapes import (
    LABEL,
    TINT,
    Polygon,
    Shape,
    Text,
    box,
    mirrored,
    moved,
    oval,
    pair,
    path,
    rotated,
    symmetric,
)

WHITE, BLACK, _PINK = "#ffffff", "#1a1d24", "#f58fa8"
_EDGE = "outline"


def _eyes(x: float, y: float) -> tuple[Polygon, Polygon]:
    return pair(oval(x, y, 0.052), BLACK)


# fmt: off
SHARK = (
    Polygon(path(0, -.53, .075, -.48, .15, -.38, .21, -.23, .24, -.1,  # The nose and the throat,
                 .43, .12, .24, .06, .18, .19, .07, .32, .22, .47, 0, .41,  # a fin, the tail,
                 -.3, .5, -.07, .31, -.16, .2, -.22, .09,
                 -.47, .13, -.41, -.02, -.26, -.16,  # and the fin on its back.
                 -.22, -.29, -.15, -.41, -.07, -.49), TINT, "ink"),
    Polygon(path(.085, -.44, .04, -.38, .08, -.36, .05, -.3, .09, -.29, .08, -.23, .17, -.28,
                 .135, -.37), WHITE),
    Polygon(oval(-.075, -.33, .05), WHITE),
    Polygon(oval(-.075, -.342, .026), BLACK),
)
SNAKE = (
    Polygon(symmetric(.03, -.3, .03, -.52, .11, -.63, .06, -.65, 0, -.57), "alarm"),
    Polygon(symmetric(0, -.46, .14, -.44, .26, -.36, .35, -.22, .42, -.04, .44, .12, .4, .27,
                      .3, .38, .15, .44), TINT, "ink"),
    *pair(oval(.19, -.06, .13), WHITE),
    *pair(oval(.18, -.1, .07), BLACK),
)
HUMAN = (
    Polygon(box(-.42, -.17, .42, .48, .24), "#2a6fe0", _EDGE),
    Polygon(oval(0, -.31, .2), "#ffd2a6", _EDGE),
    Text(LABEL, 0, .19, .54, WHITE, room=.68),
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
APPLE = (
    Polygon(box(-.03, -.4, .03, -.1), "#6e4220"),
    *pair(oval(.1, .08, .26, .31), "#e0313f"),
    Polygon(moved(rotated(oval(0, 0, .14, .07), -30), .16, -.35), "#3aa655"),
    Polygon(oval(-.18, -.02, .05, .09), WHITE, opacity=.6),
)
# fmt: on

SHARK_MIRRORED = tuple(replace(part, points=mirrored(part.points)) for part in SHARK)
"""For facing left, where turning alone would leave it swimming on its back."""

_PET_NUMBER = Text(LABEL, 0.42, 0.42, 0.34, "ink", halo="board")
PETS: dict[str, tuple[Shape, ...]] = {
    kind: (*face, _PET_NUMBER)
    for kind, face in {
        "cow": _COW,
        "pig": _PIG,
        "rabbit": _RABBIT,
        "dog": _DOG,
        "cat": _CAT,
    }.items()
}
