import json
from random import Random

import pytest

from benchmarks.against import EQUAL, WORSE, race
from tests.batch.stored import store
from tickfold.batch.against import Baseline
from tickfold.batch.cases import Seeds
from tickfold.batch.results import Result
from tickfold.batch.runs import StoredRun


def against(folder, a, b, relative=False, **description):
    """The figures after as many of B's scores as are asked for. None is a failure."""
    run = StoredRun(store(folder, a, **description))
    baseline = Baseline(run, Seeds(f"0-{len(a) - 1}"), relative)
    for seed in baseline.seeds:
        if not baseline.has_won:
            baseline.add(Result(seed, "RE" if b[seed] is None else "AC", b[seed] or 0, 1))
    return baseline.figures()


@pytest.mark.parametrize("name", EQUAL)
def test_an_equal_program_is_abandoned_at_most_once_in_40(name):
    """It looks after each game. The benchmark goes on for longer."""
    dice, trials = Random(name), 120
    assert sum(race(EQUAL[name], dice, 150)[1] < 150 for _ in range(trials)) <= trials / 40


@pytest.mark.parametrize(("name", "games"), [*zip(WORSE, [25, 400, 70, 450], strict=True)])
def test_a_loser_is_abandoned_soon(name, games):
    dice = Random(name)
    signs, taken = zip(*(race(WORSE[name], dice, 1000) for _ in range(11)), strict=True)
    assert set(signs) == {-1}
    assert sorted(taken)[5] <= games


@pytest.mark.parametrize("relative", [False, True])
@pytest.mark.parametrize("minimize", [False, True])
def test_a_steady_gain_that_hides_a_rare_crash_decides_nothing(tmp_path, minimize, relative):
    steady, risky = [1000] * 200, ([995 if minimize else 1005] * 99 + [None]) * 2
    for a, b in (steady, risky), (risky, steady):
        figures = against(tmp_path, a, b, relative, minimize=minimize)
        assert (figures["verdict"], figures["pairs"]) == ("no clear difference", 200)


def test_small_cases_that_come_first_do_not_speak_for_the_large(tmp_path):
    figures = against(tmp_path, [100] * 150 + [9000] * 50, [99] * 150 + [9900] * 50)
    assert (figures["verdict"], figures["pairs"]) == ("better", 200)


def test_cases_in_order_of_size_do_not_mislead_a_relative_score(tmp_path):
    figures = against(tmp_path, [100] * 200, [50] * 40 + [200] * 160, relative=True)
    assert (figures["verdict"], figures["pairs"]) == ("better", 200)


def test_slight_losses_do_not_hide_a_rare_large_gain(tmp_path):
    baseline = Baseline(StoredRun(store(tmp_path, [1000] * 300)), Seeds("0-299"))
    for place, seed in enumerate(baseline.seeds):
        baseline.add(Result(seed, "AC", 995 if place < 290 else 2000, 1))
        assert not baseline.has_won
    assert baseline.figures()["verdict"] == "better"


def test_a_dearer_program_may_yet_solve_what_the_baseline_fails(tmp_path):
    figures = against(tmp_path, [100] * 99 + [None], [200] * 100, minimize=True)
    assert (figures["verdict"], figures["pairs"]) == ("no clear difference", 100)


def test_when_every_seed_is_played_the_verdict_is_compares(tmp_path, cli):
    a, b = [1000] * 100, [1005 if n * 7 % 25 < 7 else 995 for n in range(100)]
    figures = against(tmp_path / "a", a, b, minimize=True)
    ran = cli("compare", tmp_path / "a", store(tmp_path / "b", b, minimize=True), "--json")
    assert figures["verdict"] == json.loads(ran.out)["verdict"] == "better"
    assert figures["interval"] == tuple(json.loads(ran.out)["interval"])


def test_the_order_of_finishing_changes_nothing(tmp_path):
    """B is better, but its crashes come in first."""
    baseline = Baseline(StoredRun(store(tmp_path, [100] * 1000)), Seeds("0-999"))
    games = [Result(n, "AC", 200, 9) if n % 10 else Result(n, "RE", 0, 0) for n in range(1000)]
    for game in sorted(games, key=lambda game: game.seconds):
        baseline.add(game)
        assert not baseline.has_won


@pytest.mark.parametrize("relative", [False, True])
@pytest.mark.parametrize(("score", "verdict"), [(50, "better"), (150, "worse"), (None, "worse")])
def test_less_is_better_and_failing_is_not(tmp_path, relative, score, verdict):
    figures = against(tmp_path, [100] * 99, [score] * 99, relative, minimize=True)
    assert (figures["verdict"], figures["abandoned"]) == (verdict, verdict == "worse")


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_loser_stops_early_and_says_the_same_when_repeated(bench, tmp_path, rows, jobs):
    strong = store(tmp_path / "strong", [90_000_000] * 500, game="territory")
    args = "--seeds", "0-999", "--bot", "idle", "--against", strong, "--jobs", jobs, "--no-logs"
    ran = bench(*args, "--json")
    summary, played = json.loads(ran.out), len(rows())
    figures = summary["against"]
    assert (ran.status, figures["verdict"], figures["out_of"]) == (0, "worse", 500)
    assert figures["pairs"] <= played < 20 and summary["mean"] is None
    assert "has only 500 of the 1,000 seeds" in ran.err
    assert bench(*args).out.endswith("Verdict: B is worse than A\n")
    assert len(rows()) == played


@pytest.mark.parametrize(
    ("seeds", "minimize", "problem"), [(5, False, "none of these seeds"), (0, True, "--minimize")]
)
def test_an_unfit_rival_is_refused_before_playing(bench, tmp_path, out, seeds, minimize, problem):
    ran = bench("--seeds", seeds, "--against", store(tmp_path / "a", [1], minimize=minimize))
    assert (ran.status, out.exists(), problem in ran.err) == (2, False, True)
