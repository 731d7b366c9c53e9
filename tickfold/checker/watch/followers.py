"""Finds the variables that follow the game, and the best way to read each. See trust.py first."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import islice, pairwise, starmap
from math import inf
from operator import eq
from typing import Any

from tickfold.checker.languages.source import Source
from tickfold.checker.watch.agreement import Agreement, Checkpoint, VariableReading
from tickfold.checker.watch.layouts import TrueHistory, VariableLayout, layouts_of
from tickfold.checker.watch.recording import Recording, Track, Variable
from tickfold.checker.watch.tables import Value
from tickfold.checker.watch.trust import (
    ENOUGH_RUNS,
    HALF,
    NEARLY_ALL,
    Follower,
    SampleResult,
    share_clean,
)
from tickfold.kit.followed import Followable, Kind

_VALUES_TRIED = 3
"""Of each sort that may lie between ticks. Trying every layout on every value would be slow."""

Claim = tuple[Variable, Followable[Any]]


@dataclass(frozen=True, eq=False)
class WatchedRun:
    recording: Recording
    truths: dict[Followable[Any], TrueHistory]
    answered_rightly: bool

    def prints(self, reading: VariableReading) -> bool:
        if reading.truth.followable.kind is not Kind.NUMBER:
            return False
        final = reading.facts(len(reading.track.states) - 1).get((), ())
        return (self.recording.output or "").rsplit(maxsplit=1)[-1:] == [*map(str, final)]

    def reading(self, claim: Claim, layout: VariableLayout) -> VariableReading | None:
        track = self.recording.tracks.get(claim[0])
        return VariableReading(track, layout, self.truths[claim[1]]) if track else None


def candidates(runs: Sequence[WatchedRun]) -> dict[Claim, list[VariableLayout]]:
    """The layouts by which a variable shows the game, in more than one run."""
    seen = Counter(
        (claim, layout)
        for run in runs
        for (claim, layout), times in Counter(_fitting_layouts(run)).items()
        if times > 1 or not layout.lenient  # Much passes a lenient layout once by chance.
    )
    layouts = defaultdict(list)
    for (claim, layout), times in seen.items():
        if times > 1:
            layouts[claim].append(layout)
    return layouts


def _fitting_layouts(run: WatchedRun) -> Iterator[tuple[Claim, VariableLayout]]:
    truths = list(run.truths.values())
    moments = run.recording.steps_once_a_tick(len(truths[0].ticks) - 1)
    known: dict[Value, list[tuple[Followable[Any], VariableLayout]]] = {}
    for variable, track in run.recording.tracks.items():
        for value in _settled_values(track, moments) if len(track.states) > 1 else ():
            if value not in known:
                known[value] = list(layouts_of(value, truths))
            for followable, layout in known[value]:
                if len(variable.names) == 1 or followable.kind is Kind.PLACE:
                    yield (variable, followable), layout


def _settled_values(track: Track, moments: Sequence[int]) -> Iterable[Value]:
    """A few that are likely to lie between ticks: the first, those that a new line takes over, as
    the game does from the input, the longest held, and the commonest at some moments."""
    taken_over: dict[int, Value] = {}
    for before, state in pairwise(track.states):
        if state.line != before.line:
            taken_over.setdefault(state.line, before.value)
    rests, met = Counter[Value](), Counter[Value]()
    for state, (start, end) in zip(track.states, track.spans, strict=True):
        rests[state.value] += end - start
        met[state.value] += bisect_left(moments, end) - bisect_left(moments, start)
    first = (state.value for state in track.states[:2])
    chosen = (value for tally in (rests, +met) for value, _ in tally.most_common(_VALUES_TRIED))
    return dict.fromkeys([*first, *islice(taken_over.values(), _VALUES_TRIED), *chosen])


def _first_visit(follower: Follower) -> float:
    """To any of its lines: a variable that a loop's body declares is seen at the head last."""
    lines = next(r.reading.track.lines for r in follower.results if r.reading)
    own = {checkpoint.line for checkpoint in follower.checkpoints}
    return next((step for step, line in enumerate(lines) if line in own), inf)


def _is_passed_by(one: Follower, outer: Follower) -> bool:
    """Its line runs once a tick only by chance: an earlier line shows a tick that it misses."""
    if not one.once_a_tick or outer.once_a_tick or one.layout != outer.layout:
        return False
    pairs = zip(one.results, outer.results, strict=True)
    leads = [(b.agreement.changes - a.agreement.changes, a.idles) for a, b in pairs]
    missed = any(lead > 0 and not idles for lead, idles in leads) and min(leads)[0] >= 0
    return missed and _first_visit(outer) < _first_visit(one)


def _tick_for_tick(rivals: list[Follower]) -> list[Follower]:
    """Only those read once a tick, if one such follows all the rightly answered games.

    Any other reading forgives a tick in which the program wrongly does nothing.
    """
    rivals = [f for f in rivals if not any(_is_passed_by(f, other) for other in rivals)]
    regular = [follower for follower in rivals if follower.once_a_tick]
    tried = [f.on_right_answers for f in regular if len(f.on_right_answers) >= ENOUGH_RUNS]
    return regular if any(share_clean(results, 0) == 1 for results in tried) else rivals


def _wrapping_only_if_meant(rivals: list[Follower]) -> list[Follower]:
    """To put a piece in row 0 is a common fault, unless the program goes on rightly from there."""

    def whole_games(follower: Follower) -> int:
        return sum(r.agreement.wrong is None for r in follower.on_right_answers or follower.results)

    plain = [follower for follower in rivals if not follower.layout.key_columns.wraps]
    most = max(map(whole_games, plain), default=0)
    return [follower for follower in rivals if whole_games(follower) > most] or plain


def contenders(
    claim: Claim, layouts: Sequence[VariableLayout], runs: Sequence[WatchedRun]
) -> list[Follower]:
    """The ways to read a variable that begin well in most runs, and go nearly as far as any."""
    runs = [run for run in runs if run.truths[claim[1]].changes]
    found = [follower for layout in layouts for follower in _followers_by(claim, layout, runs)]
    found = _tick_for_tick(_wrapping_only_if_meant(found))
    most = max((follower.changes for follower in found), default=0)
    return [follower for follower in found if follower.changes >= NEARLY_ALL * most]


def _followers_by(
    claim: Claim, layout: VariableLayout, runs: Sequence[WatchedRun]
) -> Iterator[Follower]:
    readings = [run.reading(claim, layout) for run in runs]
    begun = Counter(c for r in readings if r for c in dict.fromkeys(r.checkpoints()))
    usual = [checkpoint for checkpoint, times in begun.items() if times > len(runs) / 2]
    return followers_at(usual, claim, layout, zip(runs, readings, strict=True))


def followers_at(
    checkpoints: Iterable[Checkpoint],
    claim: Claim,
    layout: VariableLayout,
    readings: Iterable[tuple[WatchedRun, VariableReading | None]],
) -> Iterator[Follower]:
    """One for each group of checkpoints that do equally well."""
    samples = [(run, r, bool(r and run.prints(r))) for run, r in readings]
    alike = defaultdict(list)
    for at in checkpoints:
        agreements = tuple(r.agreement(at) if r else Agreement(0, 0) for _, r, _ in samples)
        alike[at.regularity, agreements].append(at)
    for (_, agreements), group in alike.items():
        results = [
            SampleResult(agreement, run.truths[claim[1]], run.answered_rightly, is_the_answer, r)
            for agreement, (run, r, is_the_answer) in zip(agreements, samples, strict=True)
        ]
        yield Follower(*claim, layout, group, results)


def _keeping_time(rivals: Sequence[Follower]) -> list[Follower]:
    """Without those at a line that some ticks skip or repeat, unlike the loop around it.

    That loop's head is come to first. Such a line may seem right for longer, or wrong sooner.
    """

    def slips(one: Follower, clock: Follower) -> bool:
        both = {one.checkpoints[0].line, clock.checkpoints[0].line}
        for result, clocked in zip(one.results, clock.results, strict=True):
            if result.reading and len(result.shown) != len(clocked.shown) and len(both) > 1:
                visits = (line for line in result.reading.track.lines if line in both)
                ticks = min(len(result.shown), len(clocked.shown))
                if any(starmap(eq, pairwise(islice(visits, 2 * ticks + 1)))):
                    return True
        return False

    regular = [follower for follower in rivals if follower.once_a_tick]
    clock = min(regular, key=_first_visit, default=None)
    return [f for f in rivals if not (clock and f.once_a_tick and slips(f, clock))]


def best(followers: Sequence[Follower], source: Source) -> Follower | None:
    """Of one variable's contenders. The head of a loop is where a tick is likeliest to be whole."""

    def loops(follower: Follower) -> list[Checkpoint]:
        lines = ((c, source.line(c.line)) for c in follower.checkpoints)
        return [checkpoint for checkpoint, line in lines if line.startswith(("for ", "while"))]

    def merit(follower: Follower) -> tuple[int, ...]:
        return (
            follower.trusted,
            follower.sure,
            sum(result.clean for result in follower.on_right_answers),
            not follower.layout.lenient,
            follower.once_a_tick,
            not (crowded and follower.reads_only_the_first),
            follower.changes,
            -sum(result.agreement.errors for result in follower.results),
            follower.checkpoints[0].regularity,
            bool(loops(follower)),
        )

    if any(follower.has_old_slots for follower in followers):  # However it is read.
        followers = [follower for follower in followers if follower.sure]
    # A cell's list may be read whole, or by its first piece alone, which hides any that linger.
    depths = {f.layout.key_columns.depth for f in followers if f.followable.kind is Kind.VALUES}
    crowded = len(depths) > 1
    chosen = max(_keeping_time(followers), key=merit, default=None)
    return chosen and replace(chosen, checkpoints=loops(chosen) or chosen.checkpoints)


def _is_paired_better(other: Follower, one: Follower) -> bool:
    """Of `x, y, nx, ny`, the middle two may be right as well, but they are not one place."""

    def likeness(follower: Follower) -> float:
        row, column = follower.variable.names
        return SequenceMatcher(None, row, column).ratio()

    a, b = one.variable, other.variable
    overlap = a.scope == b.scope and not {*a.names}.isdisjoint(b.names)
    rival = overlap and len(a.names) == len(b.names) == 2 and other.followable is one.followable
    return rival and other.trusted and likeness(other) > likeness(one)


def not_outdone(followers: Sequence[Follower]) -> list[Follower]:
    """Without the doubtful ones that another outdoes, at the same thing or from the same data."""

    def outdoes(other: Follower, one: Follower) -> bool:
        if other.followable is one.followable:
            stricter = other.layout.lenient <= one.layout.lenient
            return other.trusted and stricter and one.changes < NEARLY_ALL * other.changes
        ahead = other.changes > one.changes and other.established
        return one.shares_data_with(other) and (ahead or one.changes < HALF * other.changes)

    followers = [f for f in followers if not f.roams]
    followers = [f for f in followers if not any(_is_paired_better(o, f) for o in followers)]
    # Such a program need never clear a cell, on that board or on any that goes with it.
    if any(follower.keeps_expiry_times for follower in followers):
        followers = [f for f in followers if f.sure or f.followable.kind is not Kind.VALUES]
    return [
        f
        for f in followers
        if f.sure or (f.likely and not any(outdoes(other, f) for other in followers))
    ]
