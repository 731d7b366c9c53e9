"""Hosts: processes that run a program again and again, which spares each run its start-up.

A host reads requests, a line each: a number such as 3, a tab, and what to run on the file `3.in`.
It adds each reply to the file `tickfold.replies`: a line with `ok` or `no`, the output's length and
perhaps the run's microseconds; and then the output. It answers an empty line with one of its own.

A host that exits instead has replied by its exit status and the file `tickfold.out`, and another
takes the requests that are left.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from io import BytesIO
from os import fstat
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import NamedTuple

from tickfold.checker.languages.workspace import Workspace, environment_in
from tickfold.judge.process import MB, Limits, Program
from tickfold.judge.text import as_text

FLOOD = MB
"""A host stops a program that prints so many bytes."""
_REPLY = re.compile(rb"(?:(ok)|no) (\d+)(?: (\d+))?\s")
_LIMITS = Limits(memory_mb=1024, output_bytes=1 << 62)
_START_UP, _SLOWER_WHEN_BUSY = 3, 4
"""A host stops a run by itself. It is killed only if it stays silent for far longer."""


class Request(NamedTuple):
    line: str
    text: str
    """The input."""
    seconds: float


class Reply(NamedTuple):
    ok: bool
    stdout: bytes
    seconds: float | None = None
    """Those of CPU that a run which ended well took, if the host says."""


class Hosts:
    """As many as there are threads that ask at once. They last as long as the workspace."""

    def __init__(self, workspace: Workspace, command: Sequence[str], **variables: str) -> None:
        self._workspace, self._command, self._variables = workspace, command, variables
        self._idle: list[_Host] = []
        workspace.on_exit.callback(self.close)

    def ask(self, *requests: Request) -> list[Reply]:
        replies, most = list[Reply](), len(requests)
        while left := requests[len(replies) :][:most]:
            try:
                host = self._idle.pop()
            except IndexError:
                host = _Host(self._command, mkdtemp(dir=self._workspace.folder), self._variables)
            with ExitStack() as unless_sound:
                unless_sound.enter_context(host)
                replies += host.ask(left)
                most = len(requests) if host.sound else 1  # The next may well end as soon.
                if host.sound:
                    unless_sound.pop_all()
                    self._idle.append(host)
        return replies

    def outputs(self, requests: Iterable[Request]) -> list[str | None]:
        """None for each run that did not end well."""
        replies = self.ask(*requests)
        return [as_text(out) if ok and len(out) < FLOOD else None for ok, out, _ in replies]

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().__exit__()


class _Host(Program):
    def __init__(self, command: Sequence[str], folder: str, variables: dict[str, str]) -> None:
        self._folder, self._inputs = Path(folder), dict[int, str]()
        # They stay open, as it is slow to close a file that was emptied.
        self._replies = Path(folder, "tickfold.replies").open("w+b", buffering=0)  # noqa: SIM115
        self._output = Path(folder, "tickfold.out").open("w+b", buffering=0)  # noqa: SIM115
        variables = environment_in(folder) | variables
        super().__init__(command, _LIMITS, lambda stderr: None, folder, variables=variables)
        self.sound = self.relaxed = True

    def __exit__(self, *_: object) -> None:
        with self._replies, self._output:
            super().__exit__()
        rmtree(self._folder, ignore_errors=True)

    def ask(self, requests: Sequence[Request]) -> list[Reply]:
        """If it ends or is given up, the last reply is to the request that it was at."""
        texts = dict.fromkeys(request.text for request in requests)
        numbers = {text: n for n, text in enumerate(texts)}
        for text, n in numbers.items():
            self._store(n, text)
        self._replies.truncate(self._replies.seek(0))
        lines = (f"{numbers[text]}\t{line}\n" for line, text, _ in requests)
        self.send(f"{''.join(lines)}\n".encode())
        self.sound = self._answers(_START_UP + _SLOWER_WHEN_BUSY * max(r.seconds for r in requests))
        replies = [*_parsed(self._replies.readall())]
        if len(replies) < len(requests):
            self.sound = False
            replies.append(Reply(self._process.returncode == 0, self._output.read(FLOOD)))
        return replies

    def _store(self, number: int, text: str) -> None:
        if self._inputs.get(number) != text:
            with (self._folder / f"{number}.in").open(
                "r+b" if number in self._inputs else "wb"
            ) as f:
                f.truncate(f.write(text.encode()))
            self._inputs[number] = text

    def _answers(self, patience: float) -> bool:
        """Each reply renews the patience."""
        line, replied, deadline = b"", 0, self.clock.awake + patience
        while not line.endswith(b"\n"):
            line += (more := self._wait())
            ended = not more and self._stdout not in self._open and self._has_exited()
            if replied < (replied := fstat(self._replies.fileno()).st_size):
                deadline = self.clock.awake + patience
            if ended or self.broken_limit or self.clock.awake > deadline:
                return False
        return line.isspace()


def _parsed(replies: bytes) -> Iterator[Reply]:
    stream = BytesIO(replies)
    while head := _REPLY.fullmatch(stream.readline()):
        ok, length, microseconds = head.groups()
        seconds = int(microseconds) / 1e6 if ok and microseconds else None
        if len(stdout := stream.read(int(length))) == int(length):  # Or it ended as it wrote.
            yield Reply(bool(ok), stdout, seconds)
