"""What a program prints to stderr, as the variables of a recording.

Each way to cut the text into one print a tick is a variable: "every second board", say, or "the
lines of three numbers". Unlike a program's own variables, these are printed to show the game. So
one that is wrong from its first print is still followed, if it at least shows the right things.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, permutations, product
from math import dist
from typing import Any

from tickfold.checker.search.games import GameCase
from tickfold.checker.watch.agreement import Checkpoint, Regularity, VariableReading
from tickfold.checker.watch.followers import (
    NEARLY_ALL,
    Claim,
    Follower,
    WatchedRun,
    followers_at,
)
from tickfold.checker.watch.layouts import (
    KeyColumns,
    TrueHistory,
    VariableLayout,
    value_layouts,
    variants,
)
from tickfold.checker.watch.printed_boards import printed_boards
from tickfold.checker.watch.recording import State, Track, Variable
from tickfold.checker.watch.tables import Value
from tickfold.core.grid import Board
from tickfold.core.text import split_lines
from tickfold.kit.followed import Facts, Kind

_MOST_BOARDS_A_TICK, _MOST_NUMBERS_A_LINE = 3, 6
_THE_RIGHT_THINGS = 0.7
"""The share of a board's values that the game has too, in whatever places."""
_NUMBER = re.compile(r"(?<![\d-])-?\d{1,9}")
_DICT_ENTRY = re.compile(r"\b(\d{1,9}): ?([(\[][-\d, ()\[\]]*[)\]])")
_CRASH_REPORT = re.compile(r'Traceback|File "|Exception in thread|terminate called|panic|Error')

_LINE = 1
"""Each print counts as a visit to this one line."""
_KINDS = {
    "board": (Kind.VALUES, Kind.CELLS),
    "dict": (Kind.VALUES,),
    "numbers": (Kind.PLACE,),
}
_KEY_COLUMNS = {
    "board": [KeyColumns(depth, (0, 1), 0, True) for depth in (2, 3)],
    # A facing may come before or after a piece's row and column, and a time before a place.
    "dict": [
        KeyColumns(1, at, origin, True) for at in permutations((1, 2, 3), 2) for origin in (0, 1)
    ],
    "numbers": [
        KeyColumns(0, at, origin, True)
        for at in permutations(range(_MOST_NUMBERS_A_LINE), 2)
        for origin in (0, 1)
    ],
}


def printed_tracks(stderr: str, case: GameCase) -> dict[Variable, Track]:
    return {variable: _track(prints) for variable, prints in _prints(stderr, case) if prints}


def _prints(stderr: str, case: GameCase) -> Iterator[tuple[Variable, Sequence[str]]]:
    """The prints of each variable, as JSON."""
    frame, text = case.game.frame(case.start), _CRASH_REPORT.split(stderr, maxsplit=1)[0]
    board, lines = Board(frame.height, frame.width), split_lines(text)
    symbols = "".join(set(re.findall(r"[^\w\s-]", case.bare_text + case.answer)))
    bare = (re.sub(r"""[\s,'"\[\]|]""", "", line) for line in lines)
    cells = "".join(row for row in bare if len(row) == board.width and not row.strip(symbols))
    for style, boards in enumerate([*printed_boards(text, board), _chunks(cells, len(board))]):
        grids = [json.dumps(_chunks(one, board.width)) for one in boards]
        for stride in range(1, _MOST_BOARDS_A_TICK + 1):
            for skipped in range(stride + 1):
                yield (
                    Variable(f"{style}, 1 in {stride}", (str(skipped),), "board"),
                    grids[skipped::stride],
                )
    by_length, dicts = defaultdict(list), []
    for line in lines:
        if "{" in line and (entries := _DICT_ENTRY.findall(line)):
            dicts.append(json.dumps({"items": [(int(k), _numbers(v)) for k, v in entries]}))
        elif 2 <= len(numbers := _numbers(line)) <= _MOST_NUMBERS_A_LINE:
            by_length[len(numbers)].append(json.dumps(numbers))
    yield Variable("dicts", ("",), "dict"), dicts
    yield from (
        (Variable(f"{n} numbers", ("",), "numbers"), prints) for n, prints in by_length.items()
    )


def _chunks(items: Sequence[Any], size: int) -> list[Any]:
    return [items[first : first + size] for first in range(0, len(items) - size + 1, size)]


def _numbers(text: str) -> list[int]:
    """A line with a path or a fraction is about something else."""
    return [] if re.search(r"[/\\]|\d\.\d", text) else list(map(int, _NUMBER.findall(text)))


def _track(prints: Sequence[str]) -> Track:
    runs = groupby(enumerate(prints), key=lambda pair: pair[1])
    states = [State(next(same)[0], _LINE, Value(text)) for text, same in runs]
    return Track(states, [_LINE] * len(prints))


def printed_followers(runs: Sequence[WatchedRun], mostly_wrong: bool) -> list[Follower]:
    """For each thing that is printed, the ways to read it that go about as far as any.

    Only of a program whose answers are `mostly_wrong` may most first prints be wrong. Any other
    more likely prints in the middle of a tick, and so may that one.
    """
    found = list(_look_alikes(runs))
    chosen = [
        f for f in found if sum(r.agreement.changes > 0 for r in f.results) > len(f.results) / 2
    ]
    if not chosen and mostly_wrong and not any(_is_halfway(f, runs) for f in found):
        plain = [f for f in found if f.followable.kind is not Kind.CELLS and not f.layout.lenient]
        likeliest = max(plain, key=lambda follower: follower.changes, default=None)
        chosen = [f for f in plain if likeliest and f.followable is likeliest.followable]

    def near_the_best(follower: Follower, rivals: Iterable[Follower]) -> bool:
        return follower.changes >= NEARLY_ALL * max(rival.changes for rival in rivals)

    # The boards of a tick are all cut from the text in the same way, which the best one tells.
    cuts = {
        f.variable.scope
        for f in chosen
        if near_the_best(f, (g for g in chosen if g.variable.printed == f.variable.printed))
    }
    chosen = [follower for follower in chosen if follower.variable.scope in cuts]

    def strictness(follower: Follower) -> tuple[int, bool, bool]:
        clean = sum(result.clean for result in follower.on_right_answers)
        return clean, not follower.layout.lenient, follower.once_a_tick

    followers = []
    for thing in dict.fromkeys(follower.followable for follower in chosen):
        rivals = [follower for follower in chosen if follower.followable is thing]
        # Read leniently, the board of the scents' owners would pass for that of the sharks.
        if strict := {f.variable for f in rivals if not f.layout.lenient}:
            rivals = [follower for follower in rivals if follower.variable in strict]
        rivals = [follower for follower in rivals if near_the_best(follower, rivals)]
        followers += [f for f in rivals if strictness(f) == max(map(strictness, rivals))]
    return followers


def _is_halfway(follower: Follower, runs: Sequence[WatchedRun]) -> bool:
    """Whether its first print is mostly of the world between two phases of the first tick."""
    readings = (
        run.reading((follower.variable, follower.followable), follower.layout) for run in runs
    )
    halfway = sum(
        any(r.layout.agrees(r.facts(0), facts) for facts in r.truth.halfway) for r in readings if r
    )
    return halfway > len(runs) / 2


def _look_alikes(runs: Sequence[WatchedRun]) -> Iterator[Follower]:
    """Those whose first print is like the game's beginning in most runs, and that print again."""
    for thing in runs[0].truths if runs else ():
        telling = [run for run in runs if run.truths[thing].changes and not thing.searched]
        seen = Counter(found for run in telling for found in _beginnings(run, run.truths[thing]))
        for (claim, layout), times in seen.items():
            readings = [run.reading(claim, layout) for run in telling]
            if times > len(telling) / 2 and any(r and len(r.track.states) > 1 for r in readings):
                samples = zip(telling, readings, strict=True)
                yield from followers_at(_checkpoints(readings), claim, layout, samples)


def _checkpoints(readings: Sequence[VariableReading | None]) -> list[Checkpoint]:
    """A repeated print is a tick that wrongly did nothing, unless the program prints far more or
    less often than the game ticks."""
    prints = sum(len(r.track.lines) for r in readings if r)
    ticks = sum(len(r.truth.ticks) for r in readings if r)
    least = Regularity.AFTER_EACH_TICK if 2 / 3 < prints / ticks < 3 / 2 else Regularity.OFTEN
    return [Checkpoint(regularity, _LINE) for regularity in Regularity if regularity >= least]


def _beginnings(run: WatchedRun, truth: TrueHistory) -> Iterator[tuple[Claim, VariableLayout]]:
    thing = truth.followable
    merges = (None, sum, max) if thing.kind is Kind.VALUES and not thing.numbered else (None,)
    for variable, track in run.recording.tracks.items():
        if not variable.printed or thing.kind not in _KINDS[variable.printed]:
            continue
        for key_columns in _KEY_COLUMNS[variable.printed]:
            rows = key_columns.rows(track.states[0].value, truth.height, truth.width)
            for plain in value_layouts(key_columns, rows, thing) if rows else ():
                facts = plain.facts(rows, truth)
                for variant, merge in product(variants(plain, thing), merges):
                    layout = variant._replace(merge=merge)
                    if any(_is_like(facts, right, layout, thing.kind) for right in truth.ticks[:2]):
                        yield (variable, thing), layout


def _is_like(facts: Facts, right: Facts, layout: VariableLayout, kind: Kind) -> bool:
    if kind is Kind.PLACE:
        return any(dist(cell, other) <= 1 for cell in facts for other in right)
    if kind is Kind.CELLS or layout.lenient:
        return layout.agrees(facts, right)
    printed, true = Counter(facts.values()), Counter(layout.wanted(right).values())
    return (printed & true).total() > _THE_RIGHT_THINGS * max(len(facts), len(right) / 2)
