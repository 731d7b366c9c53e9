"""Shows on stderr how far a command has got."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import monotonic
from typing import Self, TextIO, TypeVar

_BETWEEN_FRAMES, _BETWEEN_LINES = 0.1, 10.0
_PATIENCE = 1.5
T = TypeVar("T")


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


class StatusLine:
    """On a terminal, one line that appears when a command has worked in silence for a while.

    A thread draws it, as reading or generating a large input has no steps to count. It does
    without rich, which would take that thread seconds to import while the work goes on.
    """

    def __init__(self) -> None:
        self._terminal: TextIO | None = None
        self._step, self._width, self._due = "working", 0, inf

    @contextmanager
    def shown_on(self, terminal: TextIO) -> Iterator[None]:
        from threading import Event, Lock, Thread

        def keep_drawing() -> None:
            while not finished.wait(2 * _BETWEEN_FRAMES):
                with self._drawing:
                    if monotonic() >= self._due:
                        self._draw(f"{self._step}, {monotonic() - started:.0f} s")

        self._terminal, self._drawing, finished, started = terminal, Lock(), Event(), monotonic()
        self.make_way()
        Thread(target=keep_drawing, daemon=True).start()
        try:
            yield
        finally:
            finished.set()
            self.make_way(mid_line=True)
            self._terminal = None

    def counted(self, steps: Iterable[T], noun: str, total: int | None = None) -> Iterator[T]:
        return self._counting(steps, noun, total) if self._terminal else iter(steps)

    def make_way(self, mid_line: bool = False) -> None:
        """Erase it, and keep it away for a while; or, from a line in use, until the next call."""
        if self._terminal:
            with self._drawing:
                self._due = inf if mid_line else monotonic() + _PATIENCE
                if self._width:
                    self._draw("")

    def _counting(self, steps: Iterable[T], noun: str, total: int | None) -> Iterator[T]:
        out_of = f" of {total:,}" if total else ""
        for number, step in enumerate(steps, start=1):
            self._step = f"{noun} {number:,}{out_of}"
            yield step
        self._step = "finishing"

    def _draw(self, text: str) -> None:
        with suppress(OSError):
            print(f"\r{text:{self._width}}\r", end="", file=self._terminal, flush=True)
        self._width = len(text)


STATUS = StatusLine()


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
