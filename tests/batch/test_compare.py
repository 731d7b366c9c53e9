import json
import random
import re

import pytest

from tests.batch.stored import store
from tickfold.batch.comparison import UNCLEAR, compare
from tickfold.batch.results import Result
from tickfold.batch.stats import Mean, critical_t


def lines(scores, **more):
    rows = ({"seed": s, "verdict": "AC", "score": x, "seconds": 1, **more} for s, x in scores)
    return "".join(json.dumps(row) + "\n" for row in rows)


@pytest.fixture
def versus(cli, tmp_path):
    def run(a, b, *options):
        for name, text in ("a", a), ("b", b):
            (tmp_path / name).mkdir(exist_ok=True)
            (tmp_path / name / "results.jsonl").write_text(text)
        return cli("compare", tmp_path / "a", tmp_path / "b", *options)

    return run


def test_games_are_paired_by_seed(versus):
    a = lines([(0, 100), (1, 200), (2, 300), (3, 400), (9, 5)])
    b = lines([(2, 300), ("1", 190), (0, 130)]) + lines([(3, 999)], verdict="TLE")
    figures = json.loads(versus(a, b, "--json").out)
    assert [figures[name] for name in ("pairs", "wins", "losses", "ties")] == [4, 1, 2, 1]
    assert figures["difference"] == -95
    reach = 3.182446 * (124900 / 3 / 4) ** 0.5
    assert figures["interval"] == pytest.approx([-95 - reach, -95 + reach], rel=1e-5)
    assert [(r["seed"], r["difference"]) for r in figures["regressions"]] == [(3, -400), (1, -10)]
    assert "Left out: 1 seed that only A has" in versus(a, b).out


def test_a_small_steady_gain_shows_through_wide_scores(versus):
    a = lines((seed, 1000 * seed) for seed in range(20))
    b = lines((seed, 1000 * seed + 5 + seed % 3) for seed in range(20))
    assert versus(a, b).out.endswith("Verdict: B is better than A\n")
    assert versus(b, a).out.endswith("Verdict: B is worse than A\n")
    assert versus(a, a).out.endswith("Verdict: no clear difference\n")


def test_one_seed_proves_nothing(versus):
    assert versus(lines([(0, 1)]), lines([(0, 999)])).out.endswith("no clear difference\n")


@pytest.mark.slow
@pytest.mark.parametrize(("games", "halvings"), [(5, [0]), (50, [0] * 8 + [1, 2])])
def test_two_samples_of_one_distribution_are_unclear_95_times_in_100(games, halvings):
    dice, trials = random.Random(2022), 1500

    def sample():
        scores = (int(dice.gauss(55e6, 6e6)) >> dice.choice(halvings) for _ in range(games))
        return {seed: Result(seed, "AC", score, 1.0) for seed, score in enumerate(scores)}

    unclear = sum(compare(sample(), sample())["verdict"] == UNCLEAR for _ in range(trials))
    assert 0.935 <= unclear / trials <= 0.965


@pytest.mark.parametrize(
    ("freedom", "t"), [(1, 12.706), (2, 4.303), (5, 2.571), (30, 2.042), (9999, 1.960)]
)
def test_critical_t_matches_the_tables(freedom, t):
    assert critical_t(freedom) == pytest.approx(t, abs=5e-4)


@pytest.mark.parametrize(
    ("b", "problem"),
    [
        (lines([(1, 5)]), "no seed in common"),
        (lines([(0, 5)], input="other"), "seed 0 is a different input"),
        (lines([(0, 5), (0, 6)]), "line 2: seed 0 already has a result"),
        (lines([(0, "5")]), "line 1: \"score\" is '5'"),
        (lines([(0, 5)], verdict=["AC"]), "expected one of AC"),
        (lines([(0, 5)], lost={"cow": 0.5}), "expected an object of whole numbers"),
        (lines([(-1, 5)]), '"seed" is -1; expected a whole number or a string'),
        ('{"seed": 0}\n', 'line 1: "verdict" is missing'),
        ("[]\n", "expected a JSON object"),
        ("\nseed,score\n", "line 2: not valid JSON"),
        ("", "holds no results"),
    ],
)
def test_bad_results_are_explained(versus, b, problem):
    ran = versus(lines([(0, 5)], input="one"), b)
    assert (ran.status, ran.out) == (2, "")
    assert problem in ran.err


def test_a_newer_format_is_refused(versus, tmp_path):
    (tmp_path / "b").mkdir()
    (tmp_path / "b" / "run.json").write_text('{"format": 4}')
    assert "upgrade Tickfold" in versus(lines([(0, 5)]), lines([(0, 5)])).err


def test_relative_scores_give_small_seeds_their_say(cli, tmp_path):
    a, b = store(tmp_path / "a", [10] * 19 + [1000]), store(tmp_path / "b", [20] * 19 + [500])
    assert cli("compare", a, b).out.endswith("no clear difference\n")
    figures = json.loads(cli("compare", a, b, "--relative", "--json").out)
    assert (figures["verdict"], figures["difference"]) == ("better", (19 * 0.5 - 0.5) / 20)


@pytest.mark.parametrize("options", [[], ["--relative"]])
@pytest.mark.parametrize(("scores", "verdict"), [([8, 9] * 5, "better"), ([9, None] * 5, "worse")])
def test_less_may_be_better_but_failing_is_not(cli, tmp_path, options, scores, verdict):
    a, b = (store(tmp_path / n, s, minimize=True) for n, s in [("a", [10] * 10), ("b", scores)])
    figures = json.loads(cli("compare", a, b, "--json", *options).out)
    assert (figures["verdict"], figures["losses"]) == (verdict, scores.count(None))


def test_the_games_that_it_asks_for_tell_about_four_times_in_five():
    dice = random.Random(0)
    seen = Mean(0.3 + (-1) ** n for n in range(20))
    games = seen.count + seen.more_needed()
    trials = [Mean(dice.gauss(0.3, 1.03) for _ in range(games)) for _ in range(300)]
    assert 0.72 < sum(mean.interval()[0] > 0 for mean in trials) / 300 < 0.88


def test_more_games_are_suggested_only_if_they_could_help(versus):
    a, b = lines((n, 10) for n in range(20)), lines((n, 10.3 + (-1) ** n) for n in range(20))
    assert "about 74 more games" in versus(a, b).out
    assert json.loads(versus(a, a, "--json").out)["more_games"] is None


@pytest.mark.parametrize("options", [[], ["--relative"]])
def test_causes_and_sizes_each_add_up_to_the_difference(cli, tmp_path, options):
    for bot in "idle", "comb":
        cli(
            "bench",
            "territory",
            "--seeds",
            "0-1",
            "--bot",
            bot,
            "--out",
            tmp_path / bot,
            "--jobs",
            1,
        )
    figures = json.loads(
        cli("compare", tmp_path / "idle", tmp_path / "comb", "--json", *options).out
    )
    whole = pytest.approx(figures["difference"], rel=1e-6)
    assert sum(part["difference"] for part in figures["causes"].values()) == whole
    assert figures["causes"]["fences"]["difference"] < 0 < figures["causes"]["pig"]["difference"]
    for groups in figures["by_humans"], figures["by_pets"]:
        assert sum(group["difference"] * group["games"] for group in groups) / 2 == whole


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ([10] * 8 + [999] * 2, [10] * 8 + [None] * 2, "worse"),
        ([10] * 8 + [999] * 2, [9] * 8 + [None] * 2, UNCLEAR),
        ([10] * 9 + [None], [None] + [9] * 9, UNCLEAR),
        ([10] * 9 + [None], [9] * 9 + [None], "better"),
    ],
)
def test_no_failure_flatters_where_less_is_better(cli, tmp_path, a, b, verdict):
    runs = store(tmp_path / "a", a, minimize=True), store(tmp_path / "b", b, minimize=True)
    figures = json.loads(cli("compare", *runs, "--json").out)
    assert (figures["verdict"], figures["b"]["mean"]) == (verdict, None)
    assert figures["difference"] == (-0.9 if verdict == "better" else None)
    assert not re.search(r"\b(nan|inf)\b", cli("compare", *runs, "--by", "verdict").out)


def test_where_the_two_measures_disagree_both_are_shown(cli, tmp_path):
    a = store(tmp_path / "a", [1_000_000, 1000, 1000, 1000] * 10, minimize=True)
    b = store(tmp_path / "b", [1_010_000, 500, 500, 500] * 10, minimize=True)
    said = cli("compare", a, b).out
    assert said.endswith("(--relative), B is clearly ahead.\nVerdict: B is worse than A\n")
    assert "250,750   62.500%" in said and "252,875   99.752%" in said
    assert "By mean score, A is clearly ahead." in cli("compare", a, b, "--relative").out
