"""A user's own Python file as the bot, and as a bundle."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import tickfold
from tests.support import ROOT, TERRITORY
from tickfold.core.rules.territory.text import briefing, reply

SOLVE = "solve", "territory", "--seed", 1
MINE = """\
from __future__ import annotations
from dataclasses import dataclass
import tickfold as tf
from tickfold import View
from crew import plan

print("loading")

@dataclass
class Mine:
    turns: int = 0

    def act(self, view: View) -> str:
        self.turns += 1
        print("thinking ''' \\\\ \ud55c")
        return f"# {self.turns}\\n" + tf.legal_line(view, plan.letter(view) * len(view.humans))

if __name__ == "__main__":
    import numpy
    tf.write_log("never")
"""
FILES = {
    "mine.py": MINE,
    "crew/__init__.py": "",
    "crew/plan.py": "from .letters import ALL\n\ndef letter(view):\n    return ALL[view.turn % 3]",
    "crew/letters.py": "\ufeffALL = 'UrD'\r\n",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my bot/crew").mkdir(parents=True)
    for name, source in FILES.items():
        Path("my bot", name).write_bytes(source.encode())


def bot_of(body, before=""):
    Path("bot.py").write_text(f"{before}class Bot:\n    def act(self, view):\n        {body}\n")
    return "bot.py"


def alone(log="a.jsonl"):
    """Plays main.py against what the judge said in a game. -S leaves out Tickfold."""
    log = tickfold.read_log(log)
    heard = briefing(log.start) + "".join(reply(tick.world) for tick in log)
    command = [sys.executable, "-I", "-S", "main.py"]
    return subprocess.run(command, input=heard, capture_output=True, text=True, errors="replace")


def actions(output):
    return [line for line in output.splitlines() if not line.startswith("#")]


def test_it_plays_one_game_in_solve_in_a_fork_and_as_a_bundle(cli):
    ran = cli(*SOLVE, "--bot", "my bot/mine.py", "--log", "a.jsonl")
    assert ran.status == 0 and ran.err.startswith("loading\nthinking ''' \\ \ud55c\n")
    assert cli("fork", "a.jsonl", "--at", 9, "--bot", "my bot/mine.py", "--log", "b.jsonl") == ran
    assert Path("a.jsonl").read_bytes() == Path("b.jsonl").read_bytes()
    assert cli("bot", "my bot/mine.py", "--bundle", "-o", "main.py").status == 0
    assert actions(alone().stdout) == ran.out.splitlines()
    assert not list(Path().rglob("__pycache__"))


def test_the_bot_in_the_docs():
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    Path("mine.py").write_text(page.split("```python\n")[1].split("```")[0])
    heard = briefing(TERRITORY.generate(0))
    command = [sys.executable, "-m", "tickfold", "bot", "mine.py"]
    assert subprocess.run(command, input=heard, capture_output=True, text=True).stdout == "UUUUU\n"


def test_it_takes_over_the_game_of_another_bot_afresh(cli):
    cli(*SOLVE, "--bot", "comb", "--log", "a.jsonl")
    ran = cli("fork", "a.jsonl", "--at", 60, "--bot", "my bot/mine.py", "--log", "b.jsonl")
    ticks = list(tickfold.verified(tickfold.read_log("b.jsonl")))
    assert ran.status == 0 and ticks[:60] == list(tickfold.read_log("a.jsonl"))[:60]
    assert (ticks[60].comments, ticks[-1].comments) == (("1",), ("240",))


def test_a_run_knows_its_bot_by_its_files(cli):
    bench = "bench", "territory", "--seeds", "0-1", "--bot", "my bot/mine.py", "--out", "run"
    assert cli(*bench, "--jobs", 2).status == 0
    run = json.loads(Path("run/run.json").read_text())
    assert run["bot"] == "my bot/mine.py" and set(run["files"]) == {f"my bot/{f}" for f in FILES}
    Path("my bot/crew/letters.py").write_text("ALL = 'LLL'")
    ran = cli(*bench)
    assert ran.status == 2 and "letters.py' has changed" in ran.err


def test_a_traceback_shows_the_bots_own_lines_in_every_command(cli):
    Path("my bot/crew/letters.py").write_text("ALL = 'Ur'")
    where = 'plan.py", line 4, in letter\n    return ALL[view.turn % 3]\n'
    ran = cli(*SOLVE, "--bot", "my bot/mine.py", "--log", "a.jsonl")
    assert ran.status == 1 and where in ran.err and "Turn 2: RE" in ran.err
    assert ran.err.count('  File "') == 2
    assert where in cli("check", "territory", "--bot", "my bot/mine.py").out
    cli("bot", "my bot/mine.py", "--bundle", "-o", "main.py")
    assert where in alone().stderr


@pytest.mark.slow
def test_a_bot_that_looks_ahead_and_one_that_leans_on_a_built_in_one_can_be_bundled(cli):
    before = "from tickfold import *\ncomb, game = load_bot('comb'), load_game('territory')\n"
    body = "assert view.turn > 1 or game.frame(imagine(view, 0)).pieces; return comb.act(view)"
    for bot in ROOT / "examples" / "lookahead.py", bot_of(body, before):
        ran = cli(*SOLVE, "--bot", bot, "--log", "a.jsonl")
        assert cli("bot", bot, "--bundle", "-o", "main.py").status == 0
        assert ran.status == 0 and actions(alone().stdout) == ran.out.splitlines()


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("class Bot:\n  def act(:", "bot.py does not compile: SyntaxError: invalid syntax (bot.py"),
        ("print(input())", "bot.py has no bot: expected one class with a method act"),
        ("from tickfold import Bot\ndef act(view): pass", "bot.py has no bot"),
        ("class A:\n  act = print\nclass B(A): pass", "several classes with `act`: A, B"),
    ],
)
def test_a_file_without_its_one_bot_is_refused_before_any_game(cli, source, problem):
    Path("bot.py").write_text(source)
    ran = cli("bench", "territory", "--seeds", 0, "--bot", "bot.py", "--out", "run")
    assert ran.status == 2 and problem in ran.err and not Path("run").exists()


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("return '# no line'", "Bot.act returned '# no line'"),
        ("while True: pass", "TLE"),
        ("return input()", "EOFError"),
    ],
)
def test_a_bot_that_gives_no_line_fails(cli, body, problem):
    ran = cli(*SOLVE, "--bot", bot_of(body), "--time-limit", 1 if problem == "TLE" else 0)
    assert ran.status == 1 and problem in ran.err


def test_what_cannot_be_bundled_is_named(cli):
    ran = cli("bot", bot_of("import numpy"), "--bundle")
    assert ran.status == 2 and "--allow numpy" in ran.err
    assert cli("bot", "bot.py", "--bundle", "--allow", "numpy").status == 0
    ran = cli("bot", bot_of("tickfold.read_log(view)", "import tickfold\n"), "--bundle")
    assert ran.status == 2 and "it uses tickfold.read_log" in ran.err


@pytest.mark.parametrize("name", ["mine.py", "crew/letters.py"])
def test_its_source_is_never_overwritten(cli, name):
    for command in ["bot", "my bot/mine.py", "--bundle"], [*SOLVE, "--bot", "my bot/mine.py"]:
        assert "is read by this command" in cli(*command, "-o", f"my bot/{name}").err
    assert Path("my bot", name).read_bytes() == FILES[name].encode()


def test_an_imagined_world_is_the_view_with_dice_of_its_own():
    ticks = list(tickfold.play(TERRITORY.generate(2), tickfold.load_bot("comb")))
    view = TERRITORY.play.view(ticks[279].world)
    assert TERRITORY.play.view(tickfold.imagine(view, -1)) == view
    assert TERRITORY.result(tickfold.imagine(view, 0)) == TERRITORY.result(ticks[279].world)
    one, again, other = (
        list(tickfold.play(tickfold.imagine(view, seed), tickfold.load_bot("idle")))
        for seed in (1, 1, 2)
    )
    assert len(one) == 20 and one == again and one[-1].world.pets != other[-1].world.pets
    assert tickfold.imagine(view, 1).dice.seed != 1


def test_what_its_child_processes_print_is_not_played(cli):
    body = "view.turn == 2 and os.system('echo thought'); return '.' * len(view.humans)"
    bot = bot_of(body, before="import os\nos.system('echo compiled')\n")
    ran = cli(*SOLVE, "--bot", bot, "--log", "a.jsonl")
    assert (ran.status, ran.err.split()[:2]) == (0, ["compiled", "thought"])
    cli("bot", bot, "--bundle", "-o", "main.py")
    assert alone().stdout == ran.out
