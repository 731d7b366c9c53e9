"""Keeps an executor busy without handing it the whole batch, so that memory stays flat."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from typing import Generic, TypeVar

from tickfold.batch.cases import GameInput

T = TypeVar("T")
_LOOK_AGAIN = 1.0  # For new workers; and on Windows, Ctrl-C cannot break into a wait.


class InFlight(Generic[T]):
    """The cases in flight. After a failure it can be run again, on another executor."""

    def __init__(self, cases: Iterator[GameInput], finished: Callable[[T], None]) -> None:
        self.unfinished: list[GameInput] = []
        self.finished_count = 0
        self._cases, self._finished = cases, finished

    def run(self, submit: Callable[[GameInput], Future[T]], size: Callable[[], int]) -> None:
        flying: dict[Future[T], GameInput] = {}
        try:
            while True:
                self.unfinished += islice(self._cases, max(size() - len(self.unfinished), 0))
                if not self.unfinished:
                    return
                for case in self.unfinished[len(flying) :]:
                    flying[submit(case)] = case
                done, _ = wait(flying, _LOOK_AGAIN, FIRST_COMPLETED)
                self._collect(flying)
                for future in done:
                    future.result()
        except KeyboardInterrupt:
            self._collect(flying)
            raise

    def _collect(self, flying: dict[Future[T], GameInput]) -> None:
        for future in list(flying):
            if future.done() and not future.cancelled() and not future.exception():
                self.unfinished.remove(flying.pop(future))
                self.finished_count += 1
                self._finished(future.result())
