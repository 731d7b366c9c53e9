"""The edits that are offered for a program, and how they are written."""

import re

import pytest

from benchmarks.learners.programs import marked_programs
from tickfold.checker.languages.edits import candidates, novelties
from tickfold.checker.languages.edits.layout import Layout
from tickfold.checker.languages.outline import Outline
from tickfold.checker.languages.syntax import Syntax

PYTHON = """\
import sys
n, m = map(int, input().split())
board = [[0] * m for _ in range(n)]
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
def walk(x, y, seen):
    count = 0
    for d in range(4):
        nx, ny = x + dx[d], y + dy[d]
        if nx < 0 or ny < 0 or nx >= n or ny >= m:
            continue
        if not seen[nx][ny]:
            seen[nx][ny] = 1  # 방문
            count += walk(nx, ny, seen)
            break
    return count
for turn in range(1, n + 1):
    moved = []
    old = [row[:] for row in board]
    for x in range(n):
        moved.append(walk(x, 0, old))
    board[0][0] = len(moved)
print(old[0][0])
"""
CPP = """\
#define SIZE 50
int board[SIZE][SIZE], n, seen[20][20], next[20][20];
vector<int> found;
int main() {
    while (n--) {
        found.clear();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                if (board[i][j] > 0 && !seen[i][j]) found.push_back(i);
                else if (board[i][j] < 0) board[i][j] += 1;
            }
        for (auto &one : found) one++;
    }
    printf("%d", found.size());
}
"""
JAVA = """\
class Main {
    static ArrayList<Shark> list = new ArrayList<>();
    static void move(int n) {
        for (int i = 0; i < list.size(); i++) {
            Shark one = list.get(i);
            one.r = (one.r + one.speed) % n;
            one.c = Math.min(one.c, n);
            if (one.r == n) list.remove(i--);
        }
    }
}
"""
PROGRAMS = {"python": PYTHON, "cpp": CPP, "java": JAVA}


def edits_of(syntax, novel):
    usual = candidates(outline := Outline(syntax))
    return [
        one.edit for one in usual + (novelties(outline, outline.statements, usual) if novel else [])
    ]


def mended(grammar, text, novel=False):
    syntax = Syntax(grammar, text)
    return [syntax.spliced(edit) for edit in map(Layout(syntax).tidied, edits_of(syntax, novel))]


@pytest.mark.parametrize(
    ("grammar", "right", "wrong"),
    [
        ("python", "nx >= n", "nx > n"),
        ("python", "range(4)", "range(3)"),
        ("python", "range(1, n + 1)", "range(1, n)"),
        ("python", "[0, 1, 0, -1]", "[0, 1, 0, 1]"),
        ("python", "y + dy[d]", "y + dx[d]"),
        ("python", "not seen[nx][ny]", "not seen[ny][nx]"),
        ("python", "walk(nx, ny, seen)", "walk(x, y, seen)"),
        ("python", "nx >= n or ny >= m", "nx > n or ny > m"),
        ("python", "continue", "break"),
        ("python", "            break\n", ""),
        ("python", "            continue\n", "            continue\n            count = 0\n"),
        ("python", "[row[:] for row in board]", "board"),
        ("python", "[row[:] for row in board]", "board.copy()"),
        ("python", "[[0] * m for _ in range(n)]", "[[0] * m] * n"),
        ("python", "    board[0][0] = len", "        board[0][0] = len"),
        ("python", "continue", "return"),
        ("cpp", "SIZE 50", "SIZE 49"),
        ("cpp", "seen[20][20], next[20][20]", "seen[19][19], next[19][19]"),
        ("cpp", "        found.clear();\n", ""),
        ("cpp", "&& !seen", "&& seen"),
        ("cpp", "else if", "if"),
        ("cpp", "+= 1", "= 1"),
        ("cpp", "auto &one", "auto one"),
        ("java", "remove(i--)", "remove(i)"),
        ("java", "Math.min(one.c", "Math.min(one.r"),
        ("java", "Math.min", "Math.max"),
        ("java", "(one.r + one.speed) % n", "one.r + one.speed % n"),
    ],
)
def test_a_usual_bug_has_its_edit_written_as_a_person_would(grammar, right, wrong):
    program = PROGRAMS[grammar]
    assert program.count(right) == 1
    assert program in mended(grammar, program.replace(right, wrong))


TAXI = """\
n = int(input())
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
share = [0.01, 0.07, 0.07, 0.1]
x, y, d = map(int, input().split())
x, y = x - 1, y - 1
found, sign, board = [], 0, [[0]]
for tick in range(1, 1000000):
    for r in range(1, n + 1):
        if board[x][y] < 0: continue
        found.append((r, x + dx[d], y + dy[d]))
    for c in range(n):
        if board[x][y] < 0: continue
        sign -= 1
    found.sort(key=lambda one: (-one[0], one[1]))
    d = (d + 2) % 4
    x = found[0][1] + dx[d]
"""
SNAKE = """\
class Main {
    static class Cell {
        int x, y;
        public boolean equals(Object other) { return this.x == ((Cell) other).x && this.y == ((Cell) other).y; }
    }
    static void play(Queue<Cell> body, int[][] seen, int turn, int turns) {
        while (true) {
            if (turn < turns && seen[0][0] > 1) turn++;
            Cell head = body.poll();
            seen[head.x][head.y] = 1;
            for (int x = 0, y = 0; x < 4; x++) {
                body.add(new Cell(x, y));
                seen[x][y] = 1;
            }
            if (body.contains(new Cell(0, 0))) break;
        }
    }
}
"""  # noqa: E501
SHARKS = """\
int total, mark[9], left[9];
int age(int n) {
    total = n;
    for (int i = n - 1; i >= 0; i--) mark[i] = -1;
    int time = n * 2;
    while (mark[total] != -1) {
        mark[time--] = left[n] + total;
        sharks.erase(sharks.begin() + n--);
    }
    return 0;
}
"""


@pytest.mark.parametrize(
    ("grammar", "program", "right", "wrong"),
    [
        ("python", TAXI, "0.07, 0.07", "0.07, 0.01"),
        ("python", TAXI, "x, y = x - 1, y - 1\n", ""),
        ("python", TAXI, "1000000", "n * n"),
        ("python", TAXI, "range(1, n + 1)", "range(n)"),
        ("python", TAXI, "        if board[x][y] < 0: continue\n        sign", "        sign"),
        ("python", TAXI, "sign -= 1", "sign = -1"),
        ("python", TAXI, "-one[0]", "one[0]"),
        ("python", TAXI, "(-one[0], one[1])", "one[1]"),
        ("python", TAXI, "    d = (d + 2) % 4\n", ""),
        ("java", SNAKE, SNAKE.splitlines(True)[3], ""),
        (
            "java",
            SNAKE,
            "true) {\n            if (turn < turns && ",
            "turn < turns) {\n            if (",
        ),
        ("java", SNAKE, "                seen[x][y] = 1;\n", ""),
        ("cpp", SHARKS, "    total = n", "    int total = n"),
        ("cpp", SHARKS, "i = n - 1; i >= 0; i--", "i = 0; i < n; i++"),
        ("cpp", SHARKS, "+ n--", "+ n"),
        ("cpp", SHARKS, "    return 0;\n", ""),
    ],
    ids=lambda value: value[:20],
)
def test_a_rarer_bug_has_its_edit_too(grammar, program, right, wrong):
    assert program.count(right) == 1
    assert program in mended(grammar, program.replace(right, wrong))


MAZE = """\
from copy import deepcopy
n, m = map(int, input().split())
def slide(board, found, r, c):
    for step in range(n):
        nr, nc = (r + step) % n, (c + step) % m
        if len(found) <= 1: continue
        if board[nr][nc] == 'O':
            r, c = nr, nc
            break
        found.append(step)
        if board[r][c] == 'O' or [r, c] in found:
            return -1
    return slide(deepcopy(board), deepcopy(found), r, c)
while True:
    far = slide(rows, [], 0, 0)
    if far == -1: break
    if m >= far and far > 0:
        m = m * far // 100
    else: break
"""
BELT = """\
int belt[9][9], way[4], n = 5, fuel;
vector<int> robots;
int main() {
    int r = 0, c = 0, d = 3;
    belt[r][c] = 1;
    for (int tick = 0; tick < n; tick++) {
        int nr = ((r + way[d]) % n + n) % n, nc = c;
        if (0 <= nr && nr < n && 0 <= nc && nc < n) robots.push_back(nr);
        if (nr < 0 || belt[nr][nc] == 1) break;
        belt[nr][nc] = 2;
        if (d == 1) fuel++;
        else if (d == 0) fuel--;
        sort(robots.begin(), robots.end());
        if (n > fuel) {
            fuel--;
            robots.clear();
        }
    }
    sort(robots.begin(), robots.end());
    return fuel;
}
"""


@pytest.mark.parametrize(
    ("grammar", "program", "right", "wrong"),
    [
        ("python", MAZE, "'O'", "'0'"),
        ("python", MAZE, "% n, (c", "% 7, (c"),
        ("python", MAZE, "[r, c] in", "(r, c) in"),
        ("python", MAZE, "deepcopy(board), deepcopy(found)", "board, found"),
        ("python", MAZE, "m * far // 100", "m // 100 * far"),
        ("python", MAZE, "            r, c = nr, nc\n", ""),
        ("python", MAZE, "        if len(found) <= 1: continue\n", ""),
        ("python", MAZE, "    if far == -1: break\n", ""),
        ("python", MAZE, " and far > 0", ""),
        (
            "python",
            MAZE,
            "        found.append(step)\n",
            "        if step:\n            found.append(step)\n",
        ),
        ("python", MAZE, "    else: break\n", ""),
        (
            "cpp",
            BELT,
            "        belt[nr][nc] = 2;\n",
            "        if (d) {\n            belt[nr][nc] = 2;\n        }\n",
        ),
        ("cpp", BELT, "d = 3", "d = 0"),
        ("cpp", BELT, "d == 1", "d = 1"),
        ("cpp", BELT, "((r + way[d]) % n + n) % n", "(r + way[d]) % n"),
        (
            "cpp",
            BELT,
            "0 <= nr && nr < n && 0 <= nc && nc < n",
            "0 < nr && nr <= n && 0 < nc && nc <= n",
        ),
        ("cpp", BELT, " || belt[nr][nc] == 1", ""),
        ("cpp", BELT, "else if (d == 0)", "else"),
        ("cpp", BELT, "n > fuel", "n == 100"),
        ("cpp", BELT, "            robots.clear();\n", ""),
        ("cpp", BELT, "        sort(robots.begin(), robots.end());\n", ""),
    ],
    ids=lambda value: value[:20],
)
def test_a_bug_that_needs_new_code_has_its_edit(grammar, program, right, wrong):
    assert right in program
    assert program in mended(grammar, program.replace(right, wrong), novel=True)


def test_a_new_test_names_only_what_is_in_scope():
    texts = mended("cpp", BELT, novel=True)
    assert any("|| nr == 0) break" in text for text in texts)
    assert not any(
        re.search(r"\b(nr|tick)\b", text.rpartition("    }\n")[2])
        for text in texts
        if text.count("}") == BELT.count("}")
    )


def test_a_marker_changes_wherever_its_variable_has_it():
    assert SHARKS in mended("cpp", SHARKS.replace("-1", "0"))


def test_a_declaration_leaves_the_loop_that_starts_it_afresh():
    line, head = "    int time = n * 2;\n", "    while (mark[total] != -1) {\n"
    assert SHARKS in mended("cpp", SHARKS.replace(line + head, f"{head}    {line}"))


def test_an_inner_loop_gets_a_name_of_its_own():
    right = "for r in rows:\n    for r2 in range(4):\n        go(r2)\n    print(r)\n"
    assert right in mended("python", right.replace("r2", "r"))


def test_a_recursion_limit_follows_the_import():
    assert PYTHON.replace("sys\n", "sys\nsys.setrecursionlimit(10**6)\n") in mended(
        "python", PYTHON
    )


def test_a_new_line_has_the_files_own_ending_and_leaves_a_comment_where_it_was():
    right = PYTHON.replace("            count += walk(nx, ny, seen)\n", "").replace("\n", "\r\n")
    assert right in mended("python", right.replace("            break\r\n", ""))


def test_a_comment_goes_with_a_statement_that_is_moved():
    texts = mended("python", "for i in r:\n    a = b  # one\n    b = i  # two\nprint(a)\n")
    assert "for i in r:\n    b = i  # two\n    a = b  # one\nprint(a)\n" in texts
    assert "a = b  # one\nfor i in r:\n    b = i  # two\nprint(a)\n" in texts


def test_a_statement_is_sooner_dropped_than_made_idle():
    texts = mended("python", "a = [0]\na[1] = a[2]\n")
    assert texts.index("a = [0]\n") < texts.index("a = [0]\na[2] = a[2]\n")


def test_a_search_may_mark_a_cell_as_it_marks_its_first():
    right = PYTHON.replace("    count = 0\n", "    count = 0\n    seen[x][y] = 1\n")
    right = right.replace(
        "            seen[nx][ny] = 1  # 방문\n", "            seen[nx][ny] = 1\n"
    )
    assert right in mended("python", right.replace("            seen[nx][ny] = 1\n", ""))


def test_a_local_is_offered_only_where_it_is_in_scope():
    texts = mended("cpp", CPP)
    assert any("found.push_back(j)" in text for text in texts)
    assert not any(
        "found : found" in text or "one : i)" in text or "j++;" in text for text in texts
    )


def test_a_macro_without_a_value_is_no_variable():
    texts = mended("cpp", f"#define _CRT_SECURE_NO_WARNINGS\n{CPP}")
    assert {text.count("_CRT") for text in texts} == {1}


def test_a_statement_knows_what_it_reads_and_writes():
    (statement,) = Outline(Syntax("python", PYTHON)).at_line[12]
    assert statement.reads == {"walk.seen", "walk.nx", "walk.ny"}
    assert (statement.sets, statement.alters) == (set(), {"walk.seen", "old"})
    assert [outer.line for outer in statement.enclosing] == [11, 7]


def test_a_huge_statement_gets_no_edits_of_its_parts():
    table = "int t[] = {" + ", ".join(map(str, range(2000))) + "};"
    assert mended("cpp", table) == []


@pytest.mark.slow
def test_the_splices_of_an_edit_never_overlap():
    for program in (one for one in marked_programs() if one.kind == "right" and one.game == "dust"):
        syntax = Syntax(program.language, program.text)
        for edit in edits_of(syntax, novel=True):
            ends = [end for splice in sorted(edit) for end in splice[:2]]
            assert ends == sorted(ends), (program.name, edit)


@pytest.mark.parametrize("grammar", ["python", "c", "cpp", "java"])
def test_text_that_does_not_parse_has_no_more_than_useless_edits(grammar):
    for text in PROGRAMS.values():
        assert all(isinstance(one, str) for one in mended(grammar, text[len(text) // 3 :], True))


def test_nothing_parts_a_macros_loop_from_its_body():
    head = "rep(d, 4) {\n            n = n + d;"
    text = f"int n;\nint main() {{\n    while (n) {{\n        n--;\n        {head}\n}}}}}}"
    texts = [
        one for one in mended("cpp", text, True) if "rep(" in one
    ]  # One edit drops the whole loop.
    assert len(texts) > 20 and all(re.search(r"rep\([^;{]*\) \{", one) for one in texts)


def test_an_answer_that_is_overwritten_may_be_kept_as_the_best_so_far():
    wrong = "best = 0\nfor n in map(int, input().split()):\n    best = n\nprint(best)\n"
    assert wrong.replace("best = n", "best = max(best, n)") in mended("python", wrong)


def test_no_edit_takes_a_prototype_a_macro_or_an_array_for_a_variable():
    text = """#define endl '\\n'
#define SIDE 9
void play();
int dx[4], seen[4], n;
void play() { for (int i = 0; i < SIDE; i++) { if (n > i) { n--; seen[i] = 1; } } }
int main() { cin >> n; play(); cout << n << endl; }
"""
    absurd = re.compile(r"\bplay(?!\()|endl(?!;| ')|SIDE( = |\+\+)|\b(dx|seen) = |cin >> n [-+]")
    assert not absurd.search(text)
    assert [found[0] for one in mended("cpp", text) if (found := absurd.search(one))] == []
