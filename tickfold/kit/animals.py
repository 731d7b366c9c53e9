"""The looks of sharks, fish, snakes and what they meet. Those that turn are drawn facing up."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tickfold.core.messages import N_
from tickfold.events.grid import Way
from tickfold.kit.looks import ALARMS, GROUND, PIECES, STAGES, THINGS, TRIM, Look, Pose, still
from tickfold.kit.shapes import (
    BLACK,
    LABEL,
    LIFE,
    TINT,
    WHITE,
    Polygon,
    Shape,
    Text,
    box,
    mirrored,
    moved,
    oval,
    pair,
    path,
    regular,
    rotated,
    square,
    symmetric,
    turned,
)

# fmt: off
_SHARK = (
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
_SNAKE = (
    Polygon(symmetric(.03, -.3, .03, -.52, .11, -.63, .06, -.65, 0, -.57), "alarm"),
    Polygon(symmetric(0, -.46, .14, -.44, .26, -.36, .35, -.22, .42, -.04, .44, .12, .4, .27,
                      .3, .38, .15, .44), TINT, "ink"),
    *pair(oval(.19, -.06, .13), WHITE),
    *pair(oval(.18, -.1, .07), BLACK),
)
_FISH = (
    Polygon(symmetric(0, .2, .24, .5, 0, .43), TINT, "outline"),
    Polygon(oval(0, -.1, .29, .4), TINT, "outline"),
    *pair(oval(.11, -.35, .055), WHITE),
    *pair(oval(.11, -.36, .03), BLACK),
)
_APPLE = (
    Polygon(box(-.03, -.4, .03, -.1), "#6e4220"),
    *pair(oval(.1, .08, .26, .31), "#e0313f"),
    Polygon(moved(rotated(oval(0, 0, .14, .07), -30), .16, -.35), "#3aa655"),
    Polygon(oval(-.18, -.02, .05, .09), WHITE, opacity=.6),
)
# fmt: on

_SHARK_MIRRORED = tuple(replace(part, points=mirrored(part.points)) for part in _SHARK)
"""For facing left, where turning alone would leave it swimming on its back."""
_ROCK = path(-0.44, 0.2, -0.36, -0.22, -0.08, -0.43, 0.28, -0.34, 0.45, 0.04, 0.34, 0.4, -0.2, 0.43)
_ROCK_TOP = path(-0.36, -0.22, -0.08, -0.43, 0.28, -0.34, 0.16, 0.02, -0.18, 0.08)


def shark(
    facing: Way | None, scale: float = 1, colour: str = TINT, label: str = LABEL
) -> Iterator[Shape]:
    parts = _SHARK_MIRRORED if "left" in (facing or "") else _SHARK
    return _swimmer(parts, facing, scale, colour, label)


def fish(facing: Way | None, scale: float = 1, colour: str = TINT) -> Iterator[Shape]:
    return _swimmer(_FISH, facing, scale, colour, LABEL)


def _swimmer(
    parts: Iterable[Polygon], facing: Way | None, scale: float, colour: str, label: str
) -> Iterator[Shape]:
    """The label keeps its size, so that a small one can be read too."""
    for part in turned(parts, facing):
        points = tuple((x * scale, y * scale) for x, y in part.points)
        yield replace(part, points=points, fill=colour if part.fill == TINT else part.fill)
    yield Text(label, 0, 0, 0.36, WHITE, room=0.5, halo=colour, least=7)


def _body(pose: Pose) -> Iterator[Shape]:
    yield Polygon(oval(0, 0, 0.31), TINT)
    for link in pose.links:
        yield from turned([Polygon(box(-0.31, -0.52, 0.31, 0), TINT)], link)
    yield Polygon(regular(4, 0.15), WHITE, opacity=0.45)


def _crash(pose: Pose) -> Iterable[Shape]:
    ahead = -0.55 if pose.facing else 0
    burst = Polygon(moved(regular(16, 0.4, 0.22), 0, ahead), "alarm", WHITE)
    spark = Polygon(moved(regular(16, 0.2, 0.1), 0, ahead), "#ffd84d")
    return turned([burst, spark], pose.facing)


def _scenting_shark(pose: Pose) -> Iterator[Shape]:
    yield from shark(pose.facing, 0.92)
    if pose.level:
        life = str(pose.level)
        yield Text(life, 0.44, 0.33, 0.3, "ink", room=0.72, anchor=1, bold=False, halo="board")


def _scent(pose: Pose) -> Iterator[Shape]:
    strength = (pose.stage or STAGES) / STAGES
    yield Polygon(square(0.46, 0.12), TINT, opacity=0.07 + 0.23 * strength)
    if not pose.covered:
        yield Polygon(box(-0.36, 0.33, -0.36 + 0.72 * strength, 0.39), TINT)
        yield Text(LABEL, -0.36, -0.21, 0.33, "ink", room=0.72, anchor=0)
        if pose.stage:
            yield Text(LIFE, 0.37, 0.14, 0.31, "ink", room=0.72, anchor=1, bold=False)


_START = Polygon(oval(0, 0, 0.24), WHITE, "outline"), Text("S", 0, 0, 0.32, "outline")
LOOKS = {
    N_("shark"): Look(PIECES, _scenting_shark, N_("number and facing")),
    N_("scent"): Look(GROUND, _scent, N_("owner above, life below")),
    N_("snake"): Look(PIECES, lambda pose: turned(_SNAKE, pose.facing), tint=2),
    N_("body"): Look(THINGS, _body, tint=2, linked=True),
    N_("start"): still(TRIM, *_START),
    N_("crash"): Look(ALARMS, _crash, sample=Pose()),
    N_("obstacle"): still(THINGS, Polygon(_ROCK, "wall"), Polygon(_ROCK_TOP, "wall-top")),
    N_("apple"): still(THINGS, *_APPLE),
}
