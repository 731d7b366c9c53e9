import json
import statistics
import sys
from concurrent.futures import Future

import pytest

from tests.batch.gates import first_pet, idle_scores
from tests.judge.programs import CASE_0, IDLE_SCORE, bot_string
from tickfold.batch.cases import GameInput, Seeds
from tickfold.batch.in_flight import InFlight
from tickfold.batch.printed import KEPT_BYTES
from tickfold.games.territory.bots.idle import Idle
from tickfold.judge import system


def test_a_run_has_a_result_and_a_true_log_for_each_seed(bench, cli, out, rows):
    ran = bench("--seeds", "0-2", "--bot", "idle", "--json")
    scores = {seed: row["score"] for seed, row in rows().items()}
    assert (ran.status, scores[0], list(scores)) == (0, IDLE_SCORE, [0, 1, 2])
    replayed = cli("replay", out / "logs" / "0002.jsonl.gz", "--verify")
    assert replayed.err.endswith(f"Score = {scores[2]}\n")
    summary = json.loads(ran.out)
    assert summary["mean"] == pytest.approx(statistics.mean(scores.values()))
    assert summary["standard_error"] == pytest.approx(statistics.stdev(scores.values()) / 3**0.5)
    assert [game["seed"] for game in summary["worst"]] == sorted(scores, key=scores.get)
    assert summary["slowest"]["seconds"] == max(row["seconds"] for row in rows().values())
    assert sum(summary["loose"].values()) == sum(row["pets"] for row in rows().values())
    run = json.loads((out / "run.json").read_text())
    assert (
        run.items() >= {"format": 3, "bot": "idle", "time_limit": 3, "memory_limit": 1024}.items()
    )


@pytest.mark.parametrize("start", sorted({system.WORKER_START, "spawn"}))
def test_workers_give_the_same_scores(bench, rows, monkeypatch, start):
    monkeypatch.setattr(system, "WORKER_START", start)
    assert bench("--seeds", "0-7", "--bot", "idle", "--jobs", 2).status == 0
    assert {seed: row["score"] for seed, row in rows().items()} == idle_scores(range(8))


def test_failed_seeds_count_as_zero_and_are_explained(bench, tmp_path, out, rows):
    body = f"""
        if pets[0] == {first_pet(1)!r}: print("\\x1b[2J")
        if pets[0] == {first_pet(2)!r}: sys.exit("[red]boom")
        wait(300)
    """
    ran = bench("--seeds", "0-2", "-c", bot_string(tmp_path / "bot.py", body), "--time-limit", 0)
    assert ran.status == 1
    assert [row["verdict"] for row in rows().values()] == ["AC", "WA", "RE"]
    assert f"{IDLE_SCORE / 3:,.0f} ±" in ran.out
    assert "AC 1, WA 1, RE 1" in ran.out
    assert "[red]boom" in ran.out
    assert "\x1b" not in ran.out
    assert (out / "stderr" / "0002.txt").read_text() == "[red]boom\n"


def test_both_ends_of_a_long_stderr_are_kept(bench, tmp_path, out):
    body = "sys.stderr.write('first' + 'x' * 5_000_000 + 'last')"
    bench("--seeds", 0, "-c", bot_string(tmp_path / "bot.py", body), "--time-limit", 0)
    kept = (out / "stderr" / "0000.txt").read_text()
    assert (kept[:5], kept[-4:]) == ("first", "last")
    assert f"left out {5_000_009 - 2 * KEPT_BYTES:,} bytes" in kept


def test_logs_can_be_turned_off(bench, tmp_path, out):
    bench("--seeds", 0, "-c", bot_string(tmp_path / "bot.py", "1 / 0"), "--no-logs")
    assert sorted(path.name for path in out.iterdir()) == ["results.jsonl", "run.json"]


def test_a_built_in_bot_is_timed_too(bench, rows, monkeypatch):
    monkeypatch.setattr("tickfold.batch.game.thread_time", iter(range(9999)).__next__)
    bench("--seeds", 0, "--bot", "idle")
    assert rows()[0]["message"].startswith("Turn 4: TLE")


@pytest.mark.parametrize("act", [lambda self, view: 1 / 0, lambda self, view: ""])
def test_a_built_in_bot_that_fails_loses_only_its_game(bench, rows, monkeypatch, act):
    monkeypatch.setattr(Idle, "act", act)
    assert bench("--seeds", "0-1", "--bot", "idle").status == 1
    assert [row["verdict"] for row in rows().values()] == ["RE", "RE"]


def test_a_folder_of_inputs(bench, tmp_path, out, rows):
    inputs = tmp_path / "in"
    inputs.mkdir()
    (inputs / "0007.txt").write_text(CASE_0)
    (inputs / "難しい case.txt").write_text(CASE_0, encoding="utf-16", newline="\r\n")
    (inputs / ".DS_Store").write_text("clutter")
    assert bench("--inputs", inputs, "--bot", "idle").status == 0
    assert {seed: row["score"] for seed, row in rows().items()} == {
        7: IDLE_SCORE,
        "難しい case.txt": IDLE_SCORE,
    }
    assert (out / "logs" / "難しい case.txt.jsonl.gz").exists()
    (inputs / "0007.txt").write_text(CASE_0.replace("13 27 1", "13 27 2"))
    assert "0007.txt has changed" in bench("--inputs", inputs, "--bot", "idle").err
    (inputs / "notes.txt").write_text("hello")
    assert "notes.txt: line 1" in bench("--inputs", inputs, "--bot", "idle").err


def test_a_seed_too_big_for_javascript_is_a_string(bench, rows):
    for _ in range(2):
        assert bench("--seeds", 2**64 - 1, "--bot", "idle").status == 0
    assert list(rows()) == [str(2**64 - 1)]


def test_seed_ranges_may_overlap_and_be_huge():
    seeds = Seeds("7, 2-4,3-5,3")
    assert (list(seeds.seeds()), seeds.count) == ([2, 3, 4, 5, 7], 5)
    assert Seeds(f"0-{2**64 - 1}").count == 2**64


@pytest.mark.parametrize(
    ("args", "problem"),
    [
        (["--seeds", "9-3"], "the smaller seed first"),
        (["--seeds", "1..5"], "expected seeds such as"),
        (["--seeds", 2**64], "expected 0 to"),
        (["--seeds", 0, "--jobs", 0], "jobs is 0"),
        (["--seeds", 0, "--bot", "nobody"], "there is no bot 'nobody'"),
        (["--seeds", 0, "-c", "no-such-bot"], "command not found"),
        (["--inputs", "no-such-folder"], "no-such-folder: "),
    ],
)
def test_bad_usage_makes_no_folder(bench, out, args, problem):
    ran = bench(*args)
    assert (ran.status, out.exists()) == (2, False)
    assert problem in ran.err


def test_without_dask_the_extra_is_named(bench, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "tickfold[dask]" in bench("--seeds", 0, "--scheduler", "tcp://127.0.0.1:1").err


def test_a_terminal_gets_a_bar(bench, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("tickfold.progress.monotonic", iter(range(9999)).__next__)
    assert f"mean {IDLE_SCORE:,}, 0 failed" in bench("--seeds", 0, "--bot", "idle").err


def test_a_file_gets_a_line_now_and_then(bench, monkeypatch):
    monkeypatch.setattr("tickfold.progress.monotonic", iter(range(0, 9999, 60)).__next__)
    assert bench("--seeds", 0, "--bot", "idle").err.startswith(f"1/1 mean {IDLE_SCORE:,}, 0 failed")


def test_a_damaged_size_is_named(bench, out):
    bench("--seeds", 0, "--bot", "idle")
    results = out / "results.jsonl"
    results.write_text(results.read_text().replace('"pets":10', '"pets":-1'))
    ran = bench("--seeds", 0, "--bot", "idle")
    assert ran.err.endswith('line 1: "pets" is -1; expected a whole number\n')


def test_only_a_window_of_cases_is_held_at_a_time():
    finished, held = [], []

    def submit(case):
        held.append(len(window.unfinished))
        future = Future()
        future.set_result(case.seed)
        return future

    window = InFlight(map(GameInput, range(100)), finished.append)
    window.run(submit, lambda: 4)
    assert (finished, max(held)) == (list(range(100)), 4)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_seeds_may_come_from_a_file(bench, tmp_path, rows, encoding):
    seeds = tmp_path / "hard seeds.txt"
    seeds.write_text("# The worst\n7 \n\n2 - 3, 7  # again\n", encoding, newline="\r\n")
    assert bench("--seeds", seeds, "--bot", "idle").status == 0
    assert list(rows()) == [2, 3, 7]


@pytest.mark.parametrize(
    ("text", "problem"),
    [("1\n2.5\n", "line 2 has '2.5'"), ("\n", "holds no seeds"), ("1\n" * 100_001, "too many")],
    ids=["fraction", "empty", "long"],
)
def test_a_bad_file_of_seeds_is_explained(bench, tmp_path, text, problem):
    (tmp_path / "seeds.txt").write_text(text)
    assert problem in bench("--seeds", tmp_path / "seeds.txt").err
