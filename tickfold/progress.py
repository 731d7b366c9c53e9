"""Shows on stderr how far a command has got."""

import sys
from math import inf
from time import monotonic
from typing import Self

_BETWEEN_FRAMES, _BETWEEN_LINES = 0.1, 10.0


class ProgressDisplay:
    """A bar in a terminal. Elsewhere, a line for each named stage, and a remark now and then."""

    def __init__(self) -> None:
        self._done, self._total, self._due = 0, 0, inf
        self._bar, self._pause = None, _BETWEEN_LINES
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

            self._pause = _BETWEEN_FRAMES
            self._bar = Progress(
                "{task.description}",
                BarColumn(),
                MofNCompleteColumn(),
                TimeRemainingColumn(),
                "{task.fields[remark]}",
                console=Console(stderr=True),
                auto_refresh=False,  # That takes a thread, and workers are forked while it is up.
                transient=True,
            )

    def __enter__(self) -> Self:
        if self._bar:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def begin(self, stage: str = "", total: int | None = None, done: int = 0) -> None:
        self._done, self._total, self._due = done, total or 0, monotonic() + self._pause
        if self._bar:
            for task in self._bar.task_ids:
                self._bar.remove_task(task)
            self._bar.add_task(stage, total=total, completed=done, remark="")
        elif stage:
            say(f"{stage}...")

    def advance(self, remark: str = "") -> None:
        self._done += 1
        if due := monotonic() >= self._due:
            self._due = monotonic() + self._pause
        if self._bar:
            self._bar.update(self._bar.task_ids[-1], advance=1, remark=remark, refresh=due)
        elif due and remark:
            say(f"{self._done:,}/{self._total:,} {remark}")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
