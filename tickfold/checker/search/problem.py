"""All that the search asks of a problem: inputs, their answers, and ways to shrink them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from tickfold.core.errors import TickfoldError
from tickfold.core.messages import N_
from tickfold.core.text import split_lines
from tickfold.kit.subject import Subject

USUAL_SECONDS = 10
"""Twice what Baekjoon allows CPython, so that a slower machine does not fail a right program."""
_SLIGHT_WORK = 3000


class Origin(NamedTuple):
    """Where a case comes from."""

    kind: Literal[
        "file", "edge case", "seed", "command", "random command", "generated", "exam", "no input"
    ]
    label: str = ""


class Case(Protocol):
    """An input and its answer."""

    origin: Origin

    @property
    def text(self) -> str: ...

    @property
    def expected(self) -> str: ...

    @property
    def size(self) -> tuple[int, ...]:
        """What shrinking lowers."""

    @property
    def work(self) -> int:
        """A rough measure of how long a program takes over it."""

    @property
    def patience(self) -> float | None:
        """The default time limit, if ordinary programs need longer for it than for others."""
        return None

    @property
    def slight(self) -> bool:
        """No way of solving it takes long."""
        return self.work <= _SLIGHT_WORK

    @property
    def may_be_a_worst_case(self) -> bool:
        """It may take a program far longer than others of the same `work` do."""
        return False

    def accepts(self, output: str) -> bool:
        """Whether a tidy output is right. `expected` may be only one of several that are."""
        return output == self.expected


class SingleCase(Case, Protocol):
    """One that may be a part of an exam's file."""

    if TYPE_CHECKING:  # Each kind of case has these, as fields or worked out on demand.

        @property
        def pool(self) -> "Pool": ...

        @property
        def bare_text(self) -> str:
            """Without an exam's count of cases."""

        @property
        def answer(self) -> str:
            """Without an exam's label."""

    @cached_property
    def text(self) -> str:
        return self.pool.count + self.bare_text

    @cached_property
    def expected(self) -> str:
        return tidy(self.pool.label + self.answer)


C = TypeVar("C", bound=Case)


@dataclass(frozen=True)
class Problem(Generic[C]):
    cases: Sequence[C]
    """Those on which to try a program, in order."""
    shrinkers: Sequence[Callable[[C], Iterable[C]]]
    """Each offers valid cases that are like one case and may be smaller, boldest first."""
    fresh: Callable[[], Iterable[C]] = tuple
    """Small cases, to try when no shrinker helps."""
    unseen: Callable[[], Iterable[C]] = tuple
    """Cases that are neither of those, on which to prove a fix."""
    varied: Callable[[C], Iterable[C]] = lambda case: ()
    """Valid cases that differ a little from one."""
    further: Callable[[], Iterable[C]] = tuple
    """The first of the fresh ones, for a program that passes `cases`."""


class Pool(Protocol):
    """Where a problem's cases come from: a game (games.py), or a jury (references.py)."""

    name: str
    subject: Subject[Any]
    exam: bool
    count: str
    label: str
    """What an exam puts before an input, and before its answer."""

    @property
    def small(self) -> Sequence[Any]: ...

    def problem(self, own_cases: Iterable[Any] = ()) -> Problem[Any]: ...

    def case_of(self, text: str) -> SingleCase:
        """The case with this input, which came from this pool."""

    def read_folder(self, folder: Path) -> list[Any]: ...


def in_files(folder: Path) -> list[Path]:
    paths = sorted(path for path in folder.iterdir() if path.suffix == ".in" and path.is_file())
    if not paths:
        problem = N_("{folder} has no .in files; expected NAME.in and NAME.out")
        raise TickfoldError(problem, folder=folder)
    return paths


def tidy(output: str) -> str:
    """An output without what judges forgive: carriage returns and trailing whitespace."""
    return "\n".join(line.rstrip() for line in split_lines(output)).rstrip()
