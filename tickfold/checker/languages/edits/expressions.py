"""Edits within one statement."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import combinations, pairwise
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import (
    COMMON,
    RARE,
    USUAL,
    VERY_RARE,
    Candidate,
    Change,
    put,
)
from tickfold.checker.languages.edits.constants import Constants
from tickfold.checker.languages.edits.variables import PLAIN, Variables, renamed
from tickfold.checker.languages.nodes import (
    is_bound,
    is_compared,
    is_test,
    kind_above,
    operator,
    parts,
    text_of,
)
from tickfold.checker.languages.outline import Statement, is_declared, is_member, is_variable
from tickfold.checker.languages.syntax import Splice

if TYPE_CHECKING:
    from tree_sitter import Node

_MIXED_UP = {
    COMMON: """
        < <= | > >= | + - | += -= | += = | ++ -- | && || | and or | == != | min max
        | True False | true false | break continue | / // | % // | % / | %= //= | %= /=
    """,
    USUAL: """
        < > | <= >= | < >= | <= > | == >= | == <= | == > | == < | != > | != < | * + | * / | * //
        | -= = | /= //= | *= += | if while | popleft pop | append appendleft | any all
        | append extend | front back | push_back push_front | pop_back pop_front | in not~in
        | addFirst addLast | offerFirst offerLast | pollFirst pollLast | removeFirst removeLast
        | peekFirst peekLast | getFirst getLast | poll peek | poll pollLast | add addFirst
        | break return | continue return | get remove
    """,
    RARE: "+ * | - * | % * | %= = | /= = | != >= | != <= | is ==",
}
_OTHER_END = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_ARITHMETIC = {"+", "-", "*", "/", "//", "%"}
_STORED = nodes.NAMES | nodes.SUBSCRIPTS | nodes.MEMBERS
_SIGNED_STEP = re.compile(r"([^=]*[\w\]])\s*=\s*([-+])\s*(\w+)")
_KEPT_ANSWER = re.compile(
    r"(?i)((?:ans|res|ret|max|min|best)\w*)\s*=\s*(?!max|min|Math)([^\W\d].*)"
)

_FEW, _MOST_EXCHANGED = 3, 10


class Expressions:
    def __init__(self, variables: Variables) -> None:
        self.variables, self.outline = variables, variables.outline
        self.python = self.outline.syntax.grammar == "python"
        self._constants = Constants(variables)
        self._math = "Math." if self.outline.syntax.grammar == "java" else ""

    def edits(self, statement: Statement) -> Iterator[Candidate]:
        kinds = (
            *(self._word, self._constants.changes, self._accumulated),
            *(self._variable, self._offset, self._part, self._tie, self._result),
        )
        for node in statement.nodes:
            for cost, text in (change for kind in kinds for change in kind(node, statement)):
                yield Candidate(cost, (put(node, text),), [statement])
            for cost, a, b in _exchangeable(node):
                yield Candidate(cost, (put(a, text_of(b)), put(b, text_of(a))), [statement])
        for cost, edit in self._renamed_throughout(statement):
            yield Candidate(cost, edit, [statement])
        yield from self._divided_by_term(statement)
        if statement.kind == "return_statement" and statement.loop and parts(statement.node):
            for jump in () if statement.reads else ("continue", "break"):  # It gives up too much.
                edit = (put(statement.node, jump if self.python else f"{jump};"),)
                yield Candidate(USUAL, edit, [statement])
        # A test of a cell's bounds counts from 1, and the board from 0; or the other way round.
        signs = [n for n in statement.nodes if n.type in _OTHER_END and is_compared(n)]
        if len(signs) > 2:
            yield Candidate(USUAL, tuple(put(n, _OTHER_END[n.type]) for n in signs), [statement])

    def _word(self, node: "Node", statement: Statement) -> Iterator[Change]:
        """An operator, a keyword or a function of the library, for one that it is mixed up with."""
        above, text = kind_above(node), text_of(node)
        if (node.child_count and text != "not in") or is_variable(node) or "template" in above:
            return
        if above in ("type_arguments", "pointer_expression") or above.endswith("declarator"):
            return
        if text == "return" and node.parent and parts(node.parent):
            return
        if text == "if" and not self.python and nodes.field(statement.node, "alternative"):
            return
        if text == "in" and above != "comparison_operator":
            return
        if text == "=" and node.parent and not self._may_accumulate(node.parent, statement):
            return
        for cost, other in [(USUAL, "if")] if text == "elif" else _swaps().get(text, ()):
            unary = above in nodes.NEGATIONS
            if other in ("//", "//=", "is") and not self.python:
                continue
            if not unary and (other != "/" or not self.python or text == "//"):
                yield cost, other

    def _may_accumulate(self, assignment: "Node", statement: Statement) -> bool:
        target, value = parts(assignment)[0], parts(assignment)[-1]
        listed = {target.type, value.type} & nodes.SEQUENCES or "creation" in value.type
        given = statement.reads_input or self.variables.defines(statement)
        return not (listed or given or text_of(value).startswith("-"))

    def _accumulated(self, node: "Node", statement: Statement) -> Iterator[Change]:
        """A count, or the best so far, is overwritten; or `i++` stands for `++i`."""
        if node.type == "update_expression" and is_bound(node):
            yield USUAL, "".join(map(text_of, reversed(node.children)))
        text = text_of(node) if node.type in nodes.ASSIGNMENTS else ""
        if counted := _SIGNED_STEP.fullmatch(text):
            yield COMMON, "{} {}= {}".format(*counted.groups())
        if kept := _KEPT_ANSWER.fullmatch(text):
            for best in "max", "min":
                yield USUAL, f"{kept[1]} = {self._math}{best}({kept[1]}, {kept[2]})"

    def _variable(self, node: "Node", statement: Statement) -> Iterator[Change]:
        name = text_of(node)
        if not is_variable(node) or is_declared(node):
            return
        variable = self.variables.of(node, statement)
        read, counts = variable in statement.reads, variable in statement.reads & statement.sets
        if not read and self.variables.defines(statement):
            return
        if statement.kind == "for_statement" and kind_above(node) == "update_expression":
            # It may count the wrong variable, but no person would change it to that.
            counted = (text_of(name) for name in statement.nodes if is_declared(name))
            yield from ((COMMON, other) for other in counted if other != name)
            return
        near = self.variables.near(statement)
        for other in (others := self.variables.like(node, statement)):
            if self.variables.is_forgotten(other, statement, read) and not counts:
                yield COMMON + (0 if self.variables.akin(name, other) else 1), other
            elif self.variables.akin(name, other):
                yield COMMON + 0.5, other
            elif not is_member(node) and self.variables.related(name, other, statement):
                yield USUAL + 0.3, other
            else:
                likely = other in near or is_member(node) or len(others) <= _FEW
                yield USUAL + 1 if likely else VERY_RARE - 0.5, other

    def _offset(self, node: "Node", statement: Statement) -> Iterator[Change]:
        """One more or less; another sign; or brought back within a range."""
        if not self._is_quantity(node, statement):
            return
        text, bound = text_of(node), is_bound(node)
        ends_in_number = operator(node) in ("+", "-") and parts(node)[-1].type in nodes.NUMBERS
        factor = node.parent and operator(node.parent) in _ARITHMETIC - {"+"}
        if not ends_in_number and not (node.parent and operator(node.parent) == "+"):
            for step in "+ 1", "- 1":
                moved = f"({text} {step})" if factor else f"{text} {step}"
                yield RARE + 0.5 if factor else USUAL if bound else USUAL + 1, moved
        if statement.prints:
            yield from ((USUAL, f"{text} {sign} 2") for sign in "+-")
        if kind_above(node) in nodes.SEQUENCES and node.type in nodes.NAMES | nodes.SUBSCRIPTS:
            yield from ((VERY_RARE, other) for other in (f"-{text}", "0", "1", "-1"))
        if operator(node) == "-" and is_compared(node):
            yield USUAL, f"{self._math}abs({text})"
        if operator(node) == "*" and parts(node)[0].type in nodes.SUBSCRIPTS:  # Steps go round.
            step, times = map(text_of, parts(node))
            for side in self.variables.read_first[:1]:
                yield RARE - 1, f"{step} * ({times} % {side})"
        if operator(node) == "*" and operator(first := parts(node)[0]) in ("/", "//"):
            left, right = map(text_of, parts(first))
            yield COMMON + 0.5, f"{left} * {text_of(parts(node)[1])} {operator(first)} {right}"
        if operator(node) in ("+", "-") and operator(last := parts(node)[-1]) in ("%", "/", "//"):
            left, right = map(text_of, parts(last))
            before = text_of(parts(node)[0])
            yield USUAL, f"({before} {operator(node)} {left}) {operator(last)} {right}"
        if operator(node) in ("+", "-") and not factor and not is_compared(node):
            yield from ((VERY_RARE - 1, f"({text}) % {modulus}") for modulus in self._moduli)

    def _part(self, node: "Node", statement: Statement) -> Iterator[Change]:
        """Only a part of it; or its opposite."""
        sign = operator(node)
        if node.type in nodes.OPERATIONS and sign in nodes.LOGICAL | _ARITHMETIC:
            left, right = parts(node)[0], parts(node)[-1]
            one = text_of(right) == "1" and sign in ("+", "-")
            yield COMMON - 0.5 if one else USUAL + 0.5, text_of(left)
            plain = sign in nodes.LOGICAL or (sign == "*" and left.type in nodes.NUMBERS)
            yield USUAL + 0.5 if plain else RARE + 0.5, text_of(right)
        whole = node.type not in nodes.BRACKETS and node.parent in (statement.node, *statement.head)
        if statement.kind == "while_statement" and whole and is_test(node):
            yield RARE, "True" if self.python else "true"
        if node.type in nodes.NEGATIONS and parts(node)[0].type not in nodes.NUMBERS:
            yield COMMON + 0.5, text_of(parts(node)[0])
        elif is_test(node) and node.type not in nodes.OPERATIONS | nodes.BRACKETS:
            yield USUAL, f"{'not ' if self.python else '!'}{text_of(node)}"

    def _tie(self, node: "Node", statement: Statement) -> Iterator[Change]:
        """Of two in one row, the column decides."""
        sign = operator(node)
        if sign in _OTHER_END and len(parts(node)) == 2 and statement.kind in nodes.TESTS:
            sides, partners = [*map(text_of, parts(node))], self.variables.partners
            others = [renamed(side, partners).replace("[0]", "[1]") for side in sides]
            if all(map(str.__ne__, sides, others)) and others[0] not in statement.text:
                both, either = ("and", "or") if self.python else ("&&", "||")
                first, second = (f" {sign[0]} ".join(pair) for pair in (sides, others))
                text = f"{first} {either} ({' == '.join(sides)} {both} {second})"
                joined = node.parent and operator(node.parent) == both
                yield USUAL - 0.5, f"({text})" if joined else text

    def _result(self, node: "Node", statement: Statement) -> Iterator[Change]:
        """What a function gives back is thrown away, as if it changed its argument."""
        alone = node.type in nodes.CALLS and node.parent == statement.node
        if alone and statement.kind in nodes.ACTIONS and statement.calls & self._giving:
            for argument in (one for one in nodes.arguments(node) if one.type in _STORED):
                yield COMMON + 0.5, f"{text_of(argument)} = {text_of(node)}"

    def _renamed_throughout(
        self, statement: Statement
    ) -> Iterator[tuple[float, tuple[Splice, ...]]]:
        """Rows for columns, or one cell for another, in a whole statement."""
        names = [node for node in statement.nodes if is_variable(node)]
        used, visible = {*map(text_of, names)}, self.variables.visible(statement)
        renamings = [
            (USUAL, {a: b, b: a})
            for a, b in self.variables.partners.items()
            if a < b and {a, b} <= used
        ]
        partners, known = self.variables.partners, visible.keys() | self.variables.members
        mirror = {name: partners[name] for name in used if partners.get(name) in known}
        renamings += [(USUAL, mirror)] * (len(mirror) > 1)
        cells = [pair for pair in self.variables.places if {*pair} <= visible.keys()]
        renamings += [
            (
                USUAL + 1 - self.variables.akin(cell[0], other[0]),
                dict(zip(cell, other, strict=True)),
            )
            for cell in cells
            for other in cells
            if {*cell} <= used and not {*cell} & {*other}
        ]
        for cost, renaming in renamings:
            changed = [name for name in names if text_of(name) in renaming]
            yield cost, tuple(put(name, renaming[text_of(name)]) for name in changed)
            # Of `a[x][y] = b[x][y]`, only one side may be wrong.
            for first, second in pairwise(changed if len(changed) > 2 else ()):
                if text_of(first) != text_of(second):
                    yield cost + 0.5, tuple(put(n, renaming[text_of(n)]) for n in (first, second))

    def _divided_by_term(self, statement: Statement) -> Iterator[Candidate]:
        """A sum is rounded down once, where each of its terms should be."""
        for node in (node for node in statement.nodes if operator(node) in ("/", "//")):
            total, divisor = parts(node)[0], parts(node)[-1]
            for adding in self.variables.writers.get(self.variables.of(total, statement), ()):
                for term in (parts(n)[-1] for n in adding.nodes if operator(n) == "+="):
                    if adding is not statement and term.type not in nodes.OPERATIONS:
                        divided = f"{text_of(term)} {operator(node)} {text_of(divisor)}"
                        edit = sorted([put(term, divided), put(node, text_of(total))])
                        yield Candidate(COMMON, tuple(edit), [adding, statement])

    def _is_quantity(self, node: "Node", statement: Statement) -> bool:
        above = node.parent
        if not above or is_test(node) or above.type in nodes.UNPACKINGS | nodes.MEMBERS:
            return False
        if above.type in nodes.ASSIGNMENTS | nodes.SUBSCRIPTS and parts(above)[0] == node:
            return False
        if above.type.endswith("declarator") and nodes.field(above, "value", "size") != node:
            return False
        if is_declared(node) or (statement.reads_input and operator(above) in (">>", "&")):
            return False
        if above.type in ("update_expression", "for_statement", "expression_statement"):
            return False
        if node.type == "identifier":
            variable = self.variables.of(node, statement)
            own = (variable in self.variables.writers or "." in variable) and variable != "endl"
            return own and is_variable(node) and self.variables.shapes[variable] == PLAIN
        if node.type in nodes.CALLS:
            return text_of(nodes.callee(node)) in ("len", "size", "sum", "int") or statement.prints
        if node.type in nodes.OPERATIONS:
            return operator(node) in _ARITHMETIC
        return node.type in nodes.SUBSCRIPTS | nodes.MEMBERS and above.type not in nodes.CALLS

    @cached_property
    def _giving(self) -> set[str]:
        returns = (s for s in self.outline.statements if s.kind == "return_statement")
        return {statement.function for statement in returns if statement.reads}

    @cached_property
    def _moduli(self) -> list[str]:
        found = (parts(node)[-1] for node in self.outline.nodes if operator(node) in ("%", "%="))
        return sorted({"4", *(text_of(node) for node in found if not node.child_count)} - {"2"})


@cache
def _swaps() -> dict[str, list[Change]]:
    swaps: dict[str, list[Change]] = {}
    for cost, pairs in _MIXED_UP.items():
        for pair in re.split(r"\s\|\s", pairs):
            a, b = (word.replace("~", " ") for word in pair.split())
            swaps.setdefault(a, []).append((cost, b))
            swaps.setdefault(b, []).append((cost, a))
    return swaps


def _exchangeable(node: "Node") -> Iterator[tuple[float, "Node", "Node"]]:
    listed = parts(node)
    if node.type in nodes.SUBSCRIPTS and listed[0].type == node.type:
        pairs = [(COMMON + 0.5, nodes.index_of(listed[0]), nodes.index_of(node))]
    elif node.type in nodes.SEQUENCES and len(listed) <= _MOST_EXCHANGED:
        pairs = [
            (USUAL - 0.5 if j == i + 1 else USUAL + 1, a, b)
            for (i, a), (j, b) in combinations(enumerate(listed), 2)
        ]
    elif node.type in nodes.OPERATIONS and operator(node) in {"-", "/", "//", "%"} | nodes.LOGICAL:
        pairs = [(RARE, listed[0], listed[-1])]
    elif node.type in nodes.ASSIGNMENTS and {part.type for part in listed} <= _STORED:
        pairs = [(USUAL + 0.5, listed[0], listed[-1])]
    else:
        pairs = []
    return (pair for pair in pairs if text_of(pair[1]) != text_of(pair[2]))
