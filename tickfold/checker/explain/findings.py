"""What a check comes to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tickfold.checker.explain.evidence import Evidence
from tickfold.checker.explain.fix.proof import Fix
from tickfold.checker.explain.fix.search import Searched
from tickfold.checker.explain.mistakes import MistakeMatch
from tickfold.checker.explain.slips import Slip
from tickfold.checker.explain.suspects import Suspect
from tickfold.checker.languages.crash import Crash
from tickfold.checker.search.trials import Trial
from tickfold.checker.watch.followed_run import FollowedRun
from tickfold.checker.watch.recorder import Unwatched


@dataclass(frozen=True, slots=True)
class Passed:
    trials: Sequence[Trial[Any]]
    stray: Crash | None = None
    """An index out of range that did no harm."""
    unchecked: int = 0
    """The inputs on which it may have gone out of bounds unnoticed."""
    followed: FollowedRun | None = None
    """Of the last trial, if that input was given to be watched."""
    further: int = 0
    """How many more small inputs it was right on."""

    @property
    def count(self) -> int:
        return len(self.trials) + self.further

    @property
    def shown(self) -> Trial[Any]:
        return self.trials[-1]


@dataclass(frozen=True, slots=True)
class TooSlow:
    """Right on all that it finished, and out of time only on far more work than that."""

    count: int
    """The inputs that it finished."""
    late: Trial[Any]

    @property
    def shown(self) -> Trial[Any]:
        return self.late


@dataclass(frozen=True, slots=True)
class Failed:
    first: Trial[Any]
    smallest: Trial[Any]
    evidence: Evidence = field(default_factory=Evidence)
    crash: Crash | None = None
    slips: Sequence[Slip] = ()
    untrimmed: str | None = None
    """All that it printed, where `smallest` has only the answer picked out of that."""
    right_otherwise: int = 0
    """How many answers were right, if it has no fault but its slips or its `crash`."""
    finished: int = 0
    """How many answers were right, if it failed only by running out of time."""
    past_slips: bool = False
    """Whether it gave a wrong answer or crashed even with any slips forgiven."""
    compared: bool = False
    """Whether it was compared with the known mistakes..."""
    out_of_time: bool = False
    """...and whether that was cut short."""
    talkative: bool = False
    """Whether the program printed to stderr in a run that it finished."""
    told: Trial[Any] | None = None
    """The case that was shown at once, if watching then found `smallest` to be clearer."""
    unwatched: Unwatched | None = None
    suspects: Sequence[Suspect] = ()
    searched: Searched | None = None
    followed: FollowedRun | None = None

    @property
    def shown(self) -> Trial[Any]:
        return self.smallest

    @property
    def fix(self) -> Fix | None:
        return self.searched.fix if self.searched else None

    @property
    def match(self) -> MistakeMatch | None:
        return next(iter(self.evidence.matches), None)

    @property
    def explained(self) -> bool:
        """An index out of range may have nothing to do with a wrong answer."""
        crashed = self.crash and self.smallest.verdict != "WA"
        return bool(crashed or self.fix or self.match or self.evidence.tick is not None)


Finding = Passed | TooSlow | Failed
