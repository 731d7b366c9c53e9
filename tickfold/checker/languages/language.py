"""What the checker knows of a language, and of a program that is ready to run."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from tickfold.checker.languages.crash import Crash, read_stack_trace
from tickfold.checker.languages.source import Source
from tickfold.checker.languages.syntax import Edit
from tickfold.checker.languages.workspace import Workspace
from tickfold.judge.process import Limits, Outcome

Launcher = Callable[[str, Limits], Outcome]
"""Runs a program on an input."""
Tracer = Callable[[str, Limits, int, Collection[str]], tuple[Outcome, dict[str, Any]] | None]
"""Runs a program on an input for at most so many lines, and records the variables with those
names, or all if none is named. It gives None if the run left no record."""


def for_tracing(limits: Limits) -> Limits:
    """A traced program is slower, and has its record to hold."""
    return replace(limits, seconds=10, memory_mb=limits.memory_mb and limits.memory_mb + 256)


class Extra(NamedTuple):
    """How a judge raises a problem's limit for a language."""

    times: int = 1
    plus: int = 0


@dataclass(frozen=True, kw_only=True)
class Language:
    name: str
    suffixes: Sequence[str] = ()
    grammar: str = ""
    """The name of its tree-sitter grammar."""
    interpreter: str = ""
    """A pattern for the name of the program that runs its scripts."""
    extra_seconds: Extra = Extra()  # noqa: RUF009
    extra_megabytes: Extra = Extra()  # noqa: RUF009
    checks_bounds: bool = True
    """An index outside an array is an error at run time, and cannot pass unnoticed."""
    build: "Callable[[Source, Workspace], Submission] | None" = None
    read_crash: Callable[[Outcome, Source | None], Crash | None] = read_stack_trace
    tracer: Callable[[Sequence[str], Workspace], Tracer | None] = lambda command, workspace: None
    """For a command that runs a script."""
    comments: str = r"//.*|/\*[\s\S]*?\*/|^\s*#.*"
    """A pattern for the text that a judge does not run."""
    literals: Mapping[str, str] = field(default_factory=dict)
    """Its words for Python's `None`, `True` and `False`."""

    def spelled(self, literal: str) -> str:
        return self.literals.get(literal, literal)

    def seconds(self, limit: float, extra_time: bool) -> float:
        times, plus = self.extra_seconds
        return limit * times + plus if extra_time else limit

    def megabytes(self, limit: int) -> int:
        times, plus = self.extra_megabytes
        return limit * times + plus


UNKNOWN = Language(name="")


class Inspection(NamedTuple):
    """A run of a slower build, which reports where a program crashes or goes out of bounds."""

    outcome: Outcome
    crash: Crash | None
    """The worst that it reported."""


Combination = tuple[int, ...]
"""Edits, by their places in a list. The program as it is has none."""


class Attempt(NamedTuple):
    """A run of a program with some edits made."""

    edits: Combination
    text: str
    seconds: float
    """Far more than the program itself takes for this input, without its start-up."""


class EditedRuns(Protocol):
    def __call__(self, attempts: Sequence[Attempt]) -> list[str | None]:
        """The output of each, or None if it did not compile, crashed, hung or printed a flood.

        It is quick rather than exact, so whatever it finds must be confirmed in the ordinary way.
        Several threads may call it at once.
        """

    def prepare(self, soon: Iterable[Combination], beside: Iterable[Combination]) -> None:
        """Builds these at one go. Any that goes `beside` them may be wanted with each, later.

        No other thread may be running attempts meanwhile.
        """


Sifter = Callable[[Sequence[str]], list[str | None]]
"""The outputs for many small inputs, quickly but not exactly. None where a run ends badly."""
SECONDS_TO_SIFT = 0.1


def sifter_of(runs: EditedRuns) -> Sifter:
    return lambda texts: runs([Attempt((), text, SECONDS_TO_SIFT) for text in texts])


@dataclass(frozen=True)
class Submission:
    run: Launcher
    language: Language = UNKNOWN
    source: Source | None = None
    inspect: Callable[[str, Limits], Inspection] | None = None
    tracer: Tracer | None = None
    with_edits: Callable[[Sequence[Edit]], EditedRuns] | None = None
    """Gets ready to try many edits of the source, alone or together, at little cost for each."""
    with_edits_if_slow: Callable[[Sequence[Edit]], EditedRuns] | None = None
    """The same, with builds that take longer and runs that take less."""
    rebuilt: "Callable[[str], AbstractContextManager[Submission]] | None" = None
    """The same file with another text, built in the ordinary way."""
    command: Sequence[str] = ()
    sift: Sifter | None = None
    sifts_alike: bool = True
    """Otherwise sifting may change how a run ends, and is only for cases that would go untried."""
    sift_strictly: Sifter | None = None
    """With the build of `inspect`. A run that has anything to report gives no right output."""
    folder: Path | None = None
    """Where to make an empty folder for each run of `command`, unless it runs in the user's."""
