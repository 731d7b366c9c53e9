"""A game from outside gets the commands, with no change to Tickfold."""

import ast
import sys
import tomllib
from dataclasses import replace

import pytest

import tickfold
from tests.support import ROOT
from tickfold.checker.languages import workspace
from tickfold.judge.process import Outcome
from tickfold.judge.system import join_words

EXAMPLE = ROOT / "examples" / "growing-snake"
ROUND_A_SQUARE = "3\n.o.\noo.\n...\nRDLURDD\n"  # On move 5 the head takes the tail's cell.


def declared():
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    return project["entry-points"]["tickfold.games"]


def test_it_uses_only_the_public_api():
    for node in ast.walk(ast.parse((EXAMPLE / "growing_snake.py").read_text())):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("tickfold"):
            assert node.module == "tickfold"
            assert {alias.name for alias in node.names} <= set(tickfold.__all__)


@pytest.mark.slow
def test_it_gets_the_commands(cli, install, tmp_path):
    install(declared())
    assert cli("solve", "growing-snake", "--log", "a", stdin=ROUND_A_SQUARE) == (0, "4 7\n", "")
    assert cli("replay", "a", "--verify").out == "4 7\n"
    assert "It eats an apple" in cli("replay", "a", "--follow", "snake").out
    crash = ROUND_A_SQUARE.replace("URDD", "RRDD")
    assert cli("solve", "growing-snake", "--log", "b", stdin=crash).out == "4 4\n"
    assert "The logs part at tick 0" in cli("diff", "a", "b").out
    assert cli("gen", "growing-snake", "--seed", 1, "--side", 4).out.startswith("4\n")
    assert cli("view", "a", "-o", "a.html").status == 0
    assert (tmp_path / "a.html").stat().st_size > 0
    wrong = join_words([sys.executable, "-c", "print(1, 1)"])
    assert cli("check", "growing-snake", "-c", wrong, "--save", "failed").status == 1
    (case,) = (tmp_path / "failed").glob("*.in")
    assert (
        cli("solve", "growing-snake", case).out == case.with_suffix(".out").read_text() != "1 1\n"
    )


@pytest.mark.filterwarnings("default")
def test_a_broken_one_gives_a_warning_and_spares_the_others(cli, install):
    install(declared() | {"gone": "no_such_module:GAME", "odd": "math:pi", "shark": "math:pi"})
    ran = cli("solve", "growing-snake", stdin=ROUND_A_SQUARE)
    assert (ran.status, ran.out) == (0, "4 7\n")
    assert ran.err.count("tickfold: warning: skipped the game") == 3
    assert cli("solve", "shark", "--seed", 100) == (0, "12\n", "")
    assert cli("solve", "gone", stdin="").status == 2


@pytest.mark.filterwarnings("default")
def test_a_size_that_clashes_with_a_flag_spares_gen(cli, install, tmp_path):
    (tmp_path / "clash.py").write_text(
        "import dataclasses, growing_snake, tickfold\n"
        "sizes = (tickfold.Option('dir', 0, 3, ''),)\n"
        "GAME = dataclasses.replace(growing_snake.GAME, name='clash', sizes=sizes)\n"
    )
    install({"clash": "clash:GAME"})
    ran = cli("gen", "shark", "--seed", 100)
    assert ran.out == (ROOT / "examples/shark.in").read_text()
    ran = cli("gen", "clash", "--seed", 100)
    assert ran.status == 0 and "size 'dir'" in ran.err


def test_it_supplies_its_own_looks_and_mistakes(cli, install, tmp_path, monkeypatch):
    install(declared())
    cli("solve", "growing-snake", "--log", "a", stdin="2\n.#\no.\nD\n")
    assert cli("view", "a", "--tick", 0, "-o", "a.svg").status == 0
    picture = (tmp_path / "a.svg").read_text()
    assert 'fill="#a5553a"' in picture and 'fill="#e0313f"' in picture  # Its brick; our apple.
    game = tickfold.load_game("growing-snake")
    ghost = replace(game, tick=replace(game.tick, in_the_way=lambda world: ()))

    def run_program(command, data, limits, **_):
        *_, last = tickfold.run(ghost, game.parse(data.decode()))
        return Outcome(None, 0, game.result(last.world).encode(), b"", 0)

    monkeypatch.setattr(workspace, "run_program", run_program)
    assert "Likely mistake (no-bite)" in cli("check", "growing-snake", "-c", sys.executable).out
