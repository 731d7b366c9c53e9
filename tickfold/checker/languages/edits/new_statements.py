"""Statements that are made up of the program's terms, or copied from anywhere in it."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import pairwise, permutations
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import HUGE, NEW, RARE, Candidate, Change
from tickfold.checker.languages.edits.layout import Layout, in_block
from tickfold.checker.languages.edits.terms import Terms
from tickfold.checker.languages.edits.variables import given, renamed
from tickfold.checker.languages.nodes import parts, text_of
from tickfold.checker.languages.outline import Statement, is_variable
from tickfold.checker.languages.syntax import walk

if TYPE_CHECKING:
    from tree_sitter import Node

_MOST_ASSIGNED, _MOST_PAIRED, _MOST_LINES = 10, 5, 4
_COMPARATOR = re.compile(r"\bbool +(\w+) *\((?!int\b)([^()]+?)\w+ *, *\2\w+ *\)")
_A_DISTANCE = re.compile(r"(?i)dist|cost|^min")


class NewStatements:
    def __init__(self, terms: Terms, layout: Layout) -> None:
        self._terms, self._variables, self._layout = terms, terms.variables, layout
        self._python, self._java = layout.python, terms.variables.outline.syntax.grammar == "java"

    def edits(self, body: list[Statement], wanted: Collection[Statement]) -> Iterator[Candidate]:
        layout = self._layout
        for above, at in zip([None, *body], body, strict=False):
            if at not in wanted:
                continue
            changes = [*self._copies(at)]
            if at.kind in nodes.JUMPS | nodes.LOOPS or at.calls:
                more = 0.5 * (at.kind not in nodes.JUMPS)
                changes += ((cost + more, text) for cost, text in self._assignments(at))
            if self._gives_news(above) and in_block(at.node) and not self._variables.defines(at):
                changes += self._exits(at)
            for cost, text in changes:
                yield Candidate(cost, (layout.before(at.node, text),), [at])
            if at is body[-1] and at.kind not in nodes.JUMPS:
                for cost, text in self._assignments(at):
                    yield Candidate(cost + 0.3, (layout.after(at.node, text),), [at])

    def _gives_news(self, above: Statement | None) -> bool:
        """After it, or at the start of a block, there may be a reason to go no further."""
        if not above or above.kind in nodes.LOOPS:
            return True
        return bool(above.calls and above.sets) or self._variables.defines(above)

    def _exits(self, at: Statement) -> Iterator[Change]:
        """The rest of a loop's round, or of a function, is passed over."""
        jumps = [(0.3, "continue"), (1.2, "break")] if at.loop else []
        jumps += ((0.8 if at.loop else 0.3, text) for text in self._returns[at.function])
        for cost, test in self._terms.guards(at):
            for more, jump in jumps:
                clause = f"if {test}: {jump}" if self._python else f"if ({test}) {jump};"
                yield NEW + cost + more, clause

    def _assignments(self, at: Statement) -> Iterator[Change]:
        """A term gets a literal or another term; a list is emptied or sorted; or a cell moves."""
        end, every = self._layout.end, self._terms.at(at)
        truths = {truth for truth in nodes.OPPOSITES if truth.istitle() == self._python}
        varying = (term for term in every if not self._variables.is_constant(term.text))
        terms = [term for term in varying if not term.sized][:_MOST_ASSIGNED]
        for cost, term in terms:
            literals = self._terms.literals(term)
            literals = truths if literals & truths else literals | {"0"}
            yield from ((NEW + cost, f"{term} = {literal}{end}") for literal in sorted(literals))
            if _A_DISTANCE.search(term):  # It is out of reach.
                yield RARE - 1 + cost, f"{term} = {HUGE}{end}"
            if "0" in literals:
                yield from ((NEW + cost + 0.5, f"{term} {sign}= 1{end}") for sign in "+-")
        for one, other in permutations(terms[:_MOST_PAIRED], 2):
            yield NEW + one.cost + other.cost + 0.5, f"{one.text} = {other.text}{end}"
        for cost, listed in ((term.cost, term.sized) for term in every if term.sized):
            yield NEW + cost, f"{listed}.clear(){end}"
            yield RARE + cost, self._layout.sort(listed) + end
            for name in self._comparators:
                yield RARE - 1 + cost, f"{self._layout.sort(listed)[:-1]}, {name});"
            for field in self._variables.fellows if self._java and at.kind in nodes.LOOPS else ():
                yield RARE + cost, f"{listed}.sort((p, q) -> p.{field} - q.{field});"
        for (far, (a, b)), (farther, (c, d)) in permutations(self._terms.cells_at(at), 2):
            moved = f"{a}, {b} = {c}, {d}" if self._python else f"{a} = {c}; {b} = {d};"
            if not {a, b} & {c, d}:
                yield RARE + (far + farther) / 2, moved

    def _copies(self, at: Statement) -> Iterator[Change]:
        near = self._variables.near(at)
        for model, names in self._short.items():
            if model is not at and model not in at.enclosing and self._variables.fits(names, at):
                used = {variable.rpartition(".")[2] for variable in model.reads | model.writes}
                cost = NEW + 0.3 * (model.function != at.function) + 0.9 * used.isdisjoint(near)
                text = self._layout.moved(model.node, at.node)
                yield cost + 0.5 * (not model.parent), text
                for old, new in self._handed_on if model.alters else ():
                    if old in used and new in near:
                        yield cost - 0.5, renamed(text, {old: new})

        for text, names in self._spelled_out:
            if self._variables.fits(names, at):
                yield NEW - 1 + near.isdisjoint(map(text_of, names)), text

    @cached_property
    def _spelled_out(self) -> list[tuple[str, list["Node"]]]:
        """`belt.get(n).on = false`, from `Cell last = belt.get(n); last.on = false`."""
        found = []
        for first, then in pairwise(self._variables.outline.statements):
            for target, value in given(first) if then.alters and then in self._short else ():
                name, text = text_of(target), text_of(then.node)
                if text.startswith(f"{name}.") and not first.calls | first.alters:
                    names = [n for n in self._short[then] if text_of(n) != name]
                    names += filter(is_variable, walk(value))
                    found.append((renamed(text, {name: text_of(value)}), names))
        return found

    @cached_property
    def _comparators(self) -> list[str]:
        """Functions of C++ that say which of two things comes first."""
        return [name for name, _ in _COMPARATOR.findall(self._variables.outline.syntax.text)]

    @cached_property
    def _handed_on(self) -> list[tuple[str, str]]:
        """Such as `next` and `here`, after `here = next`."""
        pairs = (pair for s in self._variables.outline.statements for pair in given(s))
        plain = (pair for pair in pairs if {node.type for node in pair} == {"identifier"})
        return sorted({(text_of(value), text_of(target)) for target, value in plain})

    @cached_property
    def _short(self) -> dict[Statement, list["Node"]]:
        """Those that declare nothing, each with its variables."""
        found = {}
        for statement in self._variables.outline.statements:
            whole = statement.kind in nodes.ACTIONS | {"if_statement"} and in_block(statement.node)
            if whole and text_of(statement.node).count("\n") < _MOST_LINES:
                inner = [*walk(statement.node)]
                declares = not nodes.DECLARATIONS.isdisjoint(node.type for node in inner)
                if not (declares or statement.reads_input or statement.prints):
                    found[statement] = [*filter(is_variable, inner)]
        return found

    @cached_property
    def _returns(self) -> dict[str, list[str]]:
        """How each function gives up: with a literal, or if it gives no value, with nothing."""
        found: dict[str, list[str]] = {"": []}
        for name in self._variables.outline.parameters:
            own = (s for s in self._variables.outline.statements if s.function == name)
            valued = [s for s in own if s.kind == "return_statement" and parts(s.node)]
            literal = [text_of(s.node).rstrip(";") for s in valued if not s.reads]
            found[name] = literal if valued else ["return"]
        return found
