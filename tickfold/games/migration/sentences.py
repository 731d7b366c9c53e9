"""Population Migration in words."""

from collections.abc import Iterator, Sequence

from tickfold.core.frame import Caption
from tickfold.core.messages import N_, gettext
from tickfold.core.rules.migration import World, border
from tickfold.core.text import place
from tickfold.events.migration import Event, UnionLevelled
from tickfold.games.migration.state import union_name

_FORMS = N_(
    "Union {name} forms, as {cell} and {other} differ by {gap}; "
    "its {size} countries share a total of {total}: {each} each."
)
_FORMS_LOSING = N_(
    "Union {name} forms, as {cell} and {other} differ by {gap}; "
    "its {size} countries share a total of {total}: {each} each, losing {lost}."
)
_FORMS_WRONGLY = N_(
    "Union {name} forms; its {size} countries share a total of {total}: {each} each."
)
_SHUT = N_("No border opens, as no neighbours differ by {low} to {high}; this day is not counted.")
_SHUT_EXACTLY = N_("No border opens, as no neighbours differ by {low}; this day is not counted.")


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    for number, event in enumerate(events):
        if isinstance(event, UnionLevelled):
            yield _forming(before, union_name(number), event)
        else:
            shut = _SHUT if before.low < before.high else _SHUT_EXACTLY
            yield Caption(gettext(shut, low=before.low, high=before.high), notable=True)


def _forming(world: World, name: str, union: UnionLevelled) -> Caption:
    cell, size, each = union.cells[0], len(union.cells), union.population
    lost, here, sentence = union.total - size * each, world.people[cell], _FORMS_WRONGLY
    facts = {"name": name, "size": size, "total": union.total, "each": each, "lost": lost}
    for other in world.board.neighbours(cell).values():
        if border(world)(here, there := world.people[other]):
            facts |= {"cell": place(cell), "other": place(other), "gap": abs(here - there)}
            sentence = _FORMS_LOSING if lost else _FORMS
            break
    return Caption(gettext(sentence, **facts), (f"union:{name}",), at=cell)
