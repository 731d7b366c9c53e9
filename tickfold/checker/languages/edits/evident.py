"""Mends of code that is hardly ever meant as it is written."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import Candidate, evident, put, put_within
from tickfold.checker.languages.edits.layout import Layout
from tickfold.checker.languages.edits.variables import Variables, assignment
from tickfold.checker.languages.nodes import is_test, kind_above, operator, parts, text_of
from tickfold.checker.languages.outline import Statement
from tickfold.checker.languages.syntax import Splice

if TYPE_CHECKING:
    from tree_sitter import Node

_MARKS = ("true", "True", "1")
_MADE_POSITIVE = re.compile(r"% *(\w+)[ )]*\+ *\1\)?$")
_OF_NUMBERS = re.compile(r"(int|long|bool)\b")
_NO_COMMA = re.compile(r"(-?\d+)\s+(-\d+)")
_LABEL = re.compile(
    r"""(?<=["'])[^\W\d][\w ]*[:= ]+(?=[%{])|(["'])[^\W\d][\w :=]*\1 *(?:<<|[,+]) *"""
)
_SHRINKING = re.compile(
    r"for *\( *int (\w+) *= *(0; *\1 *< *(\w+)\.size\(\)) *;(?s:.*)\b\3\.(pop|poll|remove)\w*\(\)"
)


def evident_faults(
    statements: list[Statement], variables: Variables, layout: Layout
) -> Iterator[Candidate]:
    for at in statements:
        for node in at.nodes:
            mends = (
                *_mistyped(node),
                *_of_percent(node),
                *(() if layout.python else _below_zero(node)),
            )
            for splice in *mends, *_overshot(node, at, variables):
                yield evident((splice,), [at])
        yield from _with_a_steady_bound(at)
        yield from _without_a_label(at)
        yield from _taken_once(at, layout)
        yield from _with_first_values(at, variables, layout)
    for mark, test in pairwise(statements):
        yield from _asked_first(mark, test)


def _mistyped(node: "Node") -> Iterator[Splice]:
    """`=` for `==` or the other way round, or no comma between two entries."""
    text, above = text_of(node), node.parent
    if text == "=" and above and is_test(above):
        yield put(node, "==")
    if text == "==" and above and kind_above(above) == "expression_statement":
        yield put(node, "=")
    if kind_above(node) in nodes.TABLES and (run_on := _NO_COMMA.fullmatch(text)):
        yield put(node, ", ".join(run_on.groups()))


def _of_percent(node: "Node") -> Iterator[Splice]:
    """It is rounded down to hundreds first."""
    if operator(node) == "*" and operator(first := parts(node)[0]) in ("/", "//"):
        whole, divisor = map(text_of, parts(first))
        if divisor == "100":
            yield put(node, f"{whole} * {text_of(parts(node)[1])} {operator(first)} 100")


def _below_zero(node: "Node") -> Iterator[Splice]:
    """In C and Java, the remainder of a negative number is negative."""
    if operator(node) not in ("%", "%="):
        return
    number, side = map(text_of, parts(node))
    if operator(node) == "%=":
        side = f"({side})" if parts(node)[1].type in nodes.OPERATIONS else side
        yield put(node, f"{number} = ({number} % {side} + {side}) % {side}")
    elif not any(_MADE_POSITIVE.search(text) for text in (number, text_of(node.parent))):
        yield put(node, f"({text_of(node)} + {side}) % {side}")


def _overshot(node: "Node", at: Statement, variables: Variables) -> Iterator[Splice]:
    """A game ends when a count is just so much, though it may grow by several in a tick."""
    if node.type != "==" or not node.parent or at.kind != "if_statement" or not at.loop:
        return
    writers = variables.writers.get(variables.of(parts(node.parent)[0], at), ())
    counts = (w for w in writers if w.kind in nodes.ACTIONS and re.search(r"\+[+=]", w.text))
    leaves = re.search(r"\b(break|return)\b", text_of(nodes.field(at.node, "consequence")))
    if leaves and any(writer.loop not in (None, at.loop) for writer in counts):
        yield put(node, ">=")


def _with_a_steady_bound(loop: Statement) -> Iterator[Candidate]:
    """A loop counts up to the size of a queue that it takes entries from."""
    if loop.kind == "for_statement" and (found := _SHRINKING.match(text_of(loop.node))):
        head = f"0, rounds = {found[3]}.size(); {found[1]} < rounds"
        yield evident((put_within(loop.node, found.span(2), head),), [loop])


def _without_a_label(at: Statement) -> Iterator[Candidate]:
    """Such as `answer: ` before the answer."""
    if at.prints and at.kind in nodes.ACTIONS and (label := _LABEL.search(text_of(at.node))):
        yield evident((put_within(at.node, label.span(), ""),), [at])


def _taken_once(mark: Statement, layout: Layout) -> Iterator[Candidate]:
    """A search marks a cell only as it leaves the queue, where it may stand many times over."""
    target, value = map(text_of, assignment(mark) or (None, None))
    loop = mark.parent if "][" in target and value in _MARKS else None
    body = text_of(loop.node) if loop and loop.kind == "while_statement" else ""
    stores = re.findall(rf"\b{re.escape(target.partition('[')[0])}\[[^=;\n]*\] *=(?!=)", body)
    if len(stores) == body.count(target) == 1 and re.search(r"\.(pop|poll)", body):
        marked = f"{target} == 1" if value == "1" else target
        skip = f"if {marked}: continue" if layout.python else f"if ({marked}) continue;"
        yield evident((layout.before(mark.node, skip),), [mark])


def _with_first_values(at: Statement, variables: Variables, layout: Layout) -> Iterator[Candidate]:
    """A local number of C is read before it is given a value."""
    local = at.kind == "declaration" and at.function and _OF_NUMBERS.match(at.text)
    declarators = at.node.children_by_field_name("declarator") if local else []
    for name in (one for one in declarators if one.type == "identifier"):
        variable, statements = variables.of(name, at), variables.outline.statements
        later = statements[statements.index(at) + 1 :]
        first = next((s for s in later if variable in s.reads | s.writes), None)
        sets = re.compile(rf"\b{text_of(name)} *=(?!=)|\btie\(")
        if first and not (first.reads_input or first.calls or sets.search(first.text)):
            yield evident((layout.after(at.node, f"{text_of(name)} = 0;"),), [at])


def _asked_first(mark: Statement, test: Statement) -> Iterator[Candidate]:
    """A mark is made, and then it is asked whether that mark is there."""
    target, value = map(text_of, assignment(mark) or (None, None))
    asked = re.fullmatch(rf"if\W*{re.escape(target)}( *== *{re.escape(value)})?[ ):]*", test.text)
    if asked and value in _MARKS and mark.node.next_named_sibling == test.node:
        edit = put(mark.node, text_of(test.node)), put(test.node, text_of(mark.node))
        yield evident(edit, [mark, test])
