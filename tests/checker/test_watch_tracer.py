"""The tracer records what happens, keeps to its bounds, and leaves the program alone."""

import ast
import sys
from pathlib import Path

import pytest

from tickfold.checker.languages import language_of_command, prepared, tracer
from tickfold.checker.search.trials import output_of
from tickfold.checker.watch.recording import Variable, traced
from tickfold.judge.process import Limits


@pytest.fixture
def record(tmp_path):
    def record(source, *arguments, steps=1000):
        (script := tmp_path / "main.py").write_text(source)
        command = [sys.executable, str(script), *arguments]
        with prepared(command, language_of_command(command), 64) as program:
            outcome, found = program.tracer("5\n", Limits(), steps, ())
        return traced(found, None if outcome.verdict else output_of(outcome), ())

    return record


def history(recording, name: str, scope: str = ""):
    return [(s.line, s.value.data) for s in recording.tracks[Variable(scope, (name,))].states]


def test_a_write_through_another_name_is_put_down_to_its_line(record):
    source = "def mark(row):\n    row[0] = 7\n    return\ngrid = [[0], [0]]\nmark(grid[1])\n"
    recording = record(source)
    assert history(recording, "grid") == [(4, [[0], [0]]), (2, [[0], [7]])]
    assert history(recording, "row", "mark") == [(5, [0]), (2, [7])]


def test_an_inner_function_changes_its_outer_ones_variable(record):
    source = "def f():\n n = 1\n def g():\n  nonlocal n\n  n += 1\n g()\nf()\n"
    assert history(record(source), "n", "f") == [(2, 1), (5, 2)]


def test_the_program_runs_as_it_does_alone_and_its_folder_stays_as_it_was(
    record, tmp_path, monkeypatch
):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    (tmp_path / "tables.py").write_text("WORD = 'own'")
    source = (
        "import sys, tables\nnumbers = iter([1, 2])\n"
        "print(__name__, sys.argv[1:], input(), tables.WORD, *numbers)\nsys.exit()"
    )
    assert record(source, "x").output == "__main__ ['x'] 5 own 1 2"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["main.py", "tables.py"]


@pytest.mark.parametrize("endless", ["while n:\n    n += 1", "def f():\n    f()\nf()"])
def test_an_endless_run_is_cut_short(record, endless):
    recording = record(f"n = 1\n{endless}", steps=5000)
    assert (recording.whole, recording.output) == (False, None)
    assert history(recording, "n")[0] == (1, 1)


SEARCH = "def f(n):\n    for d in range(4 * (n > 0)):\n        f(n - 1)\n"


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("for t in range(9):\n    while True:\n        for d in range(4):\n            n = d", 2),
        ("def f():\n    for d in range(400):\n        n = d\nwhile 1:\n    f()", 4),
        ("def f():\n    while 1:\n        n = 1\nfor t in range(9):\n    f()", 2),
        ("for t in range(9):\n    n = t", None),
        (f"{SEARCH}f(12)", None),
        (f"{SEARCH}while 1:\n    f(3)", 4),
        ("def f(n):\n    for d in range(4):\n        f(n)\nf(1)", None),
        ("def f(n):\n    if n:\n        f(n - 1)\n    while 1:\n        n = 1\nf(99)", 4),
    ],
)
def test_the_endless_loop_is_the_outermost_that_still_goes_round(record, source, line):
    assert record(source, steps=5000).endless_loop == line


def test_endless_recursion_is_told_from_the_loop_that_it_passes_through(record):
    source = "import sys\nsys.setrecursionlimit(10**6)\ndef f():\n for d in 'ab':\n  f()\nf()"
    assert record(source, steps=5000).endless_call == 5


def test_a_row_without_its_column_is_no_place(record):
    recording = record("y = 1\nx = 1\npass\ny = 2\nx = 3\npass")
    places = recording.tracks[Variable("", ("y", "x"))].states
    assert [state.value.data for state in places] == [[1, 1], [2, 3]]


def test_a_crash_keeps_what_came_before(record):
    recording = record("n = 1\nn = 2\nn // 0")
    assert (recording.whole, recording.output) == (True, None)
    assert history(recording, "n") == [(1, 1), (2, 2)]


def test_large_and_circular_values_are_left_out(record):
    source = "large = [0] * 10**6\nring = []\nring.append(ring)\nn = 9**9999\nsmall = [1]\nprint(1)"
    recording = record(source)
    assert (list(map(str, recording.tracks)), recording.output) == (["small"], "1")


@pytest.mark.parametrize("leaving", ["os._exit(0)", "sys.exit(0)", "quit()", "sys.stdout.close()"])
def test_a_program_is_recorded_however_it_exits(record, leaving):
    recording = record(f"import os, sys\nn = 1\nn = 2\nprint(n, flush=True)\n{leaving}")
    assert (history(recording, "n"), recording.output) == ([(2, 1), (3, 2)], "2")


def test_a_comprehension_is_one_line_however_long(record):
    source = "class A:\n n = 9\n b = [i for i in range(n)]\n"
    recording = record(source + "n = len([{j: 0 for j in range(99)} for _ in A.b * 9])", steps=20)
    assert recording.whole and history(recording, "n")[-1] == (4, 81)


@pytest.mark.parametrize(
    ("command", "watchable"),
    [
        ("python3.8 main.py", True),
        ("env A=1 /opt/pypy3 -u main.py 3", True),
        ("./a.out main.py", False),
        ("python -m pdb main.py", False),
        ("python absent.py", False),
        ("python -c pass", False),
    ],
)
def test_only_a_python_script_is_watched(tmp_path, monkeypatch, command, watchable):
    monkeypatch.chdir(tmp_path)
    Path("main.py").touch()
    with prepared(command.split(), language_of_command(command.split()), 64) as program:
        assert bool(program.tracer) == watchable


def test_the_tracer_needs_only_an_old_pythons_standard_library():
    nodes = list(ast.walk(ast.parse(Path(tracer.__file__).read_text(), feature_version=(3, 8))))
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {node.names[0].name for node in nodes if isinstance(node, ast.Import)}
    assert modules <= sys.stdlib_module_names
