"""All that differs between operating systems. Everything marked POSIX has a portable fallback."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen

from tickfold.judge.pipes import Pipe, Pipes, PolledPipes, ThreadedPipes

POSIX = os.name == "posix"
REQUESTS_TO_END = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
WORKER_START = "fork" if sys.platform == "linux" else "spawn"


def split_words(text: str) -> list[str]:
    """Split a command line as this system does. On Windows a backslash is just a character."""
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if not POSIX:
        words.escape, words.quotes = "", '"'
    return list(words)


def join_words(words: Sequence[str]) -> str:
    return shlex.join(words) if POSIX else subprocess.list2cmdline(words)


def describe_exit(status: int) -> str:
    with suppress(ValueError):
        if status < 0:
            return f"was killed by {signal.Signals(-status).name} (exit status {status})"
    return f"ended with exit status {status}"


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # The most workers that Windows can wait for.


def process_ids() -> set[int]:
    if os.path.exists("/proc/self/stat"):  # Spares most games the import of psutil.
        return {int(name) for name in os.listdir("/proc") if name.isdigit()}
    import psutil

    return set(psutil.pids())


def open_pipes(stdin: Pipe, stdout: Pipe, stderr: Pipe) -> Pipes:
    return (PolledPipes if POSIX else ThreadedPipes)(stdin, stdout, stderr)


class ProcessGroup:
    """On POSIX, a group that dies with this process, even when that is killed outright.

    Its leader is a shell that waits for our end of a pipe to close. Then it runs `last_wish`,
    and kills the group.
    """

    def __init__(self, last_wish: Sequence[str], environment: dict[str, str]) -> None:
        self._leader = None
        if POSIX:
            guard = ["/bin/sh", "-c", 'read _; "$@"; kill -s KILL 0', "guard", *last_wish]
            self._leader = Popen(
                guard, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, env=environment, process_group=0
            )

    def start(
        self, command: Sequence[str], environment: dict[str, str], folder: str | None
    ) -> Popen[bytes]:
        group = self._leader.pid if self._leader else None
        return Popen(
            command,
            0,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            cwd=folder,
            env=environment,
            process_group=group,
        )

    def kill(self) -> None:
        leader, self._leader = self._leader, None
        if leader:
            with leader, suppress(OSError):
                os.killpg(leader.pid, signal.SIGKILL)
