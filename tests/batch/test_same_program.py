"""A run goes on only with the program that began it."""

import json
import os
from pathlib import Path

import pytest

from tests.judge.programs import posix_only
from tickfold.judge.program_files import ProgramFiles

pytestmark = posix_only


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
    Path(name).chmod(0o755 if text.startswith("#!") else 0o644)


def scoring(score, first=""):
    return f"#!/bin/sh\nread n\n{first}\necho Score = {score} >&2\n"


@pytest.fixture(autouse=True)
def play(cli, tmp_path, monkeypatch, out):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    for seed in range(3):
        write(f"in/{seed}", f"{seed}\n")
    write("bin/builder", scoring(1))
    common = "bench", "custom", "--inputs", "in", "--jobs", 1, "--out", out
    return lambda command, seeds, *more: cli(*common, "-c", command, "--seeds", seeds, *more)


@pytest.fixture
def scores(rows):
    return lambda: [row["score"] for row in rows().values()]


@pytest.mark.parametrize(
    ("command", "script"),
    [
        ("cargo run", ""),
        ("/opt/jdk/bin/java Main", ""),
        ("builder", ""),
        ("sh run", "mvn exec:java"),
        ("python -m somewhere", ""),
        ("env A=1 timeout 5 go run .", ""),
        ("sh -c", "make && ./a.out"),
        ("./run", "#!/bin/sh\ncd sub\nexec builder"),
        ("./run", '#!/bin/sh\necho "$(dotnet run)"'),
        ("./run", "#!/usr/bin/python\nimport os; os.system('cargo run')"),
        ("./run", "#!/usr/bin/python\nimport sys; __import__(sys.argv[1])"),
        ("./run", "#!/usr/bin/python\nimport sys; sys.path += [input()]; import helper"),
    ],
)
def test_what_may_run_unseen_code(command, script):
    write("run", script)
    assert ProgramFiles([*command.split(), *[script] * command.endswith("-c")]).gap


@pytest.mark.parametrize(
    ("command", "files"),
    [
        ("java -jar a.jar", {"a.jar": "\0"}),
        ("java A.java", {"A.java": "new B()", "B.java": "class B {}"}),
        (
            "node a.js",
            {"a.js": "require('./lib/b')", "lib/b.js": "import './c.js'", "lib/c.js": "1"},
        ),
        ("sh s/run", {"s/run": '#!/bin/sh\n"$(dirname "$0")/b" # make', "s/b": scoring("'go'")}),
        ("sh a.sh", {"a.sh": "cd sub && python b.py", "sub/b.py": "open('w')", "sub/w": "1"}),
        ("env PYTHONPATH=x:y python a.py", {"a.py": "import b", "y/b.py": ""}),
        (
            "sh run",
            {"run": "export PYTHONPATH=$PWD/y\npython -m b", "y/b.py": "import c", "c.py": ""},
        ),
        ("./a.exe", {"a.exe": "\0search.dll\0", "search.dll": "1"}),
        (
            "s/a.py",
            {"s/a.py": "sys.path.append('../x'); import b", "x/b.py": "import c", "x/c.py": ""},
        ),
        (
            "a.py",
            {"a.py": "import b", "elsewhere/b.py": "importlib.import_module('c')", "c.py": ""},
        ),
    ],
)
def test_what_is_followed_to_its_end(monkeypatch, command, files):
    monkeypatch.setenv("PYTHONPATH", "elsewhere")
    for name, text in {**files, "unrelated.py": "1"}.items():
        write(name, text)
    found = ProgramFiles(command.split())
    assert (set(found.contents), found.gap) == (set(files), None)


@pytest.mark.parametrize(
    ("code", "file"),
    [
        ("open(f'weights_{n}.txt')", "weights_3.txt"),
        ("open(kind + '.json')", "small.json"),
        ("glob('*.txt')", "any.txt"),
        ("os.listdir(here / 'tables')", "tables/deep/a"),
        ("open('w%d' % n)", "w12"),
        ("open(f'../data/{n}.txt')", "../data/3.txt"),
        ("\0book%02d.dat\0", "book07.dat"),
        ("failedbook.datcalled", "book07.dat"),
        ("failedtables/called", "tables/a"),
    ],
)
def test_a_name_that_is_put_together_is_found(monkeypatch, code, file):
    for name in file, "notes.txt" * ("*" not in code) or "README.md", "out/1.txt":
        write(f"work/{name}", "1")
    write("work/a.exe", code)
    monkeypatch.chdir("work")
    assert list(ProgramFiles(["./a.exe"]).likely_data()) == [file]


@pytest.mark.parametrize(("name", "problem"), [("w1.txt", "changed"), ("w2.txt", "appeared")])
def test_data_is_checked_and_output_is_not(play, name, problem):
    write("a.out", scoring("$(cat w$n.txt)", "echo $$ > debug$n.txt"))
    for file in "w0.txt", "w1.txt", "debug0.txt", "debug1.txt":
        write(file, "5")
    assert play("./a.out", "0-1").status == 0
    write("debug2.txt", "of another run")
    assert play("./a.out", "0-1").status == 0
    write(name, "6")
    assert f"'{name}' has {problem} since" in play("./a.out", "0-2").err


@pytest.mark.parametrize(
    ("tool", "problem"), [("builder", "cannot tell"), ("./vis", "'table' has")]
)
def test_a_scorer_must_be_known_to_be_the_same(play, tool, problem):
    write("a.out", scoring(1))
    write("vis", "#!/bin/sh\ncat table")
    for seed in 0, 1:
        write("table", f"1{seed}")
        ran = play("./a.out", seed, "--scorer", tool + " {out}")
    assert (ran.status, problem in ran.err) == (2, True)


def test_a_file_that_a_scorer_rewrites_is_output_even_if_at_first_it_is_the_same(play, scores):
    write("a.out", scoring(1, "[ $n != 0 ] || exit 1"))
    write("vis", "#!/bin/sh\ncp $1 last.txt; echo 7")
    write("last.txt", "1\n")
    play("./a.out", "0-2", "--scorer", "./vis {in} {out}")
    assert scores() == [0, 7, 7]


def test_an_unseen_program_resumes_only_on_the_users_word(play, scores):
    play("builder", 0)
    ran = play("builder", "0-1")
    assert (ran.status, "--same-program" in ran.err, scores()) == (2, True, [1])
    assert (play("builder", "0-1", "--same-program").status, scores()) == (0, [1, 1])


def test_an_edit_behind_a_build_tool_stops_the_run(play, scores):
    write("src/main.rs", "old")
    write("bin/builder", scoring(1, "[ $n = 0 ] || echo new > src/main.rs"))
    assert "'src/main.rs' changed while" in play("builder", "0-2").err
    assert scores() == [1]


def test_an_exported_variable_that_the_program_names_is_checked(play, monkeypatch, out):
    write("a.out", scoring("$HEAT"))
    monkeypatch.setenv("HEAT", "31337")
    play("./a.out", 0)
    monkeypatch.setenv("UNRELATED", "1")
    assert play("./a.out", "0-1").status == 0
    monkeypatch.setenv("HEAT", "2")
    assert "variable HEAT" in play("./a.out", "0-2").err
    assert "31337" not in (out / "run.json").read_text()


def test_a_run_goes_on_with_its_own_copy_of_a_rebuilt_binary(play, scores):
    write("a.out", scoring(100))
    play("./a.out", 0)
    os.rename("a.out", "old.out")
    write("a.out", scoring(200))
    assert play("./a.out", 0).status == 2  # The old scores would pass for the new program's.
    assert "its own copy of the old one" in play("./a.out", "0-1").err
    assert (play("./old.out", "0-2").status, scores()) == (0, [100] * 3)


def test_a_binary_may_be_rebuilt_during_its_run(play, scores):
    write("next", scoring(200))
    write("a.out", scoring(100, "[ $n != 1 ] || cp n?xt a.out"))
    assert (play("./a.out", "0-2").status, scores()) == (0, [100] * 3)


def test_a_run_of_format_2_resumes(play, scores, out):
    write("a.out", scoring(100))
    play("./a.out", 0)
    run = json.loads((out / "run.json").read_text())
    old = {name: run[name] for name in run.keys() - {"binary", "exported"}}
    (out / "run.json").write_text(
        json.dumps(old | {"format": 2, "files": {"a.out": run["program"]}})
    )
    assert (play("./a.out", "0-1").status, scores()) == (0, [100, 100])
    assert json.loads((out / "run.json").read_text()) == run


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("import sys; sys.path.append('lib'); import helper", "through sys.path"),
        ("open('weights.txt')", "names the file 'weights.txt'"),
        ("def load(name): __import__(name)", "a computed name"),
    ],
)
def test_a_bundle_that_would_lack_a_part_is_refused(cli, line, problem):
    write("lib/helper.py", "")
    write("weights.txt", "1")
    write("bot.py", f"{line}\nclass Bot:\n    def act(self, view): pass\n")
    ran = cli("bot", "bot.py", "--bundle", "--allow", "helper")
    assert (ran.status, problem in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("line", "allowed"),
    [("import helper", "helper"), ("open('w.txt', 'a'); 'in/0'", ""), ("'w.txt'", "w.txt")],
)
def test_a_bundle_that_lacks_nothing_is_made(cli, monkeypatch, line, allowed):
    write("lib/helper.py", "")
    write("w.txt", "1")
    monkeypatch.syspath_prepend("lib")
    monkeypatch.setenv("PYTHONPATH", "lib")
    write("bot.py", f"{line}\nclass Bot:\n    def act(self, view): pass\n")
    assert cli("bot", "bot.py", "--bundle", "--allow", allowed).status == 0
