"""A program that passes the usual inputs is tried on more small ones."""

import sys
from copy import copy

import pytest

from tests.checker.learners import (
    SILENT,
    pool_of,
    program,
    python,
    report,
    run_check,
    short_pool_of,
)
from tests.checker.test_source import built, needs
from tickfold.checker.explain.findings import Failed, Passed, TooSlow
from tickfold.checker.languages.language import Inspection, Submission
from tickfold.checker.search import rare
from tickfold.checker.search.trials import Allowance, Runner, workers
from tickfold.judge.process import Limits, Outcome


@pytest.fixture(scope="module")
def pool():
    pool = copy(short_pool_of("snake"))
    pool.most_small = 80
    return pool


def with_runs(launch, **parts):
    right = python(program("snake"), **parts)
    return type(right)(**vars(right) | {"run": lambda text, _: launch(text, right.run(text, _))})


def test_a_right_program_is_told_of_all_its_inputs(pool):
    found = run_check(pool, python(program("snake")))
    count = len(list(pool.problem().further()))
    assert count > len(pool.for_search)
    assert f"AC: right on all {count} inputs." in report("snake", found)


def test_a_failure_among_the_further_inputs_is_found(pool):
    odd = pool.small[60].text

    def launch(text, right):
        return Outcome(None, 0, b"?", b"", 0) if text == odd else right

    found = run_check(pool, with_runs(launch))
    assert isinstance(found, Failed) and found.first.case.text == odd


def test_sifting_only_chooses_what_is_run_alone(pool):
    doubted, alone = pool.small[60].text, []

    def launch(text, right):
        alone.append(text)
        return right

    def sift(texts):
        return ["?" if text == doubted else pool.case_of(text).expected for text in texts]

    pool = copy(pool)
    pool.for_search = [pool.suite[0], *pool.for_search]
    found = run_check(pool, with_runs(launch, sift=sift))
    assert isinstance(found, Passed) and found.count == 1 + len(list(pool.problem().further()))
    assert alone == [pool.suite[0].text, doubted]


@pytest.mark.slow
@needs("gcc")
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux loads a host into a program.")
def test_a_crash_a_hang_or_a_stray_read_is_not_sifted_out(tmp_path):
    text = (
        "#include <stdio.h>\nint a[4], runs, system(const char *);"
        'int main() { volatile int n; system("true"); scanf("%d", &n);'
        'while (n == 2); volatile int read = a[n]; printf("%d", n + runs++); return n == 1; }'
    )
    with built(tmp_path / "main.c", text) as submission:
        assert submission.sift(["0", "1", "2", "3", "4"]) == ["0", None, None, "3", "4"]
        right, stray = submission.sift_strictly(["3", "4"])
        assert right == "3" and stray != "4"


def test_a_low_memory_limit_is_applied_to_every_input(pool):
    def sift(texts):
        raise AssertionError

    assert run_check(pool, python(program("snake"), sift=sift), Limits(10, 32)).further


def test_a_shared_run_that_fails_otherwise_alone_still_fails(pool):
    odd, outputs = pool.small[60].text, iter([(b"?", True), (b"??", False), (b"???", False)])

    def launch(text, right):
        output, shared = next(outputs) if text == odd else (right.stdout, False)
        return Outcome(None, 0, output, b"", 0, shared=shared)

    with workers(1, SILENT) as threads:
        runner = Runner(with_runs(launch).run, Allowance(Limits()), threads)
        assert rare.sweep(pool.problem().further(), runner, None).failure.output == "???"


def test_every_usual_input_that_was_sifted_is_inspected(pool):
    inspected = []

    def inspect(text, limits):
        inspected.append(text)
        return Inspection(Outcome(None, 0, b"", b"", 0), None)

    def sift(texts):
        return [pool.case_of(text).expected for text in texts]

    pool = copy(pool)
    pool.for_search = [pool.suite[0], *pool.for_search]
    run_check(pool, python(program("snake"), sift=sift, inspect=inspect))
    assert inspected == [case.text for case in pool.for_search]


def test_a_slow_program_is_tried_on_fewer(pool, monkeypatch):
    monkeypatch.setattr(rare, "_SECONDS", -1)
    found = run_check(pool, with_runs(lambda _, right: Outcome(None, 0, right.stdout, b"", 1)))
    assert isinstance(found, Passed) and found.further == 1


def slow_on_the_heaviest(wrong_on_the_last):
    heavy = max(pool_of("shark").for_search, key=lambda case: case.work)
    pool = copy(pool_of("shark"))
    pool.most_small, pool.for_search = 40, [pool.suite[0], *pool.small[:20], heavy]
    rare = wrong_on_the_last and pool.small[39].text

    def answer(text):
        return "0" if text == rare else pool.case_of(text).expected

    def launch(text, limits):
        if text == heavy.text:
            return Outcome("TLE", 0, b"", b"", limits.seconds)
        return Outcome(None, 0, answer(text).encode(), b"", 0.02)

    def sift(texts):
        return [*map(answer, texts)]

    return run_check(pool, Submission(launch, sift=sift), Limits(seconds=1))


def test_a_rare_wrong_answer_is_not_hidden_by_a_slow_run():
    found = slow_on_the_heaviest(wrong_on_the_last=True)
    assert isinstance(found, Failed) and found.smallest.verdict == "WA"


def test_a_slow_program_is_told_of_the_inputs_that_it_passed_in_bulk():
    found = slow_on_the_heaviest(wrong_on_the_last=False)
    assert isinstance(found, TooSlow) and found.count > 20
