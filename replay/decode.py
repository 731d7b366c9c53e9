"""Turns a log's JSON objects back into events, checking every field."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, is_dataclass
from itertools import chain, groupby
from operator import attrgetter, itemgetter
from typing import Any, Generic, get_args, get_origin, get_type_hints

from tickfold.core.errors import TickfoldError
from tickfold.core.game import E
from tickfold.core.grid import Board
from tickfold.events.grid import Cell
from tickfold.replay.validate import Invalid, shown, validated

_Finder = Callable[[Iterable[Any]], Iterable[Cell]]
"""From some values of one type, the cells in them."""


class EventDecoder(Generic[E]):
    """Decodes one game's events, on one board."""

    def __init__(self, events: Iterable[type[E]], board: Board) -> None:
        self._kinds = {kind.__name__: _Kind[E](kind, board) for kind in events}

    def __call__(self, records: list[dict[str, Any]]) -> list[E]:
        """Events of one kind mostly stand together, and are far quicker to check together."""
        try:
            runs = [(name, list(run)) for name, run in groupby(records, itemgetter("type"))]
        except (KeyError, TypeError):
            raise Invalid("", 'an event has no "type"') from None
        events: list[E] = []
        for name, run in runs:
            if not isinstance(name, str) or name not in self._kinds:
                known = ", ".join(self._kinds)
                raise Invalid("", f"unknown event {shown(name)}; expected one of {known}")
            events += self._kinds[name].decode(run)
        return events


class _Kind(Generic[E]):
    def __init__(self, kind: Any, board: Board) -> None:
        self._name, self._board, self._many = kind.__name__, board, list[kind]
        self._fields = [field.name for field in fields(kind)]
        self._keys = {"type", *self._fields}
        self._finders = dict(_finders(kind))

    def decode(self, records: list[dict[str, Any]]) -> list[E]:
        if set().union(*records) != self._keys or min(map(len, records)) != len(self._keys):
            raise Invalid("", f"{self._name} should have the fields {', '.join(self._fields)}")
        try:
            events: list[E] = validated(records, self._many)
        except Invalid as error:
            field = error.field.partition("]")[2]
            raise Invalid("", f"{self._name}{field}: {error.problem}") from None
        except TypeError as error:
            raise TickfoldError(
                f"{self._name} has a field that a log cannot hold: {error}"
            ) from None
        height, width = self._board.height, self._board.width
        for field, cells_in in self._finders.items():
            for row, col in cells_in(map(attrgetter(field), events)):
                if not (0 <= row < height and 0 <= col < width):
                    problem = f"cell [{row}, {col}] is off the board of {height} by {width}"
                    raise Invalid("", f"{self._name}.{field}: {problem}")
        return events


def _finders(kind: Any) -> Iterator[tuple[str, _Finder]]:
    """The fields of a dataclass that hold cells."""
    for name, hint in get_type_hints(kind).items():
        if finder := _finder(hint):
            yield name, finder


def _finder(hint: Any) -> _Finder | None:
    if hint is Cell:
        return iter
    if is_dataclass(hint):
        inside = list(_finders(hint))
        return lambda values: [
            cell
            for value in values
            for name, find in inside
            for cell in find([getattr(value, name)])
        ]
    find = next(filter(None, map(_finder, get_args(hint))), None)
    if find and get_origin(hint) is tuple:
        return lambda values: find(chain.from_iterable(values))
    return find and (lambda values: find(value for value in values if value is not None))
