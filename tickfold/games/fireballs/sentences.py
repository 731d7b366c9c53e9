"""Fireballs in words."""

from collections.abc import Iterator, Sequence

from tickfold.core.frame import Caption
from tickfold.core.messages import N_, gettext, ngettext
from tickfold.core.rules.fireballs import DIAGONAL, Fireball, World
from tickfold.core.steps import OFFSETS
from tickfold.core.text import place, worded
from tickfold.events.fireballs import Event, FireballsBurst, FireballsFlew
from tickfold.events.grid import Cell
from tickfold.kit.telling import listed

_BURST = N_("Fireballs {fused} fuse at {cell} with mass {mass}, and burst into {pieces}.")
_VANISH = N_(
    "Fireballs {fused} fuse at {cell} with mass {mass}, and vanish: a fifth of it is under 1."
)
_MIXED = N_(
    "Each has mass {mass} (a fifth) and speed {speed} (the mean); "
    "these head diagonally, as the old directions mix odd and even."
)
_ALIKE = N_(
    "Each has mass {mass} (a fifth) and speed {speed} (the mean); "
    "these head straight, as the old directions are all odd or all even."
)


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    if not (balls := before.fireballs.by_name()):
        yield Caption(gettext("No fireball is left."))
    for event in events:
        if isinstance(event, FireballsFlew):
            yield from map(_flight, balls.values(), event.cells)
            continue
        fused, sentence, why, pieces = event.fireballs, _VANISH, "", tuple[int, ...]()
        if isinstance(event, FireballsBurst):
            sentence, pieces = _BURST, event.pieces
            why = _MIXED if event.headings == DIAGONAL else _ALIKE
            why = gettext(why, mass=event.mass, speed=event.speed)
        mass, cell = sum(balls[number].mass for number in fused), place(event.cell)
        text = gettext(sentence, fused=listed(fused), cell=cell, mass=mass, pieces=listed(pieces))
        yield Caption(text, tuple(f"fireball:{n}" for n in fused + pieces), True, why, event.cell)


def _flight(ball: Fireball, cell: Cell) -> Caption:
    (number, start, mass, speed, way), (down, right) = ball, OFFSETS[ball.heading]
    facts = {"number": number, "mass": mass, "way": worded(way)}
    facts |= {"start": place(start), "cell": place(cell)}
    if cell == (start.row + down * speed, start.col + right * speed):
        text = ngettext(
            "Fireball {number} of mass {mass} flies {count} cell {way} from {start} to {cell}.",
            "Fireball {number} of mass {mass} flies {count} cells {way} from {start} to {cell}.",
            speed,
            **facts,
        )
    else:
        text = ngettext(
            "Fireball {number} of mass {mass} flies {count} cell {way} from {start} to {cell}, "
            "as opposite edges are joined.",
            "Fireball {number} of mass {mass} flies {count} cells {way} from {start} to {cell}, "
            "as opposite edges are joined.",
            speed,
            **facts,
        )
    return Caption(text, (f"fireball:{number}",))
