"""Events as JSON objects: a `type` name and named fields. And the digest of a world."""

import hashlib
from collections.abc import Iterable, Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any

import orjson

from tickfold.core.errors import TickfoldError
from tickfold.core.game import E, Game, W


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
    records: list[dict[str, Any]] = []
    kind: Any = None
    for event in events:
        if type(event) is not kind:
            kind = type(event)
            name, attributes = _layout(kind)
        record = {"type": name}
        for attribute in attributes:
            record[attribute] = getattr(event, attribute)
        records.append(record)
    try:
        return orjson.dumps(records, default=tuple)  # It needs telling that a `Cell` is a tuple.
    except orjson.JSONEncodeError as error:
        raise TickfoldError(f"an event has a value that a log cannot hold: {error}") from None


@cache
def _layout(kind: Any) -> tuple[str, list[str]]:
    return kind.__name__, [field.name for field in fields(kind)]


def digest(game: Game[W, E], world: W) -> str:
    return "sha256:" + hashlib.sha256(orjson.dumps(_plain(game.snapshot(world)))).hexdigest()
