"""Edits of how long a loop goes on."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import HUGE, RARE, USUAL, Candidate, put
from tickfold.checker.languages.edits.layout import Layout
from tickfold.checker.languages.nodes import kind_above, operator, parts, text_of
from tickfold.checker.languages.outline import Outline, Statement
from tickfold.checker.languages.syntax import Splice

if TYPE_CHECKING:
    from tree_sitter import Node

_LETTER = re.compile(r"""['"]([A-Z])['"]""")
_READ_A_LINE = ("input", "readline", "readLine", "nextLine")
_LABEL = "outer"


def loops(outline: Outline, layout: Layout) -> Iterator[Candidate]:
    for statement in outline.statements:
        if statement.kind == "for_statement":
            yield from _with_a_last_order(statement, outline, layout)
        if statement.kind == "while_statement" and outline.syntax.grammar in ("c", "cpp"):
            yield from _with_a_last_count(statement, outline)
        if outline.syntax.grammar == "java":
            yield from _left_together(statement, layout)


def _with_a_last_order(loop: Statement, outline: Outline, layout: Layout) -> Iterator[Candidate]:
    """A game that is played from timed orders must go on after them, until one far in future."""
    reading = [s for s in outline.statements if s.parent is loop and s.reads_input]
    letter, counted = _LETTER.search(outline.syntax.text), _counted(loop)
    if not (reading and letter and counted):
        return
    bound, test = counted
    more = f"{text_of(bound)} + 1"
    if layout.python and bound.type in nodes.CALLS:  # It must be read only once.
        more, test = f"(orders := {text_of(bound)}) + 1", test.replace(text_of(bound), "orders")
    if outline.syntax.grammar in ("c", "cpp"):
        last = [*_time_given(reading[0], test)]
    else:
        last = [*_order_given(reading, test, letter[1], layout)]
    if last:
        yield Candidate(USUAL, (put(bound, more), *last), [loop, *reading])


def _with_a_last_count(loop: Statement, outline: Outline) -> Iterator[Candidate]:
    """The same, for `while (count--)`."""
    reading = [s for s in outline.statements if s.parent is loop and s.reads_input]
    test = parts(nodes.field(loop.node, "condition") or loop.node)[-1]
    if reading and (count := re.fullmatch(r"(\w+)--", text_of(test))):
        last = _time_given(reading[0], f"{count[1]} >= 0")
        yield Candidate(USUAL, (put(test, f"{count[0]} >= 0"), *last), [loop, *reading])


def _time_given(reading: Statement, test: str) -> Iterator[Splice]:
    read = [parts(node)[-1] for node in reading.nodes if operator(node) in (">>", "&")]
    if time := text_of(min(read, key=lambda node: node.start_byte, default=None)):
        yield put(reading.node, f"if ({test}) {text_of(reading.node)} else {time} = {HUGE};")


def _order_given(
    reading: list[Statement], test: str, letter: str, layout: Layout
) -> Iterator[Splice]:
    lasts = dict.fromkeys(_READ_A_LINE, f'"{HUGE} {letter}"')
    lasts |= {"nextInt": str(HUGE), "next": f'"{letter}"'}
    form = "({1} if {0} else {2})" if layout.python else "({} ? {} : {})"
    for call in (node for s in reading for node in s.nodes if node.type in nodes.CALLS):
        if last := lasts.get(text_of(nodes.callee(call))):
            yield put(call, form.format(test, text_of(call), last))


def _counted(loop: Statement) -> tuple["Node", str] | None:
    """The bound of a loop that counts up, and the test that it has not been passed."""
    test, each = (nodes.field(loop.node, name) for name in ("condition", "right"))
    if test and operator(test) in ("<", "<="):
        return parts(test)[-1], text_of(test)
    if each and text_of(each).startswith("range(") and len(ends := nodes.arguments(each)) == 1:
        return ends[0], f"{text_of(nodes.field(loop.node, 'left'))} < {text_of(ends[0])}"
    return None


def _left_together(at: Statement, layout: Layout) -> Iterator[Candidate]:
    """In Java, a `break` that leaves the loop around its own too."""
    around = [statement for statement in at.enclosing if statement.kind in nodes.LOOPS]
    tested = at.parent and at.parent.kind in nodes.TESTS
    if len(around) < 2 or not tested or kind_above(outer := around[1].node) == "labeled_statement":
        return
    label, jump = Splice(outer.start_byte, outer.start_byte, f"{_LABEL}: "), f"break {_LABEL};"
    if text_of(at.node) == "break;":
        yield Candidate(USUAL, (label, put(at.node, jump)), [at])
    elif at.kind in nodes.ACTIONS and at.node.parent and parts(at.node.parent)[-1] == at.node:
        yield Candidate(RARE, (label, layout.after(at.node, jump)), [at])
