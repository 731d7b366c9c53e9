"""Source files: building and running them as a judge does, and the learner's line in a crash."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace

import pytest

from tests.checker import snake_learner
from tests.checker.learners import pool_of, python, record, run_check, said, short_pool_of
from tests.judge.programs import eventually, posix_only
from tickfold.checker.explain.findings import Passed
from tickfold.checker.languages import language_of_command, language_of_file, prepared
from tickfold.checker.languages.crash import Cause, read_stack_trace
from tickfold.judge.process import Limits, Outcome


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"there is no {tool}")


linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's tools")
PAST_TURNS = r"""#include <cstdio>
#include <vector>
struct Turn { int time; char side; };
int main() {
    int h, w, y, x, n, d = 0, next = 0, dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
    scanf("%d %d %d %d %d", &h, &w, &y, &x, &n);
    std::vector<Turn> turns(n);
    std::vector<char> grid(h * w);
    for (char &cell : grid) scanf(" %c", &cell);
    for (Turn &turn : turns) scanf("%d %c", &turn.time, &turn.side);
    grid[y * w + x] = '*';
    for (int t = 0; t < 100; t++) {
        if (turns[next].time == t && next < n) d = (d + (turns[next++].side == 'R' ? 1 : 3)) % 4;
        y += dy[d], x += dx[d];
        if (y < 0 || y >= h || x < 0 || x >= w || grid[y * w + x] != '.') break;
        grid[y * w + x] = '*';
    }
    for (int i = 0; i < h; i++) printf("%.*s\n", w, &grid[i * w]);
}
"""
ROOM_TO_SPARE = "turns(n + 1); turns.pop_back();"
JAVA = """\
package 백준;
// public class Draft {
class Helper { public static class Inner {} }
public class Walker {
    public static void main(String[] args) {  // 뱀
        System.out.println(new java.util.ArrayList<Integer>().get(0));
    }
}
"""


@contextmanager
def built(path, text=None, encoding="utf-8"):
    if text is not None:
        path.write_text(text, encoding, newline="")
    with prepared(path, language_of_file(path), 64) as program:
        yield program


def crash_of(program):
    return program.language.read_crash(program.run("", Limits()), program.source)


def checked(path):
    with built(path) as program:
        return run_check(short_pool_of("snake"), program)


@linux_only
@needs("g++")
@pytest.mark.slow
def test_a_read_past_a_vector_fails_a_program_whose_answers_are_right(tmp_path):
    (path := tmp_path / "my snake.cc").write_text(PAST_TURNS)
    found = record("snake", checked(path))
    assert found["verdict"] == "RE"
    assert found["hints"][0].startswith("It goes out of bounds at line 13 of my snake.cc: ")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("time", [33, 49, 65, 81])
def test_some_snake_with_few_turns_runs_on_through_each_usual_size_of_a_heap_block(time):
    """A program that reads past its turns finds such a size there, and takes it for a time."""
    assert any(
        len(case.start.turns) in (3, 5) and max(case.start.turns) < time < case.final.time - 1
        for case in pool_of("snake").suite
    )


@linux_only
@needs("gcc")
def test_a_c_programs_crash_has_its_line(tmp_path):
    with built(tmp_path / "a.c", "int zero;\nint main() {\n  return 7 / zero;\n}\n") as program:
        crash = program.inspect("", Limits()).crash
    assert (crash.line, crash.code, crash.cause) == (3, "return 7 / zero;", Cause.ERROR)


STRAY_READ_AND_THEN = """#include <stdlib.h>
int table[4], seen[8];
int main(int one, char **words) {
    int *heap = calloc(2, sizeof *heap), sum = *(volatile int *)(table + 3 + one);
    LATER;
    return sum + heap[one] + seen[one] == 12345;
}
"""


@linux_only
@needs("gcc")
@pytest.mark.parametrize(
    ("later", "cause", "line"),
    [
        ("", Cause.READ_OUTSIDE, 4),
        ("((volatile int *)heap)[1 + one] = 1", Cause.WRITE_OUTSIDE, 5),
        ("seen[99 + one] = 1", Cause.WRITE_OUTSIDE, 5),
        ("seen[7 + one]++", Cause.WRITE_OUTSIDE, 5),
        ("sum += *(volatile int *)(table + 4);" * 30 + "seen[7 + one] = 1", Cause.WRITE_OUTSIDE, 5),
    ],
    ids=["nothing", "heap", "far", "increment", "many reads"],
)
def test_a_stray_read_hides_no_write(tmp_path, later, cause, line):
    with built(tmp_path / "a.c", STRAY_READ_AND_THEN.replace("LATER", later)) as program:
        crash = program.inspect("", Limits()).crash
    assert (crash.cause, crash.line) == (cause, line)


@linux_only
@needs("g++")
def test_a_missing_return_is_not_taken_for_what_follows_from_it(tmp_path):
    text = "int a[9];\nint fill() { for (int i = 0; i < 9; i++) a[i] = 1; }\nint main() { fill(); }"
    with built(tmp_path / "a.cpp", text) as program:
        crash = program.inspect("", Limits()).crash
    assert (crash.cause, crash.line) == (Cause.ERROR, 2)


@pytest.mark.slow
@needs("javac")
def test_endless_recursion_in_java_has_its_line_although_it_fills_the_memory(tmp_path):
    text = "class A { static void f() {\nf(); }\npublic static void main(String[] a) { f(); } }"
    with built(tmp_path / "a.java", text) as program:
        crash = program.language.read_crash(program.run("", Limits(memory_mb=272)), program.source)
    assert (crash.message, crash.line) == ("StackOverflowError", 2)


@needs("gcc")
def test_old_c_builds_with_the_judges_macros_and_a_large_stack(tmp_path):
    text = """#if !defined(BOJ) || !defined(ONLINE_JUDGE)
    #error
    #endif
    main() { volatile char big[40 << 20]; memset(big, 7, sizeof big); printf("%d", big[0]); }"""
    with built(tmp_path / "a.c", text) as program:
        assert program.run("", Limits()).stdout == b"7"


@linux_only
@needs("gcc")
def test_a_low_hard_limit_does_not_keep_the_stack_small(tmp_path):
    text = "int main() { volatile char big[40 << 20]; big[0] = 7; return big[0]; }"
    (tmp_path / "a.c").write_text(text)
    check = f"ulimit -s 8192; exec {sys.executable} -m tickfold check snake a.c"
    ran = subprocess.run(["sh", "-c", check], cwd=tmp_path, capture_output=True)
    assert ran.stdout.startswith(b"RE: your program ended with exit status 7.")


@posix_only
@needs("g++")
def test_a_compiler_without_the_usual_header_or_sanitizers_is_made_up_for(tmp_path, monkeypatch):
    (tmp_path / "vector").write_text("#define SUPPLIED 7\n")  # Its whole standard library.
    (compiler := tmp_path / "g++").write_text(
        f'#!/bin/sh\ncase "$*" in *sanitize*) exit 1; esac\n'
        f'exec {shutil.which("g++")} -nostdinc++ -isystem "{tmp_path}" "$@"\n'
    )
    compiler.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    text = "#include <bits/stdc++.h>\nint main() { return SUPPLIED; }"
    with built(tmp_path / "a.cpp", text) as program:
        assert program.run("", Limits()).status == 7
        right = replace(program, run=python(snake_learner.RIGHT).run)
        found = run_check(short_pool_of("snake"), right)
    assert record("snake", found)["hints"][0].startswith("Bounds were not checked")
    assert "Bounds were not checked" in said("snake", found)


@posix_only
def test_ctrl_c_in_a_compiler_leaves_no_temporary_file(tmp_path):
    (scratch := tmp_path / "tmp").mkdir()
    (compiler := tmp_path / "g++").write_text('#!/bin/sh\n: > "$TMPDIR/cc.s"; exec /bin/sleep 99\n')
    compiler.chmod(0o755)
    (tmp_path / "a.cpp").touch()
    command = [sys.executable, "-m", "tickfold", "check", "snake", tmp_path / "a.cpp"]
    variables = os.environ | {"PATH": str(tmp_path), "TMPDIR": str(scratch)}
    with subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL) as running:
        assert eventually(lambda: list(scratch.rglob("cc.s")))
        running.terminate()
    assert (running.returncode, list(scratch.iterdir())) == (130, [])


@needs("javac")
def test_a_java_file_may_have_any_name_package_and_encoding(tmp_path):
    with built(tmp_path / "3190.java", JAVA, "cp949") as program:
        crash = crash_of(program)
    assert (crash.line, crash.file) == (6, "3190.java")
    assert crash.message.startswith("IndexOutOfBoundsException")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_a_python_copy_sees_no_neighbour_and_overwrites_nothing(tmp_path, monkeypatch, encoding):
    monkeypatch.chdir(tmp_path)
    for name in "input.txt", "heapq.py", "output.txt":
        (tmp_path / name).write_text("mine")
    text = (
        "# coding: cp949\nimport heapq, os\nprint(os.listdir(), ord('뱀'))\nopen('output.txt', 'w')"
    )
    with built(tmp_path / "os.py", text, encoding) as program:
        assert [program.run("", Limits()).stdout.split() for _ in "ab"] == [[b"[]", b"48192"]] * 2
    assert (tmp_path / "output.txt").read_text() == "mine"


def test_colours_are_taken_out_of_stderr(tmp_path):
    with built(tmp_path / "a.py", r"import sys; sys.stderr.write('\x1b[1;31m7\x1b[0m')") as program:
        assert program.run("", Limits()).stderr == b"7"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("import random\ndef f():\n  random.choice([])\nf()\n", 3, Cause.ERROR),
        ("import sys\nprint('x' * 2**21, file=sys.stderr)\n[][0]", 3, Cause.ERROR),
        ("import threading\nthreading.Thread(target=lambda: [][0]).start()", 2, Cause.ERROR),
        ("n = 1\nbreakpoint()\n\nprint(n)", 2, Cause.BREAKPOINT),
        ("def f():\n  breakpoint()\nf()", 2, Cause.BREAKPOINT),
        ("input()", 1, Cause.END_OF_INPUT),
        ("# setrecursionlimit(9)\ndef f(): f()\nf()", 2, Cause.DEFAULT_RECURSION_LIMIT),
        ("import sys; sys.setrecursionlimit(9999)\ndef f(): f()\nf()", 2, Cause.RECURSION_LIMIT),
    ],
)
def test_a_python_crash_has_its_line_and_cause(tmp_path, monkeypatch, text, line, cause):
    monkeypatch.setenv("FORCE_COLOR", "1")
    (path := tmp_path / "a.py").write_text(text)
    command = [sys.executable, str(path)]
    with prepared(command, language_of_command(command), 64) as program:
        crash = crash_of(program)
    assert (crash.line, crash.cause) == (line, cause)


@pytest.mark.parametrize(
    ("game", "name", "seconds", "megabytes"),
    [
        ("3190", "a.cpp", 1, 128),
        ("3190", "a.java", 3, 272),
        ("19237", "a.py", 5, 1056),
        ("19236", "a.py", 1, 1056),
    ],
)
def test_the_judges_limits_for_a_language(tmp_path, game, name, seconds, megabytes):
    subject, language = pool_of(game).subject, language_of_file(tmp_path / name)
    assert language.seconds(subject.seconds, subject.extra_time) == seconds
    assert language.megabytes(subject.memory_mb) == megabytes


@pytest.mark.slow
@needs("gcc")
def test_the_memory_limit_applies_by_default(cli, tmp_path):
    text = "char a[200 << 20]; main() { memset(a, getchar(), sizeof a); putchar(a[getchar()]); }"
    (tmp_path / "a.c").write_text(text)
    ran = cli("check", "3190", tmp_path / "a.c", "--json", "--no-fix")
    assert json.loads(ran.out)["verdict"] == "MLE"


@pytest.mark.parametrize(
    ("stderr", "place"),
    [
        ("a.rb:7:in `step': undefined method `[]' for nil (NoMethodError)\n", "line 7 of a.rb"),
        (
            "thread 'main' panicked at src/main.rs:12:5:\nindex out of bounds\n",
            "line 12 of main.rs",
        ),
        (
            "TypeError: x\n    at f (/me/a.js:4:9)\n    at node:internal/a.js:1:1\n",
            "line 4 of a.js",
        ),
        ("tick 3, see main.cpp:12\n", None),
    ],
)
def test_other_languages_crashes_are_read_without_the_source(stderr, place):
    crash = read_stack_trace(Outcome("RE", 1, b"", stderr.encode(), 0), None)
    assert (crash and f"line {crash.line} of {crash.file}") == place


@linux_only
@needs("g++")
def test_a_stray_index_that_stays_in_the_programs_memory_is_only_pointed_out(tmp_path):
    (path := tmp_path / "a.cpp").write_text(PAST_TURNS.replace("turns(n);", ROOM_TO_SPARE))
    found = checked(path)
    assert isinstance(found, Passed)
    assert "line 13 of a.cpp: an index is outside" in said("snake", found)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.py", "if x\n", "'a.py' does not compile:\nSyntaxError: expected ':' (a.py, line 1)"),
        ("a.py", None, "there is no such file"),
        ("a.rb", "", "cannot tell the language"),
        pytest.param("a.c", "int main() { x; }", "\na.c:1:14: error", marks=needs("gcc")),
    ],
)
def test_a_file_that_cannot_be_built_gets_one_message(cli, tmp_path, name, text, message):
    if text is not None:
        (tmp_path / name).write_text(text)
    ran = cli("check", "snake", tmp_path / name)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_a_missing_compiler_is_named(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "a.cpp").write_text("")
    ran = cli("check", "snake", tmp_path / "a.cpp")
    assert ran.status == 2 and "found no g++ or clang++" in ran.err


def test_a_recursion_error_is_at_the_recursive_call(tmp_path):
    text = "def near(n):\n    return abs(n)\ndef down(n):\n    near(n)\n    down(n + 1)\ndown(0)\n"
    (path := tmp_path / "a.py").write_text(text)
    with prepared(path, language := language_of_file(path), 64) as program:
        assert language.read_crash(program.run("", Limits(10)), program.source).line == 5


def test_a_compile_error_says_nothing_of_the_checkers_own_flags(cli, tmp_path):
    (path := tmp_path / "a.cpp").write_text("int main() { unsigned char c = 3000; missing(); }")
    status, _, err = cli("check", "shark", path)
    assert status == 2 and "missing" in err and "-Wno" not in err
