"""Edits of tables, and of the order in which things are sorted or gone through."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import (
    COMMON,
    RARE,
    USUAL,
    Candidate,
    Change,
    evident,
    put,
    put_within,
)
from tickfold.checker.languages.edits.variables import Variables
from tickfold.checker.languages.nodes import kind_above, operator, parts, text_of
from tickfold.checker.languages.outline import Statement
from tickfold.checker.languages.syntax import Splice, walk

if TYPE_CHECKING:
    from tree_sitter import Node

_NUMBER = re.compile(r"-?\d*\.?\d+")
_MOST_VALUES = 8
_SORTS = re.compile(r"lambda|->.*-|sort|heappush|compare|Comparator|operator")
_AT_THE_FRONT = {
    "append": ("insert", "0, "),
    "add": ("add", "0, "),
    "offer": ("add", "0, "),
    "push_back": ("insert", "{}.begin(), "),
}
_RANGES = [
    (r"range\((?:0, *)?([\w.]+)\)", r"range(1, \1 + 1)"),
    (r"range\(1, *([\w.]+) *\+ *1\)", r"range(\1)"),
    (r"(\w+)( *= *)0(; *\1 *)<(?!=)", r"\1\g<2>1\3<="),
    (r"(\w+)( *= *)1(; *\1 *)<=", r"\1\g<2>0\3<"),
    (r"(\w+) *= *(\w+); *\1 *<(?!=) *([^;&|]+);[ +]*\1[ +]*", r"\1 = \3 - 1; \1 >= \2; \1--"),
    (r"(\w+) *= *(\w+); *\1 *<= *([^;&|]+);[ +]*\1[ +]*", r"\1 = \3; \1 >= \2; \1--"),
]
"""A loop counts from 1 instead of 0, or the other way round, or goes backwards."""
_SMEARS = re.compile(r"\Afor *\(\D*?(\w+) *=.*\s*\{?\s*(\S+)\[\1\](\S*) *= *\2\[\1 *- *1\]\3;")
"""Each entry gets the one before it, which has just been overwritten."""


def orders(statement: Statement, variables: Variables) -> Iterator[Candidate]:
    yield from _to_the_front(statement, variables)
    sorts = _SORTS.search(f"{statement.function} {statement.text}")
    for node in statement.nodes:
        for cost, text in *_entry(node), *(_sorted_otherwise(node) if sorts else ()):
            yield Candidate(cost, (put(node, text),), [statement])
    for pattern, other in _RANGES if statement.kind == "for_statement" else ():
        head = text_of(statement.node).partition("\n")[0]
        if found := re.search(pattern, head):
            text = re.sub(r"(- ?)1 - 1\b", r"\g<1>2", found.expand(other))
            edit = (put_within(statement.node, found.span(), text),)
            yield Candidate(RARE if "--" in other else USUAL, edit, [statement])
            if "--" in other and _SMEARS.search(text_of(statement.node)):
                yield evident(edit, [statement])


def _to_the_front(statement: Statement, variables: Variables) -> Iterator[Candidate]:
    """An entry joins a list at its other end."""
    call = statement.nodes[0]
    if call.type not in nodes.CALLS or not (listed := nodes.receiver(call)):
        return
    name, given = nodes.callee(call), nodes.field(call, "arguments")
    if not (name and given and (front := _AT_THE_FRONT.get(text_of(name)))):
        return
    declarations = (variables.writers[variable][0] for variable in sorted(statement.alters))
    queue = next((n for s in declarations for n in s.nodes if text_of(n) == "Queue"), None)
    if queue:
        edit = put(queue, "java.util.Deque"), put(name, "addFirst")
    else:
        start = given.start_byte + 1
        edit = put(name, front[0]), Splice(start, start, front[1].format(text_of(listed)))
    yield Candidate(RARE - 0.5, tuple(sorted(edit)), [statement])


def _entry(node: "Node") -> Iterator[Change]:
    """A number in a table becomes another of that table, or changes its sign."""
    text, table = text_of(node), node
    while table.parent and table.parent.type in nodes.TABLES:
        table = table.parent
    if table != node and _NUMBER.fullmatch(text):
        values = {text_of(n) for n in walk(table) if _NUMBER.fullmatch(text_of(n))}
        alike = {value for value in values if ("." in value) == ("." in text)} - {text}
        yield from ((USUAL, value) for value in sorted(alike) if len(alike) <= _MOST_VALUES)
        if "." in text:
            yield from ((USUAL + 1, f"{float(text) * times:g}") for times in (10, 0.1))


def _sorted_otherwise(node: "Node") -> Iterator[Change]:
    text, listed = text_of(node), parts(node)
    is_key = kind_above(node) in ("tuple", "list", "lambda")
    if is_key and node.type in nodes.SUBSCRIPTS | nodes.NAMES | nodes.MEMBERS:
        yield COMMON + 0.5, f"-{text}"
    if operator(node) == "-" and len(listed) == 2:
        yield COMMON, f"{text_of(listed[1])} - {text_of(listed[0])}"
    if (
        node.type == "lambda"
        and listed
        and (body := listed[-1]).type in nodes.TABLES | nodes.SUBSCRIPTS
    ):
        keys = [*map(text_of, parts(body) if body.type in nodes.TABLES else [body])]
        for more in (f"{text_of(listed[0])}[{n}]" for n in range(4)):
            for at in range(len(keys) + 1) if more not in text else ():
                for cost, key in (USUAL, more), (RARE, f"-{more}"):
                    longer = ", ".join([*keys[:at], key, *keys[at:]])
                    yield cost, f"lambda {text_of(listed[0])}: ({longer})"
    if node.type == "call" and text_of(nodes.callee(node)) in ("sort", "sorted"):
        comma = ", " if nodes.arguments(node) else ""
        yield from [] if "reverse" in text else [(USUAL, f"{text[:-1]}{comma}reverse=True)")]
