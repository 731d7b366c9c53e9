"""Shows on stderr how far a check has got."""

import sys
from typing import Self


class ProgressDisplay:
    """A bar in a terminal, and elsewhere one line for each stage."""

    def __init__(self) -> None:
        self._bar = None
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import BarColumn, MofNCompleteColumn, Progress

            columns = "{task.description}", BarColumn(), MofNCompleteColumn()
            self._bar = Progress(*columns, console=Console(stderr=True), transient=True)

    def __enter__(self) -> Self:
        if self._bar:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def begin(self, stage: str, total: int | None = None) -> None:
        if self._bar is None:
            print(f"{stage}...", file=sys.stderr, flush=True)
            return
        for task in self._bar.task_ids:
            self._bar.remove_task(task)
        self._bar.add_task(stage, total=total)

    def advance(self) -> None:
        if self._bar:
            self._bar.advance(self._bar.task_ids[-1])
