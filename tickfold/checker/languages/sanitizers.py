"""Builds of a C or C++ program that report where it crashes or goes out of bounds."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from threading import Lock

from tickfold.checker.languages.cpp_runs import ForkedRuns
from tickfold.checker.languages.crash import (
    STRAY_ACCESSES,
    Cause,
    Crash,
    at_own_line,
    frames_from,
)
from tickfold.checker.languages.language import Inspection, Sifter
from tickfold.checker.languages.source import Source
from tickfold.judge.process import Limits, Outcome
from tickfold.judge.text import as_text

_SANITIZED = ("-g1", "-O1", "-fno-omit-frame-pointer", "-fsanitize-recover=address")
_EVERYTHING = (
    *("-fsanitize=address,bounds,return,integer-divide-by-zero", "-D_GLIBCXX_ASSERTIONS"),
    *("-include", str(Path(__file__).with_name("strict.h"))),
)
_WRITES_ONLY = (("-mllvm", "-asan-instrument-reads=0"), ("--param", "asan-instrument-reads=0"))
"""As clang spells it, which GCC refuses; and then as GCC does, which clang would ignore."""
_OPTIONS = "detect_leaks=0:handle_abort=1:halt_on_error=0:color=never:print_legend=0"
_REPORT_LINE = re.compile(
    rb"(?m)(?:==\d+==|Violated: |terminate called|^ +#\d+ |^READ|^WRITE|^[^\n]*: runtime error: ).*"
)
_WORST_FIRST = (
    (r"Sanitizer: [\w-]*buffer-\w+flow.*\nWRITE()", Cause.WRITE_OUTSIDE),
    (r"runtime error: store to address .* insufficient space()", Cause.WRITE_OUTSIDE),
    (r"Sanitizer: heap-buffer-overflow()", Cause.HEAP_READ_OUTSIDE),
    (r"Sanitizer: stack-overflow()", Cause.STACK_OVERFLOW),
    (r"Sanitizer: SEGV()", Cause.BAD_ADDRESS),
    (r"terminate called after throwing an instance of '(.*)'", Cause.THROW),
    (r"runtime error: (?!index)(.*)", Cause.ERROR),
    (r"Violated: .*empty\(\)()", Cause.EMPTY_CONTAINER),
    (r"(?:Violated: .*size\(\)|Sanitizer: container-overflow)()", Cause.PAST_SIZE),
    (r"runtime error: (index.*)", Cause.BAD_INDEX),
    (r"Sanitizer: [\w-]*buffer-\w+flow()", Cause.READ_OUTSIDE),
    (r"ERROR: (\w+Sanitizer: [\w-]+)", Cause.ERROR),
)


def inspector(
    make: Callable[..., Outcome], source: Source, forked: ForkedRuns
) -> tuple[Callable[[str, Limits], Inspection], Sifter | None]:
    """A way to inspect one run, and one to sift out the runs that have nothing to report.

    `make` compiles to a path, with more flags. Without sanitizers, no inspection finishes.

    A stray read can hide a write: `a[i]++` is reported as a read, each place is reported only
    once, and too many reports end the run. So a second build checks only writes. Each is
    made when it is first needed.
    """
    workspace = forked.workspace
    everything, writes = workspace.folder / "strict.exe", workspace.folder / "writes.exe"
    first_build = cache(lambda: make(everything, *_SANITIZED, *_EVERYTHING))

    @cache
    def has_second_build() -> bool:
        flags = *_SANITIZED, "-fsanitize=address,object-size"  # That sees a write far outside.
        return any(not make(writes, *flags, *spelling).verdict for spelling in _WRITES_ONLY)

    def run(program: Path, text: str, limits: Limits, options: str) -> Inspection:
        limits, command = replace(limits, memory_mb=None), [str(program)]
        ran = workspace.run_verbose(command, text, limits, ASAN_OPTIONS=options, UBSAN_OPTIONS="")
        reports = b"\n".join(_REPORT_LINE.findall(ran.stderr))
        return Inspection(replace(ran, stderr=reports), _worst(as_text(reports), source))

    def inspect(text: str, limits: Limits) -> Inspection:
        with building:
            if first_build().verdict:
                return Inspection(first_build(), None)
        first = run(everything, text, limits, _OPTIONS)
        if not first.crash or first.crash.cause not in STRAY_ACCESSES:
            return first
        with building:
            if not has_second_build():
                return first
        second = run(writes, text, limits, f"{_OPTIONS}:detect_container_overflow=0")
        writes_outside = second.crash and second.crash.cause is Cause.WRITE_OUTSIDE
        return second if writes_outside else Inspection(second.outcome, first.crash)

    building = Lock()
    # A report then spoils the output. The sanitizers would refuse to be loaded after a host.
    options = {"ASAN_OPTIONS": f"{_OPTIONS}:verify_asan_link_order=0:symbolize=0"}
    options |= {"UBSAN_OPTIONS": "", "TICKFOLD_PRINT_REPORTS": "1"}
    return inspect, forked.sifter(everything, lambda: not first_build().verdict, **options)


def _worst(reports: str, source: Source) -> Crash | None:
    for pattern, cause in _WORST_FIRST:
        if found := re.search(pattern, reports):
            return at_own_line(cause, found[1], frames_from(reports, found.start()), source)
    return None
