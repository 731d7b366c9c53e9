"""How long processes have had a core, and how long they have stood in line for one."""

import os
from collections.abc import Iterable
from contextlib import suppress
from time import perf_counter
from typing import TYPE_CHECKING

from tickfold.judge import system

if TYPE_CHECKING:
    from psutil import Process

_MOST_RIVALS = 10
"""Where queueing must be guessed, the most programs that are taken to share a core."""


class Usage:
    """That of one program's processes. What they use after the last `update` is missed."""

    def __init__(self) -> None:
        self.cpu = 0.0
        self.queued = 0.0
        """By the thread that queued longest. Threads queue side by side, so a sum is too much."""
        self._cpu_by_pid: dict[int, float] = {}
        self._crowding = None if system.COUNTS_QUEUEING else _Crowding()

    def update(self, processes: Iterable["Process"]) -> None:
        import psutil

        for process in processes:
            with suppress(psutil.Error, OSError):
                times = process.cpu_times()
                self._cpu_by_pid[process.pid] = times.user + times.system
                if not self._crowding:
                    self.queued = max(self.queued, _longest_queueing(process.pid))
        self.cpu = sum(self._cpu_by_pid.values())
        if self._crowding:  # A program that sleeps uses no CPU, and so is excused next to nothing.
            self.queued = min(self._crowding.seconds(), _MOST_RIVALS * self.cpu)


class OwnQueueing:
    """That of the thread that makes this; none where the system keeps no count."""

    def __init__(self) -> None:
        self._file = None
        if system.COUNTS_QUEUEING:
            self._file = os.open("/proc/thread-self/schedstat", os.O_RDONLY)

    def seconds(self) -> float:
        return 0.0 if self._file is None else _queued(os.pread(self._file, 99, 0))

    def close(self) -> None:
        if self._file is not None:
            os.close(self._file)


class _Crowding:
    """The time from now on in which, for certain, no core is idle."""

    def __init__(self) -> None:
        self._start = self._reading()

    def seconds(self) -> float:
        return max(self._reading() - self._start, 0)

    def _reading(self) -> float:
        import psutil

        return perf_counter() - psutil.cpu_times().idle


def _longest_queueing(pid: int) -> float:
    longest = 0.0
    for thread in os.listdir(f"/proc/{pid}/task"):
        with suppress(OSError), open(f"/proc/{pid}/task/{thread}/schedstat", "rb", 0) as file:
            longest = max(longest, _queued(file.read()))
    return longest


def _queued(schedstat: bytes) -> float:
    return int(schedstat.split()[1]) / 1e9
