"""Edits for a rule that a program leaves out, or for a value that it takes for another."""

import pytest

from tests.checker.test_edits import mended
from tickfold.checker.languages.edits import candidates
from tickfold.checker.languages.edits.limits import giving_up, with_room_for_words
from tickfold.checker.languages.outline import Outline
from tickfold.checker.languages.syntax import Syntax

ORCHARD = """\
n = int(input())
board = [[-1] * n for _ in range(n)]
apples, ages = [(0, 1)], [3, 1]
dx, dy = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]
pumps = [r for r in range(n) if board[r][0] == -1]
def step(x, y, seen):
    if (x, y) in apples:
        seen.append(1)
        apples.remove((x, y))
    if 0 <= x < n and 0 <= y < n and board[x][y] > 2:
        seen.pop()
    if board[x][y] != 1:
        seen.clear()
    while board[x][y] != 1:
        x += 1
    if x > 0 and ages[x] >= 2:
        seen.append(x)
        ages[x] -= 2
    if apples[y][0] == x:
        x = apples[0][1]
    for age in sorted(ages):
        y += age // 2
    board[0][0] += y
    if y == x and board[x][y] == 0:
        x += 2
    if y == x and board[x][y] == 0:
        y += 2
"""
POND = """\
import java.awt.Point;
class Main {
    static int[] shark = {0, 0}, dr = {-1, -1, 0, 1};
    static void go(int dir) {}
    static void swim(PriorityQueue<int[]> fish, Set<Point> apples, Point[] body, int n, int start) {
        int[] past = new int[20000];
        Point head = new Point(body[0].x, body[0].y);
        go((4 - start) % 4);
        if (apples.contains(head)) {
            n++;
            apples.remove(head);
        }
        for (int[] now : fish.stream().sorted().collect(java.util.stream.Collectors.toList())) {
            past[n] += now[0] - shark[0];
            shark = now;
        }
    }
}
"""


BELT = """\
int n, m, orders, grid[9][9], dx[4] = {0, 1, 0, -1}, faces[2][3] = {{0, 0, 0}, {0, 0, 0}};
int walk(int left) {
    if (!left) return 0;
    if (left > 5) {} else n++;
    if (left < 3) {} else n--;
    return walk(left - 1);
}
int main() {
    cin >> n >> m >> orders;
    grid[0][0] = 2;
    while (orders-- >= 0) {
        if (orders >= 0) cin >> until >> letter; else until = 1000000;
        int way = fish[n].way;
        x += dx[way] * (speed % n);
        y = (y % n + n) % n;
        x = (x % n + n) % n;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                n += grid[r][c];
            }
        }
        walk(n);
        if (grid[x][y] == 9) {
            way++;
            fish[n].way = way;
        }
        grid[x][y] = 2;
        switch (way) {
            case 0:
                x++;
                break;
            case 1:
                y++;
                break;
            default:
                x--;
        }
    }
}
"""
YARD = """\
n, lost, far, sand, piles = 5, 0, [], [], []
def search(x, y, nx, ny):
    for i in range(n):
        for j in range(n):
            far[i][j] = -1
    far[x][y] = 0
    if far[nx][ny] == -1:
        far[nx][ny] = far[x][y] + 1
def blow(cell, rest, ar, ac):
    r, c = (cell - 1) // n, (cell - 1) % n + 1
    if 0 <= r < n and 0 <= c < n:
        sand[r][c] += cell
    else:
        piles.append(cell)
    if 0 <= ar < n and 0 <= ac < n:
        sand[ar][ac] += rest - 1
    else:
        piles.append(rest - 1)
def weigh():
    for i in range(n):
        print(piles[i].mass)
    for k in range(n):
        print(piles[k].mass, n)
"""
RIDES = """\
struct Ride { int sx, sy, ex, ey, dist; };
vector<Ride> rides;
bool sooner(Ride a, Ride b) {
    if (a.sy == b.sy) return a.sx < b.sx;
    else return a.sy < b.sy;
}
void measure(Ride &ride) {
    sort(rides.begin(), rides.end(), sooner);
    for (int i = 0; i < rides.size(); i++) {
        if (ride.ex == i) ride.dist = i;
    }
    rides.pop_back();
    ride.dist = 1000000;
    return;
}
int n, r, c, pond[9][9], dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
void swim(Fish *fish) {
    cin >> n >> r >> c;
    r++; c++;
    for (int turn = 0; turn < 8; turn++) {
        int way = (fish->way + turn) % 8;
        if (r+1 >= 0 && r+1 < n && c >= 0 && c < n) pond[r][c] += dr[way];
        if (r >= 0 && r < n && c-1 >= 0 && c-1 < n) pond[r][c]--;
        fish->way = way;
        break;
    }
    for (int way = 0; way < 8; way++) r += dr[way];
}
void east() { if (r) c = 0; else if (!c) c = r; }
void west() { if (r) c = 0; else if (!c) c = r; }
"""
GRAMMARS = {RIDES: "cpp", ORCHARD: "python", YARD: "python", POND: "java", BELT: "cpp"}


@pytest.mark.parametrize(
    ("program", "right", "wrong"),
    [
        (ORCHARD, "        apples.remove((x, y))\n", ""),
        (ORCHARD, "board[r][0] == -1", "board[r][0]"),
        (ORCHARD, "0 <= x < n and 0 <= y < n and ", ""),
        (ORCHARD, "if board[x][y] != 1", "if not board[x][y]"),
        (ORCHARD, "apples[y][0] == x", "apples[y] == x"),
        (ORCHARD, "        ages[x] -= 2\n", ""),
        (ORCHARD, "sorted(ages)", "ages"),
        (ORCHARD, "age // 2\n    board[0][0] += y", "age\n    board[0][0] += y // 2"),
        (ORCHARD, " and board[x][y] == 0", ""),
        (ORCHARD, "1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]", "1, 1], [-1, -1, 0, 1, 1, -1, 0, 1]"),
        (POND, "{-1, -1, 0", "{-1 -1, 0"),
        (POND, "20000", "n * n + 1"),
        (POND, "new Point(body[0].x, body[0].y)", "body[0]"),
        (POND, "(4 - start) % 4", "start"),
        (POND, "            apples.remove(head);\n", ""),
        (POND, ".stream().sorted().collect(java.util.stream.Collectors.toList())", ""),
        (POND, "            shark = now;\n", ""),
        (BELT, "{{0, 0, 0}, {0, 0, 0}}", "{{1, 2, 3}, {4, 5, 6}}"),
        (
            BELT,
            "{} else n++;\n    if (left < 3) {}",
            "walk(1); else n++;\n    if (left < 3) walk(-1);",
        ),
        (BELT, "return walk", "walk"),
        (BELT, "    grid[0][0] = 2;\n", ""),
        (
            BELT,
            " >= 0) {\n        if (orders >= 0) cin >> until >> letter; else until = 1000000;",
            ") {\n        cin >> until >> letter;",
        ),
        (BELT, "(speed % n)", "speed"),
        (BELT, "== 9", "== '9'"),
        (BELT, "}\n        }\n        walk(n);", "    walk(n);\n            }\n        }"),
        (BELT, "            fish[n].way = way;\n", ""),
        (BELT, "                break;\n", ""),
        (
            YARD,
            "-1\n    far[x][y] = 0\n    if far[nx][ny] == -1",
            "0\n    far[x][y] = 0\n    if far[nx][ny] == 0",
        ),
        (YARD, "(cell - 1) // n, (cell - 1) % n + 1", "cell // n, cell % n"),
        (YARD, "    else:\n        piles.append(rest - 1)\n", ""),
        (YARD, "piles[k].mass, n", "lost, n"),
        (RIDES, "    sort(rides.begin(), rides.end(), sooner);\n", ""),
        (RIDES, "    ride.dist = 1000000;\n", ""),
        (RIDES, "    r++; c++;\n", ""),
        (RIDES, "way < 8", "way < n"),
        (RIDES, "else if (!c)", "if (!c)"),
        (RIDES, "        fish->way = way;\n", ""),
        (
            RIDES,
            "r+1 >= 0 && r+1 < n && c >= 0 && c < n) pond[r][c] += dr[way];\n"
            "        if (r >= 0 && r < n && c-1 >= 0 && c-1 < n",
            "pond[r+1][c] != 0) pond[r][c] += dr[way];\n        if (pond[r][c-1] != 0",
        ),
        (
            RIDES,
            "a.sy == b.sy) return a.sx < b.sx;\n    else return a.sy < b.sy",
            "a.ey == b.ey) return a.ex < b.ex;\n    else return a.ey < b.ey",
        ),
    ],
    ids=lambda value: value.strip()[:20],
)
def test_the_bug_has_its_edit(program, right, wrong):
    grammar = GRAMMARS[program]
    assert right in program
    assert program in mended(
        grammar, program.replace(right, wrong), novel=program not in (POND, BELT)
    )


@pytest.mark.parametrize(
    ("grammar", "program", "wanted"),
    [
        ("python", "print(tilts + 1)", ["print(tilts + 1 if tilts + 1 <= 10 else -1)"]),
        ("python", "print(search())", []),
        (
            "cpp",
            "int f() { cout << n << endl; }",
            ["int f() { cout << (n <= 10 ? n : -1) << endl; }"],
        ),
        ("c", "int f() { return at.n; }", ["int f() { return at.n <= 10 ? at.n : -1; }"]),
    ],
)
def test_an_answer_past_the_limit_becomes_minus_one(grammar, program, wanted):
    syntax = Syntax(grammar, program)
    assert [syntax.spliced(one.edit) for one in giving_up(Outline(syntax), 10)] == wanted


def test_only_an_array_that_a_word_fills_gets_room_for_its_end():
    program = "char teeth[8][8], name[9]; int n[8]; int main() { cin >> teeth[0] >> name >> n[0]; }"
    syntax = Syntax("cpp", program)
    found = [syntax.spliced(one.edit) for one in with_room_for_words(Outline(syntax), 8)]
    assert found == [program.replace("[8][8]", "[8][9]")]


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        ("for (int i = 1; i < 8; i++) {\n    a[n][i] = a[n][i - 1];\n}", "i = 8 - 1; i >= 1; i--"),
        ("for (int i = 1; i < 8; i++) {\n    n += a[n][i];\n    return;\n}", "}\nreturn;"),
    ],
    ids=["a shift that smears", "a loop of one round"],
)
def test_a_loop_that_cannot_be_meant_has_the_first_edit(body, wanted):
    syntax = Syntax("cpp", f"int a[4][8], n;\nvoid turn() {{\n{body}\n}}")
    assert wanted in syntax.spliced(candidates(Outline(syntax))[0].edit)
