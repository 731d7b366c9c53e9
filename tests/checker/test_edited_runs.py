"""Many edits of a program, tried at little cost for each."""

import shutil

import psutil
import pytest

from tests.checker.test_source import built, needs
from tickfold.checker.languages.language import Attempt
from tickfold.checker.languages.syntax import Splice


def edit(text, *changes):
    """Each old text, which may mark its part to replace with «», and then the new one."""
    splices = []
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        before, part, after = (old if "«" in old else f"«{old}»").replace("»", "«").split("«")
        assert text.count(before + part + after) == 1, old
        start = text.encode().index((before + part + after).encode()) + len(before.encode())
        splices.append(Splice(start, start + len(part.encode()), new))
    return tuple(splices)


def check_edits(path, text, unedited, table, pairs=()):
    """The table has an output, and then an edit. No edit may spoil the run after it."""
    edits = [edit(text, *changes) for _, *changes in table]
    wanted = [each for n, row in enumerate(table) for each in (((n,), row[0]), ((), unedited))]
    wanted += pairs
    others = psutil.Process().children(recursive=True)
    with built(path, text) as program:
        outputs = program.with_edits(edits)([Attempt(made, "3\n", 0.1) for made, _ in wanted])
    found = [output and " ".join(output.split()) for output in outputs]
    assert [(made, one) for (made, _), one in zip(wanted, found, strict=True)] == wanted
    assert psutil.Process().children(recursive=True) == others


PYTHON = """\
import sys  # 합
n = int(input())
def total(k):
    return k + total(k - 1) if k else 0
print(total(n))
"""


def test_compiling_an_edit_of_python_takes_none_of_its_time(tmp_path):
    text = "def unused():\n" + "    a = [b + c for b in d]\n" * 3000 + "print(1)\n"
    with built(tmp_path / "a.py", text) as program:
        (output,) = program.with_edits([])([Attempt((), "", 0.02)])
    assert output.strip() == "1"


def test_edits_of_python(tmp_path):
    deep = "«»print(total(n))"
    table = [
        ("0", "k «+» total", "*"),
        ("10", "total(«n»)", "n + 1"),
        (None, "k - 1", "k -"),
        (None, "k - 1", "k"),
        ("6", "input()", "open(0).read()"),
        ("6", "input()", "sys.stdin.buffer.readline()"),
        ("1", deep, "print(1); exit()\n"),
        ("1", deep, "import os; os.write(1, b'1'); os._exit(0)\n"),
        (None, deep, "print(1); sys.exit(1)\n"),
        ("2001000 6", deep, "sys.setrecursionlimit(9999); print(total(2000))\n"),
        (None, deep, "print(total(2000))\n"),
        (None, deep, "while 1: pass\n"),
        (None, deep, "while 1: print('flood' * 999)\n"),
        (None, deep, "while 1:\n try:\n  while 1: n = 1\n except: pass\n"),
        ("6", "print(total(n))", "out = open(1, 'w'); out.write(str(total(n)))"),
        ("3", "print(total(n))", "import threading as t; t.Thread(None, print, '', [n]).start()"),
        ("a b 6", deep, "print('''a\nb''')\n"),
    ]
    check_edits(tmp_path / "a.py", PYTHON, "6", table, [((1, 6), "1")])


BODY = """\
static int total(int k) {  // 합
    if (k == 0) return 0;
    return k + total(k - 1);
}
MAIN {
    int n = READ, sum;
    sum = 0;
    for (int i = 0; i < n; i++) {
        if (i == 1) continue;
        sum += step[i] * SCALE;
    }
    sum *= 2;
    sum += 1;
    int last = total(n);
    switch (n) { case 3: last++; case 4: last++; }
    show(sum); show(last);
}
"""
C = """\
#include <stdio.h>
#include <stdlib.h>
#define SCALE 1
#if 1
const int step[] = {1, 2, 4, 8};
#endif
int read() { int n; scanf("%d", &n); return n; }
void show(int n) { printf("%d ", n); }
""" + BODY.replace("MAIN", "int main()").replace("READ", "read()")
JAVA = """\
package 백준;
public class Sums {
static final long SCALE = 1;
static int[] step = {1, 2, 4, 8};
static void show(int n) { System.out.print(n + " "); }
static void exit(int status) { System.exit(status); }
""" + (BODY + "}").replace("MAIN", "public static void main(String[] a)").replace(
    "READ", "new java.util.Scanner(System.in).nextInt()"
)
IN_ANY_LANGUAGE = [
    ("27 8", "i «<» n", "<="),
    ("9 8", "int i = «0»", "1"),
    ("3 8", "continue", "break"),
    ("15 8", "if (i == 1) continue;", ""),
    ("12 8", "sum *= 2;", "sum += 1;", "sum += 1;", "sum *= 2;"),
    ("12 8", "sum *= 2;\n    sum += 1;", "sum += 1;\n    sum *= 2;"),
    ("3 8", "n; «i++»)", "i += 3"),
    ("13 8", "{«1», 2", "2"),
    ("7 8", "{1, 2, 4, 8}", "{1, 4, 2, 8}"),
    ("11 5", "total(n«»)", " - 1"),
    ("11 7", "case 3: last++;«»", " break;"),
    ("6 8", "«»sum *= 2;", "if (n > 3) "),
    ("6 8", "«»sum *= 2;", "if (n > 3) { ", "sum *= 2;«»", " }"),
    ("1 8", "sum *= 2;", "sum = 0; sum *= 2;"),
    ("11 13", "«»int last", "int more = 5; ", "show(«last»)", "last + more"),
    ("11", "show(sum);«»", " exit(0);"),
    (None, "show(sum);«»", " exit(1);"),
    (None, "sum += «1»", "nothing"),
    (None, "sum += «1»", "1 +"),
    (None, "sum += «1»", "step[n * 99999999]"),
    (None, "n; «i++»)", "i *= 1"),
    (None, "total(«k - 1»)", "k"),
    (None, "«»show(sum);", "while (n > 0) show(123456789); "),
    ("11 8", "«int» last", "int "),
    (None, "int i = «0»", "n + 1.first"),
    ("11 8", "«»sum += step", "else "),
    ("3 8", "continue;«»", " else if (i == 2) break;"),
    (None, "«»sum *= 2", "else "),
    *((None, "sum «*= 2»", f"*= i + {n}") for n in range(9)),
    *((None, "total(«n»)", f"i + {n}") for n in range(9)),
    ("17 8", "step[i] * «SCALE»", "i"),
    (None, "int n = «»", "nothing[0] + "),
]
TOGETHER = [((0, 1), "25 8"), ((4, 9, 7), "14 5"), ((0, 17), None), ((11, 23), "6 8")]


@pytest.mark.parametrize(
    ("name", "tool"), [("a.c", "gcc"), pytest.param("a.cpp", "g++", marks=pytest.mark.slow)]
)
def test_edits_of_c_and_cpp(tmp_path, name, tool):
    if not shutil.which(tool):
        pytest.skip(f"there is no {tool}")
    table = [*IN_ANY_LANGUAGE, ("21 8", "SCALE «1»", "2")]
    check_edits(tmp_path / name, C, "11 8", table, [*TOGETHER, ((0, len(table) - 1), "53 8")])


@needs("gcc")
def test_many_edits_are_switched_on_top_of_one_that_cannot_be(tmp_path):
    added = [edit(C, "sum += «1»", str(n)) for n in range(2, 22)]
    with built(tmp_path / "a.c", C) as program:
        runs = program.with_edits([edit(C, "SCALE «1»", "2"), *added, edit(C, "sum += «1»", "x")])
        assert runs([Attempt((0,), "3\n", 0.1), Attempt((0, 21), "3\n", 0.1)]) == ["21 8 ", None]
        for base, one in ((0,), 21), ((), 11):
            outputs = runs([Attempt((*base, n), "3\n", 0.1) for n in range(1, 21)])
            assert outputs == [f"{one + n} 8 " for n in range(1, 21)]


@needs("g++")
@pytest.mark.slow
@pytest.mark.parametrize("head", ["int index;", '#include "cwchar"\n#include "cstring"'])
def test_an_edit_may_clear_an_array_whatever_is_included(tmp_path, head):
    text = f'#include <stdio.h>\n{head}\nint a[1] = {{7}};\nint main() {{ printf("%d", a[0]); }}\n'
    check_edits(tmp_path / "a.cpp", text, "7", [("0", "«»printf", "memset(a, 0, sizeof a); ")])


@needs("javac")
@pytest.mark.slow
def test_edits_of_java(tmp_path):
    table = [
        *IN_ANY_LANGUAGE,
        ("21 8", "SCALE = «1»", "2"),
        (None, "«»show(sum);", "try { while (n > 0) n = 1; } catch (Throwable t) {} "),
        (None, "«»show(sum);", "long[] much = new long[1 << 30]; "),
        (None, "return k + total(k - 1);", ""),
        (
            None,
            "«»show(sum);",
            "try { System.in.close(); System.in.read(); } catch (Exception e) { exit(1); } ",
        ),
    ]
    check_edits(tmp_path / "a.java", JAVA, "11 8", table, TOGETHER)


STATIC = """\
import java.util.*;
public class Main {
    static int count;
    static final long BIG = 1L << 40;
    static final List<Integer> seen = new ArrayList<>();
    static class Other { STATE }
    public static void main(String[] a) {
        assert count == 0;
        seen.add(new Scanner(System.in).nextInt());
        System.out.println(++count + " " + seen.size() + " " + new Other().next() + " " + BIG % 7);
    }
}
"""


@needs("javac")
@pytest.mark.slow
@pytest.mark.parametrize("modifier", ["", "static"])
def test_no_run_of_java_sees_the_static_fields_of_the_last(tmp_path, modifier):
    text = STATIC.replace("STATE", f"{modifier} int n; int next() {{ return ++n; }}")
    check_edits(tmp_path / "a.java", text, "1 1 1 2", [("0 1 1 2", "++count", "count++")] * 2)


@needs("javac")
@pytest.mark.slow
def test_more_edits_than_fit_in_a_java_method(tmp_path):
    edits = [edit(JAVA, "sum += «1»", f"{n} + step[0] - step[0]") for n in range(2000)]
    edits.append(edit(JAVA, "i «<» n", "<="))
    attempts = [Attempt(made, "3\n", 0.1) for made in [(5,), (1999,), (5, 2000)]]
    with built(tmp_path / "a.java", JAVA) as program:
        assert program.with_edits(edits)(attempts) == ["15 8 ", "2009 8 ", "31 8 "]


@needs("javac")
@pytest.mark.slow
def test_a_java_test_that_assigns_can_be_switched(tmp_path):
    text = JAVA.replace(
        "int last = total(n);", "final int last; if ((last = total(n)) < 0) return;"
    )
    text = text.replace("case 3: last++; case 4: last++;", "")
    table = [("", "total(n)) «<» 0", ">"), ("27 6", "i «<» n", "<=")]
    check_edits(tmp_path / "a.java", text, "11 6", table)


@needs("javac")
@pytest.mark.slow
def test_a_lambda_may_read_a_board_that_another_edit_assigns(tmp_path):
    text = """public class Main { public static void main(String[] words) {
        int[][] far = {{7}};
        int n = 1;
        System.out.println(n); } }"""
    reads = "n = ((java.util.function.IntBinaryOperator) (a, b) -> far[a][b]).applyAsInt(0, 0);"
    table = [("7", "«»System", reads), ("1", "«»System", "far = null;")]
    check_edits(tmp_path / "a.java", text, "1", table)


@needs("g++")
@pytest.mark.slow
def test_edits_that_misuse_one_template_do_not_cost_the_others(tmp_path):
    text = '#include <algorithm>\n#include <cstdio>\nint main() { int n = 1; printf("%d", n); }'
    edits = [edit(text, "«»printf", f"std::sort({k}, n); ") for k in range(12)]
    with built(tmp_path / "a.cpp", text) as program:
        runs = program.with_edits([*edits, edit(text, "n = «1»", "2")])
        assert runs([Attempt((n,), "", 0.1) for n in (0, 12)]) == [None, "2"]
