"""Weighs what the followers show on the failing case. A wrong diagnosis is worse than none."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from tickfold.checker.watch.followers import Follower, Run
from tickfold.checker.watch.pace import Beat, Pace, Reading
from tickfold.kit.followed import Kind


@dataclass(frozen=True, slots=True)
class Witness:
    follower: Follower
    reading: Reading
    pace: Pace

    @property
    def reach(self) -> float:
        return inf if self.pace.wrong is None else self.pace.wrong

    @property
    def on_the_beat(self) -> bool:
        return self.follower.checkpoints[0].beat > Beat.OFTEN

    @property
    def earliest(self) -> float:
        """The soonest that it may have gone wrong. Without a beat, quiet ticks leave no trace."""
        if self.on_the_beat or self.follower.followable.searched or self.pace.instead is None:
            return self.reach
        return [0, *self.reading.truth.changes][self.pace.changes] + 1

    @property
    def excused(self) -> bool:
        last = len(self.reading.truth.ticks) - 1
        return self.pace.wrong == last and self.follower.may_skip_the_last_tick

    @property
    def acquits(self) -> bool:
        follower = self.follower
        known = follower.sure or follower.followable.kind is Kind.VALUES
        # Without a beat, a change after the game's last one may still have come before its end.
        final = len(self.reading.track.states) - 1, len(self.reading.truth.ticks) - 1
        ends_right = self.on_the_beat or self.reading.shows(*final)
        return follower.decisive and known and ends_right and self.pace.wrong is None

    @property
    def nearly_acquits(self) -> bool:
        return self.follower.decisive and self.follower.sure and self.excused


def chief_witness(followers: Sequence[Follower], run: Run) -> Witness | None:
    """The first to go wrong; or else one that shows all to be right; or else none."""
    witnesses = [witness for follower in followers if (witness := _witness(follower, run))]
    accusers = [w for w in witnesses if _accuses(w, run) and not _contradicted(w, witnesses)]
    if accusers:
        order = list(run.truths)
        return min(
            accusers,
            key=lambda w: (
                w.reach,
                not w.follower.sure,
                w.pace.instead is None,
                w.follower.lens.lenient,
                order.index(w.follower.followable),
                w.pace.errors,
                -len(w.reading.track.states),
            ),
        )
    crashed = run.recording.whole and run.recording.output is None
    if crashed or any(
        w.follower.sure and w.pace.wrong is not None and not w.excused for w in witnesses
    ):
        return None
    return next((witness for witness in witnesses if witness.acquits), None)


def _witness(follower: Follower, run: Run) -> Witness | None:
    """It has the benefit of the doubt between its checkpoints."""
    reading = run.reading((follower.variable, follower.followable), follower.lens)
    if reading is None:
        return None
    witnesses = (Witness(follower, reading, reading.pace(c)) for c in follower.checkpoints)
    return max(witnesses, key=lambda w: (w.reach, w.pace.instead is not None))


def _accuses(witness: Witness, run: Run) -> bool:
    pace, followable = witness.pace, witness.follower.followable
    if not pace.wrong or witness.excused or witness.earliest < pace.wrong:
        return False
    if pace.instead is None or followable.searched:
        return run.recording.whole and pace.before is not None
    # A list of choices passes for a place until there are two.
    return followable.kind is not Kind.PLACE or len(witness.reading.facts(pace.instead)) < 2


def _contradicted(accuser: Witness, witnesses: Sequence[Witness]) -> bool:
    """By a variable that is right where it is wrong, or by a game that comes out right."""
    for other in witnesses:
        same = other.follower.followable is accuser.follower.followable
        stricter = other.follower.lens.lenient <= accuser.follower.lens.lenient
        surer = other.follower.sure >= accuser.follower.sure
        if same and stricter and surer and other.reach > accuser.reach:
            return True
        if (other.acquits or other.nearly_acquits) and not accuser.follower.sure:
            return True
    return False
