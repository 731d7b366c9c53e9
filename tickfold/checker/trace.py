"""Compares what a program printed to stderr, tick by tick, with the right game."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from math import inf
from typing import Generic

from tickfold.checker.cases import Case
from tickfold.checker.examiner import Trial
from tickfold.core.game import W
from tickfold.events.grid import Cell
from tickfold.kit.subject import Picture, Reading, Subject
from tickfold.replay.run import run

_SAMPLES, _SAMPLE_TICKS, _SAMPLE_CHARACTERS = 16, 8, 6000
_NEARLY, _AS_WELL = 0.7, 0.9
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


@dataclass(frozen=True, slots=True)
class TraceFinding(Generic[W]):
    """The first wrong picture of a trace or, if there is none, its last one."""

    what: str
    tick: int
    printed: Picture
    right: Picture
    single: bool
    view: Callable[[W], Picture]

    @property
    def wrong_cells(self) -> list[Cell]:
        cells = self.printed.keys() | self.right.keys()
        return sorted(cell for cell in cells if self.printed.get(cell) != self.right.get(cell))


def compare_trace(
    subject: Subject[W], trial: Trial[W], others: Iterable[Trial[W]]
) -> TraceFinding[W] | None:
    """None if the trial's stderr holds no trace.

    A tiny game fits many readings (row first or column first? from tick 0 or 1?), so the one
    chosen is that under which the program's other runs agree longest with their right games.
    """
    readings = _readings(subject, trial.stderr, trial.case.start)
    talkative = [other for other in others if other.outcome.stderr and other is not trial]
    samples = [trial, *talkative[:: len(talkative) // _SAMPLES + 1]] if readings else []
    merits = _merits(subject, samples)
    readings = [reading for reading in readings if reading.form in merits]
    if not readings:
        return None

    def merit(reading: Reading[W]) -> int:
        return merits[reading.form]

    # Of several kinds of board, the usual one is wanted, not the one that hides a fault longest.
    most = max(map(merit, readings))
    kinds = dict.fromkeys(reading.what for reading in readings)
    best = [max((r for r in readings if r.what == what), key=merit) for what in kinds]
    usual = next(r for r in best if merit(r) >= _NEARLY * most or (r.distinctive and merit(r)))
    # Another kind may show the fault sooner. One field of a distinctive board is no other kind.
    further = [r for r in best if r.distinctive and merit(r)] or [
        r for r in best if merit(r) >= _AS_WELL * most > 0
    ]
    worlds = _history(trial.case, None)
    findings = [_first_wrong(reading, worlds) for reading in (usual, *further)]
    return min(findings, key=lambda found: found.tick if found.wrong_cells else inf)


def _first_wrong(reading: Reading[W], worlds: Sequence[W]) -> TraceFinding[W]:
    count = len(reading.pictures)
    index = min(_count_right(reading, worlds, reading.first_tick + count), count - 1)
    tick = reading.first_tick + index
    printed, right = reading.pictures[index], _view(reading, worlds, tick)
    return TraceFinding(reading.what, tick, printed, right, reading.single, reading.view)


def _merits(subject: Subject[W], samples: Sequence[Trial[W]]) -> dict[Hashable, int]:
    """For each form that finds a trace in most samples, how many of its pictures are right.

    That is 0 unless it mostly begins well, as any reading is right now and then by chance. Such a
    form is kept only if it at least shows the right things, though in the wrong places.
    """
    scores, repeated = defaultdict[Hashable, list[int]](list), set[Hashable]()
    likely = Counter[Hashable]()
    for sample in samples:
        worlds = _history(sample.case, _SAMPLE_TICKS)
        for reading in _readings(subject, sample.stderr[:_SAMPLE_CHARACTERS], worlds[0]):
            scores[reading.form].append(_count_right(reading, worlds, len(worlds)))
            likely[reading.form] += _has_the_right_things(reading, worlds)
            if len(reading.pictures) > 1:
                repeated.add(reading.form)
    half = len(samples) / 2
    return {
        form: sum(score) if sum(map(bool, score)) > half else 0
        for form, score in scores.items()
        if form in repeated and likely[form] > half
    }


def _has_the_right_things(reading: Reading[W], worlds: Sequence[W]) -> bool:
    printed, at_start, at_1 = (
        Counter(picture.values())
        for picture in (reading.pictures[0], _view(reading, worlds, 0), _view(reading, worlds, 1))
    )
    return (printed & (at_start | at_1)).total() > _NEARLY * printed.total()  # Amounts may be off.


def _readings(subject: Subject[W], stderr: str, start: W) -> list[Reading[W]]:
    text = _COLOUR.sub("", stderr)
    readings = (reading for thing in subject.printables for reading in thing.readings(text, start))
    return [reading for reading in readings if reading.pictures]


def _history(case: Case[W], ticks: int | None) -> list[W]:
    return [case.start, *(tick.world for tick in islice(run(case.game, case.start), ticks))]


def _count_right(reading: Reading[W], worlds: Sequence[W], end: int) -> int:
    """How many pictures are right, of those before tick `end`."""
    right = 0
    for tick, picture in zip(range(reading.first_tick, end), reading.pictures, strict=False):
        if picture != _view(reading, worlds, tick):
            break
        right += 1
    return right


def _view(reading: Reading[W], worlds: Sequence[W], tick: int) -> Picture:
    """A game that is over stays as it ended."""
    return reading.view(worlds[min(tick, len(worlds) - 1)])
