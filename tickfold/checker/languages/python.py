"""Python and PyPy."""

import json
import re
import sys
import warnings
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tickfold.checker.languages.crash import Cause, Crash, at_own_line
from tickfold.checker.languages.hosts import FLOOD, Hosts, Request
from tickfold.checker.languages.language import (
    Attempt,
    Combination,
    Extra,
    Language,
    Submission,
    Tracer,
    for_tracing,
    sifter_of,
)
from tickfold.checker.languages.source import Source
from tickfold.checker.languages.syntax import Edit, Syntax
from tickfold.checker.languages.workspace import Workspace, does_not_compile
from tickfold.core.text import split_lines
from tickfold.judge.process import Limits, Outcome
from tickfold.judge.text import as_text

_TRACER = str(Path(__file__).with_name("tracer.py"))
_HOST = str(Path(__file__).with_name("python_host.py"))
_CODING = re.compile(r"\A((?:.*\n)?[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")
_TRACEBACK = "Traceback (most recent call last):"
_FRAME = re.compile(r'^ +File "(.+)", line (\d+)', re.MULTILINE)
_ERROR = re.compile(r"^\w.*", re.MULTILINE)
_DEBUGGER_STOP = re.compile(r"> (.+)\((\d+)\)\S+\(\).*\n-> .*\n\(Pdb\)")
_BREAKPOINT = re.compile(r"[^#]*\b(breakpoint|set_trace)\(")


def build(source: Source, workspace: Workspace) -> Submission:
    """The copy has a folder and a name of its own, so that it can import no file of the user's."""
    text = _CODING.sub(r"\1utf-8", source.text)
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, source.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise does_not_compile(source, f"{type(error).__name__}: {error}") from None
    copy = workspace.write("python/Main.py", text)
    command = [sys.executable, "-E", "-X", "utf8", str(copy)]
    run, source = partial(workspace.run, command), replace(source, built_as=copy.name)
    hosts = Hosts(workspace, [sys.executable, "-EP", "-X", "utf8", _HOST, str(FLOOD)])
    edited = partial(_EditedRuns, Syntax("python", source.text), hosts)
    return Submission(
        run,
        PYTHON,
        source,
        tracer=tracer(command, workspace),
        with_edits=edited,
        command=command,
        sift=sifter_of(edited([])),
    )


@dataclass(frozen=True)
class _EditedRuns:
    syntax: Syntax
    hosts: Hosts
    edits: Sequence[Edit]

    def __call__(self, attempts: Sequence[Attempt]) -> list[str | None]:
        return self.hosts.outputs(map(self._request, attempts))

    def prepare(self, soon: Iterable[Combination], beside: Iterable[Combination]) -> None:
        """Python has nothing to build."""

    def _request(self, attempt: Attempt) -> Request:
        numbers, text, seconds = attempt
        edited = self.syntax.spliced(splice for n in numbers for splice in self.edits[n])
        return Request(json.dumps([edited, seconds]), text, seconds)


def read_crash(outcome: Outcome, source: Source | None) -> Crash | None:
    # How the debugger ends differs between Pythons, but each prints its prompt.
    if stop := _DEBUGGER_STOP.search(as_text(outcome.stdout)):
        crash = at_own_line(Cause.BREAKPOINT, "", [(stop[0], stop[1], stop[2])], source)
        return _at_breakpoint(crash, source) if crash and source else crash
    stderr = as_text(outcome.stderr)
    if _TRACEBACK not in stderr or (not outcome.verdict and "Exception in thread" not in stderr):
        return None
    report = stderr.rpartition(_TRACEBACK)[2]
    message = found[0].strip() if (found := _ERROR.search(report)) else ""
    frames = [(frame[0], frame[1], frame[2]) for frame in _FRAME.finditer(report)]
    if message.startswith("RecursionError"):  # The limit may be met in any call near the last one.
        frames.sort(key=[*frames].count)
    return at_own_line(_cause(message, source), message, reversed(frames), source)


def _cause(message: str, source: Source | None) -> Cause:
    if message.startswith("RecursionError"):
        untouched = source and not re.search(r"(?m)^[^#\n]*setrecursionlimit", source.text)
        return Cause.DEFAULT_RECURSION_LIMIT if untouched else Cause.RECURSION_LIMIT
    return Cause.END_OF_INPUT if message.startswith("EOFError") else Cause.ERROR


def _at_breakpoint(stop: Crash, source: Source) -> Crash:
    """Before 3.13 the debugger stops at the next line to run, which may be a loop's head."""
    lines = enumerate(split_lines(source.text), start=1)
    calls = [number for number, line in lines if _BREAKPOINT.match(line)]
    line = min(calls, key=lambda call: (call > stop.line, abs(call - stop.line)), default=stop.line)
    return Crash.at(line, source, Cause.BREAKPOINT)


def tracer(command: Sequence[str], workspace: Workspace) -> Tracer | None:
    """None unless the command is a Python, perhaps some flags, and a script."""
    at = next((n for n, word in enumerate(command) if word.lower().endswith(".py")), 0)
    if not at or {"-m", "-c"} & {*command[:at]}:
        return None

    def trace(
        text: str, limits: Limits, steps: int, names: Collection[str]
    ) -> tuple[Outcome, dict[str, Any]] | None:
        limits = for_tracing(limits)
        try:
            with TemporaryDirectory(dir=workspace.folder) as folder:
                order, record = Path(folder, "order.json"), Path(folder, "record.json")
                wishes = {"record": str(record), "steps": steps, "names": sorted(names)}
                order.write_text(json.dumps(wishes))
                traced = [*command[:at], "-B", _TRACER, str(order), *command[at:]]
                return workspace.run(traced, text, limits), json.loads(record.read_bytes())
        except (OSError, ValueError):
            return None

    return trace


PYTHON = Language(
    name="Python",
    suffixes=[".py"],
    grammar="python",
    interpreter=r"python[\d.]*|py",
    extra_seconds=Extra(3, 2),
    extra_megabytes=Extra(2, 32),
    build=build,
    read_crash=read_crash,
    tracer=tracer,
    comments=r"^\s*#.*",
)
PYPY = replace(PYTHON, name="PyPy", interpreter=r"pypy[\d.]*", extra_megabytes=Extra(2, 128))
