"""Turns a log's JSON objects back into events, checking every field."""

import reprlib
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from functools import reduce
from itertools import chain, groupby
from operator import attrgetter, or_
from types import GenericAlias
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

import msgspec

from tickfold.core.errors import DamagedLogError, TickfoldError, excerpt
from tickfold.core.game import E
from tickfold.core.grid import Board
from tickfold.core.messages import N_, gettext
from tickfold.events.grid import Cell

T = TypeVar("T")
_Finder = Callable[[Iterable[Any]], Iterable[Cell]]
"""From some values of one type, the cells in them."""


def validated(data: object, kind: type[T]) -> T:
    """Decoded JSON as a typed value. msgspec says which field is wrong, and how."""
    try:
        return msgspec.convert(data, kind, from_attributes=True)
    except msgspec.ValidationError as error:
        raise DamagedLogError(excerpt(str(error), 200)[1:-1]) from None


def shown(value: object) -> str:
    """Some decoded JSON, fit for a message."""
    return excerpt(value) if isinstance(value, str) else excerpt(reprlib.repr(value))[1:-1]


class EventDecoder(Generic[E]):
    """Decodes one game's events, on one board.

    Events are plain dataclasses, and msgspec tags only its own structs. So each kind of event
    has a struct with the same name and fields, and a tick is a list of their union.
    """

    def __init__(self, kinds: Iterable[type[E]], board: Board) -> None:
        self._board = board
        self._kinds: dict[Any, Any] = {_struct_like(k): GenericAlias(list, k) for k in kinds}
        self._finders = {struct: _finders(struct) for struct in self._kinds}
        union: Any = reduce(or_, self._kinds)
        self._tick: Any = msgspec.defstruct("Tick", [("events", list[union])])

    def __call__(self, records: list[Any]) -> list[E]:
        try:
            structs = validated({"events": records}, self._tick).events
        except DamagedLogError:
            self._check_names(records)
            raise
        except TypeError as error:
            raise TickfoldError(f"an event has a field that a log cannot hold: {error}") from None
        events: list[E] = []
        for struct, run in groupby(structs, type):  # Far quicker than one event at a time.
            events += (alike := validated(list(run), self._kinds[struct]))
            for field, cells_in in self._finders[struct].items():
                cells = cells_in(map(attrgetter(field), alike))
                self._check_cells(f"{struct.__name__}.{field}", cells)
        return events

    def _check_names(self, records: list[Any]) -> None:
        known = [struct.__name__ for struct in self._kinds]
        for record in records:
            if isinstance(record, dict) and (name := record.get("type", known[0])) not in known:
                problem = N_("unknown event {name}; expected one of {known}")
                raise DamagedLogError(problem, name=shown(name), known=", ".join(known))

    def _check_cells(self, field: str, cells: Iterable[Cell]) -> None:
        height, width = self._board.height, self._board.width
        for row, col in cells:
            if not (0 <= row < height and 0 <= col < width):
                problem = N_("cell [{row}, {col}] is off the board of {height} by {width}")
                problem = gettext(problem, row=row, col=col, height=height, width=width)
                raise DamagedLogError(f"{field}: {problem}")


def _struct_like(kind: Any) -> Any:
    hints = get_type_hints(kind)
    typed = [(field.name, hints[field.name]) for field in fields(kind)]
    return msgspec.defstruct(kind.__name__, typed, tag=True, forbid_unknown_fields=True, gc=False)


def _finders(kind: Any) -> dict[str, _Finder]:
    """The fields of a dataclass that hold cells."""
    return {name: find for name, hint in get_type_hints(kind).items() if (find := _finder(hint))}


def _finder(hint: Any) -> _Finder | None:
    if hint is Cell:
        return iter
    if is_dataclass(hint):
        inside = _finders(hint).items()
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
