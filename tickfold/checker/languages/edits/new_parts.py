"""Edits within a statement that are made up of the program's terms: a new test, value or cell."""

from collections.abc import Iterator
from itertools import cycle
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import NEW, RARE, Candidate, Change, grown, put
from tickfold.checker.languages.edits.layout import Layout
from tickfold.checker.languages.edits.terms import Terms
from tickfold.checker.languages.edits.variables import renamed
from tickfold.checker.languages.nodes import is_test, kind_above, operator, parts, text_of
from tickfold.checker.languages.outline import Statement, is_member, is_variable
from tickfold.checker.languages.syntax import Edit, walk

if TYPE_CHECKING:
    from tree_sitter import Node

_MOST_ADDED, _MOST_INSTEAD, _MOST_LINES = 6, 12, 8
_VALUES = nodes.NAMES | nodes.NUMBERS | nodes.SUBSCRIPTS | nodes.MEMBERS | nodes.OPERATIONS


class NewParts:
    def __init__(self, terms: Terms, layout: Layout) -> None:
        self._terms, self._variables, self._layout = terms, terms.variables, layout
        self._python = layout.python

    def edits(self, at: Statement) -> Iterator[Candidate]:
        for node in at.nodes:
            for cost, text in self._tests(node, at) if is_test(node) else self._values(node, at):
                yield Candidate(cost, (grown(node, text),), [at])
        for cost, edit in *self._guards(at), *self._other_cells(at), *self._other_fields(at):
            yield Candidate(cost, edit, [at])

    def _tests(self, node: "Node", at: Statement) -> Iterator[Change]:
        """A test gains a part, or a simple one gives way to another."""
        if not node.parent or node.type in nodes.BRACKETS or kind_above(node) == "for_statement":
            return
        text, both, either = text_of(node), self._layout.both, self._layout.either
        tests = self._terms.tests(at)
        if operator(node) in nodes.COMPARISONS or node.type in nodes.SUBSCRIPTS | nodes.NEGATIONS:
            left = text if node.type in nodes.SUBSCRIPTS else text_of(parts(node)[0])
            own = [*self._terms.tests_of(left), *(t for t in tests if t[1].startswith(f"{left} "))]
            yield from ((RARE + cost, test) for cost, test in own)
        if operator(node.parent) not in nodes.LOGICAL | {"!"}:
            tight = self._layout.as_operand(node)
            for cost, test in tests:
                yield NEW + cost, f"{tight} {both} {test}"
                yield NEW + cost + 0.1, f"{text} {either} {test}"
                if operator(node) not in nodes.LOGICAL:
                    yield NEW + cost + 0.6, test

    def _values(self, node: "Node", at: Statement) -> Iterator[Change]:
        """Another term in its place, or beside it."""
        if at.reads_input or node.type not in _VALUES or not (above := node.parent):
            return
        text, terms = text_of(node), self._terms.numbers_at(at)
        if node.type in nodes.NAMES and all(term.text != text for term in terms):
            return
        if node.type == "identifier" and operator(above) in ("+", "-"):
            yield NEW, "1"
        assigns = above.type in nodes.ASSIGNMENTS or "declarator" in above.type
        given = assigns and nodes.field(above, "right", "value") == node
        passed = above.type in ("argument_list", "return_statement", "tuple")
        if not (given or passed or operator(above) in nodes.COMPARISONS):
            if operator(above) and node.type in nodes.MEMBERS | nodes.SUBSCRIPTS:
                yield from ((NEW + 0.4 + term.cost, term.text) for term in terms[:_MOST_INSTEAD])
            return
        yield from ((NEW + 0.4 + term.cost, term.text) for term in terms if term.text != text)
        if node.type in nodes.NUMBERS:
            return
        yield from ((NEW + 0.2 * n, number) for n, number in enumerate(("0", "1", "-1")))
        if passed and not at.prints:
            return
        tight, halved = f"({text})" if operator(node) else text, "//" if self._python else "/"
        yield from ((NEW + 0.6, f"{tight} {by}") for by in ("* 2", f"{halved} 2", "% 2"))
        yield from ((NEW + 0.6, f"{text} {by}") for by in ("+ 2", "- 2"))
        for term in terms[:_MOST_ADDED]:
            yield from ((NEW + 1.2 + term.cost, f"{text} {sign} {term.text}") for sign in "+-")

    def _guards(self, at: Statement) -> Iterator[tuple[float, Edit]]:
        """A statement, or an `else`, is run only if a test holds."""
        plain = at.kind in nodes.ACTIONS and not (at.reads_input or self._variables.defines(at))
        if plain and (at.parent or at.function):
            for cost, test in self._terms.guards(at):
                if splice := self._layout.guarded(at.node, test):
                    yield NEW + cost + 1, (splice,)
        otherwise = nodes.field(at.node, "alternative")
        around = (otherwise.prev_sibling, *otherwise.children[:1]) if otherwise else ()
        word = next((node for node in around if node and node.type == "else"), None)
        if word and word.next_sibling and word.next_sibling.type != "if_statement":
            for cost, test in self._terms.guards(at):
                clause = f"elif {test}" if self._python else f"else if ({test})"
                yield NEW + cost, (put(word, clause),)

    def _other_cells(self, at: Statement) -> Iterator[tuple[float, Edit]]:
        """One cell for another, throughout a statement and its body."""
        inner = [*walk(at.node)] if text_of(at.node).count("\n") < _MOST_LINES else at.nodes
        for old, spots in self._cells_in(at, inner):
            for far, new in self._terms.cells_at(at):
                if {*old}.isdisjoint(new):
                    sides = (
                        cycle((0, 1)) if old[0] == old[1] else map(old.index, map(text_of, spots))
                    )
                    pairs = zip(spots, sides, strict=False)
                    yield RARE - 1 + far, tuple(put(node, new[side]) for node, side in pairs)

    def _other_fields(self, at: Statement) -> Iterator[tuple[float, Edit]]:
        """A row and a column of a thing for two others, throughout a statement and its body."""
        short = text_of(at.node).count("\n") < _MOST_LINES
        fields = [*filter(is_member, filter(is_variable, walk(at.node)))] if short else []
        names, partners = {*map(text_of, fields)}, self._variables.partners
        for row in sorted(name for name in names if name < partners.get(name, "") in names):
            for other in sorted({*self._variables.fellows.get(row, ())} & partners.keys() - names):
                renaming = {row: other, partners[row]: partners[other]}
                changed = (field for field in fields if text_of(field) in renaming)
                yield RARE - 1, tuple(put(field, renaming[text_of(field)]) for field in changed)

    def _cells_in(
        self, at: Statement, inner: list["Node"]
    ) -> Iterator[tuple[tuple[str, str], list["Node"]]]:
        """Each with the places of its parts. `cur.x` goes with `cur.y`, wherever that stands."""
        texts, partners = {*map(text_of, at.nodes)}, self._variables.partners
        members = {text_of(node) for node in at.nodes if node.type in nodes.MEMBERS}
        pairs = [(one, renamed(one, partners)) for one in sorted(members)]
        for cell in *self._variables.places, *(pair for pair in pairs if pair[0] != pair[1]):
            if cell[0] in texts:
                spots = [node for node in inner if node.is_named and text_of(node) in cell]
                spots = [node for node in spots if text_of(node.parent) not in cell]
                if cell[0].isdigit():
                    spots = [node for node in spots if kind_above(node) == "argument_list"]
                yield from [(cell, spots)] if len(spots) > 1 else []
