"""Applies Fine Dust's events."""

from typing import assert_never

from tickfold.core.grid import Grid
from tickfold.core.messages import gettext
from tickfold.core.rules.dust import World
from tickfold.events.dust import DustSpread, DustSwallowed, Event, WindBlew
from tickfold.reducers.fold import changed


def apply(world: World, event: Event) -> World:
    match event:
        case DustSpread(rows):
            return changed(world, dust=Grid.of(rows))
        case DustSwallowed(cell):
            return changed(world, dust=world.dust.set(cell, 0))
        case WindBlew(cells, amounts):
            return changed(world, dust=world.dust.update(dict(zip(cells, amounts, strict=True))))
    assert_never(event)


def objection(world: World, event: Event) -> str | None:
    height, width = world.board.height, world.board.width
    match event:
        case DustSpread(rows) if list(map(len, rows)) != [width] * height:
            return gettext("expected {height} rows of {width} amounts", height=height, width=width)
        case DustSpread(rows) if min(map(min, rows)) < 0:
            return gettext("an amount is below 0")
        case WindBlew(_, amounts) if min(amounts, default=0) < 0:
            return gettext("an amount is below 0")
    return None
