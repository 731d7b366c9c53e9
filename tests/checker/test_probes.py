"""Probes in C, C++ and Java record what happens, keep to their bounds, and change nothing."""

import json
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.checker.test_source import needs
from tests.support import ROOT
from tickfold.checker.languages import language_of_file, prepared
from tickfold.checker.languages.probes.tracing import windows
from tickfold.checker.search.trials import output_of
from tickfold.checker.watch.recording import Variable, traced
from tickfold.judge.process import Limits

PROGRAMS = Path(__file__).with_name("probed")
TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac"}
slow = pytest.mark.slow


class Run:
    """A traced run. A line is known by the comment at its end."""

    def __init__(self, program, mode=0, steps=5000, names=()):
        outcome, record = program.tracer(f"{mode}\n", Limits(), steps, names)
        self.recording = traced(record, None if outcome.verdict else output_of(outcome), ())
        lines = enumerate(program.source.text.splitlines(), start=1)
        self.comments = {number: line.partition("// ")[2] for number, line in lines}
        self.path = [self.comments[line] for line in self.recording.lines if self.comments[line]]

    def history(self, name, scope=""):
        states = self.recording.tracks[Variable(scope, (name,))].states
        return [(self.comments[state.line], state.value.data) for state in states]

    def last(self, name, scope="main"):
        return self.history(name, scope)[-1][1]


@contextmanager
def built(path):
    if not shutil.which(TOOLS[path.suffix]):
        pytest.skip(f"needs {TOOLS[path.suffix]}")
    with prepared(path, language_of_file(path), 64) as program:
        yield program


@pytest.fixture(scope="module")
def c():
    with built(PROGRAMS / "forms.c") as program:
        yield program


@pytest.fixture(scope="module")
def cpp():
    with built(PROGRAMS / "forms.cpp") as program:
        yield program


@pytest.fixture(scope="module")
def java():
    with built(PROGRAMS / "Forms.java") as program:
        yield program


@pytest.fixture(params=["c", pytest.param("cpp", marks=slow), pytest.param("java", marks=slow)])
def program(request):
    return request.getfixturevalue(request.param)


def grid(side, fill, row=0, col=0, value=None):
    cells = [[fill] * side for _ in range(side)]
    cells[row][col] = fill if value is None else value
    return cells


def test_the_output_is_unchanged_whichever_thread_comes_first(program):
    with ThreadPoolExecutor(2) as threads:
        outputs = set(threads.map(lambda _: Run(program).recording.output, range(2)))
    assert outputs == {output_of(program.run("0\n", Limits()))}


@pytest.mark.parametrize(("mode", "crashed"), [(2, False), (3, True)])
def test_a_record_survives_an_exit_and_a_crash(program, mode, crashed):
    run = Run(program, mode)
    assert (run.recording.whole, run.recording.crashed) == (True, crashed)
    assert run.history("mode")[-1] == ("reads", mode)


def test_a_hang_shows_the_loop_that_it_does_not_leave(program):
    run = Run(program, 4, names=["mode"])
    assert (run.recording.whole, len(run.recording.lines)) == (False, 5001)
    assert run.comments[run.recording.endless_loop] == "spins"
    assert list(map(str, run.recording.tracks)) == ["mode"]


@pytest.mark.parametrize("language", ["c", pytest.param("java", marks=slow)])
def test_endless_recursion_shows_its_call(request, language):
    run = Run(request.getfixturevalue(language), 5)
    assert run.comments[run.recording.endless_call] == "never returns"


@pytest.mark.parametrize("language", ["c", pytest.param("java", marks=slow)])
def test_a_call_gets_its_variables_back_after_a_recursion(request, language):
    history = Run(request.getfixturevalue(language)).history("n", "depth")
    assert history == [("calls", 1), ("recurses", 0), ("recurses", 1)]


def test_every_statement_and_each_test_of_a_loop_is_a_line(c):
    assert Run(c).path == [
        *("reads", "twice round", "adds", "twice round", "adds", "twice round"),
        *("takes the result", "doubles", "first test", "second test", "marks"),
        *("through a pointer", "tests last", "tests last", "switches", "a case"),
        *("leaves the switch", "jumps", "lands", "moves the head", "calls", "recurses", "recurses"),
    ]


def test_a_change_is_put_down_to_the_line_that_made_it(c):
    run = Run(c)
    assert run.history("합")[:4] == [("", 0), ("adds", 1), ("adds", 2), ("takes the result", 4)]
    assert run.history("board")[1:] == [("through a pointer", grid(3, 0, 1, 1, 7))]
    assert run.history("head.c") == [("", 0), ("moves the head", 9)]
    state = run.recording.tracks[Variable("", ("합",))].states[3]
    assert run.comments[run.recording.lines[state.step]] == "first test"


def test_a_bare_declaration_is_no_write(c):
    assert Run(c, 6).history("bare", "main") == [("", 0), ("sets it", 5), ("sets it", 0)]


def test_the_values_of_c(c):
    run = Run(c)
    assert (run.last("way", ""), run.last("seen", "")) == (1, [False, True])
    assert run.last("letters", "")[0] == ["a", '"', 0]
    assert run.last("wide", "") == grid(3, 0)
    assert run.last("garbage") == grid(3, 0, value=3)
    assert run.last("sized") == [[0, 0], [0, 3]]
    assert run.last("heap") == [[0, 5], None]
    assert run.last("first.next") == {"at": {"r": 3, "c": 4}, "next": None}


@slow
def test_the_writes_of_cpp(cpp):
    run = Run(cpp)
    assert run.history("row", "main") == [
        ("", [0, 0]),
        ("takes the result", [0, 0, 2]),
        ("through the loop", [1, 0, 2]),
        ("through the loop", [1, 1, 2]),
    ]
    assert run.path[2:12] == ["each", "tests", "through the loop"] * 2 + [
        *("each", "tests", "goes on", "each")
    ]
    assert run.history("map")[-1] == ("through a reference", grid(3, 0, 1, 1, 1))
    assert run.history("both")[-1] == ("through a typedef", [4, 0])
    assert run.history("baby.size")[-1] == ("grows", 3)
    assert run.history("place", "main")[-1] == ("through a macro", [5, 2])
    assert run.history("n", "main")[1] == ("in a lambda", 3)


@slow
def test_the_values_of_cpp(cpp):
    run, shark = Run(cpp), {"size": 3, "way": 1}
    expected = {
        "r": 5,
        "three": [1, True, "a"],
        "fixed": [1, 2],
        "snake": [[1, 2]],
        "line": [1],
        "pile": [2],
        "heap": [shark],
        "chain": [0.5],
        "marks": [1, 2],
        "names": {1: "one"},
        "ages": [[1, 5], [1, 5]],
        "flags": [True, False],
        "large": grid(3, -1),
        "visited": grid(3, False),
        "made": [0, 6],
        "own.size": 8,
    }
    assert {name: run.last(name) for name in expected} == expected
    assert run.last("cells", "") == grid(3, [], 0, 1, [shark])


@slow
def test_the_writes_of_java(java):
    run = Run(java)
    assert run.path[2:13] == [
        *("each", "counts", "tests", "goes on"),
        *("each", "counts", "tests", "counts", "adds", "each", "through another name"),
    ]
    assert run.history("row", "main") == [("", [0]), ("takes the result", [0, 2])]
    assert run.history("합") == [("", 0), ("adds", 2), ("in a lambda", 3)]
    assert run.history("board")[1:] == [("through another name", grid(3, 0, 1, 1, 7))]
    assert run.history("own")[-1] == ("by index", [0])


@slow
def test_the_values_of_java(java):
    run = Run(java)
    expected = {
        "late": 0,
        "braced": [4],
        "small": 1,
        "baby.size": 2,
        "heap": [{"size": 2, "way": 1}],
        "names": {1: "하나"},
        "letters": [["a", '"']],
        "flags": [True, False],
    }
    assert {name: run.last(name) for name in expected} == expected
    assert run.last("Shark.made", "") == 1
    assert not any("ring" in str(variable) for variable in run.recording.tracks)


@slow
@needs("javac")
def test_newer_java():
    version = subprocess.run(["javac", "-version"], capture_output=True, text=True)
    if int(re.search(r"javac (\d+)", version.stdout + version.stderr)[1]) < 17:
        pytest.skip("needs Java 17")
    with built(PROGRAMS / "Modern.java") as program:
        run = Run(program)
    assert (run.path, run.last("snake")) == (["yields", "a rule"], [{"r": 1, "c": 2}])
    assert run.history("n", "main") == [("yields", 1), ("a rule", 2)]


def test_a_file_in_cp949_with_crlf_has_the_same_record(c, tmp_path):
    text = (PROGRAMS / "forms.c").read_text("utf-8").replace("enum Way", "/* 방향표 */ enum Way")
    (path := tmp_path / "상어.c").write_bytes(text.replace("\n", "\r\n").encode("cp949"))
    with built(path) as program:
        assert program.tracer("0", Limits(), 999, ())[1] == c.tracer("0", Limits(), 999, ())[1]


def test_there_is_no_record_if_the_probes_do_not_compile(tmp_path):
    (path := tmp_path / "main.c").write_text("int tickfold_at; int main() { return 0; }")
    with built(path) as program:
        assert program.tracer("", Limits(), 9, ()) is None


@pytest.mark.parametrize(
    ("text", "least", "most"),
    [
        ("3 40 50\n1 2 0\n3 4 0\n0 0 0\n", 5, 42),
        ("1\n3 40 50\n1 2 0\n3 4 0\n0 0 0\n", 5, 42),
        ("2 30 1\n1 30 0 1 5\n", 7, 32),
        ("2 1\n......\n......\n", 8, 8),
    ],
)
def test_a_grid_is_never_cropped_into_the_board_that_the_input_spells_out(text, least, most):
    assert windows(text)[0] == (least, most)


@slow
@needs("g++")
@pytest.mark.usefixtures("brief_search")
def test_a_truth_value_is_reported_as_cpp_writes_it(cli, tmp_path):
    source = (ROOT / "benchmarks" / "learners" / "vacuum" / "main.cpp").read_text()
    for right, wrong in (
        ("int arr[50][50];", "int arr[50][50];\nbool done[50][50];"),
        ("arr[x][y] == 0", "!done[x][y]"),
        ("arr[x][y] = 2;", "done[x][y] = x != 4 || !cnt;"),
        ("arr[nx][ny] == 0", "arr[nx][ny] == 0 && !done[nx][ny]"),
    ):
        source = source.replace(right, wrong)
    (path := tmp_path / "main.cpp").write_text(source)
    ran = cli("check", "vacuum", path, "--json", "--no-fix", "--time-limit", "1")
    hints = " ".join(json.loads(ran.out)["hints"])
    assert re.search(r"done\[\d\]\[\d\] should .* (true|false), but stays false", hints), hints
