"""Nothing is lost to a full disk, a signal or a slip, and the same command works afterwards."""

import errno
import gzip
import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.judge.programs import PATIENCE, eventually, posix_only
from tests.support import ROOT
from tickfold.judge.system import join_words
from tickfold.replay.files import write_file

TICKFOLD = [sys.executable, "-m", "tickfold"]
EXAMPLE = ROOT / "examples" / "shark.in"
BENCH = "bench territory --bot idle --jobs 1 --out run --seeds"
IDLE = "n = int(input())\nfor _ in range(300): print('.....')"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cramped(cli):
    """Runs a command while no file may grow beyond a size, and gives its status."""
    resource = pytest.importorskip("resource")

    def run(size, command):
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        ran = subprocess.run(
            [*TICKFOLD, *command.split()],
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1])),
        )
        assert ran.returncode == 2
        return ran.stderr

    return run


def files(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.*")}


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("gen territory seeds.txt", "in/0000.txt"),
        ("bot idle --bundle -o old.txt", "old.txt"),
        ("view old.jsonl -o new.svg", "new.svg"),
        ("solve shark --seed 1 --log old.jsonl", "old.jsonl"),
    ],
)
def test_a_full_disk_changes_nothing(cli, cramped, here, command, name):
    (here / "seeds.txt").write_text("0")
    (here / "old.txt").write_text("precious")
    cli("solve", "snake", "--seed", 1, "--log", "old.jsonl")
    before = files(here)
    assert cramped(20, command) == f"tickfold: {name}: File too large\n"
    assert files(here) == before
    assert cli(*command.split()).status == 0


def test_a_result_is_added_whole_or_not_at_all(cli, cramped, here):
    cli(*BENCH.split(), "0-2", "--no-logs")
    before = files(here)
    room = len(before["run/results.jsonl"]) + 20
    assert "results.jsonl: File too large" in cramped(room, f"{BENCH} 0-3 --no-logs")
    assert files(here) == before


@pytest.mark.parametrize("kept", [0, 1, 50])
def test_a_stub_of_a_description_or_an_input_blocks_nothing(cli, here, kept):
    commands = [*BENCH.split(), 0, "--no-logs"], ["gen", "territory", "-"]
    for command in commands:
        cli(*command, stdin="0")
    whole = files(here)
    for name, size in ("run/run.json", kept), ("in/0000.txt", kept), ("run/results.jsonl", 0):
        os.truncate(name, size)
    assert [cli(*command, stdin="0").status for command in commands] == [0, 0]
    assert all(files(here)[name] == whole[name] for name in ("run/run.json", "in/0000.txt"))


@pytest.mark.parametrize("kept", [1, 40, -1])
def test_part_of_a_result_before_another_is_played_again(cli, here, kept):
    cli(*BENCH.split(), "0-2", "--no-logs")
    results = here / "run/results.jsonl"
    first, second, third = results.read_bytes().splitlines(keepends=True)
    results.write_bytes(first + second[:kept] + third)
    assert "Resuming: 2 of 3" in cli(*BENCH.split(), "0-2", "--no-logs").err
    assert [json.loads(line)["seed"] for line in results.read_text().splitlines()] == [0, 2, 1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_gen_replaces_the_same_input_as_windows_saves_it(cli, here, encoding):
    cli("gen", "shark", "-", stdin="1")
    clean = (path := here / "in/0000.txt").read_bytes()
    path.write_bytes(clean.decode().replace("\n", "\r\n").encode(encoding))
    assert cli("gen", "shark", "-", stdin="2").status == 2
    assert (cli("gen", "shark", "-", stdin="1").status, path.read_bytes()) == (0, clean)


@posix_only
@pytest.mark.parametrize(("name", "old"), [("SIGTERM", True), ("SIGHUP", False)])
def test_a_request_to_end_cleans_up_as_ctrl_c_does(cli, here, name, old):
    (here / "endless.in").write_text("2 2 1\n1 2\n0 0\n1 1\n" + "1 2 3 4\n" * 8)
    if old:
        cli("solve", "shark", EXAMPLE, "--log", "g.jsonl")
    before = files(here)
    command = [*TICKFOLD, *["solve", "shark", "endless.in", "--max-ticks", "1000000"]]
    with subprocess.Popen(
        [*command, "--log", "g.jsonl", "-o", "out.txt"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(getattr(signal, name), signal.SIG_DFL),
    ) as running:
        eventually(lambda: any(path.stat().st_size > 20_000 for path in here.iterdir()))
        running.send_signal(getattr(signal, name))
        assert running.communicate(timeout=PATIENCE)[1] == b"tickfold: interrupted\n"
    if not old:
        assert "cut short: replayed to tick" in cli("replay", "g.jsonl").err
        os.remove("g.jsonl")
    assert (running.returncode, files(here)) == (130, before)


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b'{"seed":0,"verdict":"AC"}\n', 2),
        (b'{\n  "format": 1,\n  "tickfold": "0.1.0"}', 2),
        (b'{"format":"csv"}', 2),
        (gzip.compress(b"notes"), 2),
        (b"", 0),
        (b'{"form', 0),
        (gzip.compress(b'{"format":1,"game":"snake"}')[:14], 0),
        (gzip.compress(b'{"format":2,"game":"snake"}'), 0),
        ('{"format": 1, "game": "snake"}'.encode("utf-16"), 0),
    ],
    ids=range(9),
)
def test_a_log_replaces_only_a_log(cli, here, content, status):
    (log := here / "results.jsonl").write_bytes(content)
    assert cli("solve", "shark", EXAMPLE, "--log", log).status == status
    assert (log.read_bytes() == content) == bool(status)


def refuse(*_):
    raise PermissionError(errno.EACCES, "Access is denied")


@pytest.mark.parametrize("writable", [True, False])
def test_a_log_that_is_open_elsewhere_does_not_lose_the_game(cli, here, monkeypatch, writable):
    cli("solve", "snake", "--seed", 1, "--log", "g.jsonl")
    monkeypatch.setattr(os, "replace", refuse)
    if not writable:
        monkeypatch.setattr(shutil, "copyfile", refuse)
    ran = cli("solve", "shark", EXAMPLE, "--log", "g.jsonl")
    kept = "g.jsonl" if writable else ran.err.rpartition("saved as ")[2].strip()
    assert cli("replay", kept).out == "12\n"
    assert (ran.status, len(files(here))) == ((0, 1) if writable else (2, 2))


@posix_only
def test_links_pipes_and_standard_output_are_written_through(cli, here):
    (here / "link").symlink_to("real")
    for data in b"new", b"newer":
        write_file("link", data)
        assert (here / "link").is_symlink() and (here / "real").read_bytes() == data
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        write_file("pipe", b"piped")
        assert pipe.read() == b"piped"
    printed = cli("solve", "shark", EXAMPLE, "--log", "/dev/stdout").out
    assert printed.startswith('{"format"') and printed.endswith('"}\n12\n')


@pytest.mark.parametrize(
    "command", ["gen snake --seed 3", "solve territory --seed 0 --bot idle", "bot idle --bundle"]
)
def test_an_output_file_has_what_would_be_printed(cli, here, command):
    printed = cli(*command.split())
    assert cli(*command.split(), "-o", "out") == (0, "", printed.err)
    assert (here / "out").read_bytes() == printed.out.encode()


def test_the_tester_needs_no_redirection(cli, here):
    cli("gen", "territory", "--seed", 0, "-o", "in.txt")
    ran = cli("tester", "-i", "in.txt", "-o", "out.txt", sys.executable, "-c", IDLE)
    assert ran == (0, "", "Score = 97656\n")
    assert (here / "out.txt").read_bytes() == b".....\n" * 300


@pytest.mark.parametrize(
    "args",
    [
        ["solve", "territory", "in.txt", "-o", "in.txt"],
        ["solve", "territory", "in.txt", "--actions", "plan.py", "-o", "plan.py"],
        ["solve", "territory", "in.txt", "--log", "both", "-o", "./both"],
        ["solve", "territory", "in.txt", "-c", join_words([sys.executable, "m.py"]), "-o", "m.py"],
        ["tester", "-i", "in.txt", "-o", "in.txt", sys.executable, "m.py"],
        ["tester", "-i", "in.txt", "-o", "plan.py", sys.executable, "m.py"],
        ["gen", "shark", "--seed", 1, "--side", 1, "-o", "in.txt"],
        ["gen", "shark", "in.txt", "-o", "in.txt"],
        ["bot", "idle", "-o", "m.py"],
    ],
)
def test_an_output_file_costs_no_other(cli, here, args):
    cli("gen", "territory", "--seed", 0, "-o", "in.txt")
    (here / "m.py").write_text("import plan")
    (here / "plan.py").write_text(IDLE)
    before = files(here)
    ran = cli(*args)
    assert (ran.status, ran.err.count("\n"), files(here)) == (2, 1, before)
