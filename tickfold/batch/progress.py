"""Shows how far a batch has got: a bar on a terminal, and otherwise a line now and then."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from tickfold.batch.results import Result

Show = Callable[[int, str], None]


@contextmanager
def progress(total: int, done: int) -> Iterator[Callable[[Result], None]]:
    """Gives the function to call with each new result."""
    if done:
        _say(f"Resuming: {done:,} of {total:,} games are already played.")
    terminal = sys.stderr.isatty()
    pause = 0.1 if terminal else 10.0
    new = failed = points = 0
    due = monotonic() + pause

    def advance(result: Result) -> None:
        nonlocal new, failed, points, due
        new, failed, points = new + 1, failed + (result.verdict != "AC"), points + result.points
        if monotonic() >= due:
            due = monotonic() + pause
            show(done + new, f"mean {points / new:,.0f}, {failed:,} failed")

    try:
        with (_bar if terminal else _lines)(total, done) as show:
            yield advance
    except KeyboardInterrupt:
        _say(f"{done + new:,} of {total:,} games are saved. The same command resumes.")
        raise


@contextmanager
def _bar(total: int, done: int) -> Iterator[Show]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "{task.description}"
    # No refreshing thread, because workers are forked while the bar is up.
    with Progress(
        *columns, console=Console(stderr=True), auto_refresh=False, transient=True
    ) as bar:
        task = bar.add_task("", total=total, completed=done)
        yield lambda count, text: bar.update(task, completed=count, description=text, refresh=True)


@contextmanager
def _lines(total: int, done: int) -> Iterator[Show]:
    yield lambda count, text: _say(f"{count:,}/{total:,} {text}")


def _say(text: str) -> None:
    print(text, file=sys.stderr)
