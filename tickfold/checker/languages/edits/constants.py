"""Edits of a number or a letter."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import COMMON, HUGE, RARE, USUAL, VERY_RARE, Change
from tickfold.checker.languages.edits.variables import PLAIN, Variables
from tickfold.checker.languages.nodes import is_bound, is_compared, kind_above, operator, text_of
from tickfold.checker.languages.outline import Statement

if TYPE_CHECKING:
    from tree_sitter import Node

_LOOK_ALIKES = {"0": "O", "O": "0"}
_AREA = re.compile(r"[^\W\d]\s*\*\s*([^\W\d]|\*)")
_COUNTS = re.compile(r"\b(size|len)\(|(?i:cnt|count)")
_NUMBERED = re.compile(r"[^\w-]*(\d[^\w-]+){6,}")
_FEW = 3
_A_LONG_GAME = 20_000
"""In ticks. An array of a million would be slow to make."""
_A_SIZE = 10
"""A number as large as this is likelier an array's size or a limit than a step."""


class Constants:
    def __init__(self, variables: Variables) -> None:
        self.variables, self.outline = variables, variables.outline

    def changes(self, node: "Node", statement: Statement) -> Iterator[Change]:
        yield from self._letter(node)
        yield from self._number(node, statement)
        yield from self._limit(node, statement)
        whole = node.type in nodes.TABLES and kind_above(node) not in nodes.TABLES
        if whole and _NUMBERED.fullmatch(text_of(node)):  # As the faces in a picture of a die.
            yield USUAL, re.sub(r"\d", "0", text_of(node))

    def _letter(self, node: "Node") -> Iterator[Change]:
        text = text_of(node)
        if node.type in nodes.LETTERS and len(text) == 3:
            yield from ((USUAL, other) for other in self._letters if other != text)
            if text[1].isdecimal():
                yield COMMON + 0.5, text[1]
            if (alike := _LOOK_ALIKES.get(text[1], text[1].swapcase())) != text[1]:
                yield COMMON + 0.5, text[0] + alike + text[2]

    def _number(self, node: "Node", statement: Statement) -> Iterator[Change]:
        text = text_of(node)
        negative = node.type in nodes.NEGATIONS
        inner = kind_above(node) in nodes.NEGATIONS
        if not (negative or node.type in nodes.NUMBERS | {"preproc_arg"}) or inner:
            return
        if not (found := re.match(r"-?\d+\b", text)) or text[found.end() :].strip()[:1] not in "/":
            return
        number, rest = int(found[0]), text[found.end() :]
        # A person mends `d < 3` as `d < 4`, but `time > 1000` as `time >= 1000`.
        by_one = COMMON - 0.2 if statement.kind == "for_statement" else COMMON + 0.5
        changes = [(by_one, number + 1), (by_one, number - 1)]
        if kind_above(node) in nodes.OPERATIONS and not is_compared(node):
            changes = [
                (cost, other)
                for cost, other in changes
                if other > (operator(node.parent or node) == "*")
            ]
        else:
            changes += [(COMMON if abs(number) == 1 else RARE, -number), (USUAL + 0.5, 0)]
        changes += [(RARE, number + 2), (RARE, number - 2)]
        changes += [(RARE, 1)] * (operator(node.parent or node) != "*")
        if statement.kind == "return_statement" or kind_above(node) in nodes.ASSIGNMENTS:
            changes.append((RARE, -1))
        if number > 2 and (is_compared(node) or kind_above(node) in nodes.ASSIGNMENTS):
            changes += [(RARE - 0.5, HUGE), (RARE, number // 2), (RARE, number * 2)]
        if (
            number <= 0
            and self.variables.defines(statement)
            and kind_above(node) not in nodes.TABLES
        ):
            changes.append((RARE, HUGE))  # The least so far, or a distance not yet found.
        if is_compared(node) or is_bound(node) or self.variables.defines(statement):
            changes += [(VERY_RARE, other) for other in range(_A_SIZE + 1)]
        if number >= _A_SIZE:
            changes += [(USUAL, number * 10), (RARE, number // 10), (RARE, number * 100)]
            changes += [(RARE, number * 1000)] * (number <= _A_SIZE**2)
            yield from ((RARE, f"{n}{rest}") for n in self._sizes if n != number)
        # The sanitizers tell of an array that is too small, and each size takes a build.
        unlikely = 2 * (kind_above(node) == "array_declarator")
        yield from ((cost + unlikely, f"{n}{rest}") for cost, n in changes if n != number)
        if not rest and kind_above(node) not in nodes.TABLES | {"array_declarator"}:
            near = self.variables.near(statement)
            yield from ((VERY_RARE, name) for name in self._numbers_at(statement) if name in near)
            # It is right only for the size of the sample.
            if number > 2 and (is_bound(node) or operator(node.parent or node) == "%"):
                yield from ((USUAL + 1, name) for name in self.variables.read_first[:_FEW])

    def _limit(self, node: "Node", statement: Statement) -> Iterator[Change]:
        """A number of ticks that was thought to be enough; or a count of all the cells."""
        product = operator(node) in ("+", "-", "*", "**") and _AREA.search(text_of(node))
        given = kind_above(node) in nodes.ASSIGNMENTS or kind_above(node).endswith("_declarator")
        ends = statement.kind in nodes.LOOPS and is_bound(node) and ">" not in statement.text
        jumps = is_bound(node) and re.search(r"break|return", text_of(statement.node)[:100])
        if product and "[" not in text_of(node) and (given or ends or jumps):
            yield USUAL, str(HUGE)
        if product and kind_above(node) == "dimensions_expr":
            yield USUAL, str(_A_LONG_GAME)
        if node.type in nodes.NUMBERS and is_compared(node) and _COUNTS.search(statement.text):
            yield from ((USUAL + 0.5, " * ".join(sides)) for sides in self.variables.sides)

    def _numbers_at(self, statement: Statement) -> list[str]:
        visible, shapes = self.variables.visible(statement), self.variables.shapes
        return [name for name, variable in visible.items() if shapes.get(variable) == PLAIN]

    @cached_property
    def _letters(self) -> list[str]:
        texts = (text_of(node) for node in self.outline.nodes if node.type in nodes.LETTERS)
        return sorted({text for text in texts if len(text) == 3 and text[1] != " "})

    @cached_property
    def _sizes(self) -> list[int]:
        texts = (text_of(node) for node in self.outline.nodes if node.type in nodes.NUMBERS)
        return sorted({int(text) for text in texts if text.isdecimal() and int(text) >= _A_SIZE})
