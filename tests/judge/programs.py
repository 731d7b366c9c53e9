"""Real programs for the judge to run, each written out by the test that needs it."""

import os
import signal
import subprocess
import sys
import textwrap
import time

import psutil
import pytest

from tickfold.games.territory import TERRITORY
from tickfold.judge.system import join_words

CASE_0 = TERRITORY.unparse(TERRITORY.generate(0))
IDLE_SCORE = 97656
"""The official tester's score for case 0 when everybody waits."""
PATIENCE = 60
PYTHON = sys._base_executable if os.name == "nt" else sys.executable
"""On Windows, a virtual environment's Python is a launcher, which holds its child's pipes open."""

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or scripts")
windows_only = pytest.mark.skipif(os.name != "nt", reason="needs Windows")

_PRELUDE = '''\
import os, sys, time
pets = [input() for _ in range(int(input()))]
humans = [input() for _ in range(int(input()))]
WAIT = "." * len(humans)

def wait(turns):
    for _ in range(turns):
        print(WAIT, flush=True)
        input()

def start_children(report, bare=os.name == "posix"):
    """One plain, one in its own session, and one with no environment. All hold our pipes."""
    from subprocess import Popen
    sleeper = [sys.executable, "-S", "-c", "import time; time.sleep(90)"]
    children = [Popen(sleeper), Popen(sleeper, start_new_session=True)]
    children += [Popen(sleeper, env={})] if bare else []
    with open(report, "a") as file:
        print(os.getpid(), *(child.pid for child in children), file=file)
'''


def write_bot(path, body):
    """The command for a bot that reads the first lines, and then runs `body`."""
    path.write_text(_PRELUDE + textwrap.dedent(body), encoding="utf-8")
    return [PYTHON, "-S", "-E", str(path)]


def bot_string(path, body):
    return join_words(write_bot(path, body))


def start_tickfold(*args, stdin=None):
    """Starts it as a terminal does: in its own group, and heeding Ctrl-C even if we do not."""
    command, pipe = [sys.executable, "-m", "tickfold", *args], subprocess.PIPE
    ours = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        group = 0 if os.name == "posix" else None
        return subprocess.Popen(
            command, stdin=stdin, stdout=pipe, stderr=pipe, text=True, process_group=group
        )
    finally:
        signal.signal(signal.SIGINT, ours)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)
    return value


def lines_in(path):
    """The whole lines of a file that is being written."""
    return path.read_text().split("\n")[:-1] if path.exists() else []


def pids_in(path):
    return [int(word) for line in lines_in(path) for word in line.split()]


def alive(pids):
    def is_alive(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return list(filter(is_alive, pids))
