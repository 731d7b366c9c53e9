"""Whose time is whose: first on a pretended machine, and then with real processes."""

import json
import os
import signal
import subprocess
from types import SimpleNamespace

import psutil
import pytest

from tests.judge.programs import (
    IDLE_SCORE,
    PATIENCE,
    PYTHON,
    bot_string,
    eventually,
    lines_in,
    posix_only,
    start_tickfold,
)
from tickfold.judge import clock, cores, system
from tickfold.judge.process import Limits, run_program


@pytest.fixture
def waited(monkeypatch):
    """A clock with a limit of 1 s, after some waits of which the judge queued for `late` each."""
    now = SimpleNamespace(wall=0.0, queued=0.0)
    monkeypatch.setattr(clock, "perf_counter", lambda: now.wall)
    monkeypatch.setattr(clock, "OwnQueueing", lambda: SimpleNamespace(seconds=lambda: now.queued))

    def wait(lengths, cpu=0.0, queued=0.0, late=0.0, in_vain=True):
        timer = clock.Clock(1)
        for length in lengths:
            timer.start()
            now.wall, now.queued = now.wall + length, now.queued + late
            timer.stop(in_vain=in_vain)
        timer.usage.cpu, timer.usage.queued = cpu, queued
        return timer

    return wait


TWO_SECONDS = [0.02] * 100


@pytest.mark.parametrize(
    ("lengths", "facts", "seconds"),
    [
        pytest.param(TWO_SECONDS, {}, 2, id="asleep"),
        pytest.param(TWO_SECONDS, {"cpu": 8}, 2, id="on four cores"),
        pytest.param([0.02, 3600, 0.02], {}, 0.08, id="the machine slept"),
        pytest.param([60], {"cpu": 5}, 5, id="worked on while the judge was stopped"),
        pytest.param(TWO_SECONDS, {"cpu": 0.4, "queued": 1.5}, 0.5, id="queued for a core"),
        pytest.param(TWO_SECONDS, {"cpu": 4, "queued": 1.5}, 2, id="queued behind itself"),
        pytest.param(TWO_SECONDS, {"late": 0.015, "in_vain": False}, 0.5, id="the judge was late"),
        pytest.param(TWO_SECONDS, {"late": 0.015}, 2, id="the judge was late for nothing"),
    ],
)
def test_what_is_charged(waited, lengths, facts, seconds):
    assert waited(lengths, **facts).seconds == pytest.approx(seconds)


def test_a_pass_that_rests_on_a_deduction_is_known(waited):
    assert waited(TWO_SECONDS, cpu=0.4, queued=1.5).crowded
    assert not waited(TWO_SECONDS, cpu=1.5).crowded
    assert not waited([0.02] * 40, cpu=0.2, queued=0.6).crowded


def test_only_a_time_out_that_was_seen_to_be_work_is_certain(waited):
    assert not waited(TWO_SECONDS, cpu=1.5).doubtful
    assert waited(TWO_SECONDS, cpu=0.5).doubtful
    assert waited([60], cpu=5).doubtful


@pytest.mark.parametrize(("idle", "cpu", "queued"), [(0, 1, 4), (3, 1, 1), (9, 1, 0), (0, 0.1, 1)])
def test_queueing_is_guessed_where_it_is_not_counted(monkeypatch, idle, cpu, queued):
    monkeypatch.setattr(system, "COUNTS_QUEUEING", False)
    monkeypatch.setattr(cores, "perf_counter", iter([0, 4]).__next__)
    readings = (SimpleNamespace(idle=seconds) for seconds in (0, idle))
    monkeypatch.setattr(psutil, "cpu_times", readings.__next__)
    usage = cores.Usage()
    usage.update([SimpleNamespace(pid=1, cpu_times=lambda: SimpleNamespace(user=cpu, system=0))])
    assert (usage.cpu, usage.queued) == (cpu, queued)


@pytest.fixture
def stalls(tmp_path, monkeypatch):
    """Code that notes each run in `runs`, and hangs in the first few. Only then time runs out."""
    runs, stuck, timed_out = tmp_path / "runs", tmp_path / "stuck", set()

    def run_out(timer):
        if stuck.exists():
            stuck.rmdir()
            timed_out.add(timer)
        return timer in timed_out

    monkeypatch.setattr(clock.Clock, "run_out", property(run_out))
    return lambda times: (
        f"import os, time; print(file=open({str(runs)!r}, 'a'), flush=True)\n"
        f"if len(open({str(runs)!r}).read()) <= {times}:\n"
        f"    os.write(2, b'stuck'); os.mkdir({str(stuck)!r}); time.sleep(90)\n"
    )


@pytest.mark.parametrize(("times", "verdict"), [(1, None), (99, "TLE")])
def test_an_idle_time_out_is_run_once_more(stalls, tmp_path, times, verdict):
    outcome = run_program([PYTHON, "-S", "-c", stalls(times)], b"", Limits(PATIENCE))
    assert (outcome.verdict, len(lines_in(tmp_path / "runs"))) == (verdict, 2)


def test_a_batch_keeps_only_the_second_game(stalls, cli, tmp_path):
    bot, out = bot_string(tmp_path / "bot.py", stalls(1) + "wait(300)"), tmp_path / "run"
    cli("bench", "territory", "--seeds", 0, "-c", bot, "--time-limit", PATIENCE, "--out", out)
    assert json.loads((out / "results.jsonl").read_text())["score"] == IDLE_SCORE
    assert cli("replay", out / "logs" / "0000.jsonl.gz").err == f"Score = {IDLE_SCORE}\n"
    assert not list(out.glob("stderr/*"))


def test_a_checked_bot_gets_a_second_game(stalls, cli, tmp_path, monkeypatch):
    monkeypatch.setattr("tickfold.checker.search.bots._SEEDS", 1)
    bot = bot_string(tmp_path / "bot.py", stalls(1) + "wait(300)")
    assert cli("check", "territory", "-c", bot, "--time-limit", PATIENCE).out.startswith("AC")


@pytest.mark.slow
@posix_only
def test_time_while_the_judge_is_stopped_is_free(tmp_path):
    """The bot itself stops the judge, for longer than the limit. `solve` plays only once."""
    stop = f"os.kill(os.getppid(), {signal.SIGSTOP:d})"
    resume = f"os.kill(os.getppid(), {signal.SIGCONT:d})"
    bot = bot_string(
        tmp_path / "bot.py", f"time.sleep(0.1); {stop}; time.sleep(2); {resume}; wait(300)"
    )
    judge = start_tickfold("solve", "territory", "--seed", "0", "-c", bot, "--time-limit", "1.5")
    assert judge.communicate(timeout=PATIENCE)[1] == f"Score = {IDLE_SCORE}\n"


@pytest.mark.slow
@pytest.mark.skipif(not system.COUNTS_QUEUEING, reason="only Linux counts the wait for a core")
@pytest.mark.parametrize(("work", "verdict"), [(0.2, None), (9, "TLE")])
def test_on_a_crowded_core_only_work_counts(work, verdict):
    spin = (
        f"import os, time; os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
        "print(flush=True)\nwhile time.process_time() < {}: pass"
    )
    command = [PYTHON, "-S", "-c", spin.format(PATIENCE)]
    rivals = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(4)]
    try:
        for rival in rivals:
            eventually(rival.stdout.readline)
        outcome = run_program([PYTHON, "-S", "-c", spin.format(work)], b"", Limits(0.4))
    finally:
        for rival in rivals:
            with rival:
                rival.kill()
    assert outcome.verdict == verdict
    assert outcome.seconds > 0.1
