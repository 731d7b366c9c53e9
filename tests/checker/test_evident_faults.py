"""Code that is hardly ever meant as it is written, whose mends the search makes first."""

import pytest

from tests.checker.test_fix import DUST, SHORT_RANGE, checked, little_work, spoilt  # noqa: F401
from tickfold.checker.languages.edits import candidates
from tickfold.checker.languages.edits.layout import Layout
from tickfold.checker.languages.edits.limits import with_longer_lists
from tickfold.checker.languages.outline import Outline
from tickfold.checker.languages.syntax import Syntax

BELT = """\
#include <cstdio>
#include <queue>
int n, k, life[200], taken[200];
int main() {
    scanf("%d %d", &n, &k);
    int size = 2 * n, first = 0, worn = 0;
    for (int i = 0; i < size; i++) scanf("%d", &life[i]);
    std::queue<int> robots;
    for (int step = 1;; step++) {
        first = ((first - 1) % size + size) % size;
        int last = (first + n - 1) % size;
        for (int i = 0, rounds = robots.size(); i < rounds; i++) {
            int at = robots.front(), next = (at + 1) % size;
            robots.pop();
            taken[at] = 0;
            if (at != last && !taken[next] && life[next] > 0) {
                at = next;
                if (--life[at] == 0) worn++;
            }
            if (at == last) continue;
            taken[at] = 1;
            robots.push(at);
        }
        if (life[first] > 0) {
            taken[first] = 1;
            robots.push(first);
            if (--life[first] == 0) worn++;
        }
        if (worn >= k) {
            printf("%d\\n", step);
            break;
        }
    }
}
"""
SAND = """\
def blow(sand, share, seen, x):
    part = sand * share // 100
    if seen[x]:
        part += 1
    seen[x] = True
for x in [1, 0, -1]:
    x += 1
print(part)
"""
FLOOD = """\
while queue:
    x, y = queue.popleft()
    if seen[x][y]: continue
    seen[x][y] = True
    queue += [(x + 1, y)] * (not seen[x + 1][y])
"""
NEGATIVE = "((first - 1) % size + size) % size", "(first - 1) % size"
SHRINKING = "0, rounds = robots.size(); i < rounds", "0; i < robots.size()"
OVERSHOT = "worn >= k", "worn == k"
COMPARED = "taken[at] = 0", "taken[at] == 0"


def evidently_mended(grammar, text):
    syntax = Syntax(grammar, text)
    edits = (one.edit for one in candidates(Outline(syntax)) if one.evident)
    return [syntax.spliced(Layout(syntax).tidied(edit)) for edit in edits]


@pytest.mark.parametrize(
    ("program", "fault"),
    [
        *((BELT, fault) for fault in (NEGATIVE, SHRINKING, OVERSHOT, COMPARED)),
        (BELT.replace("int last", "n = (n % k + k) % k; int last"), ("= (n % k + k) % k", "%= k")),
        (BELT, ("at == last", "at = last")),
        (SAND, ("sand * share // 100", "sand // 100 * share")),
        (SAND, ("0, -1", "0 -1")),
        (FLOOD, ("    if seen[x][y]: continue\n", "")),
        (BELT, ('"%d\\n", step', '"steps: %d\\n", step')),
        (SAND, ("print(part)", "print('part =', part)")),
        (SAND, ("    x += 1", "    print(x)\n    x += 1")),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_the_fault_is_evident(program, fault):
    assert program in evidently_mended(
        "cpp" if "#include" in program else "python", spoilt(program, fault)
    )


def test_a_mark_that_is_made_before_it_is_asked_for_is_evident():
    mark, test = "    seen[x] = True\n", "    if seen[x]:\n        part += 1\n"
    assert evidently_mended("python", spoilt(SAND, (test + mark, mark + test))) == [SAND]


def test_a_quotient_that_is_multiplied_is_no_evident_fault():
    assert (
        evidently_mended("python", SAND.replace("sand * share // 100", "sand // 5 * share")) == []
    )


@pytest.mark.parametrize(
    ("written", "mends"),
    [
        ("x %= r + 1", ["x = (x % (r + 1) + (r + 1)) % (r + 1)"]),
        ("go(x % n, y % n)", ["go((x % n + n) % n, y % n)", "go(x % n, (y % n + n) % n)"]),
        ("x = (x - s % n) % n", ["x = ((x - s % n) % n + n) % n", "x = (x - (s % n + n) % n) % n"]),
        ("x = (x % n + n) % n", []),
        ("return (v % ...) + (v == ...) + (v / ...)", []),
    ],
)
def test_each_remainder_may_be_negative_unless_it_is_seen_to(written, mends):
    program = "void f() {{ {}; }}".format
    assert {*evidently_mended("cpp", program(written))} == {*map(program, mends)}


@pytest.mark.parametrize(
    "body", ["cout << n << endl;", "if (n) { cout << -1 << endl; // 없음\n return 0; }"]
)
def test_an_answer_that_is_printed_in_a_loop_is_not_debugging(body):
    last = "cout << n << endl;" * ("return" in body)
    assert evidently_mended("cpp", f"int main() {{ while (n--) {{ {body} }} {last} }}") == []


def test_only_a_number_that_is_read_before_it_is_set_gets_a_first_value():
    program = (
        "void f() {{ int i, n, sum, x;{} cin >> n; for (i = 0; i < n; i++) sum += i; }}".format
    )
    assert evidently_mended("cpp", program("")) == [program(" sum = 0;")]


def test_a_list_may_be_too_short_unless_only_loops_index_it():
    text = """const int SIZE = 21, VAST = 100005;
    int all[VAST], queue[101] = {0}, seen[SIZE], rows[50], dx[4], board[50][50];
    void add(int id) { for (int i = 0; i < n; i++) queue[end++] = rows[i] + seen[id] + dx[id];
    all[id]++; }"""
    syntax = Syntax("cpp", text)
    assert [syntax.spliced(one.edit) for one in with_longer_lists(Outline(syntax))] == [
        text.replace("101", "10100"),
        text.replace("[SIZE]", "[SIZE * SIZE]"),
    ]


@pytest.mark.slow
def test_evident_faults_do_not_count_among_the_edits_of_a_fix(tmp_path):
    labelled, chatty = (
        ("print(", 'print("dust:", '),
        ("    spread()\n", "    spread()\n    print(T)\n"),
    )
    evident = ("[1] = 0", "[1] == 0"), labelled, chatty
    _, fields, _ = checked(tmp_path, spoilt(DUST, *evident, SHORT_RANGE))
    assert fields["fix"]["source"] == DUST
