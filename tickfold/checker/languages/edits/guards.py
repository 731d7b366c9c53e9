"""Tests that a program may lack, most of them borrowed from elsewhere in it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nsmallest
from itertools import product
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import RARE, USUAL, Candidate, Change, put
from tickfold.checker.languages.edits.layout import Layout, in_block
from tickfold.checker.languages.edits.variables import Variables, assignment, renamed
from tickfold.checker.languages.nodes import is_test, kind_above, operator, parts, text_of
from tickfold.checker.languages.outline import Statement, is_plain
from tickfold.checker.languages.syntax import Splice, walk

if TYPE_CHECKING:
    from tree_sitter import Node

_MOST_TESTS = 50
"""To borrow from: the nearest. Otherwise the edits would grow with the square of their number."""
_ENTRY = re.compile(r"\w+\[([^\W\d][\w.]*)\]\[([^\W\d][\w.]*)\]")
_STORE = re.compile(
    r"(?P<board>\w+)\[(?P<row>[\w.]+)\]\[(?P<column>[\w.]+)\] *(?P<sign>\+?=) *(?P<value>.+?)[ ;]*"
)
_FILLED = re.compile(r"(\w+)\[([^]\[]+)\]\[([^]\[]+)\] *(?:!=|>) *0")
_MOST_LINES = 10
_WORKED_OUT = nodes.NAMES | nodes.SUBSCRIPTS | nodes.MEMBERS | nodes.OPERATIONS


class Guards:
    def __init__(self, variables: Variables, layout: Layout) -> None:
        self.variables, self.outline, self.layout = variables, variables.outline, layout
        self.python = layout.python

    def within(self, statement: Statement) -> Iterator[Candidate]:
        for node in statement.nodes:
            for cost, text in *self._guard(node, statement), *self._in_place_of(node, statement):
                yield Candidate(cost, (put(node, text),), [statement])

    def around(self, statement: Statement) -> Iterator[Candidate]:
        if statement.kind not in nodes.ACTIONS | nodes.JUMPS or statement.reads_input:
            return
        if self.variables.defines(statement):
            return
        tests = [(cost + 1.5, test) for cost, test in self._tests_for(statement)]
        if assigned := assignment(statement):
            target, value = map(text_of, assigned)
            either = self.layout.either
            if assigned[1].type in _WORKED_OUT:
                tests += [(RARE, f"{target} == 0"), (RARE, f"{value} > 0")]
                tests += [(RARE, f"{value} {sign} {target}") for sign in "<>"]
                tests.append((RARE, f"{target} == 0 {either} {value} < {target}"))
        for cost, test in tests:
            if splice := self.layout.guarded(statement.node, test):
                yield Candidate(cost, (splice,), [statement])
        yield from self._as_elsewhere(statement)

    def _as_elsewhere(self, at: Statement) -> Iterator[Candidate]:
        """A cell gets a value within the same `if` and `else` as another cell of its board does."""
        if not (stored := _STORE.fullmatch(at.text)):
            return
        whole = at.parent if at.parent and _is_all_of(at, at.parent) else at
        for model in self.outline.statements if in_block(whole.node) else ():
            test, alike = model.parent, _STORE.fullmatch(model.text)
            if not (alike and test and test is not whole and _is_all_of(model, test)):
                continue
            if alike.group("board", "sign") == stored.group("board", "sign") and model is not at:
                text = self.layout.moved(test.node, whole.node)
                old, new = (found.group("row", "column", "value") for found in (alike, stored))
                text = renamed(text, dict(zip(old, new, strict=True)))
                yield Candidate(USUAL + 0.5, (put(whole.node, text),), [at])

    def clauses(self, body: list[Statement]) -> Iterator[Candidate]:
        """A loop passes over what another passes over; or its own test guards its first `if`."""
        loop = body[0].parent
        if not loop or loop.kind not in nodes.LOOPS:
            return
        # It goes before the first statement that does more than work out a value.
        at = next((s for s in body if not self.variables.defines(s)), body[-1])
        for test, home in self._exits:
            for renaming, cost in self._renamings(test, at):
                used = {renaming.get(text_of(n), text_of(n)) for n in walk(test) if is_plain(n)}
                if home not in body and used <= self.variables.visible(at).keys():
                    text = renamed(text_of(test), renaming)
                    clause = f"if {text}: continue" if self.python else f"if {text} continue;"
                    yield Candidate(cost - 0.5, (self.layout.before(at.node, clause),), [at])
        if (loop.kind, at.kind) == ("while_statement", "if_statement"):
            ends, inner = (self._test_of(statement) for statement in (loop, at))
            forever, both = "True" if self.python else "true", self.layout.both
            edit = put(ends, forever), put(inner, f"{text_of(ends)} {both} {text_of(inner)}")
            if text_of(ends) not in (forever, "1"):
                yield Candidate(USUAL, edit, [loop, at])

    def _test_of(self, statement: Statement) -> "Node":
        test = nodes.field(statement.node, "condition") or statement.node
        return test if self.python else parts(test)[-1]

    def _guard(self, node: "Node", statement: Statement) -> Iterator[Change]:
        """A test gains one that the program makes elsewhere."""
        whole = is_test(node) and node.type not in nodes.BRACKETS
        if not whole or (node.parent and operator(node.parent) in nodes.LOGICAL):
            return
        text, tight = text_of(node), self.layout.as_operand(node)
        both, either = self.layout.both, self.layout.either
        for cost, test in self._tests_for(statement):
            if test not in text:
                yield cost + 0.3, f"{tight} {both} {test}"
                yield cost + 0.3, f"{text} {either} {test}"
        for cost, test in self._safeguards(node):
            yield cost, f"{test} {both} {tight}"

    def _in_place_of(self, test: "Node", at: Statement) -> Iterator[Change]:
        """An entry is tested as it is elsewhere; or its cell is, for being on the board."""
        simple = operator(test) not in nodes.LOGICAL and test.type not in nodes.BRACKETS
        if not (simple and is_test(test) and (entry := _ENTRY.search(text := text_of(test)))):
            return
        for other, _ in self._tests:
            if entry[0] in text_of(other) != text and self.variables.fits(walk(other), at):
                yield USUAL, text_of(other)
        for within in (
            () if kind_above(test) in nodes.NEGATIONS else self._on_board(entry.groups(), at)
        ):
            yield RARE - 0.5, within
            yield RARE, f"{within} {self.layout.both} {text}"

    def _on_board(self, cell: Sequence[str], at: Statement) -> Iterator[str]:
        """For each way in which the board may be measured and counted."""
        form = "{0} <= {1} {2} {3}" if self.python else "{1} >= {0} && {1} {2} {3}"
        known = (pair for pair in self.variables.sides if {*pair} <= {*self.variables.visible(at)})
        for sides, (low, below) in product(known, [("0", "<"), ("1", "<=")]):
            ranges = zip(cell, sides, strict=True)
            yield f" {self.layout.both} ".join(form.format(low, n, below, s) for n, s in ranges)

    def borders(self) -> Iterator[Candidate]:
        """A cell that holds 0 is taken to be off the board, wherever that is asked."""
        groups = defaultdict[tuple[str, int], dict[Splice, Statement]](dict)
        for test, at in self._tests:
            if filled := _FILLED.fullmatch(text_of(test)):
                for way, within in enumerate(self._on_board(filled.groups()[1:], at)):
                    groups[filled[1], way][put(test, within)] = at
        yield from (Candidate(USUAL, (*one,), [*one.values()]) for one in groups.values())

    def _tests_for(self, statement: Statement) -> Iterator[Change]:
        """The simple tests of the program that could be made there, their opposites and mirrors."""
        near = self.variables.near(statement)
        here = {*map(text_of, statement.nodes)}
        close = {*nsmallest(_MOST_TESTS, self._tests, lambda t: abs(t[1].line - statement.line))}
        for test, home in filter(close.__contains__, self._tests):
            used = [name for name in walk(test) if is_plain(name)]
            own = home is statement
            for renaming, cost in self._renamings(test, statement):
                names = {renaming.get(text_of(name), text_of(name)) for name in used}
                if not self.variables.fits(used, statement, renaming):
                    continue
                cost += -1 if names <= here and not own else 0 if names & near else 1.5
                text = renamed(text_of(test), renaming)
                if own and renaming == self.variables.partners:
                    cost = USUAL
                yield cost, text
                if opposite := _opposite(test, text):
                    yield cost + 0.2, opposite

    def _renamings(self, test: "Node", at: Statement) -> Iterator[tuple[dict[str, str], float]]:
        yield {}, RARE
        names = {text_of(name) for name in walk(test)}
        cells = [pair for pair in self.variables.places if {*pair} <= names][:1]
        if names & self.variables.partners.keys():
            yield self.variables.partners, RARE + 0.5
        here = {text_of(name) for name in at.nodes}
        for cell in cells:
            others = (p for p in self.variables.places if {*p} <= here and {*p} != {*cell})
            yield from ((dict(zip(cell, other, strict=True)), RARE + 0.5) for other in others)

    def _safeguards(self, test: "Node") -> Iterator[Change]:
        """That a list has the entry which a test looks at."""
        grammar = self.outline.syntax.grammar
        size = "len({})" if self.python else "{}.size()"
        some = {"python": "{}", "java": "!{}.isEmpty()"}.get(grammar, "!{}.empty()")
        for node in walk(test):
            listed = nodes.receiver(node) if node.type in nodes.CALLS else None
            index = next(iter(nodes.arguments(node)), None) if listed else None
            row = kind_above(node) in nodes.SUBSCRIPTS and parts(node.parent or node)[0] == node
            if node.type in nodes.SUBSCRIPTS and parts(node)[0].type == "identifier" and not row:
                listed, index = parts(node)[0], nodes.index_of(node)
            if listed and index and index.type == "identifier":
                array = grammar == "java" and node.type in nodes.SUBSCRIPTS
                length = ("{}.length" if array else size).format(text_of(listed))
                yield RARE, f"{text_of(index)} < {length}"
            elif listed:
                yield USUAL + 1, some.format(text_of(listed))

    @cached_property
    def _exits(self) -> list[tuple["Node", Statement]]:
        """The whole tests that lead to a `continue`."""
        homes = (s.parent for s in self.outline.statements if s.kind == "continue_statement")
        tests = (
            (nodes.field(s.node, "condition"), s) for s in homes if s and s.kind in nodes.TESTS
        )
        return [(test, home) for test, home in tests if test][:_MOST_TESTS]

    @cached_property
    def _tests(self) -> list[tuple["Node", Statement]]:
        return [
            (node, statement)
            for statement in self.outline.statements
            if statement.kind != "for_statement"
            for node in statement.nodes
            if is_test(node)
            and node.type not in nodes.BRACKETS
            and operator(node) not in nodes.LOGICAL
        ]


def _is_all_of(statement: Statement, test: Statement) -> bool:
    """It is the whole of one branch of a short `if`."""
    alone = not in_block(statement.node) or len(parts(statement.node.parent or test.node)) == 1
    return alone and test.kind == "if_statement" and text_of(test.node).count("\n") < _MOST_LINES


def _opposite(test: "Node", text: str) -> str | None:
    if test.type in nodes.NEGATIONS:
        return re.sub(r"^(not\b|!)\s*", "", text)
    if operator(test) in nodes.COMPARISONS and len(parts(test)) == 2:
        other = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}[operator(test)]
        return re.sub(rf"(?<![-<>]){operator(test)}", other, text, count=1)
    return None
