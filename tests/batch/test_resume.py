"""No finished game is lost, and nothing else mixes into a run."""

import os
import signal
import sys
from functools import partial

import pytest

from tests.batch.gates import Gate, first_pet, idle_scores
from tests.judge.programs import (
    PATIENCE,
    alive,
    bot_string,
    eventually,
    lines_in,
    pids_in,
    posix_only,
)
from tickfold.batch.cases import GameInput
from tickfold.batch.local import play_locally
from tickfold.core.errors import TickfoldError
from tickfold.judge.system import join_words

IDLE = ("--bot", "idle")
slow = partial(pytest.param, marks=pytest.mark.slow)


@posix_only
@pytest.mark.parametrize(("name", "jobs"), [slow("SIGINT", 1), ("SIGINT", 2), slow("SIGKILL", 2)])
def test_an_interrupted_run_leaves_nothing_running_and_resumes(
    bench, tmp_path, out, rows, name, jobs
):
    gate = Gate(tmp_path, held=[2, 3])
    running = gate.start_bench(out, "0-3", "--jobs", str(jobs))
    workers = gate.workers(jobs)
    eventually(lambda: len(lines_in(out / "results.jsonl")) == 2)
    # A terminal sends Ctrl-C to the whole group.
    (os.killpg if name == "SIGINT" else os.kill)(running.pid, getattr(signal, name))
    _, err = running.communicate(timeout=PATIENCE)
    eventually(lambda: not alive(workers + pids_in(gate.children)))
    assert "Traceback" not in err
    if name == "SIGINT":
        assert running.returncode == 130
        assert "2 of 4 games are saved" in err
    gate.open()
    assert "Resuming: 2 of 4" in bench(*gate.arguments("0-3")).err
    assert {seed: row["score"] for seed, row in rows().items()} == idle_scores(range(4))
    assert lines_in(gate.plays).count(first_pet(0)) == 1
    assert {path.name for path in out.iterdir()} == {"logs", "results.jsonl", "run.json", "stderr"}


@posix_only
@pytest.mark.parametrize("name", ["SIGKILL", slow("SIGTERM")])
def test_a_killed_worker_costs_nothing(tmp_path, out, rows, name):
    gate = Gate(tmp_path, held=[1, 2])
    running = gate.start_bench(out, "0-3", "--jobs", "2")
    os.kill(gate.workers(2)[0], getattr(signal, name))
    gate.open()
    _, err = running.communicate(timeout=PATIENCE)
    assert (running.returncode, "a worker died" in err, "Traceback" in err) == (0, True, False)
    assert {seed: row["score"] for seed, row in rows().items()} == idle_scores(range(4))
    eventually(lambda: not alive(pids_in(gate.children)))


def die(case):
    os._exit(1)


def test_workers_that_always_die_end_the_run():
    with pytest.warns(match="a worker died"), pytest.raises(TickfoldError, match="seeds: 0, 1"):
        play_locally(die, map(GameInput, range(99)), print, jobs=2)


@pytest.mark.parametrize("cut", [1, 30])
def test_a_last_line_that_was_broken_off_is_mended(bench, out, rows, cut):
    bench("--seeds", "0-1", *IDLE)
    results = out / "results.jsonl"
    results.write_bytes(results.read_bytes()[:-cut])
    assert bench("--seeds", "0-2", *IDLE).status == 0
    assert list(rows()) == [0, 1, 2]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (["--bot", "hunter"], "played by 'idle', not by 'hunter'"),
        ([*IDLE, "--time-limit", 5], "time limit was 3.0, and is now 5.0"),
        ([*IDLE, "--memory-limit", 0], "memory limit was 1024"),
        ([*IDLE, "--no-logs"], "keeping logs"),
    ],
)
def test_a_changed_setting_is_refused(bench, out, change, problem):
    bench("--seeds", 0, *IDLE)
    before = {path: path.read_bytes() for path in out.glob("*.json*")}
    ran = bench("--seeds", "0-1", *change)
    assert ran.status == 2
    assert problem in ran.err
    assert before == {path: path.read_bytes() for path in out.glob("*.json*")}


@pytest.mark.parametrize("form", [["bot.py"], ["-m", "bot"]])
@pytest.mark.parametrize("name", ["bot.py", "plan/moves.py", "weights.txt", "unrelated.py"])
def test_a_changed_file_of_the_bot_is_refused(bench, tmp_path, monkeypatch, form, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "plan").mkdir()
    (tmp_path / "bot.py").write_text("import plan")
    (tmp_path / "plan" / "__init__.py").write_text("from . import moves")
    for other in "plan/moves.py", "weights.txt", "unrelated.py":
        (tmp_path / other).write_text("1")
    args = "--seeds", 0, "-c", join_words([sys.executable, "-S", *form, "--weights=weights.txt"])
    bench(*args)
    (tmp_path / name).write_text("2")
    assert ("Resuming" if name == "unrelated.py" else f"'{name}' has changed") in bench(*args).err


@posix_only
def test_a_bot_behind_a_shell_script_is_checked_too(bench, tmp_path):
    script = tmp_path / "run.sh"
    script.write_text(f"# It's a wrapper.\nexec {bot_string(tmp_path / 'bot.py', 'pass')}\n")
    args = "--seeds", 0, "-c", join_words(["sh", str(script)])
    bench(*args)
    (tmp_path / "bot.py").write_text("changed")
    assert "bot.py' has changed" in bench(*args).err


def test_a_bot_rebuilt_during_the_run_stops_it(bench, tmp_path, rows):
    body = f"if pets[0] == {first_pet(1)!r}: print(file=open(__file__, 'a'), flush=True)"
    ran = bench("--seeds", "0-2", "-c", bot_string(tmp_path / "bot.py", body))
    assert (ran.status, list(rows())) == (2, [0])
    assert "changed while it was playing" in ran.err


@pytest.mark.parametrize("exists", [False, True])
def test_a_file_that_the_bot_writes_is_no_change(bench, tmp_path, rows, exists):
    notes = tmp_path / "notes.txt"
    if exists:
        notes.touch()
    command = bot_string(tmp_path / "bot.py", "print(file=open(sys.argv[1], 'a'), flush=True)")
    for seeds in "0", "0-1":
        bench("--seeds", seeds, "-c", f"{command} {join_words([str(notes)])}", "--time-limit", 0)
    assert list(rows()) == [0, 1]


def test_somebody_elses_files_are_left_alone(bench, out):
    out.mkdir()
    (out / "results.jsonl").write_text("precious")
    assert bench("--seeds", 0, *IDLE).status == 2
    assert [path.read_text() for path in out.iterdir()] == ["precious"]


@pytest.mark.slow
def test_two_runs_cannot_share_a_folder(bench, tmp_path, out, rows):
    gate = Gate(tmp_path, held=[0])
    running = gate.start_bench(out, "0")
    gate.workers(1)
    second = bench(*gate.arguments("0"))
    gate.open()
    running.communicate(timeout=PATIENCE)
    assert "another `tickfold bench` is writing" in second.err
    assert list(rows()) == [0]


def test_variables_reach_the_bot_and_are_part_of_the_run(bench, tmp_path, out, rows):
    body = "print('[DATA] got =', os.environ['HEAT'], file=sys.stderr); wait(300)"
    args = "--seeds", 0, "-c", bot_string(tmp_path / "bot.py", body), "--time-limit", 0
    bench(*args, "--env", "HEAT=a=1", "--env", "B=")
    assert (rows()[0]["got"], "HEAT" in os.environ) == ("a=1", False)
    assert "Resuming" in bench(*args, "--env", "B=", "--env", "HEAT=a=1").err
    assert "HEAT was 'a=1', and is now '2'" in bench(*args, "--env", "B=", "--env", "HEAT=2").err
    assert "B was '', and is now not given" in bench(*args).err


def test_an_exported_variable_of_tickfolds_own_is_part_of_the_run(bench, monkeypatch):
    bench("--seeds", 0, *IDLE)
    monkeypatch.setenv("TICKFOLD_LANG", "en")
    assert "Resuming" in bench("--seeds", 0, *IDLE).err
    monkeypatch.setenv("TICKFOLD_HUNTER", "haste=8")
    assert "TICKFOLD_HUNTER was not given, and is now" in bench("--seeds", "0-1", *IDLE).err
