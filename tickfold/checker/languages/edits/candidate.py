"""An edit that may mend a program, and how unusual it is."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tickfold.checker.languages.nodes import text_of
from tickfold.checker.languages.outline import Statement
from tickfold.checker.languages.syntax import Edit, Splice

if TYPE_CHECKING:
    from tree_sitter import Node

COMMON, USUAL, RARE, VERY_RARE = 1.0, 2.5, 4.0, 5.5
"""Costs. Each is about a fifth as likely to be the mend as the one before, edit for edit."""
NEW = 4.8
"""The least cost of code that the program has nowhere."""
HUGE = 1_000_000
"""More than any distance or number of ticks."""

Change = tuple[float, str]
"""A cost, and some text to put in."""

_NOTHING = ("", "pass", "{}")
_WORD = re.compile(r"[^\W\d]\w*|\d{7,}")


class Candidate(NamedTuple):
    cost: float
    edit: Edit
    places: Sequence[Statement]
    """The statements that it changes, or beside which it puts a new one."""
    evident: bool = False
    """What it changes is a fault wherever it makes a difference, whatever else is wrong."""

    def clashes_with(self, other: "Candidate") -> bool:
        """Of two edits in one statement, one must be a usual one."""
        together = not {*self.places}.isdisjoint(other.places)
        return touches(self.edit, other.edit) or (together and min(self.cost, other.cost) > USUAL)

    @property
    def drops(self) -> bool:
        (start, end, text), *more = self.edit
        return not more and (start, end) == self.places[0].node.byte_range and text in _NOTHING

    def may_idle(self, statement: Statement) -> bool:
        """Another name or a huge limit may only keep a statement from doing anything."""
        words = (start < end and _WORD.fullmatch(text) for start, end, text in self.edit)
        return self.places == [statement] and all(words)


def evident(edit: Edit, places: Sequence[Statement]) -> Candidate:
    return Candidate(COMMON - 1, edit, places, evident=True)


def touches(one: Edit, other: Edit) -> bool:
    return any(a.start <= b.end and b.start <= a.end for a in one for b in other)


def put(node: "Node", text: str) -> Splice:
    return Splice(node.start_byte, node.end_byte, text)


def put_within(node: "Node", span: tuple[int, int], text: str) -> Splice:
    """The span counts the characters of its text."""
    start, end = (node.start_byte + len(text_of(node)[:n].encode()) for n in span)
    return Splice(start, end, text)


def grown(node: "Node", text: str) -> Splice:
    """As `put`, but what it only adds at the end leaves the rest open to another edit."""
    rest = text.removeprefix(text_of(node))
    return Splice(node.end_byte, node.end_byte, rest) if rest[:1] == " " else put(node, text)
