"""Edits for a program that lets 0 stand for two things."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import HUGE, USUAL, Candidate, put
from tickfold.checker.languages.edits.variables import cells_in, given
from tickfold.checker.languages.nodes import operator, parts, text_of
from tickfold.checker.languages.outline import Outline, Statement

if TYPE_CHECKING:
    from tree_sitter import Node

_ONE_FARTHER = re.compile(r"(\w+)\[[^=]+\] *= *\1\[.+\] *\+ *1\b")


def markers(outline: Outline) -> Iterator[Candidate]:
    yield from _unreached(outline)
    yield from _numbered_from_one(outline)


def _unreached(outline: Outline) -> Iterator[Candidate]:
    """On a board of distances, 0 is both the start and a cell that the search has not reached."""
    boards = {found[1] for s in outline.statements if (found := _ONE_FARTHER.match(s.text))}
    for board in sorted(boards):
        zeros = {}
        for at in outline.statements:
            tests = (parts(node) for node in at.nodes if operator(node) in ("==", "!="))
            cleared = given(at) if at.loop and any(cells_in(at)) else ()
            for entry, value, *_ in *tests, *cleared:
                if text_of(entry).startswith(f"{board}[") and text_of(value) == "0":
                    zeros[value] = at
        for marker in (str(HUGE), "-1") if len(zeros) > 1 else ():
            edit = tuple(sorted(put(zero, marker) for zero in zeros))
            yield Candidate(USUAL - 0.5, edit, [*dict.fromkeys(zeros.values())])


def _numbered_from_one(outline: Outline) -> Iterator[Candidate]:
    """Cells are numbered from 1, so the last of each row gives a remainder of 0."""
    groups = defaultdict[tuple[str, ...], dict["Node", Statement]](dict)
    for at in outline.statements:
        for node in (node for node in at.nodes if operator(node) in ("/", "//", "%")):
            loose = node.parent and operator(node.parent) in ("", "=", "+")  # It needs no brackets.
            if loose and {part.type for part in parts(node)} <= nodes.NAMES:
                groups[tuple(map(text_of, parts(node)))][node] = at
    for (number, side), divisions in groups.items():
        if len({operator(node) == "%" for node in divisions}) == 2:
            signs = ((node, operator(node)) for node in divisions)
            edit = (put(n, f"({number} - 1) {s} {side}{' + 1' * (s == '%')}") for n, s in signs)
            yield Candidate(USUAL, tuple(edit), [*dict.fromkeys(divisions.values())])
