"""Puts what a check found into words."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any, Generic

from tickfold.checker.boards import as_frame, compare_boards, draw_game, events_of
from tickfold.checker.cases import Stock
from tickfold.checker.diagnose import Diagnosis
from tickfold.checker.investigate import Failed, Passed, TooSlow
from tickfold.checker.trace import TraceFinding
from tickfold.core.errors import count_of
from tickfold.core.frame import Frame, place
from tickfold.core.game import W
from tickfold.core.text import split_lines
from tickfold.judge.process import MB, Limits
from tickfold.judge.system import describe_exit
from tickfold.kit.mistakes import Mistake, Settled, Unpredictable, WouldCrash
from tickfold.replay.run import Tick, run
from tickfold.viewer.terminal import draw_board, printable

_PROSE_WIDTH = 88
_MOST_INPUT_LINES, _MOST_OUTPUT_LINES, _MOST_STDERR_LINES, _LONGEST_LINE = 160, 60, 8, 200


def prose(text: str) -> str:
    return textwrap.fill(
        printable(text), _PROSE_WIDTH, break_long_words=False, break_on_hyphens=False
    )


def report_pass(passed: Passed[W], judges_seconds: float | None) -> str:
    slowest = max(passed.trials, key=lambda trial: trial.outcome.seconds)
    seconds = slowest.outcome.seconds
    pace = f"The slowest, {slowest.case.name}, took {seconds:.1f} s."
    if judges_seconds:
        pace += f" {_allowance(judges_seconds)}"
        if seconds > judges_seconds:
            pace += " Your program is right, but may be too slow."
    return f"AC: right on all {count_of(len(passed.trials), 'input')}.\n{prose(pace)}"


def report_slow(slow: TooSlow[W], limits: Limits, judges_seconds: float | None) -> str:
    verdict = (
        f"TLE: your program is right on all {count_of(len(slow.trials), 'input')} that it "
        f"finished, but too slow: on {slow.late.case.name} it was still running after "
        f"{limits.seconds or 0:g} s."
    )
    advice = "To wait longer, raise --time-limit; to get that input, add --save DIR."
    allowance = f"{_allowance(judges_seconds)} " if judges_seconds else ""
    return f"{prose(verdict)}\n{prose(allowance + advice)}"


def _allowance(seconds: float) -> str:
    return f"The judge's limit is {seconds:g} s, and more for slower languages such as Python."


class FailureReport(Generic[W]):
    def __init__(self, stock: Stock[W], failed: Failed[W], limits: Limits) -> None:
        self._stock, self._subject = stock, stock.subject
        self._failed, self._limits = failed, limits
        self._game, self._trial = stock.game, failed.smallest
        start = self._trial.case.start
        self._ticks: list[Tick[W, Any]] = [Tick((), start), *run(self._game, start)]
        self._focus: set[int] = set()

    def text(self) -> str:
        failed = self._failed
        parts = [*self._case()]
        if failed.diagnosis:
            parts += [*self._diagnosis(failed.diagnosis)]
        elif self._subject.mistakes and self._trial.verdict in ("WA", "RE"):
            parts.append("No known mistake fits your program's answers.")
        if failed.trace:
            parts += self._trace(failed.trace)
        elif traces := "; or ".join(thing.what for thing in self._subject.printables):
            advice = f"print one of these to stderr after each tick: {traces}."
            if failed.talkative:
                parts.append(prose(f"Your stderr has no trace that can be read here, so {advice}"))
            elif not failed.diagnosis and self._trial.verdict == "WA":
                parts.append(prose(f"To find the first wrong tick, {advice}"))
        return "\n\n".join([*parts, draw_game(self._game, self._ticks, self._focus)])

    def _case(self) -> Iterator[str]:
        trial, first = self._trial, self._failed.first
        origin = f"It first failed on {first.case.name}"
        if first.verdict != trial.verdict:
            origin += f", with {first.verdict}"
        if self._stock.size(trial.case) < self._stock.size(first.case):
            origin += "; this input is smaller"
        elif trial.case.text != first.case.text:
            origin += "; this is another input"
        yield prose(f"{trial.verdict}: your program {self._offence()}. {origin}.")
        more = "; --save DIR writes it all"
        yield f"Input:\n{_quote(trial.case.text, _MOST_INPUT_LINES, more, None)}"
        yield f"Expected output:\n{_quote(trial.case.expected, _MOST_INPUT_LINES, more, None)}"
        yield f"Your output:\n{_quote(trial.output, _MOST_OUTPUT_LINES) or '(nothing)'}"
        if trial.verdict == "RE" and trial.stderr.strip():
            tail = "\n".join(split_lines(trial.stderr.rstrip())[-_MOST_STDERR_LINES:])
            yield f"The end of its stderr:\n{_quote(tail, _MOST_STDERR_LINES)}"
        if trial.verdict == "WA" and f"\n{trial.output}".endswith(f"\n{trial.case.expected}"):
            yield "The output ends with the right answer. Print everything else to stderr."

    def _offence(self) -> str:
        limits = self._limits
        return {
            "WA": "gave a wrong answer",
            "RE": describe_exit(self._trial.outcome.status),
            "TLE": f"was still running after {limits.seconds or 0:g} s",
            "MLE": f"used more than {limits.memory_mb} MB of memory",
            "OLE": f"printed more than {limits.output_bytes // MB} MB",
        }[self._trial.verdict]

    def _diagnosis(self, found: Diagnosis) -> Iterator[str]:
        evidence = (
            f"Evidence: it does just what that rule does on {found.matched} of {found.telling} "
            "inputs where the rule goes wrong"
        )
        if found.harmless:
            evidence += f", and is right on {found.passed} of {found.harmless} where it does not"
        doubt = " The rest may be a second mistake." if found.misses else ""
        likely = f"Likely mistake ({found.mistake.name}): your program {found.mistake.deed}."
        yield f"{prose(likely)}\n{prose(f'{evidence}.{doubt}')}"
        yield self._first_change(found.mistake)

    def _first_change(self, mistake: Mistake) -> str:
        right = [self._game.frame(tick.world) for tick in self._ticks]
        wrong, crashed = list[Frame](), False
        try:
            wrong.extend(map(self._game.frame, mistake.history(self._game, self._ticks[0].world)))
        except (WouldCrash, Unpredictable):
            crashed = True
        except Settled as settled:
            self._focus.add(len(wrong))
            return f"On this input that rule settles on {settled.answer} at tick {len(wrong)}."
        pairs = list(enumerate(zip(wrong, right, strict=False)))
        changed = next((t for t, (a, b) in pairs if draw_board(a) != draw_board(b)), None)
        moved = next((t for t, (a, b) in pairs if _places(a) != _places(b)), changed)
        opening = "On this input that rule first changes the game at tick"
        if changed is not None and moved is not None:
            self._focus |= {changed, moved}
            later = f", and a move at tick {moved}" if moved > changed else ""
            boards = compare_boards("With that rule", wrong[changed], right[changed])
            return f"{prose(f'{opening} {changed}{later}:')}\n{boards}"
        if len(wrong) == len(right) and not crashed:
            return "On this input that rule changes no tick of the game, only what is printed."
        time = len(pairs)
        self._focus.add(time)
        if crashed:
            return prose(f"{opening} {time}, where it crashes.")
        if len(wrong) < len(right):
            return prose(f"{opening} {time}, which it does not play.")
        return prose(f"{opening} {time}, which it plays although the game is over.")

    def _trace(self, trace: TraceFinding) -> Sequence[str]:
        last = len(self._ticks) - 1
        if not trace.wrong_cells:
            agreed = (
                f"Your trace of the {trace.what} is right as far as it goes, to tick {trace.tick}; "
                f"the right game ends at tick {last}."
            )
            return [prose(agreed)]
        time = min(trace.tick, last)
        self._focus.add(time)
        frame = self._game.frame(self._ticks[time].world)
        cell = trace.wrong_cells[0]
        if trace.single:
            yours, right = (
                place(next(iter(p)), frame.origin) for p in (trace.printed, trace.right)
            )
            difference = f"your {trace.what} is at {yours}; expected {right}"
        else:
            yours, right = trace.printed.get(cell, "nothing"), trace.right.get(cell, "nothing")
            difference = f"cell {place(cell, frame.origin)} has {yours}; expected {right}"
        over = f" The right game ended at tick {last}." if trace.tick > last else ""
        heading = (
            f"First wrong tick in your trace of the {trace.what}: tick {trace.tick}, where "
            f"{difference}.{over}"
        )
        boards = compare_boards(
            "Yours", as_frame(trace.printed, frame), as_frame(trace.right, frame), cell
        )
        story = events_of(self._game, self._ticks, time)
        return [f"{prose(heading)}\n{boards}", *([f"In tick {time}:\n{story}"] if story else [])]


def _places(frame: Frame) -> object:
    return [(piece.name, piece.cell) for piece in frame.pieces]


def _quote(text: str, most: int, remedy: str = "", width: int | None = _LONGEST_LINE) -> str:
    """Text as it is, without indent so that it can be pasted, but harmless and not endless."""
    lines = split_lines(text.rstrip("\n"))
    shown = [
        printable(line[:width]) + ("..." if line[:width] != line else "") for line in lines[:most]
    ]
    if len(lines) > most:
        shown.append(f"... and {count_of(len(lines) - most, 'more line')}{remedy}")
    return "\n".join(shown)
