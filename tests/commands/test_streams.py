"""Standard streams that are closed, full or a terminal."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.judge.programs import eventually, posix_only
from tickfold import progress
from tickfold.cli import streams
from tickfold.cli.main import main
from tickfold.judge.system import join_words

NOISY = r"import sys; print('\x1b[1m', file=sys.stderr); print('# \x1b[2J\n\x1b[3J.')"
needs_full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")


class Terminal(io.TextIOWrapper):
    def __init__(self):
        super().__init__(io.BytesIO(), write_through=True)

    def isatty(self):
        return True

    def seen(self):
        return self.buffer.getvalue().decode()


@posix_only
@pytest.mark.parametrize(
    ("line", "status", "out", "err"),
    [
        ("solve shark --seed 100 >&-", 2, 0, "standard output: it is closed"),
        ("solve shark <&-", 2, 0, "standard input: it is closed"),
        ("bot idle <&-", 2, 0, "standard input: it is closed"),
        ("gen shark --seed 1 -o x <&- >&-", 0, 0, ""),
        ("solve territory --seed 0 --bot idle 2>&-", 0, 300, ""),
        *(
            pytest.param(*case, marks=needs_full)
            for case in [
                ("gen shark --seed 1 >/dev/full", 2, 0, "standard output: No space left on device"),
                ("gen --help >/dev/full", 2, 0, "standard output: No space left on device"),
                ("solve territory --seed 0 --bot idle 2>/dev/full", 2, 300, ""),
            ]
        ),
    ],
)
def test_a_closed_or_full_stream(tmp_path, line, status, out, err):
    command = f"{join_words([sys.executable])} -m tickfold {line}"
    ran = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout.count("\n")) == (status, out)
    assert ran.stderr == (err and f"tickfold: {err}\n")


def test_a_reader_that_has_left_is_no_error_as_windows_reports_it(tmp_path, monkeypatch, capsys):
    class Abandoned(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(streams, "_READER_GONE", (errno.EINVAL,))
    with Abandoned((tmp_path / "out").open("wb")) as out, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", out)
        assert main(["gen", "shark", "--seed", "1"]) == 1
    assert capsys.readouterr().err == ""


def test_a_bot_cannot_drive_a_terminal_but_by_its_stderr_under_the_tester(
    cli, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    bot = [sys.executable, "-c", NOISY]
    cli("gen", "territory", "--seed", 0, "-o", "in")
    assert cli("tester", "-i", "in", *bot).out == "# \x1b[2J\n\x1b[3J.\n"
    for args, raw in [
        (["solve", "territory", "in", "-c", join_words(bot), "--log", "log"], 0),
        (["replay", "log"], 0),
        (["tester", "-i", "in", *bot], 1),
    ]:
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", terminal := Terminal())
            patch.setattr(sys, "stderr", terminal)
            main(args)
        seen = terminal.seen()
        assert "\\x1b[3J.\n" in seen and seen.count("\x1b") == seen.count("\x1b[1m") == raw


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow only Unicode names")
def test_a_folder_whose_name_is_not_utf_8(cli, tmp_path):
    run = Path(tmp_path, os.fsdecode(b"\xba\xbf"))
    assert cli("bench", "territory", "--seeds", 0, "--bot", "idle", "--out", run).status == 0
    assert json.loads(cli("compare", run, run, "--json").out)["a"]["path"].endswith("\\xba\\xbf")


def test_the_status_line_counts_and_leaves_nothing_behind(monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE", 0)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with progress.ProgressDisplay(timed=True):
        for _ in progress.counted("a", "tick {number} of {total}", 1200):
            eventually(lambda: "tick 1 of 1,200, " in terminal.seen())
    *_, drawn, _, erased, rest = terminal.seen().split("\r")
    assert (erased, rest) == (" " * len(drawn), "")


def test_a_bar_makes_way_for_a_message_and_is_erased_by_its_width_on_screen(monkeypatch):
    monkeypatch.setattr(progress, "_BETWEEN_FRAMES", 0)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with streams.standard_streams(), progress.ProgressDisplay() as display:
        display.begin("시험", total=3)
        display.advance("so far")
        progress.say("news")
    *_, drawn, _, erased, rest = terminal.seen().split("\r")
    assert drawn.startswith(f"시험 {'━' * 10}{'·' * 20} 1/3 0:00:") and drawn.endswith(" so far")
    assert (erased, rest) == (" " * (len(drawn) + 2), "news\n")
