"""Edits for a breadth-first search that takes the first goal it meets, of several as near.

No order of directions breaks such ties by row and column. So before the search acts on its goal,
it also looks around the cells that wait in its queue at the same distance.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, permutations, product
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import COMMON, USUAL, Candidate
from tickfold.checker.languages.edits.layout import Layout, in_block
from tickfold.checker.languages.edits.variables import given, renamed
from tickfold.checker.languages.nodes import operator, parts, text_of
from tickfold.checker.languages.outline import Outline, Statement
from tickfold.checker.languages.syntax import Splice

if TYPE_CHECKING:
    from tree_sitter import Node

_TAKES = re.compile(r"(\w+)\.(?:poll|pollFirst|remove|peek|front|top|popleft|pop)\(0?\)")
_SKIPS = re.compile(r"[{\s]*continue[;\s}]*")
_IN_PYTHON = """\
for other in {queue}:
\t{head}
\t\t{a}2, {b}2 = {steps}
{skips}
\t\t{row}, {column} = min(({row}, {column}), ({row}2, {column}2))"""
_WITH_BRACES = """\
for ({waiting}) {{
\t{head} {{
\t\tint {steps};
{skips}
\t\tif ({row}2 < {row} || ({row}2 == {row} && {column}2 < {column})) {{
\t\t\t{row} = {row}2;
\t\t\t{column} = {column}2;
\t\t}}
\t}}
}}"""
_BEST_TO_THE_FRONT = """\
auto order = [&](auto &a) {{ return make_pair({sign}{0}, make_pair({1}, {2})); }};
auto best = order({queue}.front());
for (auto rest = {queue}; !rest.empty(); rest.pop()) best = std::min(best, order(rest.front()));
while (order({queue}.front()) != best) {queue}.push({queue}.front()), {queue}.pop();"""


def ties(outline: Outline, layout: Layout) -> Iterator[Candidate]:
    for loop in (s for s in outline.statements if s.kind == "while_statement"):
        inner = [statement for statement in outline.statements if loop in statement.enclosing]
        takes = (_TAKES.search(statement.text) for statement in inner)
        if taken := next(filter(None, takes), None):
            yield from _Search(outline, layout, inner, taken).edits()


class _Search:
    """The body of a loop that takes entries from a queue, and steps to their neighbours."""

    def __init__(
        self, outline: Outline, layout: Layout, inner: list[Statement], taken: re.Match[str]
    ) -> None:
        self._syntax, self._layout, self._inner = outline.syntax, layout, inner
        self._queue, self._text = taken[1], " ".join(statement.text for statement in inner)
        kind = re.search(rf"<\s*([\w\[\]]+)\s*>\s*{self._queue}\b", self._syntax.text)
        self._entry = kind and kind[1]
        self._first = "top" if "top(" in taken[0] else "front"
        self._taking = next(statement for statement in inner if taken[0] in statement.text)
        pairs = [(target, text_of(value)) for s in inner for target, value in given(s)]
        holders = [target for target, value in pairs if value == taken[0]]
        entry = "|".join(map(re.escape, [taken[0], *map(text_of, holders)]))
        named = re.finditer(rf"\b(?:{entry})((?:\.\w+\b(?!\())+|\[\d\])", self._text)
        self._parts = {part[0]: part[1] for part in named}
        """What stands for each part of the entry that is taken: `.x` for `cur.x`, and for `x`."""
        for holder in holders:
            self._parts |= {text_of(name): f"[{n}]" for n, name in enumerate(parts(holder))}
        self._parts |= {
            text_of(t): self._parts[value] for t, value in pairs if value in self._parts
        }

    def edits(self) -> Iterator[Candidate]:
        for around in (s for s in self._inner if s.kind in nodes.LOOPS):
            own = [statement for statement in self._inner if statement.loop is around]
            sums = ((t, v) for s in own for t, v in given(s) if operator(v) == "+")
            steps = {
                text_of(target): text_of(value)
                for target, value in sums
                if target.type == "identifier" and self._parts.keys() & map(text_of, parts(value))
            }
            if len(steps := dict([*steps.items()][:2])) == 2:
                yield from self._at_each_goal(around, steps, own)
                yield from self._in_order(steps)

    def _at_each_goal(
        self, around: Statement, steps: dict[str, str], own: list[Statement]
    ) -> Iterator[Candidate]:
        exits = (s for s in own if s.kind in ("break_statement", "return_statement"))
        for jump in (s for s in exits if s.parent is not around and in_block(s.node)):
            at = next(s for s in own if s.node.parent == jump.node.parent)
            if self._layout.indent(at.node) is not None or not self._layout.python:
                for text in self._looks(around, steps, at):
                    yield Candidate(COMMON, (self._block_before(at, text),), [at])

    def _block_before(self, at: Statement, text: str) -> Splice:
        gap = self._layout.newline + (self._layout.indent(at.node) or "")
        return self._layout.before(
            at.node, text.replace("\t", self._layout.step).replace("\n", gap)
        )

    def _in_order(self, steps: dict[str, str]) -> Iterator[Candidate]:
        """Where it tests a cell as it takes it, the queue has only to be sorted."""
        at, queue = self._taking, self._queue
        pattern = rf"(?:\b(ArrayDeque|Deque|LinkedList)<\S+ )?\b{queue} *= *new (\w+<[^;]*\(\));"
        every = re.finditer(pattern.encode(), self._syntax.code)
        made = min(every, key=lambda one: abs(one.start() - at.node.start_byte), default=None)
        words = (word for step in steps.values() for word in _summands(step))
        cell = [word for word in words if word in self._parts]
        # In place of a distance, an entry may have the fuel that is left.
        for distance, sign, order in product(self._distances(steps), ("", "-"), (cell, cell[::-1])):
            keys, cost = (distance, *order), USUAL + len(sign) / 2
            a, b = ([renamed(key, self._parts_of(entry)) for key in keys] for entry in "ab")
            if self._layout.python:
                sort = "{0} = deque(sorted({0}, {1}))" if "popleft" in at.text else "{0}.sort({1})"
                text = sort.format(queue, f"key=lambda a: ({sign}{', '.join(a)})")
                yield Candidate(cost, (self._layout.before(at.node, text),), [at])
            elif self._syntax.grammar == "cpp" and self._first == "front" and len(a) == 3:
                text = _BEST_TO_THE_FRONT.format(*a, sign=sign, queue=queue)
                yield Candidate(cost, (self._block_before(at, text),), [at])
            elif made:
                a[0], b[0] = (b[0], a[0]) if sign else (a[0], b[0])
                *firsts, last = zip(a, b, strict=True)
                first = "".join(f"{p} != {q} ? {p} - {q} : " for p, q in firsts) + " - ".join(last)
                edit = [Splice(*made.span(1), "java.util.Queue")] if made[1] else []
                edit.append(Splice(*made.span(2), f"java.util.PriorityQueue<>((a, b) -> {first})"))
                if "][" in distance and in_block(at.node):  # That board may be made after it.
                    text = f"((java.util.List<{self._entry}>) {queue}).sort((a, b) -> {first});"
                    edit = [self._layout.before(at.node, text)]
                yield Candidate(cost, tuple(edit), [at])

    def _parts_of(self, entry: str) -> dict[str, str]:
        written = {own: entry + part for own, part in self._parts.items()}
        if self._syntax.grammar == "cpp":  # What is unpacked there is a pair or a tuple.
            unpacked = (own for own in written if self._parts[own][0] == "[" and "[" not in own)
            written |= {own: f"get<{self._parts[own][1]}>({entry})" for own in unpacked}
        return written

    def _looks(self, around: Statement, steps: dict[str, str], at: Statement) -> Iterator[str]:
        """One for each thing that may be the distance, and each of the two that may be the row."""
        python, other = self._layout.python, "other"
        waiting = f"{self._entry} other : {self._queue}"
        if self._syntax.grammar == "cpp":
            other = f"rest.{self._first}()"
            waiting = f"auto rest = {self._queue}; !rest.empty(); rest.pop()"
        theirs = self._parts_of(other)
        again = theirs | {name: f"{name}2" for name in (*steps, *_names(around.sets))}
        body = nodes.field(around.node, "body") or around.node
        head = self._syntax.code[around.node.start_byte : body.start_byte].decode()
        values = (renamed(v if python else f"{name} = {v}", again) for name, v in steps.items())
        fields = {"queue": self._queue, "waiting": waiting, "steps": ", ".join(values)}
        fields["head"] = renamed(head.partition("#" if python else "//")[0].strip(), again)
        for distance, (row, column) in product(self._distances(steps), permutations(steps)):
            tests = [f"{renamed(distance, theirs)} != {distance}"]
            tests += (renamed(test, again) for test in self._passed_over(around, at))
            skip = "\t\tif {}: continue" if python else "\t\tif ({}) continue;"
            skips, (a, b) = "\n".join(map(skip.format, tests)), steps
            form = _IN_PYTHON if python else _WITH_BRACES
            yield form.format(**fields, skips=skips, a=a, b=b, row=row, column=column)

    def _distances(self, steps: dict[str, str]) -> list[str]:
        """Another part of the entry, or what a board holds at its cell."""
        words = {word for step in steps.values() for word in _summands(step)}
        cell = {self._parts[word] for word in words & self._parts.keys()}
        others = {part: own for own, part in self._parts.items() if part not in cell}
        index = "|".join(map(re.escape, sorted(words & self._parts.keys())))
        boards = re.findall(rf"\w+\[(?:{index})\]\[(?:{index})\]", self._text)
        return [*dict.fromkeys([*others.values(), *boards])]

    def _passed_over(self, around: Statement, at: Statement) -> Iterator[str]:
        """The tests by which a neighbour does not get as far as a statement."""
        path = [at, *at.enclosing]
        for outer, below in pairwise(path[path.index(around) :: -1]):
            test, then = _branch(outer)
            inside = then.start_byte <= below.node.start_byte < then.end_byte
            if outer is not around:
                yield (f"not ({test})" if self._layout.python else f"!({test})") if inside else test
            for one in self._inner[: self._inner.index(below)]:
                if one.node.parent == below.node.parent and one.kind == "if_statement":
                    test, then = _branch(one)
                    yield from [test] * bool(_SKIPS.fullmatch(text_of(then)))


def _branch(statement: Statement) -> tuple[str, "Node"]:
    """The test of an `if`, on one line, and what it leads to."""
    test, then = (nodes.field(statement.node, name) for name in ("condition", "consequence"))
    bare = parts(test)[-1] if test and test.type in nodes.BRACKETS else test
    return " ".join(text_of(bare).split()), then or statement.node


def _summands(text: str) -> list[str]:
    return re.split(r"\s*\+\s*", text)


def _names(variables: set[str]) -> list[str]:
    return [variable.rpartition(".")[2] for variable in variables]
