"""Edits that drop or move a statement."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import COMMON, RARE, USUAL, Candidate, evident, put
from tickfold.checker.languages.edits.layout import Layout, in_block
from tickfold.checker.languages.nodes import text_of
from tickfold.checker.languages.outline import Outline, Statement
from tickfold.checker.languages.syntax import Edit, Splice, line_of, walk

if TYPE_CHECKING:
    from tree_sitter import Node

_FARTHEST, _MOST_TOGETHER = 5, 3
"""In statements."""
_COPIES = re.compile(r"[Cc]opy|clone|memcpy|\[:\]")
_Uses = defaultdict[Statement, set[str]]
"""The variables of each statement, with those of its body."""


class Moves:
    def __init__(self, outline: Outline, layout: Layout) -> None:
        self.outline, self.layout, self.python = outline, layout, layout.python
        bodies = defaultdict(list)
        self._reads, self._writes = _Uses(set), _Uses(set)
        for statement in outline.statements:
            for holder in statement, *statement.enclosing:
                self._reads[holder] |= statement.reads
                self._writes[holder] |= statement.writes
            if self.python or (statement.function and not _is_of_a_macro_loop(statement.node)):
                node = statement.node
                bodies[node.parent if in_block(node) else node].append(statement)
        self.bodies = [b for b in bodies.values() if not _is_an_else(b[0].node)]
        """Statements that follow one another."""

    def edits(self, body: list[Statement]) -> Iterator[Candidate]:
        for statement in body:
            yield from self._dropped(statement, alone=len(body) == 1)
            yield from self._without_its_test(statement)
        yield from self._reordered(body)
        yield from self._across_the_edge(body)

    def _dropped(self, statement: Statement, alone: bool) -> Iterator[Candidate]:
        """A person would not leave an `if` that does nothing."""
        test = statement.parent if alone else None
        idle = test and test.kind == "if_statement" and not (test.calls or test.writes)
        if test and idle and not nodes.field(test.node, "alternative"):
            yield Candidate(USUAL, (self.layout.without(test.node),), [test, statement])
        elif statement.kind not in nodes.DECLARATIONS:
            whole = statement.kind in nodes.LOOPS | nodes.TESTS
            yield Candidate(USUAL + whole / 2, (self.layout.without(statement.node),), [statement])

    def _without_its_test(self, statement: Statement) -> Iterator[Candidate]:
        """The body of an `if` is always run. A call in its test is still made."""
        test, then = (nodes.field(statement.node, name) for name in ("condition", "consequence"))
        indent = self.layout.indent(statement.node)
        if not (test and then and indent is not None) or nodes.field(statement.node, "alternative"):
            return
        inner = nodes.parts(then) if then.type in nodes.BLOCKS else [then]
        if inner and in_block(statement.node) and inner[-1].type not in nodes.JUMPS:
            calls = (n for n in walk(test) if n.type in nodes.CALLS)
            own = [n for n in calls if text_of(nodes.callee(n)) in statement.calls]
            lines = [text_of(call) + self.layout.end for call in own[:1]]
            lines += (self.layout.moved(node, statement.node) for node in inner)
            text = (self.layout.newline + indent).join(lines)
            edit = (put(statement.node, text),)
            yield Candidate(USUAL + _for_length(statement), edit, [statement])

    def _reordered(self, body: list[Statement]) -> Iterator[Candidate]:
        for a, b in pairwise(body):
            kinds = {a.kind, b.kind}
            simple = kinds <= nodes.ACTIONS and not a.calls | b.calls
            if self._may_pass(a, b) or not (simple or kinds & nodes.DECLARATIONS):
                edit = put(a.node, text_of(b.node)), put(b.node, text_of(a.node))
                yield Candidate(USUAL + 0.5 + min(map(_for_length, (a, b))), edit, [a, b])
            if a.kind == b.kind == "if_statement" and not nodes.field(a.node, "alternative"):
                text = ("el" if self.python else "else ") + text_of(b.node)
                yield Candidate(USUAL, (put(b.node, text),), [b, a])
        for statement in () if self.python else body:
            yield from self._without_else(statement)
        for n, statement in enumerate(body if body[0].parent else ()):
            if n > 1:
                yield from self._moved(statement, body[0], after=False, cost=RARE)
            if n < len(body) - 2:
                yield from self._moved(statement, body[-1], after=True, cost=RARE)
        for n, statement in enumerate(body):
            for other in body[n + 2 : n + _FARTHEST]:
                if self._may_pass(statement, other):
                    yield from self._carried(statement, other, after=True, cost=RARE)
                    yield from self._moved(other, statement, after=False, cost=RARE)

    def _may_pass(self, earlier: Statement, later: Statement) -> bool:
        """Their order matters, and nothing would be used before it is declared."""
        reads, writes = self._reads, self._writes
        if earlier.kind in nodes.DECLARATIONS:
            return bool(earlier.reads & writes[later]) and not earlier.sets & reads[later]
        if later.kind in nodes.DECLARATIONS:
            return bool(later.reads & writes[earlier])
        shared = writes[earlier] & (reads[later] | writes[later]) or writes[later] & reads[earlier]
        return bool(shared or (earlier.calls and later.calls))

    def _without_else(self, statement: Statement) -> Iterator[Candidate]:
        for node in walk(statement.node) if statement.kind == "if_statement" else ():
            if node.type == "else" and (then := node.next_sibling):
                edit = (Splice(node.start_byte, then.start_byte, ""),)
                places = self.outline.at_line.get(line_of(then), [statement])
                yield Candidate(USUAL + (then.type != "if_statement"), edit, places[:1])

    def _across_the_edge(self, body: list[Statement]) -> Iterator[Candidate]:
        """Out of a body or into it, as when a line is wrongly indented."""
        outer = body[0].parent
        around = next((other for other in self.bodies if outer in other), None)
        if not (outer and around and in_block(outer.node) and in_block(body[0].node)):
            return
        n = around.index(outer)
        if len(body) > 1:
            yield from self._moved(body[0], outer, after=False)
            out = [*self._moved(body[-1], outer, after=True)]
            if (rows := outer.parent) and {outer.kind, rows.kind} <= nodes.LOOPS:
                out[:0] = self._moved(body[-1], rows, after=True)
            one_round = outer.kind in nodes.LOOPS and body[-1].kind == "return_statement"
            yield from (evident(one.edit, one.places) if one_round else one for one in out)
        for first in body[1:-1][-_MOST_TOGETHER:]:
            yield from self._closed_sooner(first, body[-1], outer)
        for statement in body[:_FARTHEST] if len(body) > 1 else ():
            # What is meant to be set once is set on every round.
            loops = [loop for loop in statement.enclosing if loop.kind in nodes.LOOPS][:2]
            for loop in loops if statement.sets - statement.reads else ():
                if not statement.reads & loop.writes and in_block(loop.node):
                    yield from self._carried(statement, loop, False, USUAL + 0.5)
        for following in around[n + 1 : n + 2]:
            yield from self._moved(following, body[-1], after=True)
        for preceding in around[max(n - 3, 0) : n]:
            # One copy of the board serves all the rounds.
            cost = COMMON if _COPIES.search(preceding.text) else USUAL + 0.5
            yield from self._moved(preceding, body[0], after=False, cost=cost)

    def _closed_sooner(
        self, first: Statement, last: Statement, outer: Statement
    ) -> Iterator[Candidate]:
        """Several statements leave the end of a body, as when a brace is misplaced."""
        start, end = first.node.start_byte, last.node.end_byte
        if None not in map(self.layout.indent, (first.node, outer.node)):
            text = self.layout.moved(first.node, outer.node, up_to=last.node)
            edit: Edit = Splice(start, end, ""), self.layout.after(outer.node, text)
            if end == outer.node.end_byte:
                edit = self._only_unindented(first, *edit)
            yield Candidate(USUAL + 1, edit, [first, outer])

    def _moved(
        self, statement: Statement, beside: Statement, after: bool, cost: float = USUAL + 0.5
    ) -> Iterator[Candidate]:
        if statement.kind not in nodes.DECLARATIONS:
            yield from self._carried(statement, beside, after, cost)

    def _carried(
        self, statement: Statement, beside: Statement, after: bool, cost: float
    ) -> Iterator[Candidate]:
        if None not in map(self.layout.indent, (statement.node, beside.node)):
            insert = self.layout.after if after else self.layout.before
            text = self.layout.moved(statement.node, beside.node)
            edit: Edit = self.layout.without(statement.node), insert(beside.node, text)
            if after and statement.node.end_byte == beside.node.end_byte:
                edit = self._only_unindented(statement, *edit)
            yield Candidate(cost + _for_length(statement), edit, [statement, beside])

    def _only_unindented(self, first: Statement, taken: Splice, put_back: Splice) -> Edit:
        margin = first.node.start_byte - len(self.layout.indent(first.node) or "")
        return (Splice(margin, taken.end, put_back.text.lstrip("\r\n")),)


def _for_length(statement: Statement) -> float:
    """A fix that moves many lines is hard to read."""
    return min(text_of(statement.node).count("\n") / 5, 1)


def _is_of_a_macro_loop(node: "Node") -> bool:
    """`rep(i, n)` is read as a call without its `;`. Nothing may come between it and its body."""
    pair = filter(None, (node, node.prev_named_sibling))
    return any(one.type == "expression_statement" and text_of(one).endswith(")") for one in pair)


def _is_an_else(node: "Node") -> bool:
    above = node.parent
    is_if = node.type == "if_statement"
    return node.type == "elif_clause" or bool(
        is_if
        and above
        and (above.type == "else_clause" or nodes.field(above, "alternative") == node)
    )
