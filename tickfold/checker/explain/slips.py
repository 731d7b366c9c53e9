"""Slips that fail a program whatever its rules: other input, or other output, than a judge's."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from tickfold.checker.languages.language import Launcher, Submission
from tickfold.checker.search.games import CasePool
from tickfold.checker.search.problem import Pool, SingleCase
from tickfold.checker.search.trials import Budget, Runner, Trial, output_of
from tickfold.checker.watch.printed import Trimmed
from tickfold.judge.process import MB, Limits, Outcome

_NUMBERS = re.compile(r"\s*-?\d+(\s+-?\d+)*")
_LABEL = re.compile(r"\s*(?:(?:Case\s*)?#\s*\d+:?\s+|[^\W\d]\D*?)(?=-?\d+$)|#\d+ ")
_OPENS = re.compile(
    r"""(?:open|ifstream\s*\w*|File(?:InputStream|Reader)?)\s*\(\s*r?["']([^"'\n]+)["']"""
    r"""(?!\s*,\s*["'][wa])"""
)
_READS = re.compile(r"input|stdin|cin|scanf|getchar|System\.in|gets|read|open\(0", re.IGNORECASE)
_MISSING = re.compile(r"FileNotFound(?:Error.*'(.+)'|Exception: (.+) \()")
_PROBES, _SECONDS_FOR_PROBES = 8, 5
_ANSWERS_NEEDED = 3
"""Different right answers, which show that a program is given its input as it expects."""

Trials = Sequence[Trial[SingleCase]]


class SlipKind(Enum):
    READS_A_FILE = auto()
    READS_NOTHING = auto()
    READS_A_COUNT = auto()
    READS_NO_COUNT = auto()
    TEXT_BEFORE = auto()
    TEXT_AFTER = auto()
    LABEL = auto()
    NO_EXAM_LABEL = auto()


class Slip(NamedTuple):
    kind: SlipKind
    example: str = ""


@dataclass(frozen=True, slots=True)
class Slips:
    found: Sequence[Slip] = ()
    forgiving: Launcher | None = None
    """Runs the program as if it had none of them."""
    other_input: bool = False
    """It cannot read an input as it is."""


class _Parts(NamedTuple):
    before: Sequence[str]
    label: str
    answer: str
    after: Sequence[str]


@dataclass(frozen=True, slots=True)
class _AnswerFinder:
    """Takes the first or the last thing in an output that has the form of the answer."""

    last: bool
    labelled: bool
    scattered: bool = False
    """The answer is a list, whose lines may have others between them."""

    def parts(self, output: str, expected: str) -> _Parts | None:
        if self.scattered or not expected:
            return _parts_of_a_list(output)
        lines, model = output.split("\n"), expected.split("\n")
        tops = range(len(lines) - len(model) + 1)
        for top in reversed(tops) if self.last else tops:
            label = _LABEL.match(lines[top][:200]) if self.labelled else None
            cut, end = label.end() if label else 0, top + len(model)
            answer = [lines[top][cut:], *lines[top + 1 : end]]
            if all(map(_has_form_of, answer, model)):
                return _Parts(lines[:top], lines[top][:cut], "\n".join(answer), lines[end:])
        return None

    def answer(self, output: str, expected: str) -> str:
        parts = self.parts(output, expected)
        return parts.answer if parts else output

    def answers_right(self, trials: Trials) -> int:
        """Different ones, as a program that always prints 0 is right now and then."""
        finished = ((t.output, t.case.answer) for t in trials if t.outcome.verdict is None)
        return len({right for output, right in finished if self.answer(output, right) == right})


def find_slips(
    pool: Pool, submission: Submission, runner: Runner[SingleCase], first: Trial[SingleCase]
) -> Slips:
    """`first` is the failure that `runner` found."""
    if len({trial.case.expected for trial in runner.right}) > _PROBES:
        return Slips()
    hasty, launch = runner.allowance.hastened(runner.trials.values()), runner.launch

    def probe(launch: Launcher) -> list[Trial[SingleCase]]:
        prober = replace(runner, launch=launch, allowance=hasty)
        return prober.try_all(pool.small[:_PROBES], Budget(seconds=_SECONDS_FOR_PROBES))

    def in_the_other_form(text: str, limits: Limits) -> Outcome:
        return runner.launch(text.removeprefix(pool.count) if pool.exam else f"1\n{text}", limits)

    trials, found = probe(launch), list[Slip]()
    runner.trials |= {trial.case.text: trial for trial in trials if not trial.stopped}
    finder = _best_finder(trials := [*trials, first])
    if finder.answers_right(trials) <= 1 and not all(trial.stopped for trial in trials):
        others = probe(in_the_other_form)
        if _best_finder(others).answers_right(others) >= _ANSWERS_NEEDED:
            trials, finder, launch = others, _best_finder(others), in_the_other_form
            found.append(Slip(SlipKind.READS_NO_COUNT if pool.exam else SlipKind.READS_A_COUNT))
    if deaf := _deafness(trials, finder, submission, hasty.limits):
        return Slips([deaf], other_input=True)
    other_input, extras = bool(found), list(_extras(trials, finder, pool.label))
    one_form = isinstance(pool, CasePool) and not _are_lists_of_numbers(t.case for t in trials)
    if not one_form and not _are_no_part_of_it(extras, trials, finder, pool):
        extras = []

    def forgiving(text: str, limits: Limits) -> Outcome:
        outcome = launch(text, limits)
        if not extras:
            return outcome
        if outcome.verdict:
            return Trimmed(**asdict(outcome), extra=outcome.stdout[:MB])
        case = pool.case_of(text)
        output = output_of(outcome)
        parts = finder.parts(output, case.answer) or _Parts((), "", output, ())
        extra = "\n".join([*parts.before, *parts.after]).encode()[:MB]
        trimmed = Trimmed(**asdict(outcome), extra=extra)
        return replace(trimmed, stdout=(pool.label + parts.answer).encode())

    return Slips([*found, *extras], forgiving if found or extras else None, other_input)


def _parts_of_a_list(output: str) -> _Parts:
    """Every line of one number is a part of the answer."""
    label = re.match(r"#\d+ ?", output)
    lines = output[label.end() if label else 0 :].split("\n")
    numbers = [line for line in lines if line.removeprefix("-").isdecimal()]
    others = [line for line in lines if line and line not in numbers]
    return _Parts(others, f"{label[0].strip()} " if label else "", "\n".join(numbers), ())


def _has_form_of(line: str, model: str) -> bool:
    if _NUMBERS.fullmatch(model):
        return bool(_NUMBERS.fullmatch(line)) and len(line.split()) == len(model.split())
    return len(line) == len(model) and _kinds(line) <= _kinds(model)


def _kinds(text: str) -> set[tuple[bool, bool]]:
    return {(character.isalpha(), character.isdigit()) for character in text}


def _best_finder(trials: Trials) -> _AnswerFinder:
    def merit(finder: _AnswerFinder) -> tuple[int, int]:
        found = sum(finder.parts(t.output, t.case.answer) is not None for t in trials)
        return max(finder.answers_right(trials), 1), found  # One may be right by chance.

    ways = product((False, True), (True, False))
    finders = [_AnswerFinder(last, labelled) for labelled, last in ways]
    lists = _are_lists_of_numbers(trial.case for trial in trials)
    return max([*finders, *[_AnswerFinder(True, True, scattered=True)] * lists], key=merit)


def _deafness(
    trials: Trials, finder: _AnswerFinder, submission: Submission, limits: Limits
) -> Slip | None:
    """Why it does the same whatever is on stdin, and even for nothing; if it does."""
    first, source = trials[0], submission.source

    def deed(trial: Trial[SingleCase]) -> str:
        if trial.outcome.verdict:
            return trial.outcome.verdict + trial.stderr.strip().rpartition("\n")[2]
        return finder.answer(trial.output, first.case.answer)

    if (missing := _MISSING.search(first.stderr)) and all(t.verdict == "RE" for t in trials):
        return Slip(SlipKind.READS_A_FILE, missing[1] or missing[2])
    if len({trial.case.answer for trial in trials}) == 1 or len(set(map(deed, trials))) > 1:
        return None
    if deed(Trial(first.case, submission.run("", limits))) != deed(first):
        return None
    code = re.sub(submission.language.comments, "", source.text, flags=re.M) if source else ""
    if file := next((name for name in _OPENS.findall(code) if "stdin" not in name), None):
        return Slip(SlipKind.READS_A_FILE, file)
    return (
        Slip(SlipKind.READS_NOTHING) if first.verdict == "WA" and not _READS.search(code) else None
    )


def answers_are_lists(cases: Iterable[SingleCase]) -> bool:
    return len({case.answer.count("\n") for case in cases}) > 1


def _are_lists_of_numbers(cases: Iterable[SingleCase]) -> bool:
    return answers_are_lists(case for case in cases if _NUMBERS.fullmatch(case.answer))


def _are_no_part_of_it(
    extras: Sequence[Slip], trials: Trials, finder: _AnswerFinder, pool: Pool
) -> bool:
    """Unless every answer has one known form, a line too many may be a wrong answer."""
    if answers_are_lists(pool.small) and any(
        _NUMBERS.fullmatch(slip.example.removeprefix(pool.label)) for slip in extras
    ):
        return False
    wrong = [trial for trial in trials if trial.verdict == "WA"]
    enough = min(len({trial.case.answer for trial in wrong}), _ANSWERS_NEEDED)
    mended = sum(finder.answer(t.output, t.case.answer) == t.case.answer for t in wrong)
    return finder.answers_right(wrong) >= enough and mended >= _ANSWERS_NEEDED


def _extras(trials: Trials, finder: _AnswerFinder, right_label: str) -> Iterator[Slip]:
    wrong = (finder.parts(t.output, t.case.answer) for t in trials if t.verdict == "WA")
    found = [parts for parts in wrong if parts]
    for kind, extras in (
        (SlipKind.TEXT_BEFORE, [parts.before for parts in found]),
        (SlipKind.TEXT_AFTER, [parts.after for parts in found]),
    ):
        if lines := next(filter(None, extras), None):
            yield Slip(kind, next(filter(None, lines), ""))
    if labels := [parts.label for parts in found if parts.label != right_label]:
        yield Slip(SlipKind.NO_EXAM_LABEL if right_label else SlipKind.LABEL, labels[0])
