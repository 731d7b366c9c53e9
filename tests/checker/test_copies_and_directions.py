"""Edits for shared objects, the order of directions, and results that are not kept."""

import pytest

from tests.checker.test_edits import mended

SEA = """\
class Main {
    static class Fish {
        int r, c;
        Fish(int row, int c) { r = row; this.c = c; }
    }
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};
    static int[][] round = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    static int best, way;
    static int back(int d) { return d ^ 2; }
    static void swim(Fish[][] sea, Fish[] all, List<Fish> school, int sum) {
        best = Math.max(best, sum);
        Fish first = school.get(0), other = all[way];
        Fish[] saved = all.clone();
        way = (way + 3) % 4;
        way = back(way);
        if (first.r < other.r || (first.r == other.r && first.c < other.c)) {
            best = Math.max(best, sum + dr[way]);
            swim(sea, saved, school, sum + 1);
        }
    }
}
"""
EACH = "new Fish(each.r, each.c)"
ROW = f".map(each -> each == null ? null : {EACH}).toArray(Fish[]::new)"


@pytest.fixture(scope="module")
def copies():
    return "".join(mended("java", SEA))


@pytest.mark.parametrize(
    "copy",
    [
        "first = new Fish(school.get(0).r, school.get(0).c),",
        "other = all[way] == null ? null : new Fish(all[way].r, all[way].c);",
        f"saved = java.util.Arrays.stream(all){ROW};",
        f"stream(sea).map(row2 -> java.util.Arrays.stream(row2){ROW}).toArray(Fish[][]::new), ",
        f"saved, school.stream().map(each -> {EACH}).collect(",
    ],
    ids=lambda copy: copy[:12],
)
def test_an_object_that_is_handed_on_may_be_copied(copies, copy):
    assert copy in copies


@pytest.mark.parametrize(
    "changes",
    [
        ["{-1, 0, 1, 0}", "{0, 0, -1, 1}", "{0, 1, 0, -1}", "{-1, 1, 0, 0}"],
        ["{{1, 0}, {1, 1}, ", "{", "{1, -1}}", "{1, -1}, {1, 0}, {1, 1}}"],
        ["(way + 3) % 4", "3 - way"],
        ["way = back(way)", "back(way)"],
        [" || (first.r == other.r && first.c < other.c)", ""],
        ["        best = Math.max(best, sum);\n", ""],
    ],
    ids=lambda changes: changes[0].strip()[:20],
)
def test_the_bug_has_its_edit(changes):
    wrong = SEA
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert wrong.count(old) == 1
        wrong = wrong.replace(old, new)
    assert SEA in mended("java", wrong)


BELT = """\
class Main {
    static List<Cell> belt;
    static int[] dr = {-1, 0, 1, 0};
    static void slide(long[][] tiles, int way) { tiles[0][0] = dr[way]; }
    static void play(long[][] board, int n, int size, int first) {
        slide(java.util.Arrays.stream(board).map(long[]::clone).toArray(long[][]::new), n);
        slide(null, (4 - first) % 4);
        belt.get(n - 1).on = false;
        for (Cell cell : new java.util.ArrayList<>(belt)) belt.add(cell);
        if (first < size) {
            belt.remove(first);
        }
        else if (size < first) belt.remove(size);
        Cell last = belt.get(n - 1);
        last.on = false;
    }
}
"""


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("java.util.Arrays.stream(board).map(long[]::clone).toArray(long[][]::new)", "board"),
        ("(4 - first) % 4", "first"),
        ("        belt.get(n - 1).on = false;\n", ""),
        ("new java.util.ArrayList<>(belt)", "belt"),
        ("        else if (size < first) belt.remove(size);\n", ""),
    ],
    ids=lambda value: value.strip()[:12],
)
def test_what_is_handed_on_or_done_elsewhere_has_its_edit(right, wrong):
    assert BELT.count(right) == 1
    assert BELT in mended("java", BELT.replace(right, wrong), novel=True)
