"""The sentences that give a verdict, and set a program beside the judge's limits."""

from dataclasses import dataclass
from typing import Any

from tickfold.checker.explain.findings import Failed, Passed, TooSlow
from tickfold.checker.languages.language import UNKNOWN, Language
from tickfold.checker.report.crashes import cause_of
from tickfold.checker.search.problem import Case, Pool
from tickfold.checker.search.trials import Trial
from tickfold.core.messages import N_, gettext, ngettext
from tickfold.judge.process import MB, Limits
from tickfold.judge.system import describe_exit

_ORIGINS = {
    "file": "{label}",
    "edge case": N_("the edge case {label}"),
    "seed": N_("the input of `tickfold gen {game} --seed {label}`"),
    "command": N_("the input that `{label}` prints"),
    "random command": N_("an input from `{label}`, which prints another each time"),
    "no input": N_("the empty input"),
    "generated": N_("a generated input"),
    "exam": N_("a file of several cases"),
}


@dataclass(frozen=True)
class Conditions:
    """What a program was checked against, and under which limits."""

    pool: Pool
    language: Language
    limits: Limits

    def name_of(self, case: Case) -> str:
        kind, label = case.origin
        if kind == "edge case" and label.startswith("trap-"):  # It would read as a diagnosis.
            return gettext("one of the bundled edge cases")
        return gettext(_ORIGINS[kind], label=label, game=self.pool.name)

    @property
    def judges_seconds(self) -> float | None:
        subject = self.pool.subject
        return subject.seconds and self.language.seconds(subject.seconds, subject.extra_time)

    def judges_limits(self) -> str:
        subject, language = self.pool.subject, self.language
        if not subject.seconds:
            return ""
        if not subject.extra_time:
            template = N_("The judge's limit is {seconds:g} s, in any language.")
        elif language is UNKNOWN:
            template = N_("The judge's limit is {seconds:g} s, and more for slower languages.")
        elif self.judges_seconds == subject.seconds:
            template = N_("The judge's limit is {seconds:g} s.")
        else:
            template = N_("The judge's limit is {seconds:g} s, and {more:g} s for {language}.")
        more = self.judges_seconds
        return gettext(template, seconds=subject.seconds, more=more, language=language.name)

    def waited(self, trial: Trial[Any]) -> str:
        """A heavy input may get longer than the limit, and a slight one less."""
        seconds, limit = trial.outcome.seconds, self.limits.seconds or 0
        return f"{limit if limit <= seconds < limit + 1 else int(seconds) or round(seconds, 1):g}"


def pass_lines(passed: Passed, conditions: Conditions) -> list[str]:
    slowest = max(passed.trials, key=lambda t: (not t.outcome.shared, t.outcome.seconds))
    seconds, name = slowest.outcome.seconds, conditions.name_of(slowest.case)
    pace = [gettext("The slowest, {case}, took {seconds:.1f} s.", case=name, seconds=seconds)]
    pace.append(conditions.judges_limits())
    if seconds > (conditions.judges_seconds or seconds):
        pace.append(gettext("Your program is right, but may be too slow."))
    count = passed.count
    lines = [
        ngettext("AC: right on {count} input.", "AC: right on all {count} inputs.", count),
        " ".join(filter(None, pace)),
        _memory(conditions),
        *unchecked_bounds(passed),
    ]
    if stray := passed.stray:
        template = N_("No answer suffered, but look at line {line} of {file}: {cause}.")
        lines.append(gettext(template, line=stray.line, file=stray.file, cause=cause_of(stray)))
    if conditions.language is UNKNOWN:
        lines.append(gettext("The bounds of arrays are checked only in a source FILE."))
    return list(filter(None, lines))


def _memory(conditions: Conditions) -> str:
    judges, applied = conditions.pool.subject.memory_mb, conditions.limits.memory_mb
    if not judges:
        return ""
    if not applied:
        template = N_("Memory was not checked. The judge's limit is {judges} MB.")
    elif applied == judges:
        template = N_("It kept within the judge's limit of {judges} MB.")
    elif applied == conditions.language.megabytes(judges):
        template = N_("It kept within the judge's limit: {judges} MB, and {mb} MB for {language}.")
    else:
        template = N_("It kept within {mb} MB. The judge's limit is {judges} MB.")
    return gettext(template, judges=judges, mb=applied, language=conditions.language.name)


def unchecked_bounds(passed: Passed) -> list[str]:
    if not passed.unchecked:
        return []
    if passed.unchecked == passed.count:
        return [
            gettext(
                "Bounds were not checked, as the compiler's sanitizers are missing or cannot run "
                "your program. An access outside an array may still fail it on a judge."
            )
        ]
    return [
        ngettext(
            "Bounds were not checked on {count} input, as the sanitizers' build did not finish.",
            "Bounds were not checked on {count} inputs, as the sanitizers' build did not finish.",
            passed.unchecked,
        )
    ]


def slow_lines(slow: TooSlow, conditions: Conditions) -> list[str]:
    verdict = ngettext(
        "TLE: your program is right on all {count} input that it finished, but too slow: on {case} "
        "it was still running after {seconds} s.",
        "TLE: your program is right on all {count} inputs that it finished, but too slow: on "
        "{case} it was still running after {seconds} s.",
        slow.count,
        case=conditions.name_of(slow.late.case),
        seconds=conditions.waited(slow.late),
    )
    advice = gettext("To wait longer, raise --time-limit; to get that input, add --save DIR.")
    return [verdict, f"{conditions.judges_limits()} {advice}".strip()]


def failure_line(failed: Failed, conditions: Conditions) -> str:
    trial, limits = failed.smallest, conditions.limits
    if failed.crash and failed.right_otherwise:
        return gettext("RE: your program is right only by luck.")
    template = {
        "WA": N_("WA: your program gave a wrong answer."),
        "RE": N_("RE: your program {exit}."),
        "TLE": N_("TLE: your program was still running after {seconds} s."),
        "MLE": N_("MLE: your program used more than {memory} MB of memory."),
        "OLE": N_("OLE: your program printed more than {output} MB."),
    }[trial.verdict]
    return gettext(
        template,
        exit=describe_exit(trial.outcome.status, gettext),
        seconds=conditions.waited(trial),
        memory=limits.memory_mb,
        output=limits.output_bytes // MB,
    )
