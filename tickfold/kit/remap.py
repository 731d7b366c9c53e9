"""Rebuilds any world with its cells, directions or boards changed, wherever they stand in it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from pyrsistent import PMap, PVector, pmap, pvector

from tickfold.core.pieces import PieceTable

T = TypeVar("T")
Changes = Mapping[type, Callable[[Any], Any]]


class Lost(Exception):
    """A value has no counterpart. Whatever has it is left out of the nearest collection."""


def remapped(value: T, changes: Changes) -> T:
    """`changes` says what becomes of a value of each type."""
    rebuilt: Any = value
    if type(value) in changes:
        rebuilt = changes[type(value)](value)
    elif isinstance(value, PieceTable):
        rebuilt = PieceTable.of(value.kind, _kept(value, changes))
    elif is_dataclass(value) and not isinstance(value, type):
        parts = {f.name: remapped(getattr(value, f.name), changes) for f in fields(value)}
        rebuilt = replace(value, **parts)
    elif isinstance(value, tuple) and hasattr(value, "_make"):
        rebuilt = value._make([remapped(part, changes) for part in value])
    elif isinstance(value, tuple | frozenset):
        rebuilt = type(value)(_kept(value, changes))
    elif isinstance(value, PVector):
        rebuilt = pvector(_kept(value, changes))
    elif isinstance(value, PMap):
        pairs = (pair for pair in _kept(value.items(), changes) if len(pair) == 2)
        rebuilt = pmap(dict(pairs))
    result: T = rebuilt
    return result


def _kept(members: Iterable[Any], changes: Changes) -> Iterator[Any]:
    for member in members:
        with suppress(Lost):
            yield remapped(member, changes)
