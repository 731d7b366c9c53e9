"""Runs a Java program in a JVM that has run it before, where that cannot change how it ends."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from pathlib import Path
from time import perf_counter

from tickfold.checker.languages.hosts import FLOOD, Hosts, Request
from tickfold.checker.languages.language import Launcher
from tickfold.judge.process import Limits, Outcome

HEAP_MB, _LEAST_LIMIT_MB = 64, 256
"""What fits in that heap takes less than this limit in a JVM of its own."""
_SLOWER_ALONE = 4
"""A run counts only if it would keep to the time limit though it took so many times as long."""
_LEAST_SECONDS, _MOST_SECONDS, _SECONDS_TO_RISK = 0.05, 2.5, 2
_LIBRARY_CLASS = re.compile(rb"(?:javax?|jdk|sun)/[\w/]+")
_HARMLESS = re.compile(
    rb"""java/(
        lang/(Object|System|String\w*|Char\w+|Boolean|Byte|Short|Integer|Long|Float|Double|Number
            |Math|Comparable|Iterable|Cloneable|AutoCloseable|Runnable|Enum|Record|Class|Throwable
            |\w*Exception|(Assertion|NoSuchField|IncompatibleClassChange)Error|(invoke|runtime)/\w+)
        |io/((Buffered|Data|Print|String)?(Reader|Writer|(In|Out)putStream|Stream)
            |InputStreamReader|OutputStreamWriter|StreamTokenizer|Serializable|\w*Exception)
        |util/(?!Locale|Time|Identity|Weak|Service)((function|stream|regex)/)?\w+
        |(math|text|nio/charset)/\w+|awt/Point
    )""",
    re.VERBOSE,
)
"""They start no thread, open no file, and keep nothing from one run to the next."""
_DOUBTFUL = re.compile(
    r"catch\s*\([^)]*(Throwable|Error)|parallel|finalize|hashCode\(\)(?!\s*\{)"
    r"|\b(Hash)?(Map|Set|table)\s*<\s*(?!>|(Integer|Long|String|Character|Point)\b)"
)
"""It may survive a host's smaller stack or heap, or go by the hash codes of objects."""


def can_share(text: str, classes: Iterable[Path]) -> bool:
    used = {name for file in classes for name in _LIBRARY_CLASS.findall(file.read_bytes())}
    return all(map(_HARMLESS.fullmatch, used)) and not _DOUBTFUL.search(text)


@dataclass
class SharedRuns:
    """A launcher. Any run that does not end well and in silence is made again, `alone`."""

    alone: Launcher
    hosts: Hosts
    classes: Path
    main: str
    _start_up: float = inf
    """The least that a run alone has taken."""
    _gained: float = _SECONDS_TO_RISK

    def __call__(self, text: str, limits: Limits) -> Outcome:
        seconds = min(((limits.seconds or inf) - self._start_up) / _SLOWER_ALONE, _MOST_SECONDS)
        roomy = (limits.memory_mb or inf) >= _LEAST_LIMIT_MB and limits.output_bytes >= FLOOD
        if limits.may_share and roomy and seconds >= _LEAST_SECONDS and self._gained > 0:
            line = f"exactly\t{self.classes}\t{self.main}\t{seconds * 1e6:.0f}\t"
            began, (reply,) = perf_counter(), self.hosts.ask(Request(line, text, seconds))
            if reply.seconds is not None and reply.seconds <= seconds:
                self._gained += self._start_up / _SLOWER_ALONE
                taken = self._start_up + reply.seconds
                return Outcome(None, 0, reply.stdout, b"", taken, shared=True)
            self._gained -= min(perf_counter() - began, seconds)
        outcome = self.alone(text, limits)
        if not outcome.verdict:
            self._start_up = min(self._start_up, outcome.seconds)
            if outcome.seconds < 2 * self._start_up and not outcome.stderr:
                self._gained += self._start_up / _SLOWER_ALONE  # Light runs earn another try.
        return outcome
