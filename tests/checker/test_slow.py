"""A slow program is told from one that hangs, and from one that is also wrong."""

import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.checker import shark_learner
from tests.checker.learners import (
    in_process,
    pool_of,
    program,
    python,
    record,
    report,
    run_check,
    said,
    short_pool_of,
)
from tickfold import load_game
from tickfold.checker.explain.findings import Failed, TooSlow
from tickfold.checker.languages import workspace
from tickfold.checker.languages.language import Submission
from tickfold.checker.search.games import GameCase
from tickfold.checker.search.trials import Trial
from tickfold.cli import check_tasks
from tickfold.judge.process import Limits, Outcome

LIMITS = Limits(10)


def checked(seconds, answer=lambda case: case.expected):
    """A make-believe program, which takes the time that it is told to."""
    pool = pool_of("shark")
    known = {case.text: case for case in pool.for_search}

    def launch(text, limits):
        if text not in known:
            return Outcome("RE", 1, b"", b"", 0.02)
        ran = Outcome(None, 0, answer(known[text]).encode(), b"", 0.02 + seconds(known[text]))
        late = replace(ran, verdict="TLE", stdout=b"", seconds=limits.seconds)
        return late if ran.seconds > limits.seconds else ran

    return run_check(pool, Submission(launch), LIMITS)


def plodding(case):
    return len(case.start.sharks) * case.final.time / 10_000


def test_a_slow_but_right_program_is_told_just_that():
    found = checked(plodding)
    assert isinstance(found, TooSlow) and found.count > 100
    text = said("shark", found, LIMITS)
    assert "but too slow: on " in text and "The judge's limit is 1 s" in text


def test_a_slow_programs_record_has_every_field():
    slow = record("shark", checked(plodding), LIMITS)
    assert (slow["verdict"], slow["mistakes"], slow["first_wrong"]) == ("TLE", [], None)
    assert slow["expected"] and slow["input"] and slow["output"] == ""
    assert "raise --time-limit" in slow["hints"][-1]


@pytest.mark.parametrize(
    ("edit", "finding"),
    [
        (shark_learner.CATALOGUED["facing never changes"][1:], "(fixed-facing)"),
        (shark_learner.UNCATALOGUED["shark 1's lists for all"][1:], "Time ran out"),
    ],
)
def test_a_wrong_program_that_is_slow_to_start_is_named_or_told_why_not(edit, finding):
    quick = in_process(program("shark", *edit))

    def launch(text, limits):
        return replace(quick(text, limits), seconds=3)

    text = report("shark", run_check(short_pool_of("shark"), Submission(launch), LIMITS))
    assert finding in text and "No known mistake" not in text


def test_a_pass_gives_the_slowest_run_beside_the_judges_limit():
    text = said("shark", checked(lambda case: 6 * (case.origin.label == "heaviest")))
    assert "heaviest, took 6.0 s. The judge's limit is 1 s, and 5 s for Python." in text
    assert "may be too slow" in text


def test_a_program_that_never_gives_up_hangs():
    found = checked(lambda case: 99 * (case.expected == "-1" and case.start.side > 3))
    assert isinstance(found, Failed) and found.smallest.verdict == "TLE"


def test_a_hang_is_told_with_its_loop_and_only_the_top_of_its_output():
    def launch(text, limits):
        return Outcome("TLE", -9, b"again\n" * 10**5, b"", limits.seconds)

    def tracer(*_):
        lines = {"whole": False, "lines": [1, 2, 2, 2], "loops": [(2, 2, 0)], "calls": []}
        return launch("", LIMITS), lines | {"values": [], "variables": [], "changes": []}

    hanging = replace(python("n = 1\nwhile n: print('again')", tracer=tracer), run=launch)
    text = report("shark", run_check(short_pool_of("shark"), hanging, LIMITS), LIMITS)
    assert "going round the loop at line 2 of main.py.\n    while n: print('again')" in text
    assert text.count("again\n") < 10 and "--time-limit" not in text


def test_slowness_does_not_hide_a_wrong_answer_that_comes_later():
    found = checked(
        plodding, lambda case: "0" if case.origin.kind == "generated" else case.expected
    )
    assert found.first.verdict == "WA"


def test_the_heaviest_case_gets_a_games_patience_and_slight_ones_less_unless_a_limit_is_given(
    cli, monkeypatch
):
    game, allowed = load_game("snake"), {}
    heaviest = game.unparse(game.generate(1000))
    subject = replace(game.subject(), edge_cases=lambda: {"heaviest": heaviest}, patience=40)

    def run_program(command, data, limits, **_):
        allowed.setdefault(data.decode() == heaviest, set()).add(limits.seconds)
        answer = GameCase(pool_of("snake"), game.parse(data.decode())).expected
        return Outcome(None, 0, answer.encode(), b"", 0)

    monkeypatch.setattr(
        check_tasks, "load_game", lambda name: replace(game, subject=lambda: subject)
    )
    monkeypatch.setattr(workspace, "run_program", run_program)
    assert cli("check", "snake", "-c", sys.executable).status == 0
    assert allowed == {True: {40}, False: {10, 3}}
    allowed.clear()
    assert cli("check", "snake", "-c", sys.executable, "--time-limit", 5).status == 0
    assert allowed == {True: {5}, False: {5}}


def test_a_shrunk_case_that_ends_within_the_full_limit_is_not_shown_as_a_hang():
    first = short_pool_of("shark").for_search[0]

    def launch(text, limits):
        seconds = 99 if text == first.text else 5
        late = seconds > limits.seconds
        return Outcome("TLE" if late else None, 0, b"", b"", min(seconds, limits.seconds))

    assert run_check(short_pool_of("shark"), Submission(launch), LIMITS).smallest.case is first


def test_one_large_input_that_is_light_work_does_not_make_a_slow_program_one_that_hangs():
    def trial(work, seconds, verdict=None):
        case = SimpleNamespace(may_be_a_worst_case=False, work=work, slight=False, expected="")
        return Trial(case, Outcome(verdict, 0, b"", b"", seconds))

    late, plodded, brisk = trial(10**7, 10, "TLE"), trial(10**6, 2), trial(10**7, 0.5)
    assert late.is_merely_slow([plodded, brisk])
    assert not late.is_merely_slow([plodded, brisk, brisk])


def test_one_right_answer_does_not_make_a_hang_on_a_small_input_mere_slowness():
    def trial(seconds, verdict=None):
        case = SimpleNamespace(may_be_a_worst_case=False, work=20, slight=True, expected="")
        return Trial(case, Outcome(verdict, 0, b"", b"", seconds))

    assert not trial(10, "TLE").is_merely_slow([trial(6)])
    assert trial(10, "TLE").is_merely_slow([trial(6), trial(6)])
