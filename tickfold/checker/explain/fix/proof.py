"""Judges a mended file as any other, and then on inputs that played no part in finding it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import islice
from typing import Any, Generic

from tickfold.checker.languages.language import Submission
from tickfold.checker.search.failure import check_bounds, first_failure
from tickfold.checker.search.problem import C, Problem
from tickfold.checker.search.rare import sweep
from tickfold.checker.search.trials import Allowance, Runner, Trial, Workers
from tickfold.core.messages import gettext
from tickfold.core.text import split_lines

NEW_INPUTS, _FEWEST_NEW = 300, 20
"""A problem with no generator, or few possible inputs, has less to offer."""


@dataclass(frozen=True)
class Fix:
    before: str
    source: str
    """The whole mended file."""
    right: Sequence[Trial[Any]]
    new: int
    """How many of those inputs were new."""
    late: Trial[Any] | None = None
    """It is right on all that it finishes, but too slow for this."""
    strays_at: int | None = None
    """A line of the mended file with an index out of range that does no harm."""
    mends_the_tick: bool = True
    """Otherwise the variable that seemed wrong is no different in a right program."""
    further: int = 0
    """How many more small inputs it was right on."""

    @property
    def changes(self) -> list[tuple[range, range]]:
        """The numbers of the old lines, and of those that take their place."""
        matcher = SequenceMatcher(None, split_lines(self.before), split_lines(self.source), False)
        changed = (ends for kind, *ends in matcher.get_opcodes() if kind != "equal")
        return [(range(a + 1, b + 1), range(c + 1, d + 1)) for a, b, c, d in changed]

    @property
    def lines(self) -> list[int]:
        """Those edited. For a new line, the one before which it goes. Imports come last."""
        last, mended = len(split_lines(self.before.rstrip())), split_lines(self.source)

        def imports(new: range) -> bool:
            return bool(new) and mended[new[0] - 1].startswith(("#include", "import "))

        changes = sorted(self.changes, key=lambda change: imports(change[1]))
        return [line for old, _ in changes for line in old or [min(old.start, last)]]

    @property
    def flawed(self) -> bool:
        """Another edit may do better."""
        return bool(self.late) or any(self.strays_at in new for _, new in self.changes)


@dataclass(frozen=True)
class Prover(Generic[C]):
    problems: Sequence[Problem[Any]]
    """All that a right program is tried on."""
    unseen: Iterator[C]
    allowance: Allowance
    workers: Workers

    def __call__(
        self, before: str, mended: Submission, first: Sequence[C]
    ) -> Fix | Trial[Any] | None:
        """The fix, or else a trial that it fails. None if too little can be known."""
        new = list(islice(self.unseen, fewest := min(_FEWEST_NEW, NEW_INPUTS)))
        if len(new) < fewest:
            return None
        assert mended.source
        runner = Runner[Any](mended.run, self.allowance, self.workers)
        suite = [case for problem in self.problems for case in problem.cases]
        self.workers.progress.begin(gettext("Proving a change"), len(suite) + NEW_INPUTS)
        failed = first_failure(runner, [*first, *suite])
        if failed and not failed.is_merely_slow(runner.right):
            return failed
        counted = {case.text for case in suite}
        more = [c for c in self.problems[0].further() if c.slight and c.text not in counted]
        swept, rare = sweep(more, runner, mended.sift)
        if rare:
            return rare
        further = sum(case.text in swept or case.text in runner.trials for case in more)
        stray = None
        if mended.inspect:
            unshrunk = replace(self.problems[0], shrinkers=(), fresh=tuple)
            bounds = check_bounds(unshrunk, [t.case for t in runner.right], runner, mended)
            if bounds.failures:
                return bounds.failures[0]
            if bounds.hangs:
                return None
            stray = bounds.access.line if bounds.access else None
            self.workers.progress.begin(gettext("Trying it on new inputs"), NEW_INPUTS)
        right = [trial for trial in runner.right if trial.case.text in counted]
        new += islice(self.unseen, NEW_INPUTS - len(new))
        if failure := next((trial for trial in runner.each(new) if trial.failed), None):
            return failure
        return Fix(before, mended.source.text, right, len(new), failed, stray, further=further)
