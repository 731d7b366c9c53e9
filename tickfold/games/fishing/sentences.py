"""Fishing King in words."""

from collections.abc import Iterator, Sequence

from tickfold.core.frame import Caption
from tickfold.core.messages import N_, gettext, ngettext
from tickfold.core.rules.fishing import Shark, World
from tickfold.core.steps import distance
from tickfold.core.text import place, worded
from tickfold.events.fishing import Event, SharkCaught, SharkEaten, SharksSwam
from tickfold.events.grid import Cell, Direction

_MISSES = N_("The angler steps to column {col}, which has no shark.")
_CAUGHT = N_("Shark {size} is caught at {cell}: none is above it.")
_EATEN = N_("Shark {size} is eaten at {cell} by shark {by}, the largest there.")


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    if not any(isinstance(event, SharkCaught) for event in events):
        yield Caption(gettext(_MISSES, col=after.time))
    for event in events:
        match event:
            case SharkCaught(size, cell):
                text = gettext(_CAUGHT, size=size, cell=place(cell))
                yield Caption(text, (f"shark:{size}",), notable=True, at=cell)
            case SharksSwam(sizes, cells, facings):
                sharks = before.sharks.by_name()
                yield from map(_swim, [sharks[size] for size in sizes], cells, facings)
            case SharkEaten(size, by, cell):
                text = gettext(_EATEN, size=size, cell=place(cell), by=by)
                yield Caption(text, (f"shark:{size}", f"shark:{by}"), notable=True, at=cell)


def _swim(shark: Shark, cell: Cell, facing: Direction) -> Caption:
    size, start, speed, way = shark
    facts = {"size": size, "start": place(start), "cell": place(cell)}
    facts |= {"way": worded(way), "facing": worded(facing)}
    if distance(start, cell) == speed and facing == way:
        text = ngettext(
            "Shark {size} swims {count} step from {start}, at first {way}, to {cell} "
            "facing {facing}.",
            "Shark {size} swims {count} steps from {start}, at first {way}, to {cell} "
            "facing {facing}.",
            speed,
            **facts,
        )
    else:
        text = ngettext(
            "Shark {size} swims {count} step from {start}, at first {way}, to {cell} "
            "facing {facing}: it turns back at each wall.",
            "Shark {size} swims {count} steps from {start}, at first {way}, to {cell} "
            "facing {facing}: it turns back at each wall.",
            speed,
            **facts,
        )
    return Caption(text, (f"shark:{size}",))
