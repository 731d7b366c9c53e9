"""A real scheduler and two real workers, on 127.0.0.1."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import version
from importlib.util import find_spec
from unittest.mock import Mock

import pytest

from tests.batch.gates import Gate, first_pet, idle_scores
from tests.judge.programs import PATIENCE, alive, eventually, lines_in, pids_in, posix_only
from tickfold.batch.cases import GameInput
from tickfold.batch.cluster import RemoteBatch, play_on_cluster, play_remotely
from tickfold.batch.description import Description
from tickfold.batch.digests import built_in_digest
from tickfold.batch.setup import Setup
from tickfold.core.errors import TickfoldError
from tickfold.judge.process import Limits

pytestmark = pytest.mark.skipif(
    not find_spec("distributed"), reason="needs the extra tickfold[dask]"
)
LOCAL_ONLY = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address."""
    processes, contact = [], tmp_path / "scheduler.json"

    def start(role, *options):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOCAL_ONLY, *options]
        with (tmp_path / f"dask-{len(processes)}.log").open("w") as log:
            processes.append(subprocess.Popen(command, stderr=log, cwd=tmp_path))

    def address():
        with suppress(OSError, ValueError):
            return json.loads(contact.read_text())["address"]

    try:
        start("scheduler", "--port", "0", "--scheduler-file", contact)
        for _ in range(2):
            scratch = "--local-directory", tmp_path
            start("worker", "--scheduler-file", contact, "--nthreads", "1", "--no-nanny", *scratch)
        logs = [tmp_path / f"dask-{worker}.log" for worker in (1, 2)]
        eventually(lambda: all("Registered to:" in log.read_text() for log in logs))
        yield eventually(address)
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.mark.slow
@posix_only
def test_a_batch_survives_ctrl_c_and_then_a_killed_worker(cluster, bench, cli, tmp_path, out, rows):
    gate, options = Gate(tmp_path, held=[4]), ("--scheduler", cluster)
    running = gate.start_bench(out, "0-7", *options)
    gate.workers(1)
    eventually(lambda: lines_in(out / "results.jsonl"))
    running.send_signal(signal.SIGINT)
    _, err = running.communicate(timeout=PATIENCE)
    assert (running.returncode, "Traceback" in err) == (130, False)
    eventually(lambda: not alive(pids_in(gate.children)))

    running = gate.start_bench(out, "0-7", *options)
    os.kill(gate.workers(2)[1], signal.SIGKILL)
    gate.open()
    _, err = running.communicate(timeout=PATIENCE)
    assert (running.returncode, "Resuming" in err) == (0, True)
    eventually(lambda: not alive(pids_in(gate.children)))

    assert {seed: row["score"] for seed, row in rows().items()} == idle_scores(range(8))
    assert (out / "stderr" / "0004.txt").read_text() == f"hello from {first_pet(4)}\n"
    local = tmp_path / "local"
    cli("bench", "territory", "--seeds", 4, "--bot", "idle", "--out", local)
    log = "logs/0004.jsonl.gz"
    assert (out / log).read_bytes() == (local / log).read_bytes()

    inputs, custom = tmp_path / "in", tmp_path / "custom"  # Another contest, while it is up.
    inputs.mkdir()
    (inputs / "a b").write_text("4")
    tools = "-c", "sh -c 'cat; echo $LAST'", "--scorer", "cat {out}", "--env", "LAST=2"
    assert cli("bench", "custom", "--inputs", inputs, "--out", custom, *tools, *options).status == 0
    assert rows(custom)["a b"]["score"] == 42
    assert (custom / "stdout" / "a b.txt").read_text() == "42\n"


def test_a_client_that_has_closed_is_explained(out):
    """Dask's releases differ in what they raise."""
    client = Mock(status="closed", **{"nthreads.side_effect": Exception("sent after closing")})
    setup, description = Setup("territory", "idle", Limits()), Description()
    with pytest.raises(TickfoldError, match="the cluster stopped playing: sent after closing"):
        play_on_cluster(client, setup, description, out, iter([GameInput(0)]), print, None)


def test_an_address_that_makes_no_sense_is_explained(bench, out):
    ran = bench("--seeds", 0, "--scheduler", "nonsense://127.0.0.1:1")
    assert (ran.status, out.exists()) == (2, False)
    assert "cannot reach a Dask scheduler" in ran.err


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"release": "0.0"}, "expected 0.0"),
        ({"program": "other"}, "another version of idle"),
        ({"files": (("no-such-bot.py", "digest"),)}, "no-such-bot.py"),
    ],
)
def test_a_worker_refuses_to_play_another_bot(change, problem):
    setup = Setup("territory", "idle", Limits())
    order = RemoteBatch(
        "token", setup, ".", version("tickfold"), built_in_digest(setup.game, "idle"), ()
    )
    assert play_remotely(order, GameInput(0))[0].verdict == "AC"
    with pytest.raises(TickfoldError, match=problem):
        play_remotely(replace(order, **change), GameInput(0))
