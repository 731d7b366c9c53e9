"""Ranks a program's lines by how likely each is to need the edit.

Say that a board is wrong after tick 3, at a cell that line 29 wrote. The search starts from that
*lead*, and goes back to the statements that worked out what line 29 used, and to the tests that
let it run, losing some suspicion with each link. A statement gains suspicion if it, or one of its
branches, is run in the wrong ticks and seldom in the right ones; and if it offers many likely
edits, as a long test does and a call does not.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from heapq import heappop, heappush
from itertools import count
from math import exp, log, sqrt
from typing import NamedTuple

from tickfold.checker.explain.dependence import Dependence, Link
from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import Candidate
from tickfold.checker.languages.outline import Outline, Statement
from tickfold.checker.watch.trail import Path, Role, Trail

MOST_SUSPECTS, _MOST_HELPED = 3, 2
_FARTHEST, _FOR_A_LINK = 15, 0.7
"""In links; and the share of suspicion that passes along one."""
_TO_THE_OUTPUT = 4
_TELLING = 0.75
"""How well a branch must go with the failures for that to be given as the reason."""
_STDERR = re.compile(r"\b(stderr|System\.err)\b")


class Signs(NamedTuple):
    """What speaks against a statement, each from 0 to 1 but the last. Also their weights."""

    ran_in_failures: float
    ran_since_right: float
    goes_with_wrong_ticks: float
    goes_with_failures: float
    nearness: float
    never_varies: float
    log_edits: float


_WEIGHTS = Signs(2.5, 0.5, 1.2, 3.5, 2.0, 0.6, 0.7)


class Ground(Enum):
    FEEDS = auto()
    """It works out `variable`, which the line `other` uses."""
    DECIDES = auto()
    """It decides whether the line `other` runs."""
    CALLS = auto()
    """It calls the function that has the line `other`."""
    JUMPS = auto()
    """It is the `break`, `continue` or `return` of the test at the line `other`."""
    SKIPS = auto()
    """It decides which entries the line `other` writes, and the wrong one was passed by."""
    IN_WRONG_TICKS = auto()
    IN_FAILURES = auto()
    """These two are of its running at all, and the next two of what is run after it."""
    TURNS_IN_WRONG_TICKS = auto()
    TURNS_IN_FAILURES = auto()
    NEVER_VARIES = auto()


class Help(NamedTuple):
    """An edit of a line mends so many of so many failing inputs, and spoils none."""

    mended: int
    failing: int
    alone: bool = True
    """Otherwise it needs an edit elsewhere too."""


@dataclass(frozen=True)
class Suspect:
    line: int
    ground: Role | Ground | None
    other: int = 0
    variable: str = ""
    counts: tuple[int, ...] = ()
    """In how many of how many wrong runs or ticks it shows, and then of the right ones."""
    help: Help | None = None


class Paths(NamedTuple):
    wrong: Sequence[Path]
    right: Sequence[Path]


class Suspicion:
    def __init__(
        self, outline: Outline, candidates: Sequence[Candidate], trail: Trail, runs: Paths
    ) -> None:
        self._outline, self._trail = outline, trail
        # Without a trace, the lines are taken to run twice, as they stand.
        lines = trail.lines or sorted(outline.at_line) * 2
        self._dependence = Dependence(outline, lines, trail.start)
        self._runs, self._ticks = _Tally(runs), _Tally(Paths(trail.wrong_ticks, trail.right_ticks))
        self._recent, self._run = {*lines[trail.start :]}, {*lines}
        self._links = self._traced_back()
        self._edits = defaultdict[Statement, float](float)
        for one in candidates:
            self._edits[one.places[0]] += exp(-one.cost)
        self.signs = {statement: self._signs(statement) for statement in outline.statements}
        self.scores = {
            statement: sum(a * b for a, b in zip(signs, _WEIGHTS, strict=True))
            for statement, signs in self.signs.items()
        }

    def of_place(self, statement: Statement) -> float:
        """Its score without its edits, which the search for a fix weighs one by one."""
        return self.scores[statement] - self.signs[statement].log_edits * _WEIGHTS.log_edits

    def suspects(
        self, helpful: Mapping[int, Help], leverage: Mapping[int, float], allowed: Collection[int]
    ) -> list[Suspect]:
        """Lines where an edit helps come first. One that reads input must be `allowed`, or have an
        edit that mends all."""
        reading = {n for s in self._outline.statements if s.reads_input for n in s.lines}
        reading -= {*allowed, *(n for n, one in helpful.items() if one.mended == one.failing)}
        totals, found = defaultdict[int, float](float), dict[int, Suspect]()
        for statement in sorted(self.scores, key=self.scores.__getitem__, reverse=True):
            totals[statement.line] += exp(self.scores[statement] + leverage.get(statement.line, 0))
            if statement.line not in reading and (suspect := self._as_suspect(statement)):
                found.setdefault(statement.line, suspect)
        helped = [line for line in helpful if line not in reading][:_MOST_HELPED]
        first = [replace(found.get(n, Suspect(n, None)), help=helpful[n]) for n in helped]
        ranked = sorted(found.keys() - {*helped}, key=lambda line: (-totals[line], line))
        return [*first, *map(found.__getitem__, ranked)][:MOST_SUSPECTS]

    def is_reached(self, statement: Statement) -> bool:
        """By the failing case, as far as is known."""
        return self._ran(statement, self._run) or _is_fixed(statement)

    def _signs(self, statement: Statement) -> Signs:
        runs, ticks, lines = self._runs, self._ticks, statement.lines
        always = _is_fixed(statement) or not self._trail.lines
        links, _ = self._links.get(statement, (_FARTHEST, None))
        return Signs(
            ran_in_failures=always or (runs.share(lines) + self._ran(statement, self._run)) / 2,
            ran_since_right=self._ran(statement, self._recent) or _is_a_table(statement),
            goes_with_wrong_ticks=ticks.likeness(lines)[0],
            goes_with_failures=runs.likeness(lines)[0],
            nearness=_FOR_A_LINK**links,
            never_varies=self._never_varies(statement),
            log_edits=log(self._edits[statement] + 0.05),
        )

    def _as_suspect(self, statement: Statement) -> Suspect | None:
        """None if there is no reason to give."""
        line, (links, linked) = statement.line, self._links.get(statement, (_FARTHEST, None))
        if linked and links < 2:
            return linked
        if self._never_varies(statement):
            return Suspect(line, Ground.NEVER_VARIES, counts=(self._runs.total,))
        for tally, runs, turns in (
            (self._ticks, Ground.IN_WRONG_TICKS, Ground.TURNS_IN_WRONG_TICKS),
            (self._runs, Ground.IN_FAILURES, Ground.TURNS_IN_FAILURES),
        ):
            likeness, counts = tally.likeness(statement.lines)
            if likeness >= _TELLING and counts[2] < counts[3] / 2:
                ground = runs if tally.times_run(line) == counts[::2] else turns
                return Suspect(line, ground, counts=counts)
        return linked

    def _never_varies(self, statement: Statement) -> bool:
        """An `if` whose first branch no run entered."""
        branch = nodes.field(statement.node, "consequence")
        if not (branch and self._runs.ran(statement.lines)):
            return False
        under = (s for s in self._outline.statements if s.parent is statement)
        body = [s for s in under if s.node.start_byte < branch.end_byte]
        return bool(body) and not any(self._runs.ran(one.lines) for one in body)

    @staticmethod
    def _ran(statement: Statement, lines: set[int]) -> bool:
        return not lines.isdisjoint(statement.lines)

    def _traced_back(self) -> dict[Statement, tuple[float, Suspect]]:
        """How many links each statement is from a lead, and the last of them."""
        found: dict[Statement, tuple[float, Suspect]] = {}
        order = count()
        waiting = sorted((links, next(order), s, why) for links, s, why in self._starts())
        while waiting:
            links, _, statement, why = heappop(waiting)
            if statement in found or links >= _FARTHEST:
                continue
            found[statement] = links, why
            for link in self._dependence.links(statement):
                if self.is_reached(source := link.source):
                    reason = why if source.line == statement.line else _reason(link, statement)
                    heappush(waiting, (links + 1, next(order), source, reason))
            for jump in self._dependence.jumps_under(statement):
                jumps = Suspect(jump.line, Ground.JUMPS, statement.line)
                reason = why if jump.line == statement.line else jumps
                heappush(waiting, (links + 0.5, next(order), jump, reason))
        return found

    def _starts(self) -> Iterator[tuple[float, Statement, Suspect]]:
        for n, (line, role) in enumerate(self._trail.leads):
            here = self._outline.at_line.get(line, [])
            writers = [s for s in here if s.kind in nodes.ACTIONS | nodes.DECLARATIONS] or here
            for statement in here if role in (Role.ENDS, Role.CRASHES, Role.HANGS) else writers:
                if role is Role.ENDS:
                    yield from self._exits(self._dependence.main_loop(statement) or statement)
                    continue
                if role is Role.HANGS and statement.kind in nodes.LOOPS:
                    yield from self._exits(statement)
                    continue
                yield n / 2, statement, Suspect(statement.line, role)
                for test in self._dependence.deciders(statement) if role is Role.PASSED_BY else ():
                    if test.kind in nodes.TESTS | nodes.LOOPS and test.line != line:
                        yield n / 2, test, Suspect(test.line, Ground.SKIPS, line)
        # No wrong state leads to the output, but a second bug may lie there.
        near = not self._trail.leads or Role.ENDS in (lead.role for lead in self._trail.leads)
        for statement in self._outline.statements:
            if (
                statement.prints
                and self.is_reached(statement)
                and not _STDERR.search(statement.text)
            ):
                links = 0.5 if near else _TO_THE_OUTPUT
                yield links, statement, Suspect(statement.line, Role.PRINTS)

    def _exits(self, loop: Statement) -> Iterator[tuple[float, Statement, Suspect]]:
        for test in loop, *self._dependence.deciders(loop):
            if test.kind in nodes.TESTS | nodes.LOOPS and test.reads and test is not loop.parent:
                inside = loop in (test, *test.enclosing)
                yield (
                    0,
                    test,
                    Suspect(test.line, Role.ENDS) if inside else _reason(Link(test), loop),
                )


def _reason(link: Link, user: Statement) -> Suspect:
    source, name = link.source, link.variable.rpartition(".")[2]
    calls = user.function in source.calls and source is not user.parent
    ground = Ground.CALLS if calls else Ground.FEEDS if name else Ground.DECIDES
    return Suspect(source.line, ground, user.line, name)


def _is_fixed(statement: Statement) -> bool:
    """A global such as a table of directions, which no trace shows as a line."""
    return statement.kind in nodes.DECLARATIONS and not statement.function


def _is_a_table(statement: Statement) -> bool:
    return not statement.reads and any(node.type in nodes.NEGATIONS for node in statement.nodes)


class _Tally:
    """In how many wrong paths, and in how many right ones, each line and each branch was run."""

    def __init__(self, paths: Paths) -> None:
        self._wrong, self._right = map(len, paths)
        self.total = self._wrong + self._right
        self._counts = defaultdict[int, dict[int | None, list[int]]](dict)
        for side, some in enumerate(paths):
            for path in some:
                for line, onward in {*path, *((line, None) for line, _ in path)}:
                    self._counts[line].setdefault(onward, [0, 0])[side] += 1

    def ran(self, lines: range) -> bool:
        return any(self._counts[line] for line in lines)

    def times_run(self, line: int) -> tuple[int, ...]:
        return tuple(self._counts[line].get(None, ()))

    def share(self, lines: range) -> float:
        """Of the wrong paths."""
        return max(self._counts[line].get(None, [0])[0] for line in lines) / (self._wrong or 1)

    def likeness(self, lines: range) -> tuple[float, tuple[int, ...]]:
        """Ochiai's measure, for the branch that goes best with the wrong paths; and its counts."""
        found = [(0.0, (0, self._wrong, 0, self._right))]
        for wrong, right in (pair for line in lines for pair in self._counts[line].values()):
            if wrong:
                share, elsewhere = wrong / self._wrong, right / (self._right or 1)
                likeness = share / sqrt(share + (elsewhere if self._right else share))
                found.append((likeness, (wrong, self._wrong, right, self._right)))
        return max(found)
