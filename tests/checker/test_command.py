"""`tickfold check` with real processes."""

import base64
import gzip
import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.checker import snake_learner
from tests.checker.learners import in_process, program
from tests.support import TERRITORY
from tickfold.checker.languages import workspace
from tickfold.cli import check_tasks
from tickfold.games.snake import SNAKE
from tickfold.judge.system import join_words

EXAMPLE = Path(__file__).parents[2] / "examples" / "learner" / "snake.py"
CPP = r"""
#include <iostream>
#include <string>
using namespace std;
string grid[50];
char turn[101];
int main() {
    int h, w, y, x, n, t, d = 0, dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
    cin >> h >> w >> y >> x >> n;
    for (int i = 0; i < h; i++) cin >> grid[i];
    while (n-- && cin >> t) cin >> turn[t];
    grid[y][x] = '*';
    for (t = 1; t <= 100; t++) {
        if (turn[t]) d = (d + (turn[t] == 'R' ? 1 : 3)) % 4;
        y += dy[d], x += dx[d];
        if (y < 0 || y >= h || x < 0 || x >= w || grid[y][x] != '.') break;
        grid[y][x] = '*';
        cerr << y << ' ' << x << '\n';
    }
    for (int i = 0; i < h; i++) cout << grid[i] << '\n';
}
"""
BOT = """\
pets = [input() for _ in range(int(input()))]
humans = [input() for _ in range(int(input()))]
for turn in range(300):
    print(ACTION * len(humans), flush=True)
    input()
"""
PATIENT = ("--time-limit", 0)


def python(path):
    return join_words([sys.executable, "-S", str(path)])


@pytest.fixture
def command(tmp_path):
    def write(source):
        (tmp_path / "main.py").write_text(source)
        return python(tmp_path / "main.py")

    return write


@pytest.fixture
def pretended(monkeypatch):
    """Like `command`, but the program runs in this process, which is much quicker."""

    def pretend(source):
        launch = in_process(source)
        monkeypatch.setattr(
            workspace, "run_program", lambda _, data, limits, **__: launch(data.decode(), limits)
        )
        return sys.executable

    return pretend


def test_a_right_program_passes_with_crlf_and_trailing_blanks(cli, command, tmp_path):
    source = program("snake", 'print("".join(row))', r'print("".join(row), end=" \r\n")')
    ran = cli(
        "check", "snake", "-c", command(source + "print()"), "--save", tmp_path / "t", *PATIENT
    )
    assert (ran.status, ran.out[:3]) == (0, "AC:")
    assert not (tmp_path / "t").exists()


def test_the_example_is_explained_and_saved(cli, tmp_path):
    ran = cli("check", "snake", EXAMPLE, "--no-fix", "--save", tmp_path, *PATIENT)
    assert ran.status == 1
    assert "The right game ends at tick 1, " in " ".join(ran.out.split())
    assert "Likely mistake (ignores-obstacles)" in ran.out
    (saved,) = tmp_path.glob("*.in")
    answer = saved.with_suffix(".out").read_text("utf-8")
    assert f"Input:\n{saved.read_text()}\nExpected output:\n{answer}\n" in ran.out
    assert cli("solve", "snake", saved).out == answer
    assert cli("replay", tmp_path / "logs" / f"{saved.stem}.jsonl", "--verify")[:2] == (0, answer)
    page = (tmp_path / "logs" / f"{saved.stem}.html").read_text("utf-8")
    film = gzip.decompress(base64.b64decode(re.search(r"H4sI[\w+/=]+", page)[0]))
    assert json.loads(film)["opening"] == 1


@pytest.mark.skipif(not shutil.which("g++"), reason="there is no C++ compiler")
def test_a_cpp_program_is_diagnosed_and_traced(cli, tmp_path):
    (tmp_path / "main.cpp").write_text(CPP)
    subprocess.run(["g++", "-o", tmp_path / "main", tmp_path / "main.cpp"], check=True)
    ran = cli("check", "snake", "-c", tmp_path / "main", *PATIENT)
    assert ran.status == 1
    assert "Likely mistake (time-from-1)" in ran.out
    assert "First wrong tick in your trace of the head: tick 1," in ran.out


def test_a_crash_shows_the_end_of_stderr_as_plain_text(cli, pretended):
    ran = cli("check", "snake", "-c", pretended(r"raise ValueError('\x1b[2J[red]')"), *PATIENT)
    assert ran.status == 1
    assert ran.out.startswith("RE: your program ended with exit status 1")
    assert r"ValueError: \x1b[2J[red]" in ran.out
    assert "Likely" not in ran.out


@pytest.mark.usefixtures("brief_search")
def test_a_hang_is_a_tle(cli, command):
    ran = cli("check", "shark", "-c", command("while True:\n    n = 1"), "--time-limit", 0.3)
    assert ran.status == 1
    assert ran.out.startswith("TLE: your program was still running after 0.3 s")


def test_a_plug_in_game_is_shrunk_through_its_sizes(cli, pretended, monkeypatch, tmp_path):
    monkeypatch.setattr(
        check_tasks, "load_game", lambda name: replace(SNAKE, name=name, subject=None)
    )
    source = program(
        "snake", *snake_learner.CATALOGUED["crosses its trail"][1:], "else 3", "else 1"
    )
    ran = cli("check", "worm", "-c", pretended(source), "--save", tmp_path / "t", *PATIENT)
    assert ran.status == 1
    assert "The right game" in ran.out
    assert "mistake" not in ran.out
    (saved,) = (tmp_path / "t").glob("worm-*.in")
    assert len(SNAKE.parse(saved.read_text()).board) <= 12


def test_a_legal_bot_passes(cli, command):
    ran = cli("check", "territory", "-c", command(BOT.replace("ACTION", "'.'")), *PATIENT)
    assert ran.status == 0
    assert "seed 0: score 97656" in ran.out


def test_each_game_of_a_bot_file_has_an_empty_folder(cli, tmp_path):
    (path := tmp_path / "bot.py").write_text("open('mine', 'x')\n" + BOT.replace("ACTION", "'.'"))
    assert cli("check", "territory", path, *PATIENT).status == 0


def test_a_bot_gets_its_contests_memory_limit_in_any_known_language(cli, tmp_path, monkeypatch):
    small = replace(TERRITORY, play=replace(TERRITORY.play, memory_mb=64))
    monkeypatch.setattr(check_tasks, "load_game", lambda name: small)
    (path := tmp_path / "bot.py").write_text(
        "held = b'x' * (90 << 20)\n" + BOT.replace("ACTION", "'.'")
    )
    assert cli("check", "territory", path, *PATIENT).out.startswith("MLE on seed 0")


def test_json_is_all_that_goes_to_stdout(cli, command, pretended):
    ran = cli("check", "snake", "-c", pretended(program("snake")), "--json", *PATIENT)
    assert (ran.status, json.loads(ran.out)) == (0, {"verdict": "AC"})
    ran = cli("check", "territory", "-c", command(BOT.replace("ACTION", "'U'")), "--json")
    foul = json.loads(ran.out)
    assert (ran.status, foul["verdict"], foul["expected"], foul["mistakes"]) == (1, "WA", None, [])
    assert foul["hints"][0].startswith(f"Turn {foul['first_wrong']['tick']}: ")
    assert foul["output"].count("\n") == foul["first_wrong"]["tick"]


def test_a_foul_is_shown_on_the_board_and_saved(cli, command, tmp_path):
    bot = command(BOT.replace("ACTION", "'U'"))
    ran = cli("check", "territory", "-c", bot, "--save", tmp_path / "t", *PATIENT)
    assert ran.status == 1
    assert ran.out.startswith("WA on seed 0. Turn ")
    assert "move-off-board" in ran.out
    assert "At the start of turn" in ran.out
    assert sorted(path.suffix for path in (tmp_path / "t").iterdir()) == ["", ".in", ".out"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["shark"], "required"),
        (["shark", EXAMPLE, "-c", "x"], "either a source FILE, or -c CMD"),
        (["shark", "--bot", EXAMPLE], "has no bots; give your program as FILE"),
        (["territory", EXAMPLE, "--exam"], "--exam does not apply"),
        (["chess", "-c", "x"], "there is no game"),
        (["shark", "-c", "no-such-program"], "command not found"),
        (["shark", "-c", python("no-such-file.py")], "no-such-file.py"),
        (["shark", "-c", python(EXAMPLE), "--save", EXAMPLE / "t"], "a file is in the way"),
        (["shark", "-c", python(EXAMPLE), "--dir", EXAMPLE.parent], "has no .in files"),
        (["shark", "-c", python(EXAMPLE), "--dir", "no-such-folder"], "no-such-folder"),
    ],
)
def test_bad_usage(cli, args, message):
    ran = cli("check", *args)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
