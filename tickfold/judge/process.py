"""Runs somebody's program within limits, and leaves nothing of it running."""

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import inf
from subprocess import TimeoutExpired
from time import monotonic
from typing import Self

from tickfold.core.errors import TickfoldError
from tickfold.judge import system
from tickfold.judge.command import find_program, split_command
from tickfold.judge.family import Family, unmarked_environment

__all__ = ["Limits", "Outcome", "Program", "run_program", "split_command", "supervised"]

MB = 1 << 20
Sink = Callable[[bytes], object]

_WATCH_EVERY = 0.02
_LINGER = 0.25
"""How long to wait for more output once a program has exited but its children hold the pipe."""

_running: set["Program"] = set()


@dataclass(frozen=True, slots=True)
class Limits:
    """None is no limit. Time is on the wall clock; memory is resident, children included."""

    seconds: float | None = None
    memory_mb: int | None = None
    output_bytes: int = 32 * MB


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: str | None
    """RE, TLE, MLE or OLE, or None if the program ended well."""
    status: int
    """Its exit status, or minus the signal that ended it."""
    stdout: bytes
    stderr: bytes
    seconds: float


class Program:
    """A running program. Its clock runs only while it is being written to or waited for."""

    def __init__(
        self, command: Sequence[str], limits: Limits, on_stderr: Sink, folder: str | None = None
    ) -> None:
        self.limits = limits
        self.seconds = 0.0
        self.broken_limit: str | None = None
        """TLE, MLE or OLE, once a limit is passed."""
        self.interrupted = False
        self._on_stderr = on_stderr
        self._printed = 0
        self._excusable = limits.seconds or inf
        self._killing = threading.Lock()
        program = find_program(command, folder)
        self._family = Family()
        self._group = system.ProcessGroup(self._family.kill_command(), unmarked_environment())
        try:
            environment = {**os.environ, self._family.mark: "1"}
            self._process = self._group.start([program, *command[1:]], environment, folder)
        except OSError as error:
            self._group.kill()
            raise TickfoldError(
                f"cannot run {command[0]!r}: {error.strerror}; "
                "if it is a script, check its #! line or put its interpreter first"
            ) from None
        stdin, stdout, stderr = self._process.stdin, self._process.stdout, self._process.stderr
        assert stdin and stdout and stderr
        self._pipes = system.open_pipes(stdin, stdout, stderr)
        self._stdout, self._stderr, self._open = stdout, stderr, {stdout, stderr}
        self._next_watch = monotonic() + _WATCH_EVERY
        _running.add(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.stop()
        finally:
            self._pipes.close()
            _running.discard(self)

    def send(self, data: bytes, *, last: bool = False) -> None:
        started = monotonic()  # It may well run before the write returns.
        self._pipes.send(data, last=last)
        self.seconds += monotonic() - started

    def read(self) -> bytes:
        """Wait for more of its output. Nothing means that it has ended, or broken a limit."""
        give_up = inf
        while self._stdout in self._open and not self.broken_limit and monotonic() < give_up:
            if data := self._wait():
                return b"" if self.broken_limit else data
            if give_up == inf and self._process.poll() is not None:
                give_up = monotonic() + _LINGER
        return b""

    def wait_for_exit(self, patience: float) -> int | None:
        """Its exit status, or None if it is still running after a while. Its output is dropped."""
        deadline = monotonic() + patience
        while self._process.poll() is None and not self.broken_limit and monotonic() < deadline:
            self._wait()
        if self.interrupted:
            raise KeyboardInterrupt
        return self._process.poll()

    def stop(self) -> int:
        """Kill whatever is left of it, collect the rest of its stderr, and give its exit status."""
        self.kill()
        deadline = monotonic() + _LINGER
        while self._stderr in self._open and monotonic() < deadline:
            self._receive()
        return self._process.wait()

    def kill(self) -> None:
        """May be called from any thread."""
        with self._killing:
            if self._process.poll() is None:  # Children first: they are known by their parent.
                self._family.members()
            self._group.kill()
            self._process.kill()
            self._process.wait()
            self._family.kill()

    def _wait(self) -> bytes:
        """Wait a moment for output, on its clock, and see that it keeps to the limits."""
        started, limits = monotonic(), self.limits
        data = self._receive()
        self.seconds += monotonic() - started
        self._printed += len(data)
        if self.interrupted:
            raise KeyboardInterrupt
        if self._printed > limits.output_bytes:
            self.broken_limit = "OLE"
        elif limits.seconds is not None and self.seconds > limits.seconds:
            self.broken_limit = "TLE"
        elif limits.memory_mb is not None and started >= self._next_watch:
            if self._family.exceeds(limits.memory_mb * MB):
                self.broken_limit = "MLE"
            self._next_watch = monotonic() + _WATCH_EVERY
        return data

    def _receive(self) -> bytes:
        if not self._open:
            with suppress(TimeoutExpired):
                self._process.wait(_WATCH_EVERY)
            return b""
        output = b""
        for pipe, data in self._pipes.receive(_WATCH_EVERY):
            if not data:
                self._open.discard(pipe)
            elif pipe is self._stdout:
                output = data
            else:
                self._pass_on(data)
        return output

    def _pass_on(self, stderr: bytes) -> None:
        """A slow terminal is not the program's fault, but an endless flood must still time out."""
        started = monotonic()
        self._on_stderr(stderr)
        excused = min(monotonic() - started, self._excusable)
        self._excusable -= excused
        self.seconds -= excused


def run_program(
    command: Sequence[str], stdin: bytes, limits: Limits, *, stderr_bytes: int = MB
) -> Outcome:
    """Run a program on one input, keeping the first `stderr_bytes` of its stderr.

    Any thread may call this. Have the main thread wait for the others inside `supervised()`.
    """
    stderr = bytearray()

    def keep(data: bytes) -> None:
        stderr.extend(data[: stderr_bytes - len(stderr)])

    with Program(command, limits, keep) as program:
        program.send(stdin, last=True)
        stdout = b"".join(iter(program.read, b""))
        program.wait_for_exit(inf)
        seconds, status = program.seconds, program.stop()
    verdict = program.broken_limit or ("RE" if status else None)
    return Outcome(verdict, status, stdout, bytes(stderr), seconds)


def interrupt_programs() -> None:
    """End every program now running. A thread that waits for one gets `KeyboardInterrupt`."""
    for program in list(_running):
        program.interrupted = True
        program.kill()


@contextmanager
def supervised() -> Iterator[None]:
    """If the block is interrupted, interrupt the programs of all threads.

    A request to terminate counts as Ctrl-C. Enter this inside a thread pool's `with`, so that the
    pool does not wait for the programs first, and cancel the work that has not begun.
    """
    main = threading.current_thread() is threading.main_thread()
    requests = [n for n in system.REQUESTS_TO_END if main and signal.getsignal(n) is signal.SIG_DFL]
    for request in requests:
        signal.signal(request, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        interrupt_programs()
        raise
    finally:
        for request in requests:
            signal.signal(request, signal.SIG_DFL)
