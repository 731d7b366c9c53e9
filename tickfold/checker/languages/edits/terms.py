"""The values that a program speaks of, and the tests that could be made of them at a statement.

A term is a plain variable, an entry or a size, such as `fuel`, `board[nx][ny]` or `len(found)`.
Each costs more the farther away it is written.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import log1p
from typing import TYPE_CHECKING, NamedTuple

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import Change
from tickfold.checker.languages.edits.variables import CORNERS, PLAIN, Variables, given, renamed
from tickfold.checker.languages.nodes import is_test, operator, parts, text_of
from tickfold.checker.languages.outline import Statement, is_plain
from tickfold.checker.languages.syntax import walk

if TYPE_CHECKING:
    from tree_sitter import Node

_MOST_TERMS, _MOST_CELLS, _MOST_COMPARED, _LONGEST = 20, 4, 10, 40
_FAR, _CLOSE, _FOR_ANOTHER_CELL, _FOR_ANOTHER_PART, _IF_NEVER_TESTED = 1.5, 0.5, 0.3, 0.35, -1.5
_DEAREST_TEST, _DEAREST_GUARD = 1.8, 1.1
_ORDERS = {"==": 0, "!=": 0, ">": 0.2, "<": 0.4, ">=": 0.4, "<=": 0.4}
_NONE = re.compile(
    r"""-1|None|null|\d{4,}|(int\()?1e\d+\)?|float\(.inf.\)|(?i:\S*(inf|max_?[vs]\w+|_max))"""
)
"""What stands for "not found"."""
_LITERAL = re.compile(
    rf"""-?\d+|'.'|"."|[Tt]rue|[Ff]alse|(\w+\.)?[A-Z][A-Z_]{{2,}}|{_NONE.pattern}"""
)
_PART = re.compile(r"(?:(?<=\.)|(?<=->))\w+\b(?!\()|(?<=\[)\d(?=\])")
_SIZE = re.compile(r"len\((.*)\)|(.*)\.size\(\)")
_FILLS = [
    re.compile(r"(?:memset|fill)\(&?(\w+)[^,]*,(?:[^,]*[+\]][^,]*,)? *([-\w.]+)"),
    re.compile(r"^(\w+) *= *\[+([-\w.]+)(?:\] *\*| for)"),
]
_INDICES = re.compile(r"\[.*\]")


class Term(NamedTuple):
    cost: float
    text: str

    @property
    def sized(self) -> str | None:
        """The list whose size it is."""
        return found[1] or found[2] if (found := _SIZE.fullmatch(self.text)) else None


class Terms:
    def __init__(self, variables: Variables) -> None:
        self.variables, self._statements = variables, variables.outline.statements
        self._python = variables.outline.syntax.grammar == "python"
        self._at: dict[Statement, list[Term]] = {}

    def at(self, statement: Statement) -> list[Term]:
        """Those that have a value there, the nearest first."""
        if statement not in self._at:
            costs = dict[str, float]()
            for cost, text in sorted(self._found_at(statement)):
                costs.setdefault(text, cost)
            self._at[statement] = [Term(costs[text], text) for text in costs][:_MOST_TERMS]
        return self._at[statement]

    def numbers_at(self, statement: Statement) -> list[Term]:
        """Those that may be numbers, as far as can be seen."""
        terms = self.at(statement)
        return [term for term in terms if self.literals(term.text).isdisjoint(nodes.OPPOSITES)]

    def cells_at(self, statement: Statement) -> list[tuple[float, tuple[str, str]]]:
        visible = self.variables.visible(statement)
        known = (
            (min(self._distance(home, statement) for home in homes), cell)
            for cell, homes in self._cells.items()
            if all(part.partition(".")[0] in visible for part in cell)
        )
        return sorted(known)[:_MOST_CELLS]

    def literals(self, term: str) -> set[str]:
        """What it is given or compared with anywhere, whatever its indices."""
        return self._literals[_bare(term)]

    def tests(self, statement: Statement) -> list[Change]:
        return [test for test in self._tests(statement) if test[0] <= _DEAREST_TEST]

    def guards(self, statement: Statement) -> list[Change]:
        """The few that are likely enough to be a whole new `if`."""
        return [test for test in self._tests(statement) if test[0] <= _DEAREST_GUARD]

    def tests_of(self, term: str) -> Iterator[Change]:
        literals = self.literals(term)
        if literals & nodes.OPPOSITES.keys():
            yield from ((-0.3, term), (-0.3, f"not {term}" if self._python else f"!{term}"))
        elif _SIZE.fullmatch(term):
            yield from ((0, f"{term} {test}") for test in ("== 0", "> 0", "> 1", "<= 1"))
        else:
            numeric = not literals or any(one.lstrip("-").isdigit() for one in literals)
            for literal in sorted(literals | ({"0", "1"} if numeric else set())):
                for sign in _ORDERS if literal.lstrip("-").isdigit() else ("==", "!="):
                    unusual = 0 if literal in literals else 0.2 if literal == "0" else 0.6
                    if sign in ("==", "!=") and (_bare(term), literal) in self._untested:
                        unusual = _IF_NEVER_TESTED
                    yield _ORDERS[sign] + unusual, f"{term} {sign} {literal}"

    def _tests(self, statement: Statement) -> Iterator[Change]:
        for term in self.at(statement):
            yield from ((term.cost + cost, test) for cost, test in self.tests_of(term.text))
        numbers = self.numbers_at(statement)[:_MOST_COMPARED]
        for n, one in enumerate(term for term in numbers if not term.cost):
            for other in numbers[n + 1 :]:
                for sign, cost in _ORDERS.items():
                    yield other.cost + cost + 0.8, f"{one.text} {sign} {other.text}"
        yield from self._tests_of_cells(statement)

    def _tests_of_cells(self, statement: Statement) -> Iterator[Change]:
        """It is, or is not, another cell or the corner."""
        partners, visible = self.variables.partners, self.variables.visible(statement)
        texts = (*(term.text for term in self.at(statement)), *visible)
        pairs = dict.fromkeys(min(two := (t, renamed(t, partners)), two[::-1]) for t in texts)
        both, either = ("and", "or") if self._python else ("&&", "||")
        for far, (a, b) in self.cells_at(statement)[:2]:
            others = [(c, d) for c, d in pairs if len({a, b, c, d}) == 4][:_MOST_CELLS]
            for c, d in *CORNERS, *others, *(other[::-1] for other in others):
                yield far + 0.9, f"({a} == {c} {both} {b} == {d})"
                yield far + 0.9, f"({a} != {c} {either} {b} != {d})"

    def _found_at(self, statement: Statement) -> Iterator[tuple[float, str]]:
        visible, cells = self.variables.visible(statement).keys(), self.cells_at(statement)
        other_indices = self._other_indices(statement)
        for text, (names, cell, homes) in self._written.items():
            cost = min(self._distance(home, statement) for home in homes)
            if names <= visible:
                yield cost, text
                for part in self._other_parts(text) if cost < _CLOSE else ():
                    yield cost + _FOR_ANOTHER_PART, part
            for old, new in other_indices:
                if f"[{old}]" in text and not cell and names - {old} <= visible:
                    yield cost / 2 + _FOR_ANOTHER_CELL, renamed(text, {old: new})
            if cell and names - {*cell} <= visible:
                for far, other in cells:
                    moved = renamed(text, dict(zip(cell, other, strict=True)))
                    yield far + cost / 2 + _FOR_ANOTHER_CELL, moved

    def _other_indices(self, at: Statement) -> list[tuple[str, str]]:
        """The counter of this loop for that of another, and one index for another that it meets."""
        visible, counters = self.variables.visible(at), self.variables.outline.counters
        around = {variable for outer in at.enclosing for variable in outer.sets}
        own = [name for name in counters if at.loop and visible.get(name) in at.loop.sets]
        others = [(old, new) for old in counters if visible.get(old) not in around for new in own]
        return others + [(old, new) for old, new in self._equated if new in visible]

    @cached_property
    def _equated(self) -> list[tuple[str, str]]:
        sides = (parts(node) for node in self.variables.outline.nodes if operator(node) == "==")
        pairs = [(text_of(a), text_of(b)) for a, b, *_ in sides if a.type == b.type == "identifier"]
        return sorted({*pairs, *(pair[::-1] for pair in pairs)})

    def _other_parts(self, term: str) -> Iterator[str]:
        """Such as `fish.size` for `fish.x`, or `found[0][2]` for `found[0][1]`."""
        for part in _PART.finditer(term):
            last = part.end() >= len(term) - 1
            others = "012" * last if part[0].isdigit() else self.variables.fellows.get(part[0], ())
            closing = "]" * part[0].isdigit()
            yield from (term[: part.start()] + one + closing for one in others if one != part[0])

    @staticmethod
    def _distance(home: Statement, statement: Statement) -> float:
        if home.function != statement.function:
            return _FAR
        lines = abs(home.line - statement.line)
        return min(log1p(min(lines, 2) if home is statement.parent else lines) / 2.5, _FAR)

    @cached_property
    def _written(self) -> dict[str, tuple[set[str], tuple[str, ...], list[Statement]]]:
        """For each term: the variables in it, its cell if it has one, and where it stands."""
        found: dict[str, tuple[set[str], tuple[str, ...], list[Statement]]] = {}
        for statement in self._statements:
            for node in statement.nodes:
                if text := self._as_term(node, statement):
                    names = {text_of(n) for n in walk(node) if is_plain(n)}
                    cell = next((c for c in self._cells if _as_indices(c) in text), ())
                    found.setdefault(text, (names, cell, []))[2].append(statement)
        return found

    def _as_term(self, node: "Node", statement: Statement) -> str | None:
        text, above = text_of(node), node.parent
        if not above or len(text) > _LONGEST or re.search(r"\+\+|--|[:=\n]", text):
            return None
        if node.type == "identifier" and is_plain(node):
            variable = self.variables.of(node, statement)
            looped = above.type == "for_statement" and nodes.field(above, "right") == node
            if looped or self.variables.is_a_list(variable):
                return f"len({text})" if self._python else f"{text}.size()"
            return text if self.variables.shapes[variable] == PLAIN and text != "_" else None
        if node.type in nodes.CALLS:
            return text if text_of(nodes.callee(node)) in ("len", "size") else None
        outer = above.type in nodes.SUBSCRIPTS | nodes.MEMBERS | nodes.CALLS
        whole = not (outer and parts(above)[0] == node)
        return text if whole and node.type in nodes.SUBSCRIPTS | nodes.MEMBERS else None

    @cached_property
    def _cells(self) -> dict[tuple[str, str], list[Statement]]:
        """Those that index a board somewhere, and the statements that name both their parts."""
        code = self.variables.outline.syntax.text
        cells = (cell for cell in self.variables.places if _as_indices(cell) in code)
        texts = {statement: {*map(text_of, statement.nodes)} for statement in self._statements}
        return {cell: [s for s in texts if {*cell} <= texts[s]] for cell in cells}

    @cached_property
    def _literals(self) -> defaultdict[str, set[str]]:
        found = defaultdict[str, set[str]](set)
        for term, literal in self._given | self._compared:
            found[term].add(literal)
        return found

    @cached_property
    def _untested(self) -> set[tuple[str, str]]:
        """Terms that may stand for "not found", though the program never asks."""
        return {pair for pair in self._given - self._compared if _NONE.fullmatch(pair[1])}

    @cached_property
    def _given(self) -> set[tuple[str, str]]:
        """Each term with a literal that it gets, perhaps from a function or another term."""
        returns = [s for s in self._statements if s.kind == "return_statement" and parts(s.node)]
        pairs = list[tuple[str, str]]()
        for statement in self._statements:
            returned = [parts(s.node)[0] for s in returns if s.function in statement.calls]
            for target, own in given(statement):
                pairs += ((text_of(target), text_of(value)) for value in (own, *returned))
            pairs += (found for fill in _FILLS for found in fill.findall(statement.text))
        direct = _with_literals(pairs)
        marks = [(term, literal) for term, literal in direct if _NONE.fullmatch(literal)]
        return direct | {(_bare(a), mark) for a, b in pairs for c, mark in marks if c == _bare(b)}

    @cached_property
    def _compared(self) -> set[tuple[str, str]]:
        pairs = list[tuple[str, str]]()
        for node in self.variables.outline.nodes:
            if operator(node) in nodes.COMPARISONS:
                sides = text_of(parts(node)[0]), text_of(parts(node)[-1])
                pairs += sides, sides[::-1]
            elif is_test(node) and self.variables.outline.syntax.grammar == "java":
                pairs.append((text_of(node), "true"))
        return _with_literals(pairs)


def _bare(term: str) -> str:
    return _INDICES.sub("", term)


def _with_literals(pairs: Iterable[tuple[str, str]]) -> set[tuple[str, str]]:
    return {(_bare(term), value) for term, value in pairs if _LITERAL.fullmatch(value)}


def _as_indices(cell: tuple[str, str]) -> str:
    return "[{}][{}]".format(*cell)
