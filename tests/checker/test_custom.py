"""`check custom`, on a small problem of our own: the largest rise from one number to a later."""

import json
import shutil
from pathlib import Path

import pytest

from tickfold.checker.languages.helpers import HelperFile
from tickfold.checker.search.jury import FixedInput
from tickfold.checker.search.problem_folders import read_problem
from tickfold.checker.search.smaller_texts import SHRINKERS

RIGHT = """\
n = int(input())
a = list(map(int, input().split()))
best, low = 0, a[0]
for i in range(1, n):
    best = max(best, a[i] - low)
    low = min(low, a[i])
print(best)
"""
WRONG = RIGHT.replace("range(1, n)", "range(1, n - 1)")
GENERATOR = """\
import sys
seed = int(sys.argv[1])
n = 5 + seed % 4
print(n)
print(*((seed * seed * i * i + seed * 7 + i * 31) % 997 + 1 for i in range(n)))
"""
VALIDATOR = """\
n = int(input())
a = list(map(int, input().split()))
assert 2 <= n == len(a) and min(a) >= 1
"""
NEAR_ENOUGH = """\
import sys
text, output, answer = (open(path).read() for path in sys.argv[1:])
assert text.count("\\n") == 2
if abs(float(output) - float(answer)) > 0.5:
    sys.exit("too far")
"""
C_GENERATOR = r"""
#include <stdio.h>
#include <stdlib.h>
#include "testlib.h"
int main(int count, char **words) { printf("2\n%d %d\n", LOW, LOW + atoi(words[1])); }
"""
IN_A_THREAD = "import threading\nprint(1)\nthreading.Thread(target=lambda: 1 / 0).start()"
slow = pytest.mark.slow


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TICKFOLD_CACHE", str(tmp_path / "cache"))


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


@pytest.fixture
def custom(cli):
    def run(main, *options, seeds=2, **programs):
        programs = {"reference": RIGHT, "generator": GENERATOR} | programs
        write({"main.py": main} | {f"{role}.py": text for role, text in programs.items()})
        flags = [word for role in programs for word in (f"--{role}", f"{role}.py")]
        return cli("check", "custom", "main.py", "--seeds", seeds, *flags, *options)

    return run


def test_a_generator_that_ignores_its_seed_counts_once(custom):
    ran = custom(RIGHT, generator="print('2\\n1 5')", seeds=3)
    assert ran.out.startswith("AC: right on 1 input.")
    assert "3 seeds gave only 1 input" in ran.err


@slow
def test_a_wrong_program_is_mended_and_saved(custom, monkeypatch):
    monkeypatch.setattr("tickfold.checker.explain.fix.proof.NEW_INPUTS", 10)
    ran = custom(WRONG, "--json", "--save", "t", seeds=25)
    found = json.loads(ran.out)
    assert (ran.status, found["verdict"], found["suspects"]) == (1, "WA", [4])
    assert found["fix"]["source"] == RIGHT
    assert int(found["input"].split()[0]) >= 5  # With no validator, it is as it was generated.
    assert [path.read_text() for path in Path("t").glob("*.in")] == [found["input"]]
    assert len([*Path("t").glob("logs/*.patch")]) == 1


@slow
def test_a_validator_lets_it_shrink_and_few_inputs_prove_no_fix(custom, monkeypatch):
    monkeypatch.setattr("tickfold.checker.search.references._MOST_REPEATS", 10)
    ran = custom(WRONG, "--json", generator="print('5\\n9 8 7 3 40')", validator=VALIDATOR)
    found = json.loads(ran.out)
    assert (found["input"], found["expected"], found["fix"]) == ("2\n1 2\n", "1", None)


@slow
@pytest.mark.usefixtures("brief_search")
def test_a_checker_decides(custom):
    assert custom(RIGHT.replace("(best)", "(best + 0.25)"), checker=NEAR_ENOUGH).status == 0
    ran = custom(RIGHT.replace("(best)", "(best + 1)"), checker=NEAR_ENOUGH)
    assert ran.status == 1 and "the checker says: too far" in ran.out
    ran = custom("print('no number')", checker=NEAR_ENOUGH)
    assert ran.status == 2 and "the checker checker.py ended with exit status 1" in ran.err
    assert "judging the output 'no number'" in ran.err


@pytest.mark.parametrize(
    ("role", "text", "words"),
    [
        ("reference", "1 / 0", "the reference reference.py ended with exit status 1"),
        ("reference", IN_A_THREAD, "the reference reference.py crashed in a thread"),
        ("reference", "def", "the reference cannot be used: 'reference.py' does not compile"),
        ("generator", "1 / 0", "the generator failed: `generator.py 1` ended"),
        ("generator", "", "`generator.py 1` printed nothing"),
        ("validator", "exit(3)", "the validator refuses the generator's input"),
        ("checker", "exit(3)", "the checker checker.py ended with exit status 3"),
        pytest.param("checker", "exit(1)", "refuses the reference's own answer", marks=slow),
        pytest.param("reference", "", "the reference prints nothing", marks=slow),
    ],
)
def test_a_fault_of_the_jury_is_no_verdict(custom, role, text, words):
    ran = custom(RIGHT, seeds=1, **{role: text})
    assert (ran.status, ran.out) == (2, "") and words in ran.err


@slow
def test_a_reference_that_hangs(custom, monkeypatch):
    monkeypatch.setattr("tickfold.cli.check_tasks.USUAL_SECONDS", 0.5)
    ran = custom(RIGHT, seeds=1, reference="while True: pass")
    assert ran.status == 2 and "the reference reference.py took more than 0.5 s" in ran.err


@slow
def test_slips_and_crashes(custom):
    ran = custom("print('n?')\n" + RIGHT, seeds=6)
    assert "extra text before the answer" in ran.out and "right on 6 inputs" in ran.out
    assert "It crashes at line 5" in custom(RIGHT.replace("1, n", "1, n + 1")).out


@slow
@pytest.mark.parametrize(("test", "stuck"), [("n == 6", True), ("n >= 6", False)])
@pytest.mark.usefixtures("brief_search")
def test_a_loop_is_blamed_only_if_larger_inputs_finish(custom, test, stuck):
    ran = custom(f"{RIGHT}while {test}:\n    best += 0\n", "--time-limit", 0.5, "--no-fix", seeds=4)
    assert ran.out.startswith("TLE") and ("round the loop at line 8" in ran.out) == stuck


@slow
def test_a_list_that_is_too_long_is_no_slip(custom):
    listing = "for i in range(int(input())): print(i)"
    ran = custom(listing.replace("()))", "()) + 1)"), reference=listing, seeds=6)
    assert ran.status == 1 and "extra text" not in ran.out


@slow
@pytest.mark.usefixtures("brief_search")
def test_an_exam_and_one_input(custom):
    body = RIGHT.replace("print(best)", "print(f'#{t + 1}', best)").replace("\n", "\n ")
    exam = f"for t in range(int(input())):\n {body}"
    assert custom(exam, "--exam").status == 0
    assert custom(exam.replace("t + 1", "1"), "--exam").status == 1
    Path("one.in").write_bytes(b"\xef\xbb\xbf3\r\n1 2 9")
    assert json.loads(custom(WRONG, "--input", "one.in", "--json").out)["input"] == "3\n1 2 9\n"


@pytest.mark.parametrize(
    ("text", "smaller"),
    [
        ("3 2\n7 8 9\n4 5\n", "2 2\n8 9\n4 5\n"),
        ("2\n1 2\n3 4\n", "1\n1\n"),
        ("2 3\n#..\n.#.\n", "2 2\n#.\n.#\n"),
        ("3\n1 2\n2 3\n", "2\n1 2\n"),
        ("2\na\nb c\nd\ne f\n", "1\nd\ne f\n"),
        ("abcd\n", "ab\n"),
        ("-7 1\n", "0 1\n"),
    ],
)
def test_guesses_at_smaller_inputs(text, smaller):
    assert smaller in {one for each in SHRINKERS for family in each(text) for one in family}


def test_the_layout_of_a_problem():
    names = """correct_a.py correct_b.cpp correct_0.rs corrected.cpp rejected_a.py generator.py
        singlegen_1.py singlegen_1.py.out sample_1.in sample_1.out testcase_1.in.txt
        testcase_1.out.txt testcase_2.txt validator.cpp description.md"""
    write({f"koi/3/{name}": "" for name in names.split()})
    write({"koi/3/metadata.yaml": "timeLimitMs: 500 # Half.\ncodes:\n  correct_b.cpp: cpp14\n"})
    files = read_problem(at := Path("koi/3"))
    assert files.reference == HelperFile(at / "correct_b.cpp", "gnu++14")
    assert files.generators == [HelperFile(at / "generator.py")]
    assert files.fixed == [
        FixedInput(at / "sample_1.in", at / "sample_1.out"),
        FixedInput(at / "testcase_1.in.txt", at / "testcase_1.out.txt"),
        FixedInput(at / "testcase_2.txt"),
        FixedInput(HelperFile(at / "singlegen_1.py"), at / "singlegen_1.py.out"),
    ]
    assert (files.seconds, files.memory_mb, files.extra_limits) == (0.5, 256, False)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"correct.rs": "", "1.in": ""}, "has no correct_* file in Python"),
        ({"correct.py": ""}, "has no generator and no fixed input"),
        ({"correct.py": "", "1.in": "", "metadata.yaml": "isSpecialJudge: true"}, "no checker"),
        ({"metadata.yaml": "timeLimitMs: soon"}, "$.timeLimitMs"),
        ({"metadata.yaml": "title: ["}, "cannot read p"),
        ({"correct.py": "print(1)", "1.in": "", "1.out": "2"}, "the reference disagrees"),
    ],
)
def test_a_problem_that_cannot_judge(cli, files, words):
    write({"main.py": ""} | {f"p/{name}": text for name, text in files.items()})
    ran = cli("check", "custom", "main.py", "--problem", "p")
    assert ran.status == 2 and words in ran.err


def test_a_problem_with_no_input_takes_a_space_for_a_line_break(cli):
    write({"p/correct.py": "print(1, 2)", "p/metadata.yaml": "outputOnly: true"})
    write({"main.py": "print(1)\nprint(2)"})
    assert cli("check", "custom", "main.py", "--problem", "p").status == 0


@slow
@pytest.mark.skipif(not shutil.which("gcc"), reason="needs a C compiler")
def test_a_clone_serves_by_number_and_is_compiled_once(cli):
    problem, header = "clone/testcase/boj/4242", "clone/third_party/testlib/testlib.h"
    write({f"{problem}/correct.py": RIGHT, f"{problem}/generator_a.c": C_GENERATOR})
    write({header: "#define LOW 3\n", "mine/4242.py": RIGHT, "mine/boj4242_b.py": WRONG})
    options = "--problem", "clone", "--seeds", 3, "--json"
    results = json.loads(cli("check", ".", *options).out)["results"]
    assert [(one["game"], one["verdict"]) for one in results] == [("4242", "AC"), ("4242", "WA")]
    (entry,) = Path("cache/programs").iterdir()
    inode, again = entry.stat().st_ino, ("check", "custom", "mine/boj4242_b.py", *options)
    assert json.loads(cli(*again).out)["input"] == "2\n3 4\n" and entry.stat().st_ino == inode
    entry.write_bytes(entry.read_bytes()[:100])
    assert json.loads(cli(*again).out)["input"] == "2\n3 4\n"
    write({header: "#define LOW 5\n"})
    assert json.loads(cli(*again).out)["input"] == "2\n5 6\n"


@slow
@pytest.mark.skipif(not shutil.which("gcc"), reason="needs a C compiler")
def test_a_header_that_is_named_by_a_path_is_never_stale(cli):
    generator = C_GENERATOR.replace("testlib.h", "../lib/low.h")
    write({"jury/gen.c": generator, "right.py": RIGHT, "main.py": WRONG})
    options = "--reference", "right.py", "--generator", "jury/gen.c", "--seeds", 1, "--json"
    for low in 3, 5:
        write({"lib/low.h": f"#define LOW {low}\n"})
        found = json.loads(cli("check", "custom", "main.py", *options, "--no-fix").out)
        assert found["input"] == f"2\n{low} {low + 1}\n"
