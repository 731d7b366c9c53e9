"""Edits of the order of the directions, and of a turn."""

import re
from collections.abc import Iterator
from itertools import pairwise, permutations
from math import atan2
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import RARE, USUAL, Candidate, put
from tickfold.checker.languages.edits.variables import Variables, given
from tickfold.checker.languages.nodes import parts, text_of
from tickfold.checker.languages.outline import Statement

if TYPE_CHECKING:
    from tree_sitter import Node

_Table = tuple[list["Node"], Statement]
_WAY = re.compile(r"(?i)d|way|\w*dir\w*")


def directions(variables: Variables) -> Iterator[Candidate]:
    statements = variables.outline.statements
    tables = [(steps, s) for s in statements for node in s.nodes if (steps := _steps_in(node))]
    for table in tables:
        if table[0][0].type in nodes.TABLES:
            yield from _reordered(table)
    for rows, columns in pairwise(tables):
        apart = rows[0][-1].end_byte <= columns[0][0].start_byte
        if apart and len(rows[0]) == len(columns[0]) and columns[1].line - rows[1].line <= 2:
            yield from _reordered(rows, columns)
    for statement in statements:
        yield from _turned(statement, variables)
        yield from _mirrored(statement, variables)
        yield from _all_the_ways(statement, variables)


def _steps_in(node: "Node") -> list["Node"]:
    """Of a table of four or eight. One more at its front is for counting from 1."""
    entries = parts(node) if node.type in nodes.TABLES and "-1" in text_of(node) else []
    return entries[len(entries) % 2 :] if len(entries) in (4, 5, 8, 9) else []


def _reordered(*tables: _Table) -> Iterator[Candidate]:
    """Four go in any order. Eight go round, either way and from any of them."""
    count, places = len(tables[0][0]), [*dict.fromkeys(statement for _, statement in tables)]
    ring = sorted(range(count), key=lambda n: _angle([text_of(steps[n]) for steps, _ in tables]))
    rounds = [
        tuple(ring[(first + way * n) % count] for n in range(count))
        for first in range(count)
        for way in (1, -1)
    ]
    for order in permutations(range(count)) if count == 4 else rounds:
        pairs = (
            (old, steps[n]) for steps, _ in tables for old, n in zip(steps, order, strict=True)
        )
        edit = tuple(put(old, text_of(new)) for old, new in pairs if text_of(old) != text_of(new))
        if edit:
            yield Candidate(USUAL + 0.5, edit, places)


def _angle(step: list[str]) -> float:
    numbers = [*map(int, re.findall(r"-?\d+", " ".join(step)))]
    return atan2(*numbers) if len(numbers) == 2 else 0


def _turned(at: Statement, variables: Variables) -> Iterator[Candidate]:
    """A direction that is worked out from itself becomes its left, its right or its opposite."""
    for target, value in given(at):
        name = text_of(target)
        ways = variables.directions.get(name)
        if ways and name in text_of(value) and value.type in nodes.OPERATIONS:
            for step in 1, ways - 1, ways // 2:
                yield Candidate(USUAL - 0.5, (put(value, f"({name} + {step}) % {ways}"),), [at])
            yield Candidate(RARE - 1, (put(value, f"{name} ^ 1"),), [at])


def _all_the_ways(loop: Statement, variables: Variables) -> Iterator[Candidate]:
    """A loop over the directions goes up to some other number, such as the board's side."""
    test = nodes.field(loop.node, "condition") if loop.kind == "for_statement" else None
    if test and nodes.operator(test) == "<" and (bound := parts(test)[1]).type in nodes.NAMES:
        counter = text_of(parts(test)[0])
        if (ways := variables.directions.get(counter)) and f"[{counter}]" in text_of(loop.node):
            yield Candidate(USUAL, (put(bound, str(ways)),), [loop])


def _mirrored(at: Statement, variables: Variables) -> Iterator[Candidate]:
    """The input counts the first direction clockwise, and the function that gets it otherwise."""
    for value in (node for node in at.nodes if node.type not in nodes.OPERATIONS):
        function, name = variables.parameter_for(value) or (at.function, "")
        is_a_way = variables.directions.get(name) == 4 or _WAY.fullmatch(name)
        if function != at.function and is_a_way:
            yield Candidate(USUAL + 0.5, (put(value, f"(4 - {text_of(value)}) % 4"),), [at])
