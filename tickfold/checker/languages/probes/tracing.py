"""Runs the probed copy of a program, and makes a record of its log.

The order is whole numbers: the bounds on steps, changes, characters and items; the two `Window`s;
how many variables there are, and whether each is wanted; how many sites, and each one's line,
position, way of being counted, number of writes, and writes.

The log has a line for each distinct value, and then one of JSON for all the rest.
"""

import json
from collections.abc import Callable, Collection, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any, NamedTuple

from tickfold.checker.languages import tracer
from tickfold.checker.languages.language import Tracer, for_tracing
from tickfold.checker.languages.probes.statements import Prober
from tickfold.checker.languages.workspace import Workspace
from tickfold.judge.process import Limits, Outcome

_MARGIN = 2
"""A board may count from 1, and have a wall around it."""
_SMALL_SIDE, _SHORT_LIST = 12, 20
_PIECES_A_CELL = 4


class Probed(NamedTuple):
    prober: Prober
    run: Callable[..., Outcome]
    """Takes an input and limits, and environment variables by name."""


class Window(NamedTuple):
    """How much of an oversized array is shown: `least` entries, and up to `most` until all the
    rest are alike."""

    least: int
    most: int


def windows(text: str) -> tuple[Window, Window]:
    """For the sides of a grid, and for a list, judging by the input.

    It begins with the board's height, unless it is a count of one case. The next number may be the
    width. A board that it spells out is shown whole, as even its zeros are facts.
    """
    lines = [line.split() for line in text.removeprefix("1\n").splitlines()] or [[]]
    height, width, *_ = [int(word) for word in lines[0] if word.isdecimal()] + [0, 0]
    widest = max(len(words[0]) if len(words) == 1 else len(words) for words in lines)
    least = max(height, widest, width if width <= _SMALL_SIDE else 0) + _MARGIN
    most = max(least, width + _MARGIN, len(lines) + _MARGIN)
    least, most = min(least, tracer.MOST_ITEMS), min(most, tracer.MOST_ITEMS)
    pieces = max(least, len(lines) + _MARGIN, _SHORT_LIST)
    return Window(least, most), Window(pieces, max(pieces, _PIECES_A_CELL * most * most))


def lazy_tracer(build: Callable[[], Probed | None], workspace: Workspace) -> Tracer:
    """The copy is built on the first call, as most checks need none."""
    lock = Lock()

    @cache
    def built() -> Probed | None:
        try:
            return build()
        except (LookupError, RecursionError):  # The program was misread, or is nested too deep.
            return None

    def trace(
        text: str, limits: Limits, steps: int, names: Collection[str]
    ) -> tuple[Outcome, dict[str, Any]] | None:
        with lock:
            if not (probed := built()):
                return None
        limits = for_tracing(limits)
        try:
            with TemporaryDirectory(dir=workspace.folder) as folder:
                order, log = Path(folder, "order"), Path(folder, "log")
                order.write_text(" ".join(map(str, _order(probed.prober, text, steps, names))))
                outcome = probed.run(text, limits, TICKFOLD_ORDER=str(order), TICKFOLD_LOG=str(log))
                return outcome, _record(probed.prober, log.read_bytes().decode().split("\n"))
        except (OSError, ValueError, LookupError):
            return None

    return trace


def _order(prober: Prober, text: str, steps: int, names: Collection[str]) -> list[int]:
    characters = min(tracer.MOST_CHARACTERS, steps * tracer.CHARACTERS_A_STEP)
    grids, lists = windows(text)
    order = [steps, tracer.MOST_CHANGES, characters, tracer.MOST_ITEMS, *grids, *lists]
    order.append(len(prober.variables))
    order += (int(not names or name.partition(".")[0] in names) for _, name in prober.variables)
    order.append(len(prober.sites))
    for site in prober.sites:
        order += site.line, site.position, site.counted, len(site.writes), *sorted(site.writes)
    return order


def _record(prober: Prober, log: Sequence[str]) -> dict[str, Any]:
    *values, rest = log
    found, declared = json.loads(rest), list(prober.variables)
    stack = [prober.sites[site] for site in found["stack"]]
    heads = {head: depth for depth, site in enumerate(stack) for head in site.loops}
    return {
        "whole": found["whole"],
        "calls": [site.line for site in stack],
        "loops": [(head, head, depth) for head, depth in heads.items()],
        "lines": found["lines"],
        "variables": [
            (declared[number][0], declared[number][1] + (field and f".{field}"), unfit)
            for number, field, unfit in found["variables"]
        ],
        "values": values,
        "changes": found["changes"],
    }


def runtime(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")
