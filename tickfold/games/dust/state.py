"""What Fine Dust shows, and what a program for it holds."""

from collections.abc import Iterator
from itertools import pairwise

from tickfold.core.frame import Mark
from tickfold.core.messages import N_
from tickfold.core.rules.dust import INPUT, World, loops
from tickfold.core.steps import CLOCKWISE, OFFSETS
from tickfold.kit.heat import HEAT, heat
from tickfold.kit.looks import THINGS, TRIM, Look, Pose, still
from tickfold.kit.shapes import WHITE, Polygon, Shape, oval, regular, square, symmetric, turned
from tickfold.kit.state import Part, State, numbers

_AIR = "#1f62d6"
_QUARTERS = {OFFSETS[way]: quarters for quarters, way in enumerate(CLOCKWISE)}
_FAN = Polygon(oval(0, 0, 0.38), WHITE), Polygon(regular(12, 0.33, 0.1), _AIR)


def _winds(world: World) -> Iterator[Mark]:
    for loop, end in zip(loops(world.board, world.purifier), world.purifier, strict=True):
        for cell, onward in pairwise((*loop, end)):
            way = _QUARTERS[onward.row - cell.row, onward.col - cell.col]
            yield Mark("wind", cell, f"{'^>v<'[way]}{world.dust[cell]}", level=way)


def _wind_look(pose: Pose) -> Iterator[Shape]:
    yield Polygon(square(0.5), _AIR, opacity=0.2)
    yield from turned(
        [Polygon(symmetric(0, -0.6, 0.19, -0.41), _AIR, WHITE)], CLOCKWISE[pose.level]
    )


STATE = State[World](
    INPUT,
    N_("P is the purifier; >7 is 7 of dust where the wind blows right"),
    Part(marks=lambda world: [Mark("purifier", cell, "P", "purifier") for cell in world.purifier]),
    Part(marks=_winds),
    numbers(
        N_("the dust"),
        lambda world: ((cell, n) for cell, n in world.dust.items() if cell not in world.purifier),
        heat("dust", most=1000),
        decisive=True,
    ),
    Part(plotted=(N_("dust"), lambda world: world.total)),
    looks={
        N_("dust"): HEAT,
        N_("wind"): Look(TRIM, _wind_look, N_("the way that dust is blown"), Pose(level=1)),
        N_("purifier"): still(THINGS, Polygon(square(0.5), _AIR), *_FAN),
    },
)
