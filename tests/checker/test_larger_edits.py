"""Edits of several parts: forgotten cases, orders and ties, and what must be undone."""

from itertools import pairwise

import pytest

from tests.checker.test_edits import edits_of, mended
from tickfold.checker.languages.syntax import Syntax

FOREST = """\
class Main {
    static class Tree { int x, y, age; }
    static java.util.Deque<Tree> trees = new ArrayDeque<>();
    static int[][] old, board;
    static void search(int depth) {
        int[][] old = new int[9][9];
        old[0][0] = board[0][0];
        search(depth + 1);
    }
    static void play(Tree tree, int n, int total) {
        old = new int[9][9];
        for (int i = 0; i < n + 1; i++) {
            String[] order = (i < n ? in.readLine() : "1000000 D").split(" ");
            if (order[1].equals("D")) trees.addFirst(new Tree());
        }
        int least = 1000000;
        total += tree.age;
        outer: for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                if (board[x][y] == 9) {
                    least = tree.x;
                    board[x][y] = 0;
                }
                if (board[x][y] > least) break outer;
            }
        }
    }
}
"""
RIDES = """\
int far[9][9], mark[81], board[9], saved[9];
int main() {
    int x = 1, y = 1, ax = 2, ay = 2, here = 0, next = 1, time, n = 3;
    char way;
    memset(far, -1, sizeof far);
    mark[here] = 1;
    for (int i = 0; i < n + 1; i++) {
        if (i < n) cin >> time >> way; else time = 1000000;
        if (way == 'D') {
            n++;
        }
        x++;
        y++;
        int ride = far[x][y];
        if (time < 0 || ride == -1) break;
        if (far[x][y] > 0 || (x == 1 && y == 1)) break;
        if (ax < x) next++;
        mark[next] = 1;
        here = next;
        board[i] = saved[i];
    }
}
"""


@pytest.mark.parametrize(
    ("program", "changes"),
    [
        (FOREST, ["n + 1", "n", '(i < n ? in.readLine() : "1000000 D")', "in.readLine()"]),
        (FOREST, ["java.util.Deque", "Queue", "addFirst", "add"]),
        (FOREST, ["outer: ", "", "break outer", "break"]),
        (FOREST, ["        int[][] old = new int[9][9];\n", ""]),
        (FOREST, ["least = 1000000", "least = 0"]),
        (FOREST, ["tree.age;", "tree.x + tree.y;"]),
        (FOREST, ["                    board[x][y] = 0;\n", ""]),
        (RIDES, ["n + 1", "n", "if (i < n) ", "", " else time = 1000000;", ""]),
        (
            RIDES,
            [
                "        }\n        x++;\n        y++;",
                "            x++;\n            y++;\n        }",
            ],
        ),
        (RIDES, [" || ride == -1", ""]),
        (RIDES, [" || (x == 1 && y == 1)", ""]),
        (RIDES, ["ax < x", "ay < y"]),
        (RIDES, ["    mark[here] = 1;\n", ""]),
        (RIDES, ["board[i] = saved[i]", "saved[i] = board[i]"]),
    ],
    ids=lambda value: value[0][:20],
)
def test_a_bug_of_several_parts_or_of_a_forgotten_case_has_its_edit(program, changes):
    wrong = program
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert wrong.count(old) == 1
        wrong = wrong.replace(old, new)
    assert program in mended("java" if program is FOREST else "cpp", wrong, novel=True)


HUNT = """\
class Main {
    static class Fish { Integer x, y, far; }
    static int[][] sea = new int[9][9];
    static int compare(Fish a, Fish b) {
        if (a.far != b.far) return a.far - b.far;
        if ((int) a.x == b.x) return a.y - b.y;
        return a.x - b.x;
    }
    static void swim(List<Fish> school, List<Integer> gone) {
        int way = in.nextInt();
        way = (4 - way) % 4;
        school.remove((int) gone.get(0));
        school.sort((p, q) -> p.far - q.far);
        sea = new int[9][9];
        for (Fish one : school) {
            one.x = (one.x + way) % 4;
            sea[one.x][one.y] = school.size();
        }
    }
}
"""


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("        if (a.far != b.far) return a.far - b.far;\n", ""),
        ("a.y - b.y", "b.x - b.y"),
        ("(int) a.x", "a.x"),
        ("(int) gone", "gone"),
        ("        way = (4 - way) % 4;\n", ""),
        (
            "sea = new int[9][9];\n        for (Fish one : school) {\n",
            "for (Fish one : school) {\n            sea[one.x][one.y] = 0;\n",
        ),
    ],
)
def test_a_bug_of_order_or_of_boxed_numbers_has_its_edit(right, wrong):
    assert HUNT.count(right) == 1
    assert HUNT in mended("java", HUNT.replace(right, wrong))


def test_a_list_of_objects_may_be_sorted_by_a_field():
    sort = "        school.sort((p, q) -> p.far - q.far);\n"
    right = HUNT.replace("        sea = new int[9][9];\n", "")
    assert right in mended("java", right.replace(sort, ""), novel=True)


DIE = """\
#include <string.h>
int board[4][4], r, c, dr[4], dc[4];
bool roll(int d, int last) {
    r += dr[d];
    c += dc[d];
    if (r < 0 || c < 0) {
        r -= dr[d]; c -= dc[d];
        return false;
    }
    for (int e = 0; e < 4; e++) {
        if (e == d) continue;
        board[e][++last] = d;
        char saved_board[sizeof board]; memcpy(saved_board, board, sizeof saved_board);
        roll(e, last);
        memcpy(board, saved_board, sizeof saved_board);
    }
    return true;
}
"""


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("        r -= dr[d]; c -= dc[d];\n", ""),
        ("continue;", "return false;"),
        ("++last", "last++"),
        ("".join(DIE.splitlines(True)[12:15]), "        roll(e, last);\n"),
    ],
    ids=lambda value: value[:20],
)
def test_what_was_only_tried_is_undone(right, wrong):
    assert DIE.count(right) == 1
    assert DIE in mended("cpp", DIE.replace(right, wrong))


PASSED_BOARD = """\
#include <string.h>
void show(char board[][4]) {}
void tilt(int left, long long board[][N + 1]) {
    long long saved_board[N + 1][N + 1]; memcpy(saved_board, board, sizeof saved_board);
    tilt(left - 1, board);
    memcpy(board, saved_board, sizeof saved_board);
}
"""
BOARD_AND_PIECES = """\
board, fish = [[0]], [0]
def swim(n):
    board[0][0] = fish[0] = n
    saved_board = [row[:] for row in board]
    saved_fish = fish[:]
    swim(n - 1)
    board[:] = saved_board
    fish[:] = saved_fish
"""


@pytest.mark.parametrize(
    ("grammar", "right"), [("cpp", PASSED_BOARD), ("python", BOARD_AND_PIECES)], ids=["1", "2"]
)
def test_all_that_a_branch_alters_is_restored(grammar, right):
    wrong = "".join(line for line in right.splitlines(True) if "saved" not in line)
    assert right in mended(grammar, wrong)


def test_a_header_comes_with_the_edit_that_needs_it():
    lines = DIE.splitlines(True)
    assert DIE in mended("cpp", "".join([*lines[1:12], lines[13], *lines[15:]]))


@pytest.mark.parametrize(
    ("grammar", "text"),
    [
        ("cpp", "bool cmp(F a, F b) { return -a.x < -b.x || a.x /* a.y */ < b.x || 0.5 < 1.5; }"),
        ("cpp", "int main() { char c = 'D'; for (int i = 0; i < n; i++) { input(); } }"),
        ("python", "x = x + dx[n] * \\\n n\nx = x / \\\n 2 * n\nx = x + n % \\\n 2"),
        ("python", "T = [[-1, 0, 0, 1], [0, -1, 1, 0], [1, 0, 0, -1], [0, 1, -1, 0]]"),
        ("java", "class A { int compare(int[] a, int[] b) { return -a[0] + b[0]; } }"),
    ],
)
def test_odd_comparators_readers_and_tables_get_sound_edits(grammar, text):
    for edit in edits_of(Syntax(grammar, text), novel=False):
        assert all(a.end <= b.start for a, b in pairwise(sorted(edit)))


def test_a_count_of_orders_is_read_once():
    text = "for _ in range(int(input())):\n    time, turn = input().split()\nprint(turn == 'D')\n"
    (found,) = (one for one in mended("python", text) if "1000000 D" in one)
    lines = iter(["1", "3 L"])
    exec(found, scope := {"input": lambda: next(lines), "print": bool})
    assert scope["time"] == "1000000"


@pytest.mark.parametrize(
    ("grammar", "text", "order"),
    [
        (
            "python",
            "while q:\n    r, c, far = q.popleft()\n    for d in range(4):\n"
            "        nr, nc = r + dr[d], c + dc[d]\n        if sea[nr][nc]: break\n",
            "sorted(q, key=lambda a: (a[2], a[0], a[1]))",
        ),
        (
            "java",
            "class A { void f() { Deque<int[]> q = new ArrayDeque<>(); while (true) { int[] p = "
            "q.poll(); for (int d : ways) { int r = p[0] + a[d], c = p[1] + b[d]; f(p[2]); } } } }",
            "java.util.Queue<int[]> q = new java.util.PriorityQueue<>((a, b) -> b[2] != a[2] ?",
        ),
        (
            "java",
            "class A { void f() { Queue<P> q = new LinkedList<>(); while (true) { P p = q.poll();"
            "for (int d : ways) { int r = p.r + dr[d], c = p.c + dc[d]; go(r, c, p.far); } } } }",
            "a.far != b.far ? a.far - b.far : a.r != b.r ? a.r - b.r : a.c - b.c);",
        ),
        (
            "cpp",
            "void f() { while (true) { auto p = q.front(); q.pop(); for (int d : ways) { int r = "
            "p.first.first + a[d], c = p.first.second + b[d]; go(r, c, p.second); } } }",
            "make_pair(a.second, make_pair(a.first.first, a.first.second))",
        ),
        (
            "cpp",
            "void f() { while (true) { auto [r, c, far] = q.front(); q.pop(); "
            "for (int d : ways) { int nr = r + a[d], nc = c + b[d]; go(nr, nc, far); } } }",
            "make_pair(get<2>(a), make_pair(get<0>(a), get<1>(a)))",
        ),
    ],
    ids=["python", "java with fuel", "java", "c++ pairs", "c++ tuple"],
)
def test_a_queue_may_be_taken_by_distance_row_and_column(grammar, text, order):
    texts = mended(grammar, text)
    assert any(order in one for one in texts)
    assert not any(": for other" in one for one in texts)


def test_several_lines_of_python_leave_a_block_together():
    right = "for a in b:\n    if a:\n        c = 1\n    d = 2\n    e = 3\n"
    assert right in mended(
        "python", right.replace("    d", "        d").replace("    e", "        e")
    )


def test_an_if_goes_with_its_only_statement():
    texts = mended("python", "for a in b:\n    if a:\n        break\n    c = 1\n")
    assert "for a in b:\n    c = 1\n" in texts
    assert not any("if a:\n        pass" in text for text in texts)


@pytest.mark.parametrize(
    ("grammar", "right", "changes"),
    [
        ("cpp", "int main() { cout << a << '\\n'; cout << b << '\\n'; }", (" << '\\n'", "")),
        ("c", 'int main() { printf("%d\\n", a); }', ("\\n", " ")),
        ("java", "class A { void main() { System.out.println(a); } }", ("println", "print")),
        ("python", "print(a)\n", ("a)", "a, end=' ')")),
    ],
    ids=["cpp", "c", "java", "python"],
)
def test_each_answer_may_get_a_line(grammar, right, changes):
    assert right in mended(grammar, right.replace(*changes))
