"""Runs a program under a contest's own tester, and keeps what is the program's apart.

The tester is given relay.py to start, and the program is whatever descends from that.
"""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, TYPE_CHECKING

from tickfold.judge import relay, system
from tickfold.judge.command import startable
from tickfold.judge.cores import Usage
from tickfold.judge.process import MB, Limits, Outcome, Program, Sink, input_file
from tickfold.judge.text import Recoder

if TYPE_CHECKING:
    from psutil import Process

_MOST_RELAYED = 512 * MB


@dataclass(frozen=True, slots=True)
class Tested:
    outcome: Outcome
    """Its status and stdout are the tester's. Its time and a broken limit are the program's."""
    doubtful: bool
    started: bool
    """Whether the tester ever started the program."""
    overdue: bool
    """Whether the tester ran out of its own time."""
    testers_words: bytes
    """Its stdout, without the program's lines that it echoed."""


def run_under_tester(
    tester: Sequence[str],
    tester_seconds: float | None,
    command: Sequence[str],
    stdin: bytes,
    limits: Limits,
    on_testers_stderr: Sink,
    on_programs_stderr: Sink,
    folder: str | None,
) -> Tested:
    with TemporaryDirectory(ignore_cleanup_errors=True) as name, input_file(stdin) as file:
        scratch = Path(name)
        for kept in "relays", "peaks", "stdout", "stderr":
            (scratch / kept).touch()
        words = [sys.executable, "-I", "-S", relay.__file__, name, *startable(command, folder)]
        words = [*tester, *system.as_one_word(words, f"{name}/program")]
        with _Tester(
            words, limits, on_testers_stderr, folder, file, scratch, tester_seconds
        ) as run:
            outcome, doubtful = run.finish()
        with (scratch / "stderr").open("rb") as stderr:
            recoder = Recoder()
            for data in iter(partial(stderr.read, MB), b""):
                on_programs_stderr(recoder.recode(data))
            on_programs_stderr(recoder.recode(b"", last=True))
        with (scratch / "stdout").open("rb") as answer:
            own = b"".join(_without_echo(outcome.stdout, answer))
        return Tested(outcome, doubtful, bool(run.noted("relays")), run.overdue, own)


def _without_echo(printed: bytes, answer: IO[bytes]) -> Iterator[bytes]:
    lines = filter(None, map(bytes.strip, answer))
    due = next(lines, None)
    for line in printed.splitlines(keepends=True):
        if line.strip() == due:
            due = next(lines, None)
        else:
            yield line


class _Tester(Program):
    """Its clock and its limits apply to the program that it starts."""

    def __init__(
        self,
        command: Sequence[str],
        limits: Limits,
        on_stderr: Sink,
        folder: str | None,
        stdin: IO[bytes],
        scratch: Path,
        own_seconds: float | None,
    ) -> None:
        self.overdue = False
        self._scratch, self._own_seconds = scratch, own_seconds or inf
        self._usage = Usage()
        self._last_look = 0.0
        self._alone = self._awaited = self._worked = 0.0
        """The tester's seconds: with no program, with one that waited, and of CPU beside one."""
        super().__init__(command, limits, on_stderr, folder, stdin)
        self._watched = True

    def noted(self, name: str) -> set[int]:
        return set(map(int, (self._scratch / name).read_bytes().split()))

    def _charged_peak(self, peak: int) -> int:
        return max(self.noted("peaks"), default=0) * system.RSS_UNIT

    def _charged_processes(self) -> list["Process"]:
        members = self._family.members()
        program = _descendants(self.noted("relays"), members)
        self._share_time(program, [member for member in members if member not in program])
        if self.clock.others > self._own_seconds:
            self.overdue, self.broken_limit = True, "TLE"
        elif sum(map(os.path.getsize, self._scratch.iterdir())) > _MOST_RELAYED:
            self.broken_limit = "OLE"
        return program

    def _share_time(self, program: list["Process"], tester: list["Process"]) -> None:
        """Decide whose the time since the last look was. A deadlock is the program's."""
        passed, self._last_look = self.clock.awake - self._last_look, self.clock.awake
        cpu_before = self._usage.cpu
        self._usage.update(tester)
        if not program:
            self._alone += passed
        else:
            self._worked += min(self._usage.cpu - cpu_before, passed)
            states = system.thread_states(process.pid for process in program)
            if "on a pipe" in states and "busy" not in states:
                self._awaited += passed * ("busy" in system.thread_states(p.pid for p in tester))
        self.clock.others = self._alone + max(self._awaited, self._worked)


def _descendants(ancestors: set[int], processes: list["Process"]) -> list["Process"]:
    import psutil

    parents = {}
    for process in processes:
        with suppress(psutil.Error):
            parents[process] = process.ppid()
    found = list["Process"]()
    while children := [process for process, parent in parents.items() if parent in ancestors]:
        found += children
        ancestors = {child.pid for child in children}
    return found
