"""Windows' ways. Most can be pretended anywhere; `tools/windows-tests` tries the real ones."""

import json
import os
import subprocess
import sys

import pytest

from tests.batch.gates import first_pet
from tests.judge.programs import PATIENCE, PYTHON, bot_string, lines_in, windows_only
from tickfold.batch.local import play_locally
from tickfold.checker.search.trials import Trial
from tickfold.games.logs import read_log
from tickfold.judge import system
from tickfold.judge.command import find_program
from tickfold.judge.process import Limits, Outcome, run_program
from tickfold.judge.program_files import ProgramFiles, is_code
from tickfold.judge.text import Recoder, as_text

WORDS = [("cp949", "울타리 계획"), ("cp932", "柵の予定表")]


@pytest.mark.parametrize(("page", "words"), WORDS)
def test_each_line_is_utf8_or_in_the_code_page(monkeypatch, page, words):
    monkeypatch.setattr(system, "CODE_PAGE", page)
    printed, text = words.encode(page) + b"\n" + words.encode(), f"{words}\n{words}"
    trial = Trial(None, Outcome("RE", 1, printed, printed, 0))
    assert as_text(printed) == trial.output == trial.stderr == text
    recoder = Recoder()
    trickled = b"".join(recoder.recode(bytes([byte])) for byte in printed)
    assert trickled + recoder.recode(b"", last=True) == text.encode()


@pytest.mark.parametrize(("page", "words"), WORDS)
def test_comments_and_tracebacks_in_the_code_page(judge, tmp_path, monkeypatch, page, words):
    monkeypatch.setattr(system, "CODE_PAGE", page)
    said = words.encode(page)
    ran = judge(f"os.write(1, b'# ' + {said} + b'\\n'); wait(1); os.write(2, {said})")
    assert next(iter(read_log(tmp_path / "game.jsonl"))).comments == (words,)
    assert ran.err.startswith(f"{words}\n")
    assert f"its stderr ends with {words!r}" in ran.err


def test_a_crlf_printed_in_text_mode_is_one_line_end():
    assert Trial(None, Outcome(None, 0, b"a\r\r\nb\r\r\n", b"", 0)).output == "a\nb"


@windows_only
def test_python_may_print_what_the_code_page_lacks():
    outcome = run_program([PYTHON, "-c", "print('울타리 柵 é', end='')"], b"", Limits())
    assert as_text(outcome.stdout) == "울타리 柵 é"


def test_a_program_is_known_by_its_suffix(tmp_path, monkeypatch):
    monkeypatch.setattr(system, "WINDOWS", True)
    monkeypatch.chdir(tmp_path)
    for name in "a", "a.exe", "weights.txt":
        (tmp_path / name).touch(0o755)
    assert os.path.samefile(find_program(["./a"]), "a.exe")
    assert list(filter(is_code, sorted(ProgramFiles(["./a", "weights.txt"]).contents))) == ["a.exe"]


@windows_only
def test_a_batch_file_starts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "run.bat").write_text("@echo %1")
    assert run_program(["./run", "hello"], b"", Limits()).stdout.strip() == b"hello"


def test_a_crash_is_put_in_words():
    assert (
        system.describe_exit(3221225725) == "was ended by a stack overflow (exit status 0xC00000FD)"
    )


@windows_only
def test_a_real_status_is_recognised(judge):
    ran = judge("import ctypes; ctypes.windll.kernel32.ExitProcess(0xC00000FD)")
    assert "Turn 1: RE: the program was ended by a stack overflow" in ran.err


def test_more_jobs_than_the_system_can_wait_for(monkeypatch):
    if not system.WINDOWS:
        monkeypatch.setattr(system, "MOST_WORKERS", 2)
    results = []
    with pytest.warns(match=f"at most {system.MOST_WORKERS} jobs"):
        play_locally(abs, iter([-1]), results.append, jobs=62)
    assert results == [1]


def test_this_process_is_among_the_processes():
    assert os.getpid() in system.process_ids()


# Runs a command, and presses Ctrl-C once each of two files has something in it.
CONSOLE = """
import os, signal, subprocess, sys, time
signal.signal(signal.SIGINT, lambda *_: None)
command = subprocess.Popen(sys.argv[3:])
while command.poll() is None:
    if all(os.path.exists(name) and os.path.getsize(name) for name in sys.argv[1:3]):
        os.kill(0, signal.CTRL_C_EVENT)
        break
    time.sleep(0.01)
sys.exit(command.wait())
"""


@windows_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_does_not_reach_the_bots(tmp_path, jobs):
    results, notes = tmp_path / "run" / "results.jsonl", tmp_path / "notes"
    body = f"""
        if pets[0] != {first_pet(0)!r}:
            try:
                print("waiting", file=open({str(notes)!r}, "a"), flush=True)
                time.sleep(90)
            finally:
                print("interrupted", file=open({str(notes)!r}, "a"), flush=True)
        wait(300)
    """
    bench = [sys.executable, "-m", "tickfold", "bench", "territory", "--out", results.parent]
    bench += "--seeds", "0-1", "--jobs", jobs, "--time-limit", "0"
    ran = subprocess.run(
        [PYTHON, "-c", CONSOLE, results, notes, *bench, "-c", bot_string(tmp_path / "b.py", body)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=PATIENCE,
        creationflags=subprocess.CREATE_NO_WINDOW,  # A console of its own, which we are not in.
    )
    assert (ran.returncode, b"Traceback" in ran.stderr) == (130, False), ran.stderr.decode()
    assert lines_in(notes) == ["waiting"]
    assert [json.loads(line)["verdict"] for line in lines_in(results)] == ["AC"]
