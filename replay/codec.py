"""Events as JSON objects: a `type` name and named fields. Decoding checks every field."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Generic, Union, get_args, get_origin, get_type_hints

import orjson

from tickfold.core.errors import TickfoldError, excerpt
from tickfold.core.game import E, Game, W
from tickfold.events.grid import Cell

_Decode = Callable[[Any], Any]
_PLAIN = {int: "a whole number", bool: "true or false", str: "a string", float: "a number"}


class DecodeError(Exception):
    """Some JSON is not the event that it should be."""


def _plain(value: Any) -> object:
    """Any immutable value as JSON's types, in an order that does not depend on hashes."""
    if value is None or isinstance(value, str | float | Enum):
        return value
    if isinstance(value, int):
        return value if -(2**63) <= value < 2**64 else hex(value)
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, dict) and all(type(key) is str for key in value):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, Mapping | Set):
        members = value.items() if isinstance(value, Mapping) else value
        return sorted(map(_plain, members), key=orjson.dumps)
    if isinstance(value, Iterable):
        return [_plain(item) for item in value]
    raise TickfoldError(
        f"cannot take the digest of a {type(value).__name__}; give the game a `snapshot` without it"
    )


def events_to_json(events: Iterable[Any]) -> bytes:
    records = [_recorder(event.__class__)(event) for event in events]
    try:
        return orjson.dumps(records, default=tuple)  # It needs telling that a `Cell` is a tuple.
    except orjson.JSONEncodeError as error:
        raise TickfoldError(f"an event has a value that a log cannot hold: {error}") from None


@cache
def _recorder(kind: Any) -> Any:
    """Makes an event a dict. Compiled, as a dataclass's methods are, it takes half the time."""
    items = "".join(f", {field.name!r}: event.{field.name}" for field in fields(kind))
    return eval(f"lambda event: {{'type': {kind.__name__!r}{items}}}")


def digest(game: Game[W, E], world: W) -> str:
    return "sha256:" + hashlib.sha256(orjson.dumps(_plain(game.snapshot(world)))).hexdigest()


def shown(value: object) -> str:
    """Some decoded JSON, fit for a message."""
    return excerpt(value) if isinstance(value, str) else excerpt(repr(value))[1:-1]


class EventDecoder(Generic[E]):
    """Decodes one game's events, on a board of one size."""

    def __init__(self, events: Iterable[type[E]], height: int, width: int) -> None:
        self._height, self._width = height, width
        self._kinds = {kind.__name__: self._for_record(kind) for kind in events}

    def __call__(self, data: object) -> E:
        if not isinstance(data, dict) or not isinstance(name := data.pop("type", None), str):
            raise DecodeError('an event has no "type"')
        if name not in self._kinds:
            known = ", ".join(self._kinds)
            raise DecodeError(f"unknown event {excerpt(name)}; expected one of {known}")
        event: E = self._kinds[name](data)
        return event

    def _for_record(self, kind: Any) -> _Decode:
        hints = get_type_hints(kind)
        decoders = {field.name: self._for_type(hints[field.name]) for field in fields(kind)}

        def decode(data: Any) -> Any:
            if not isinstance(data, dict) or data.keys() != decoders.keys():
                raise DecodeError(f"{kind.__name__} should have the fields {', '.join(decoders)}")
            try:
                for name, decoder in decoders.items():
                    data[name] = decoder(data[name])
            except DecodeError as error:
                raise DecodeError(f"{kind.__name__}.{name}: {error}") from None
            return kind(**data)

        return decode

    def _for_type(self, hint: Any) -> _Decode:
        origin, args = get_origin(hint), get_args(hint)
        if hint is Cell:
            return self._cell
        if hint in _PLAIN:
            types = (float, int) if hint is float else (hint,)
            return lambda value: value if type(value) in types else _refuse(value, _PLAIN[hint])
        if isinstance(hint, type) and issubclass(hint, Enum):
            return _for_enum(hint)
        if is_dataclass(hint):
            return self._for_record(hint)
        if origin in (Union, UnionType) and len(args) == 2 and args[1] is NoneType:
            some = self._for_type(args[0])
            return lambda value: None if value is None else some(value)
        if origin is tuple and args[1:] == (...,):
            each = self._for_type(args[0])
            return lambda value: (
                tuple(map(each, value)) if type(value) is list else _refuse(value, "a list")
            )
        raise TickfoldError(f"an event has a field of type {hint}, which a log cannot hold")

    def _cell(self, value: Any) -> Cell:
        if (
            type(value) is not list
            or len(value) != 2
            or not type(value[0]) is type(value[1]) is int
        ):
            _refuse(value, "[row, column]")
        if not (0 <= value[0] < self._height and 0 <= value[1] < self._width):
            raise DecodeError(f"cell {value} is off the board of {self._height} by {self._width}")
        return Cell(*value)


def _for_enum(kind: type[Enum]) -> _Decode:
    members = {member.value: member for member in kind}
    expected = "one of " + ", ".join(map(str, members))
    return lambda value: (
        members[value]
        if type(value) in (str, int) and value in members
        else _refuse(value, expected)
    )


def _refuse(value: object, expected: str) -> None:
    raise DecodeError(f"found {shown(value)}; expected {expected}")
