"""The sentences about slips in input and output, about exams, and about what is not known."""

import re
from collections.abc import Iterator

from tickfold.checker.explain.findings import Failed
from tickfold.checker.explain.slips import SlipKind, answers_are_lists
from tickfold.checker.report.crashes import crash_hints
from tickfold.checker.report.fix import no_fix_sentence
from tickfold.checker.report.verdicts import Conditions
from tickfold.checker.report.watched import watched_sentences
from tickfold.checker.search.exams import ExamCase
from tickfold.checker.search.games import GameCase
from tickfold.checker.search.problem import Case, Pool
from tickfold.checker.search.references import ReferenceCase
from tickfold.checker.search.trials import Trial
from tickfold.checker.watch.recorder import Unwatched
from tickfold.core.errors import excerpt
from tickfold.core.messages import N_, gettext, ngettext
from tickfold.core.text import ending_words
from tickfold.kit.followed import Kind

_SLIPS = {
    SlipKind.READS_A_FILE: N_(
        "Your program reads the file {example}, and does not read stdin. A judge gives the input "
        "on stdin, so take that line out."
    ),
    SlipKind.READS_NOTHING: N_(
        "Your program prints the same for every input, and even for none. If it reads a file such "
        "as input.txt, make it read stdin."
    ),
    SlipKind.READS_A_COUNT: N_(
        "Your program expects a count of tests on the first line. The input has none: it is one "
        "test. To check a program that is written for a hiring test, add --exam."
    ),
    SlipKind.READS_NO_COUNT: N_(
        "Your program expects no count of tests. With --exam, the first line has one, and that "
        "many cases follow."
    ),
    SlipKind.TEXT_BEFORE: N_(
        "Your program prints extra text before the answer, such as {example}. Print everything "
        "else to stderr, or take it out."
    ),
    SlipKind.TEXT_AFTER: N_(
        "Your program prints extra text after the answer, such as {example}. Print everything "
        "else to stderr, or take it out."
    ),
    SlipKind.LABEL: N_(
        "Your program prints the extra text {example} before the answer. The output must be the "
        "answer alone."
    ),
    SlipKind.NO_EXAM_LABEL: N_(
        "With --exam, the first answer must follow '#1 ', the second '#2 ', and so on. Your "
        "program does not print that label."
    ),
}
_UNWATCHED = {
    Unwatched.NO_RECORD: N_(
        "Its variables could not be watched: it does not build or run with probes."
    ),
    Unwatched.OTHER_OUTPUT: N_(
        "Its variables could not be watched: with probes it answers otherwise."
    ),
}
_TO_PRINT = {
    Kind.VALUES: N_("a board of {what}"),
    Kind.CELLS: N_("a board of {what}"),
    Kind.PLACE: N_("the row and column of {what}"),
}


def where_it_fails(failed: Failed, conditions: Conditions) -> Iterator[str]:
    yield from slip_hints(failed)
    yield from crash_hints(failed)
    if watched := failed.evidence.watched:
        yield watched_sentences(watched, conditions.language)


def slip_hints(failed: Failed) -> Iterator[str]:
    for kind, example in failed.slips:
        quoted = excerpt(example) if example else gettext("an empty line")
        yield gettext(_SLIPS[kind], example=quoted)
    if failed.slips and failed.right_otherwise:
        yield ngettext(
            "Apart from that, it was right on {count} input.",
            "Apart from that, it was right on {count} inputs.",
            failed.right_otherwise,
        )
    elif failed.slips and failed.past_slips:
        yield gettext("Apart from that, it still fails on the input that is shown.")


def further_hints(failed: Failed, pool: Pool) -> Iterator[str]:
    trial = failed.smallest
    if failed.unwatched:
        yield gettext(_UNWATCHED[failed.unwatched])
    if failed.searched and not failed.fix:
        yield no_fix_sentence(failed.searched)
    if trial.verdict == "RE" and trial.outcome.status > 0 and not failed.crash:  # noqa: SIM102
        if trial.case.accepts(trial.output):
            yield gettext("The answer is right, but a judge takes any exit status but 0 for RE.")
    if isinstance(trial.case, ExamCase):
        yield from () if failed.right_otherwise else _exam_hints(trial)
        return
    if isinstance(trial.case, ReferenceCase):
        yield from _checker_hints(trial)
    elif not failed.slips and trial.output.endswith(f"\n{trial.case.expected}"):  # noqa: SIM102
        if not answers_are_lists(pool.small):  # There, a line too many is a wrong answer.
            yield gettext("The output ends with the right answer. Print everything else to stderr.")
    if trial.verdict == "TLE":
        yield from _hang_hints(failed, trial.case)
    if failed.compared and not failed.match and failed.out_of_time:
        yield gettext(
            "Time ran out before your program could be compared with all the known mistakes, as "
            "each run of it takes long."
        )
    watched = failed.evidence.watched
    if failed.compared and not failed.explained and (not watched or watched.variable.printed):
        if not failed.out_of_time:
            yield gettext("No known mistake fits your program's answers.")
        yield from () if watched else _trace_hints(failed, pool)


def _exam_hints(trial: Trial[ExamCase]) -> Iterator[str]:
    yield gettext("It is right on each of these cases when that is alone in its file.")
    answers = (re.findall(r"#\d+ ([^#]*)", text) for text in (trial.output, trial.case.expected))
    yours, right = ([answer.split() for answer in each] for each in answers)
    if trial.verdict == "WA" and yours == right:
        yield gettext(
            "The answers are right, but each needs a new line, and labels count up from #1."
        )
    elif trial.verdict == "WA" and len(yours) < len(right):
        yield gettext("It labels fewer answers than there are cases. Each case needs its own.")
    else:
        yield gettext(
            "So one case leaves something behind for the next: a global that is not cleared, or "
            "input that is not read."
        )


def _checker_hints(trial: Trial[ReferenceCase]) -> Iterator[str]:
    if trial.verdict == "WA" and (words := trial.case.complaints.get(trial.output)):
        template = N_("Other outputs may be right too. Of yours, the checker says: {words}")
        yield gettext(template, words=words)


def _hang_hints(failed: Failed, case: Case) -> Iterator[str]:
    if isinstance(case, GameCase):
        tick, ending = case.final.time, ending_words(case.game.ending(case.final) or "")
        yield gettext("The right game ends at tick {tick} ({ending}).", tick=tick, ending=ending)
    if failed.finished and not failed.crash:
        yield ngettext(
            "Your program was right on all {count} input that it finished. If it is only slow on "
            "this one, raise --time-limit.",
            "Your program was right on all {count} inputs that it finished. If it is only slow on "
            "this one, raise --time-limit.",
            failed.finished,
        )


def _trace_hints(failed: Failed, pool: Pool) -> Iterator[str]:
    things = [thing for thing in pool.subject.followed if thing.kind in _TO_PRINT]
    choices = "; ".join(
        gettext(_TO_PRINT[one.kind], what=gettext(one.what)) for one in things if not one.searched
    )
    if choices and failed.talkative:
        yield gettext(
            "Your stderr has no trace that can be read here, so print one of these to stderr after "
            "each tick: {choices}.",
            choices=choices,
        )
    elif choices and failed.smallest.verdict == "WA":
        yield gettext(
            "To find the first wrong tick, print one of these to stderr after each tick: "
            "{choices}.",
            choices=choices,
        )
