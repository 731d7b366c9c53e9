"""Plays a batch on this machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import NoReturn
from warnings import warn

from tickfold.batch.cases import GameInput
from tickfold.batch.in_flight import InFlight
from tickfold.batch.results import Result
from tickfold.core.errors import TickfoldError
from tickfold.judge import system
from tickfold.judge.family import Family
from tickfold.judge.process import interrupt_programs

_MOST_FRUITLESS_POOLS = 3


def play_locally(
    play: Callable[[GameInput], Result],
    cases: Iterator[GameInput],
    record: Callable[[Result], None],
    jobs: int,
) -> None:
    """If a worker is killed, the games in flight are played again."""
    if system.MOST_WORKERS and jobs > system.MOST_WORKERS:
        jobs = system.MOST_WORKERS
        warn(f"this system can run at most {jobs} jobs, so that many are used", stacklevel=1)
    games, fruitless = InFlight(cases, record), 0
    while fruitless < _MOST_FRUITLESS_POOLS:
        before = games.finished_count
        try:
            with _pool(jobs) as pool:
                games.run(lambda case: pool.submit(_work, play, case), lambda: 3 * jobs)
                return
        except BrokenProcessPool:
            fruitless = 0 if games.finished_count > before else fruitless + 1
            warn("a worker died; the games in flight will be played again", stacklevel=1)
    seeds = ", ".join(str(case.seed) for case in games.unfinished[:jobs])
    raise TickfoldError(
        f"workers keep dying on these seeds: {seeds}. Is memory short? The finished games are "
        "saved, and the same command resumes"
    )


@contextmanager
def _pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    """Workers that leave when we close our end of a lifeline, as even our death does."""
    theirs, ours = multiprocessing.Pipe(duplex=False)
    family = Family()  # Catches what the programs of a killed worker leave behind.
    context = multiprocessing.get_context(system.WORKER_START)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (theirs, ours, family.mark))
    try:
        yield pool
        pool.shutdown()
    finally:
        ours.close()
        pool.shutdown()
        theirs.close()
        family.kill()


def _start_worker(lifeline: Connection, other_end: Connection, mark: str) -> None:
    other_end.close()
    os.environ[mark] = "1"
    # On POSIX, programs would inherit SIG_IGN. On Windows, a handler breaks an idle worker's wait.
    signal.signal(signal.SIGINT, signal.SIG_IGN if system.WINDOWS else lambda *_: None)
    for request in system.REQUESTS_TO_END:
        signal.signal(request, lambda *_: threading.Thread(target=_leave).start())
    threading.Thread(target=_leave, args=[lifeline], daemon=True).start()


def _work(play: Callable[[GameInput], Result], case: GameInput) -> Result:
    try:
        return play(case)
    except KeyboardInterrupt:  # Sent back, it would pass for the user's Ctrl-C.
        _leave()


def _leave(after: Connection | None = None) -> NoReturn:
    if after:
        with suppress(EOFError, OSError):
            after.recv()
    try:
        interrupt_programs()
    finally:
        os._exit(1)
