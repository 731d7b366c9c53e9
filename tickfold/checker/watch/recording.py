"""What a program's variables held in one run, whether they were traced or printed."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from tickfold.checker.watch.tables import Value

_DEEP_STACK = 1000


class Variable(NamedTuple):
    scope: str
    """Its function; nothing for a global."""
    names: tuple[str, ...]
    """One, or two loose numbers that may be a place."""
    printed: str = ""
    """If it stands for something that the program prints, the form of that."""

    def __str__(self) -> str:
        return ", ".join(self.names)


class State(NamedTuple):
    step: int
    """How many lines had been run when the variable took the value."""
    line: int
    value: Value


Visits = tuple[tuple[int, int], ...]
"""The states in which a line found a variable, by their index, and how many times each."""


@dataclass(frozen=True, eq=False)
class Track:
    """The values of one variable in one run."""

    states: Sequence[State]
    lines: Sequence[int]
    """Every line that was run, in order."""

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        return list(pairwise([*(state.step for state in self.states), len(self.lines)]))

    @cached_property
    def visits(self) -> dict[int, Visits]:
        found = defaultdict(list)
        for index, (start, end) in enumerate(self.spans):
            for line, times in Counter(self.lines[start:end]).items():
                found[line].append((index, times))
        return {line: tuple(visits) for line, visits in found.items()}

    def times_at(self, line: int) -> int:
        return sum(times for _, times in self.visits.get(line, ()))

    @cached_property
    def first_visits(self) -> dict[int, list[int]]:
        """Of the lines that saw the variable change, those that first found it in each state."""
        lines = defaultdict(list)
        for line, visits in self.visits.items():
            if len(visits) > 1:
                lines[visits[0][0]].append(line)
        return lines


@dataclass(frozen=True, eq=False)
class Recording:
    whole: bool
    """False if the run was ended at some limit."""
    output: str | None
    """None unless the program ended well."""
    tracks: dict[Variable, Track] = field(default_factory=dict)
    lines: Sequence[int] = ()
    loops: Sequence[tuple[int, int, int]] = ()
    """Those that it was in when the tracer ended it, outermost first: the line of each one's head,
    a line that it runs once a round, and how many calls lead to it at most."""
    calls: Sequence[int] = ()
    """The lines on its stack then, outermost first."""

    @property
    def crashed(self) -> bool:
        return self.whole and self.output is None

    @property
    def endless_call(self) -> int | None:
        """The commonest line on a stack that is deeper than any slight game needs."""
        return Counter(self.calls).most_common(1)[0][0] if len(self.calls) > _DEEP_STACK else None

    @property
    def endless_loop(self) -> int | None:
        """The outermost that went round all through the second half of the run.

        If one of its callers ran then, the rounds were those of many calls, as in a long search.
        """
        late = set(self.lines[len(self.lines) // 2 :])
        going = (loop for loop in self.loops if loop[1] in late)
        return next((head for head, _, depth in going if late.isdisjoint(self.calls[:depth])), None)

    def steps_once_a_tick(self, ticks: int) -> list[int]:
        """The steps at lines that ran as often as the game ticked, or once more."""
        regular = {line for line, times in Counter(self.lines).items() if times - ticks in (0, 1)}
        return [step for step, line in enumerate(self.lines) if line in regular]


def traced(record: dict[str, Any], output: str | None, only: Collection[Variable]) -> Recording:
    """From a tracer's record. Two loose numbers are paired if `only` has the pair, or is empty."""
    whole, tracks = record["whole"], _tracks(record, only)
    return Recording(
        whole, output if whole else None, tracks, record["lines"], record["loops"], record["calls"]
    )


def _tracks(found: dict[str, Any], only: Collection[Variable]) -> dict[Variable, Track]:
    values = [Value(text) for text in found["values"]]
    histories: list[list[State]] = [[] for _ in found["variables"]]
    for number, step, line, value in found["changes"]:
        histories[number].append(State(step, line, values[value]))
    states = {
        Variable(scope, (name,)): history
        for (scope, name, unfit), history in zip(found["variables"], histories, strict=True)
        if not unfit
    }
    pairs: dict[str, Value] = {}
    for scope, names, _ in (
        [v for v in only if len(v.names) == 2] if only else [*_neighbours(states)]
    ):
        first, second = (states.get(Variable(scope, (name,)), []) for name in names)
        if both := _together(first, second, pairs):
            states[Variable(scope, names)] = both
    return {variable: Track(history, found["lines"]) for variable, history in states.items()}


def _neighbours(states: dict[Variable, list[State]]) -> Iterator[Variable]:
    """A row and its column are first given values one after the other, and have one holder."""
    numbers = defaultdict(list)
    for (scope, (name,), _), history in states.items():
        if history[-1].value.text.lstrip("-").isdigit():
            numbers[scope].append(name)
    pairs = (Variable(scope, pair) for scope, names in numbers.items() for pair in pairwise(names))
    return (pair for pair in pairs if len({name.rpartition(".")[0] for name in pair.names}) == 1)


def _together(first: list[State], second: list[State], known: dict[str, Value]) -> list[State]:
    changes = [(state, side) for side, states in enumerate((first, second)) for state in states]
    texts, by_step = ["", ""], {}
    for state, side in sorted(changes, key=lambda change: change[0].step):
        texts[side] = state.value.text
        if all(texts):
            text = f"[{texts[0]}, {texts[1]}]"
            value = known.get(text) or known.setdefault(text, Value(text))
            by_step[state.step] = State(state.step, state.line, value)
    # Between the line that sets a row and the next, which sets its column, there is no place.
    return [state for step, state in by_step.items() if step + 1 not in by_step]
