"""Adult Shark in words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tickfold.core.frame import Caption
from tickfold.core.messages import N_, gettext
from tickfold.core.rules.shark import NOBODY, Shark, Wishes, World
from tickfold.core.steps import WAYS, ahead
from tickfold.core.text import place, worded
from tickfold.events.grid import Cell, Direction
from tickfold.events.shark import Event, MoveIntended, ScentExpired, ScentLaid, SharkEvicted

_MOVES = N_("Shark {shark} moves {way} to {cell}.")
_RETREATS = N_("Shark {shark} retreats {way} to its own scent at {cell}.")
_FIRST_FREE = N_("Facing {facing}, its list is {wishes}, and the first is free.")
_LIST = N_("Facing {facing}, its list is {wishes}.")
_LATER_FREE = N_("Before any scent expired, {findings}.")
_NONE_FREE = N_("Before any scent expired, none was free: {findings}.")
_EVICTED = N_("Shark {shark} is evicted by shark {by} at {cell}.")
_EXPIRES = N_("The scent of shark {shark} at {cell} expires.")
_SCENTS = N_("Shark {shark} scents {cell} with life {life}.")


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    sharks = {shark.number: shark for shark in before.sharks}
    for event in events:
        number, cell = event.shark, event.cell
        match event:
            case MoveIntended():
                shark = sharks[number]
                wishes = before.priorities[number - 1][WAYS.index(shark.facing)]
                exits, owners = before.scents.owners.around(shark.cell, wishes)
                around = tuple((way, owner) for (way, _), owner in zip(exits, owners, strict=True))
                yield _move(event, shark, wishes, around)
            case SharkEvicted(by=by):
                text = gettext(_EVICTED, shark=number, by=by, cell=place(cell))
                why = gettext("Of the sharks that meet, the lowest number stays.")
                yield Caption(text, (f"shark:{number}", f"shark:{by}"), True, why, cell)
            case ScentExpired():
                yield _scent(_EXPIRES, number, cell, 0)
            case ScentLaid():
                yield _scent(_SCENTS, number, cell, before.life)


@lru_cache(maxsize=2**14)  # Sharks retrace their paths.
def _scent(sentence: str, shark: int, cell: Cell, life: int) -> Caption:
    return Caption(gettext(sentence, shark=shark, cell=place(cell), life=life), at=cell)


@lru_cache(maxsize=2**14)
def _move(
    move: MoveIntended, shark: Shark, wishes: Wishes, around: tuple[tuple[Direction, int], ...]
) -> Caption:
    """`around` has the scent's owner for each way that stays on the board."""
    owners, number = dict(around), shark.number
    scents = {NOBODY: N_("{cell} had no scent"), number: N_("{cell} had its own scent")}

    def found(way: Direction) -> str:
        if way not in owners:
            return gettext("{way} was the edge", way=worded(way))
        finding = scents.get(owners[way], N_("{cell} had shark {owner}'s scent"))
        return gettext(finding, cell=place(ahead(shark.cell, way)), owner=owners[way])

    tried = wishes if move.retreat else wishes[: wishes.index(move.direction)]
    text = _RETREATS if move.retreat else _MOVES
    text = gettext(text, shark=number, way=worded(move.direction), cell=place(move.cell))
    why = gettext(
        _LIST if tried else _FIRST_FREE, facing=worded(shark.facing), wishes=worded(*wishes)
    )
    evidence = _NONE_FREE if move.retreat else _LATER_FREE
    evidence = gettext(evidence, findings=", ".join(map(found, tried))) if tried else ""
    passed = tuple(ahead(shark.cell, w) for w in tried if w in owners and w != move.direction)
    return Caption(text, (f"shark:{number}",), False, why, move.cell, passed, evidence)
