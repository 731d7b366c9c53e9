"""Weighs what the followers show on the failing case. A wrong diagnosis is worse than none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf

from tickfold.checker.watch.agreement import Agreement, Checkpoint, Regularity, VariableReading
from tickfold.checker.watch.followers import WatchedRun
from tickfold.checker.watch.trust import Follower
from tickfold.kit.followed import Kind


@dataclass(frozen=True, slots=True)
class Comparison:
    follower: Follower
    reading: VariableReading
    agreement: Agreement
    at: Checkpoint

    @property
    def reach(self) -> float:
        return inf if self.agreement.wrong is None else self.agreement.wrong

    @property
    def earliest(self) -> float:
        """The soonest that it may have gone wrong. Quiet ticks show only if each tick is seen."""
        if self.follower.followable.searched or self.agreement.wrong is None:
            return self.reach
        if self.follower.once_a_tick and self.agreement.instead is None:
            # It may have ended long before the next change, or done one more tick's work unseen.
            seen = self.reading.track.times_at(self.at.line)
            return min(self.reach, seen + 1 + (self.at.regularity is Regularity.AFTER_EACH_TICK))
        if self.follower.once_a_tick:
            return self.reach
        return [0, *self.reading.truth.changes][self.agreement.changes] + 1

    @property
    def indirectness(self) -> int:
        """Of two boards, the program works on the one that changes more. Of two places, the one
        that changes more is only where a search is looking."""
        states = len(self.reading.track.states)
        return states if self.follower.followable.kind is Kind.PLACE else -states

    @property
    def excused(self) -> bool:
        last = len(self.reading.truth.ticks) - 1
        behind = self.follower.lags and self.agreement.instead is None
        if behind and [self.agreement.wrong] == self.reading.truth.changes[-1:]:
            return True
        # A print is of a finished tick, so only a last one with nothing to show is excused.
        instead, truth = self.agreement.instead, self.reading.truth
        if self.follower.variable.printed and instead is not None and last in truth.changes:
            return self.agreement.wrong == last and self.reading.shows(instead, last - 1)
        return self.agreement.wrong == last and self.follower.may_skip_the_last_tick

    @property
    def is_right_so_far(self) -> bool:
        """For a printed trace, which may stop anywhere."""
        agreement = self.agreement
        return agreement.before is not None and (agreement.instead is None or self.excused)

    @property
    def stays_at_the_end(self) -> bool:
        reading = self.reading
        return reading.shows(len(reading.track.states) - 1, len(reading.truth.ticks) - 1)

    @property
    def changed_again_by(self) -> int | None:
        """The line that first takes it from the game's last state."""
        reading, last = self.reading, len(self.reading.truth.ticks) - 1
        later = range(self.agreement.before or 0, len(reading.track.states))
        wrong = (state for state in later if not reading.shows(state, last))
        return next((reading.track.states[state].line for state in wrong), None)

    def nearest_state(self, tick: int) -> int:
        """Of a search that never comes to that tick."""
        reading = self.reading
        later = range(self.agreement.before or 0, len(reading.track.states))
        return min(later, key=lambda state: reading.errors(state, reading.truth.ticks[tick]))

    @property
    def was_right(self) -> bool:
        """The right pieces may be wrongly stored, as in a slot that the program never reads."""
        before, sound = self.agreement.before, self.follower.sound_shapes
        return before is not None and (not sound or self.reading.shapes(before) <= sound)

    @property
    def only_scans(self) -> bool:
        """The counters of a loop over the board come to every place, and one never goes back."""
        places = (self.reading.facts(state) for state in range(len(self.reading.track.states)))
        axes = map(list, zip(*(key for facts in places for key in facts), strict=True))
        return self.follower.followable.kind is Kind.PLACE and any(a == sorted(a) for a in axes)

    @property
    def is_no_one_place(self) -> bool:
        """A queue or a list of choices passes for a place until it has two, or none."""
        states, instead = self.reading.track.states, self.agreement.instead
        state = len(states) - 1 if instead is None else instead
        return len(self.reading.facts(state)) > 1 or states[state].value.data == []

    @property
    def only_keeps_what_is_gone(self) -> bool:
        """A board that is never seen to clear a cell may not need to, as behind the tornado."""
        reading, (wrong, _, before, instead, *_) = self.reading, self.agreement
        if self.follower.followable.kind is not Kind.VALUES or self.follower.changes:
            return False
        if not wrong or before is None or instead is None:
            return False
        old, now, right = reading.facts(before), reading.facts(instead), reading.truth.ticks[wrong]
        keys = reading.layout.wrong_keys(now, right)
        return all(key not in right and now[key] == old.get(key) for key in keys)

    @property
    def only_counts(self) -> bool:
        """A count by ones comes to every number below its last, whatever it counts and when."""
        truth = self.reading.truth
        steps = {truth.ticks[t][()][0] - truth.ticks[t - 1][()][0] for t in truth.changes}
        return steps <= {1} and not self.follower.once_a_tick

    @property
    def has_no_clock(self) -> bool:
        """Its line is run less than once a tick: in every game, or it never changes in step."""
        follower, line = self.follower, self.at.line
        always = all(r.reading.is_seldom_at(line) for r in follower.results if r.reading)
        seldom = self.reading.is_seldom_at(line)
        return seldom and follower.once_a_tick and (always or not follower.changes)

    @property
    def plays_on_unseen(self) -> bool:
        """After its line is last run, it comes to the next tick's state and goes on from there."""
        wrong, _, before, instead, *_ = self.agreement
        if not wrong or instead is not None:
            return False
        later = range((before or 0) + 1, len(self.reading.track.states) - 1)
        return any(self.reading.shows(state, wrong) for state in later)

    def is_spoilt_before(self, head: Checkpoint) -> bool:
        """It is read within a tick, and the rest of the last right tick changes it."""
        within = self.at.regularity is Regularity.AFTER_EACH_TICK and not self.follower.sure
        if not within or head.regularity is not Regularity.FROM_THE_START:
            return False
        there = self.reading.agreement(head)
        return there.instead is not None and 0 < (there.wrong or 0) == self.reach - 1

    @property
    def overshoots(self) -> bool:
        """It comes to the right answer and leaves it, in a last quiet tick or after the end."""
        follower = self.follower
        known = follower.sure and follower.is_the_answer
        return known and self.agreement.wrong is None and not self.stays_at_the_end

    @property
    def clears_the_state(self) -> bool:
        follower = self.follower
        known = follower.sure or follower.followable.kind is Kind.VALUES
        # Unless each tick is seen, a change after the game's last may have come before its end.
        ends_right = (follower.once_a_tick and not self.overshoots) or self.stays_at_the_end
        return follower.decisive and known and ends_right and self.agreement.wrong is None

    @property
    def nearly_clears_the_state(self) -> bool:
        return self.follower.decisive and self.follower.sure and self.excused


def most_telling(followers: Sequence[Follower], run: WatchedRun, hangs: bool) -> Comparison | None:
    """The first to go wrong; or else one that shows all to be right, or the moves; or else none."""
    comparisons = list(comparisons_of(followers, run))
    wrong_ones, order = (
        [c for c in comparisons if _shows_a_wrong_tick(c, run, hangs)],
        list(run.truths),
    )
    if trusted := [c for c in wrong_ones if not _contradicted(c, comparisons)]:
        # The game does go wrong. If it is kept twice, one copy may have gone wrong before.
        return min(
            trusted + [c for c in wrong_ones if c.follower.established],
            key=lambda c: (
                c.reach,
                c not in trusted,
                c.agreement.before is None,  # It may be no more than where a search is looking.
                # A print has no line to show.
                order.index(c.follower.followable) if c.follower.variable.printed else -1,
                c.follower.followable.kind is Kind.NUMBER,
                not c.follower.sure,
                c.agreement.instead is None,
                c.follower.layout.lenient,
                order.index(c.follower.followable),
                c.agreement.errors,
                c.indirectness,
            ),
        )
    variables = [c for c in comparisons if not c.follower.variable.printed]
    right_so_far = (c for c in comparisons if c.follower.variable.printed and c.is_right_so_far)
    return _right_throughout(variables, wrong_ones, run) or next(right_so_far, None)


def _right_throughout(
    comparisons: Sequence[Comparison], wrong_ones: Sequence[Comparison], run: WatchedRun
) -> Comparison | None:
    order = list(run.truths)
    astray = [c for c in comparisons if c.agreement.wrong is not None and not c.excused]
    astray = [c for c in astray if not any(_outlasts(other, c) for other in comparisons)]
    if run.recording.crashed or any(comparison.follower.sure for comparison in astray):
        return None
    # One that strays in nearly every sample is right by chance in a game that has been shrunk.
    comparisons = [c for c in comparisons if c.follower.sees_games_through]
    if not run.recording.whole:  # With nothing to change, it may have hung within a tick.
        comparisons = [comparison for comparison in comparisons if comparison.agreement.changes]
    if telling := [c for c in comparisons if c.overshoots] or [
        c for c in comparisons if c.clears_the_state
    ]:
        return telling[0]
    if any(c in wrong_ones or c.only_keeps_what_is_gone for c in astray) or not run.recording.whole:
        return None
    moves = {order[0], *(thing for thing in order if thing.kind is Kind.PLACE)}
    moves -= {thing for thing in order if thing.kind is Kind.PLACE and thing.searched}
    right = (c for c in comparisons if c.agreement.wrong is None and not c.follower.layout.lenient)
    return next((c for c in right if c.follower.followable in moves and c.agreement.changes), None)


def comparisons_of(followers: Sequence[Follower], run: WatchedRun) -> Iterator[Comparison]:
    """Each has the benefit of the doubt: between a variable's checkpoints, and between the ways to
    read a printed trace as one thing."""
    rivals = defaultdict[object, list[Comparison]](list)
    for follower in followers:
        if reading := run.reading((follower.variable, follower.followable), follower.layout):
            rivals[follower.followable if follower.variable.printed else follower] += (
                Comparison(follower, reading, reading.agreement(at), at)
                for at in map(
                    partial(_as_regular_as_it_is, follower, reading), follower.checkpoints
                )
            )

    def leniency(comparison: Comparison) -> tuple[float, bool, int]:
        found, printed = comparison.agreement, comparison.follower.variable.printed
        return comparison.reach, found.instead is not None, -found.errors if printed else 0

    return (max(comparisons, key=leniency) for comparisons in rivals.values())


def _as_regular_as_it_is(
    follower: Follower, reading: VariableReading, at: Checkpoint
) -> Checkpoint:
    """In short samples, a line that only most ticks run may pass for one that all do."""
    traced = follower.once_a_tick and not follower.variable.printed
    skips = traced and reading.skips_only_quiet_ticks(at.line)
    return at._replace(regularity=Regularity.OFTEN) if skips else at


def _shows_a_wrong_tick(comparison: Comparison, run: WatchedRun, hangs: bool) -> bool:
    agreement, followable = comparison.agreement, comparison.follower.followable
    if not agreement.wrong or comparison.excused or comparison.earliest < agreement.wrong:
        return False
    if not (run.recording.whole or comparison.follower.changes):
        return False  # It may never finish a tick, and a half-made state is not wrong.
    if agreement.instead is None and comparison.follower.variable.printed:
        return False  # A trace may stop anywhere.
    if followable.answer_is_a_tick and run.recording.output in {
        *map(str, range(agreement.wrong + 1))
    }:
        return False
    if agreement.wrong > 1 and run.recording.whole and comparison.has_no_clock:
        return False
    if followable.searched and comparison.only_scans:
        return False
    vague = followable.turnable or followable.kind is Kind.PLACE
    if followable.searched and vague and agreement.wrong > 1:
        return False  # Another branch all too often shows such earlier states.
    if comparison.only_keeps_what_is_gone:
        return False
    if followable.kind is Kind.NUMBER and comparison.only_counts:
        return False
    if followable.kind is Kind.PLACE and not followable.searched and comparison.is_no_one_place:
        return False
    if agreement.instead is None or followable.searched:
        # A search that hangs has not come to its other branches.
        stuck = hangs and run.recording.endless_loop is not None and not followable.searched
        return (run.recording.whole or stuck) and agreement.before is not None
    return True


def _outlasts(other: Comparison, one: Comparison) -> bool:
    """It has the same thing right for longer, and is trusted no less."""
    return (
        other.follower.followable is one.follower.followable
        and other.follower.layout.lenient <= one.follower.layout.lenient
        and other.follower.sure >= one.follower.sure
        and other.reach > one.reach
    )


def _contradicted(wrong_one: Comparison, comparisons: Sequence[Comparison]) -> bool:
    """By a variable that is right where it is wrong, or by a game that comes out right."""
    for other in comparisons:
        if _outlasts(other, wrong_one) or wrong_one.is_spoilt_before(other.at):
            return True
        # Unless it is read once a tick, it may have been caught in the middle of one.
        loose = not (wrong_one.follower.sure or wrong_one.follower.once_a_tick)
        if loose and other.follower.established and other.reach > wrong_one.reach:
            return True
        # Read as two things, it is unclear which tick it gets wrong.
        stricter = other.follower.layout.lenient <= wrong_one.follower.layout.lenient
        rival = other.follower.shares_data_with(wrong_one.follower) and stricter
        if rival and other.reach != wrong_one.reach and not wrong_one.follower.sure:
            return True
        if (
            other.clears_the_state or other.nearly_clears_the_state
        ) and not wrong_one.follower.sure:
            return True
        # A program may play the rest of the game in a second loop, perhaps under other names.
        played = (other.clears_the_state and other.follower.sure) or other.plays_on_unseen
        if played and wrong_one.agreement.instead is None:
            return True
    return False
