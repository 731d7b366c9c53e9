"""Edits of a function that says which of two things comes first, in C++ or Java."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import COMMON, USUAL, Candidate, put
from tickfold.checker.languages.edits.layout import Layout, in_block
from tickfold.checker.languages.edits.variables import Variables
from tickfold.checker.languages.nodes import operator, parts, text_of
from tickfold.checker.languages.outline import Statement
from tickfold.checker.languages.syntax import ancestors

if TYPE_CHECKING:
    from tree_sitter import Node

_KEY = re.compile(r"([^\W\d]\w*)(\.\w+|\[\d\])")
_COMPARES = {"-", "<", ">", "==", "!="}
_HOMES = {*nodes.FUNCTIONS, "lambda_expression"}


def comparisons(variables: Variables, layout: Layout) -> Iterator[Candidate]:
    functions: dict[Node | None, list[tuple[Statement, Node]]] = {}
    for statement in () if layout.python else variables.outline.statements:
        for node in statement.nodes:
            if operator(node) in _COMPARES and len(_keys(node)) == 2:
                home = next((one for one in ancestors(node) if one.type in _HOMES), None)
                functions.setdefault(home, []).append((statement, node))
    for function, found in functions.items():
        keys = [key for _, node in found for key in _keys(node)]
        things, used = ([*dict.fromkeys(key[n] for key in keys)] for n in (0, 1))
        if function and len(things) == 2 and any(s.kind == "return_statement" for s, _ in found):
            yield from _like_with_like(found, things, used)
            own = [s for s in variables.outline.statements if function in ancestors(s.node)]
            fellows = variables.fellows.get(used[0][1:], [])
            every = [f".{name}" for name in fellows] or ["[0]", "[1]", "[2]"]
            unused = [key for key in every if key not in used]
            yield from _with_another_key(own, things, unused, variables, layout)


def _keys(node: "Node") -> list[tuple[str, str]]:
    """Such as `a` and `.x`, for each side that is a part of a thing."""
    sides = (_KEY.fullmatch(text_of(side)) for side in parts(node))
    return [(side[1], side[2]) for side in sides if side]


def _like_with_like(
    found: list[tuple[Statement, "Node"]], things: list[str], keys: list[str]
) -> Iterator[Candidate]:
    """`a.x - a.y` becomes `a.x - b.x`."""
    for statement, node in found:
        (one, key), (other, other_key) = _keys(node)
        for new in keys if one == other or key != other_key else ():
            for a, b in things, things[::-1]:
                text = f"{a}{new} {operator(node)} {b}{new}"
                yield Candidate(COMMON - 1, (put(node, text),), [statement])


def _with_another_key(
    own: list[Statement], things: list[str], keys: list[str], variables: Variables, layout: Layout
) -> Iterator[Candidate]:
    """It decides first of all, or just before a `return`."""
    sign = "-" if variables.outline.syntax.grammar == "java" else "<"
    for at in (
        s for s in own if s is own[0] or (s.kind == "return_statement" and in_block(s.node))
    ):
        for key in keys:
            for a, b in things, things[::-1]:
                text = f"if ({a}{key} != {b}{key}) return {a}{key} {sign} {b}{key};"
                yield Candidate(USUAL, (layout.before(at.node, text),), [at])
