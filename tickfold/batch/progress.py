"""Keeps the user told of how a batch is going."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tickfold.batch.description import Description
from tickfold.batch.results import Result
from tickfold.batch.stats import Mean, amount
from tickfold.progress import ProgressDisplay, say


@contextmanager
def shown_progress(total: int, done: int, run: Description) -> Iterator[Callable[[Result], None]]:
    """Gives the function to call with each new result."""
    if done:
        say(f"Resuming: {done:,} of {total:,} games are already played.")
    mean, failed = Mean(), 0

    def count(result: Result) -> None:
        nonlocal failed
        mean.add(result.points(bool(run.minimize)))
        failed += not result.accepted
        which = " of the new games" * bool(done)
        progress.advance(f"mean{which} {amount(mean.value)}, {failed:,} failed")

    try:
        with ProgressDisplay() as progress:
            progress.begin(total=total, done=done)
            yield count
    except KeyboardInterrupt:
        how = ", with --same-program" * bool(run.unverified)
        say(f"{done + mean.count:,} of {total:,} games are saved. The same command resumes{how}.")
        raise
