"""Plays one case of any contest, under that contest's own tools."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from tickfold.batch.cases import GameInput
from tickfold.batch.digests import digest
from tickfold.batch.folder import keep, stderr_name, stdout_name
from tickfold.batch.printed import SCORE_LINE, Printed, is_number, number
from tickfold.batch.results import HIGHEST_SCORE, Result, Verdict
from tickfold.batch.setup import Contest, Setup
from tickfold.core.errors import excerpt
from tickfold.core.text import decode_unicode
from tickfold.judge.process import Limits, Outcome, run_once
from tickfold.judge.system import describe_exit
from tickfold.judge.tester import run_under_tester
from tickfold.judge.text import last_lines
from tickfold.replay.files import write_file

Failure = tuple[Verdict, str]
_KILLED = -9, -15


def attempt_custom(
    setup: Setup, out: Path, case: GameInput, folder: str | None
) -> tuple[Result, bool]:
    contest, limits, text = setup.contest, setup.limits, case.text
    assert contest and isinstance(text, bytes)
    judge = Printed(contest.score_pattern or SCORE_LINE)
    program = judge if contest.judge == "program" else Printed()
    if contest.tester:
        ran, doubtful, failure = _test(setup, case, judge, program, folder)
    else:
        ran, doubtful = run_once(setup.player, text, limits, program.add, folder)
        program.end()
        failure = _crash(ran, limits, program)
        if contest.scorer and not failure:
            failure = _score(contest, case, ran.stdout, judge, folder)
    failure = failure or _rejection(contest, judge)
    if setup.keep_logs:
        stderr = program.kept()
        if judge is not program and (said := judge.kept().strip()):
            stderr += b"\n[the %b]\n%b\n" % (contest.judge.encode(), said)
        keep(out / stdout_name(case.seed), ran.stdout)
        keep(out / stderr_name(case.seed), stderr or None)
    verdict, message = failure or ("AC", None)
    result = Result(
        seed=case.seed,
        verdict=verdict,
        score=0 if failure else cast(float, judge.score),
        seconds=round(ran.seconds, 4),
        input=digest(text),
        message=message,
        crowded=ran.crowded and not failure,
        data=program.data | judge.data,
    )
    return result, doubtful


def _test(
    setup: Setup, case: GameInput, tester: Printed, program: Printed, folder: str | None
) -> tuple[Outcome, bool, Failure | None]:
    contest = cast(Contest, setup.contest)
    text, seconds = cast(bytes, case.text), contest.tool_seconds
    with _given_files(contest.tester, case) as command:
        tested = run_under_tester(
            command, seconds, setup.player, text, setup.limits, tester.add, program.add, folder
        )
    program.end()
    _hear_stdout(contest, tester, tested.testers_words)
    ran = tested.outcome
    if tested.overdue:
        return ran, False, _overdue(contest, tester)
    if ran.verdict not in ("RE", None):
        return ran, tested.doubtful, _crash(ran, setup.limits, program)
    ended = f"the tester {describe_exit(ran.status)}"
    if ran.status in _KILLED or (not tested.started and (ran.status or tester.score is None)):
        ended += "" if tested.started else " without starting the program"
        return ran, False, ("JE", ended + _last_words(tester))
    failure = _rejection(contest, tester)
    if ran.status:
        failure = "RE", ended + _last_words(tester)
    return ran, False, failure and (failure[0], failure[1] + _last_words(program, "the program"))


def _score(
    contest: Contest, case: GameInput, output: bytes, scorer: Printed, folder: str | None
) -> Failure | None:
    """Run the scorer, and say what went wrong with it, if anything."""
    with _given_files(contest.scorer, case, output) as command:
        ran, _ = run_once(command, b"", Limits(contest.tool_seconds), scorer.add, folder)
    printed = _hear_stdout(contest, scorer, ran.stdout)
    if scorer.score is None and is_number(printed) and not contest.score_pattern:
        scorer.score = number(printed)
    if ran.verdict == "TLE":
        return _overdue(contest, scorer)
    if ran.verdict and not contest.rejects(scorer.score):
        return "JE", f"the scorer {describe_exit(ran.status)}{_last_words(scorer)}"
    return None


@contextmanager
def _given_files(tool: Sequence[str], case: GameInput, output: bytes = b"") -> Iterator[list[str]]:
    """A tool's command, with the names of files in place of `{in}` and `{out}`."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # Copies serve on a cluster too, and their plain names are safe inside `sh -c '...'`.
        name = re.sub(r"[^\w.-]", "_", case.name, flags=re.ASCII)
        files = {"{in}": Path(scratch, "in", name), "{out}": Path(scratch, "out", name)}
        for path, data in zip(files.values(), (cast(bytes, case.text), output), strict=True):
            path.parent.mkdir()
            write_file(path, data)
        yield [re.sub("{in}|{out}", lambda match: str(files[match[0]]), word) for word in tool]


def _hear_stdout(contest: Contest, tool: Printed, stdout: bytes) -> str:
    """Two streams have no order between them. Stdout counts as later, unless stderr rejects."""
    tool.end()
    on_stderr, text = tool.score, decode_unicode(stdout).strip()
    tool.add(f"\n{text}\n".encode())
    if contest.rejects(on_stderr):
        tool.score = on_stderr
    return text


def _overdue(contest: Contest, tool: Printed) -> Failure:
    late = f"the {contest.judge} took more than {contest.tool_seconds:g} s (see --scorer-limit)"
    return "JE", late + _last_words(tool)


def _crash(ran: Outcome, limits: Limits, program: Printed) -> Failure | None:
    if ran.verdict is None:
        return None
    deed = describe_exit(ran.status) if ran.verdict == "RE" else limits.excess(ran.verdict)
    return cast(Verdict, ran.verdict), f"the program {deed}{_last_words(program)}"


def _rejection(contest: Contest, judge: Printed) -> Failure | None:
    score = judge.score
    if score is None:
        deed = f"printed no `{contest.score_pattern or 'Score = N'}`"
        deed += " on stderr, and there is no --scorer or --tester" * (contest.judge == "program")
    elif isinstance(score, str):
        deed = f"gave a score of {excerpt(score)}; expected one such as 1234 or 0.5"
    elif contest.rejects(score):
        deed = f"gave a score of {score:g}, which means a wrong answer"
    elif score > HIGHEST_SCORE:
        deed = f"gave a score above {HIGHEST_SCORE:g}"
    else:
        return None
    return "WA", f"the {contest.judge} {deed}{_last_words(judge)}"


def _last_words(printed: Printed, who: str = "it") -> str:
    known = ("[DATA]",) if printed.score is None else ("[DATA]", "Score = ")
    return f"; {who} said {end!r}" if (end := last_lines(printed.kept(), known)) else ""
