"""The search for a fix, its proof, and the suspects that are given without one."""

import json
import re
import shutil
import subprocess
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.checker.learners import SILENT, mostly_slow, record, report, short_pool_of
from tests.checker.test_source import needs
from tickfold.checker import pipeline
from tickfold.checker.explain import lines
from tickfold.checker.explain.explainer import Explainer
from tickfold.checker.explain.fix import panel, proof, relatives, search
from tickfold.checker.explain.fix.panel import Panel
from tickfold.checker.explain.fix.proof import Fix
from tickfold.checker.languages import language_of_file, prepared
from tickfold.checker.languages.language import Inspection, Submission
from tickfold.checker.report.fix import diff_of, patch_of
from tickfold.checker.search.games import CasePool
from tickfold.checker.search.trials import Allowance, workers
from tickfold.core.text import decode
from tickfold.judge.process import Limits, Outcome

LEARNERS = Path(__file__).parents[2] / "benchmarks" / "learners"
DUST = """\
R, C, T = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(R)]
up = next(i for i in range(R) if arr[i][0] == -1)
down = up + 1
def spread():
    tmp = [[0] * C for _ in range(R)]
    for x in range(R):
        for y in range(C):
            for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
                if arr[x][y] > 0 and 0 <= nx < R and 0 <= ny < C and arr[nx][ny] != -1:
                    tmp[nx][ny] += arr[x][y] // 5
                    tmp[x][y] -= arr[x][y] // 5
    for x in range(R):
        for y in range(C):
            arr[x][y] += tmp[x][y]
def blow(row, edge, step):
    for i in range(row + step, edge, step):
        arr[i][0] = arr[i + step][0]
    for j in range(C - 1):
        arr[edge][j] = arr[edge][j + 1]
    for i in range(edge, row, -step):
        arr[i][C - 1] = arr[i - step][C - 1]
    for j in range(C - 1, 1, -1):
        arr[row][j] = arr[row][j - 1]
    arr[row][1] = 0
for _ in range(T):
    spread()
    blow(up, 0, -1)
    blow(down, R - 1, 1)
print(sum(map(sum, arr)) + 2)
"""
SHORT_RANGE = "range(C - 1):", "range(C - 2):"
NO_PURIFIER = " + 2)", ")"


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(proof, "NEW_INPUTS", 5)
    monkeypatch.setattr(panel, "_FRESH", 20)
    monkeypatch.setattr(search, "_FIRST_EDITS", 150)
    monkeypatch.setattr(relatives, "_SECONDS", 0.3)
    monkeypatch.setattr(Explainer, "_matcher", lambda *_: None)


def spoilt(text, *edits):
    for old, new in edits:
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text


def checked(folder, text, game="dust", name="main.py", fix=True, told=lambda failed: None):
    (path := folder / name).write_text(text, "utf-8", newline="")
    with prepared(path, language_of_file(path), 256) as program, workers(2, SILENT) as threads:
        allowance = Allowance(Limits(10))
        found = pipeline.check(short_pool_of(game), (), program, allowance, threads, fix, told)
    assert path.read_text("utf-8") == text
    return found, record(game, found), report(game, found, source=program.source)


def test_the_fix_comes_first_of_the_findings_and_overrules_the_suspects(tmp_path):
    told = []
    found, fields, text = checked(tmp_path, spoilt(DUST, SHORT_RANGE), told=told.append)
    assert (fields["fix"], fields["suspects"]) == ({"lines": [19], "source": DUST}, [19])
    diff = "  19 - for j in range(C - 2):\n  19 + for j in range(C - 1):"
    assert f"right on all 25 inputs, and on 5 new ones:\n\n{diff}\n\n`arr` follows" in text
    assert "Lines to look at" not in text
    assert [(one.smallest, one.fix) for one in told] == [(found.smallest, None)]


@pytest.mark.slow
def test_a_right_edit_that_once_runs_out_of_time_is_not_lost(tmp_path, monkeypatch):
    def run(panel, pairs):
        new = [(edits, case) for edits, case in pairs if (edits, case.text) not in panel._outputs]
        unhindered(panel, new)
        for edits, case in new:
            if edits and case in getattr(panel, "failing", [])[2:3]:
                panel._outputs[edits, case.text] = None

    unhindered = Panel._run
    monkeypatch.setattr(Panel, "_run", run)
    _, fields, _ = checked(tmp_path, spoilt(DUST, SHORT_RANGE))
    assert fields["fix"] == {"lines": [19], "source": DUST}


@pytest.mark.slow
def test_without_the_fix_a_missing_change_has_its_phase_and_its_loop(tmp_path):
    _, fields, text = checked(tmp_path, spoilt(DUST, SHORT_RANGE), fix=False)
    assert fields["fix"] is None and 19 in fields["suspects"] and 2 not in fields["suspects"]
    words = " ".join(text.split())
    assert "It is still right after the spreading, and wrong after the wind." in words
    row, col = fields["first_wrong"]["cell"]
    assert f"arr[{row}][{col}] should" in words
    assert words.count(f"calls the marked cell ({row + 1}, {col + 1})") == 1
    board = text.partition("Your arr")[2].splitlines()[2 + row].split()
    assert board[0] == str(row) and board[1 + col].startswith("[")


@pytest.mark.slow
def test_two_bugs_that_strike_in_every_game_are_both_mended(tmp_path):
    _, fields, _ = checked(tmp_path, spoilt(DUST, SHORT_RANGE, NO_PURIFIER))
    assert fields["fix"] == {"lines": [19, 30], "source": DUST}


FIRST_MET = {
    "main.py": """\
from collections import deque
n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
x, y = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == 9)
def hunt(start, size):
    queue, seen = deque([(*start, 0)]), {start}
    while queue:
        r, c, far = queue.popleft()
        for dr, dc in (-1, 0), (0, -1), (0, 1), (1, 0):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < n) or (nr, nc) in seen or sea[nr][nc] > size:
                continue
            if 0 < sea[nr][nc] < size:
                return nr, nc, far + 1
            seen.add((nr, nc))
            queue.append((nr, nc, far + 1))
size, eaten, time, sea[x][y] = 2, 0, 0, 0
while found := hunt((x, y), size):
    x, y, far = found
    sea[x][y], time, eaten = 0, time + far, eaten + 1
    if eaten == size:
        size, eaten = size + 1, 0
print(time)
""",
    "main.cpp": """\
#include <cstdio>
#include <queue>
struct Cell { int r, c, far; };
int n, sea[20][20], size = 2, dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
Cell hunt(Cell start) {
    bool seen[20][20] = {};
    std::queue<Cell> q;
    q.push(start);
    while (!q.empty()) {
        Cell at = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = at.r + dr[d], nc = at.c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= n || seen[nr][nc]) continue;
            if (sea[nr][nc] == 0 || sea[nr][nc] == size) {
                seen[nr][nc] = true;
                q.push({nr, nc, at.far + 1});
            } else if (sea[nr][nc] < size) {
                return {nr, nc, at.far + 1};
            }
        }
    }
    return start;
}
int main() {
    Cell at = {}, next;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &sea[i / n][i % n]);
        if (sea[i / n][i % n] == 9) at = {i / n, i % n, 0}, sea[i / n][i % n] = 0;
    }
    for (int eaten = 0; (next = hunt(at)).far > at.far; at = next) {
        sea[next.r][next.c] = 0;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\\n", at.far);
}
""",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["main.py", pytest.param("main.cpp", marks=needs("g++"))])
def test_a_search_that_takes_the_first_goal_looks_at_the_others_as_near(tmp_path, name):
    _, fields, _ = checked(tmp_path, FIRST_MET[name], "baby-shark", name)
    assert re.search(r"other\[2\] != far|front\(\)\.far != at\.far", fields["fix"]["source"])


@pytest.mark.slow
def test_a_test_that_the_program_has_nowhere_is_made_up(tmp_path):
    _, fields, _ = checked(tmp_path, spoilt(DUST, (" and arr[nx][ny] != -1", "")))
    assert re.search(r"ny < C and arr\[nx\]\[ny\] (!= -1|>= 0|> -1):", fields["fix"]["source"])


@pytest.mark.slow
def test_a_statement_is_dropped_rather_than_aimed_at_nothing(tmp_path):
    right = spoilt(DUST, ("down = up + 1\n", "down = up + 1\nTT = 0\n"))
    _, fields, _ = checked(tmp_path, spoilt(right, ("TT = 0\n", "TT = 0\nT = 1\n")))
    assert fields["fix"]["source"] == right


@pytest.mark.slow
def test_a_game_that_ends_too_late_has_its_loops_test(tmp_path):
    _, fields, text = checked(tmp_path, spoilt(DUST, ("range(T)", "range(T + 1)")), fix=False)
    assert fields["suspects"][0] == 26 and "It decides when the loop ends." in text


@pytest.mark.slow
def test_an_edit_that_fits_only_the_inputs_of_the_search_is_not_shown(tmp_path, monkeypatch):
    """With the short range mended, it is right on whatever the search has, and on nothing else."""
    monkeypatch.setattr(search, "_BUDGET", 15)
    pool = short_pool_of("dust")
    unseen = next(iter(pool.problem().unseen())).start
    first = unseen.board.height, unseen.board.width, unseen.total
    trap = f"assert hash((R, C, sum(map(sum, arr)) + 2)) != {hash(first)}\nup = "
    _, fields, text = checked(tmp_path, spoilt(DUST, SHORT_RANGE, ("\nup = ", f"\n{trap}")))
    assert fields["fix"] is None and "This change" not in text


@pytest.mark.slow
def test_no_fix_is_shown_without_new_inputs_and_the_budget_is_not_blamed(tmp_path, monkeypatch):
    monkeypatch.setattr(proof, "_FEWEST_NEW", 1)
    monkeypatch.setattr(search, "_MOST_PROOFS", 1)
    monkeypatch.setattr(CasePool, "_unseen", lambda pool: ())
    _, fields, text = checked(tmp_path, spoilt(DUST, NO_PURIFIER))
    assert fields["fix"] is None and "could not be proved" in " ".join(text.split())
    assert "budget" not in text


@pytest.mark.slow
def test_a_fault_of_the_search_costs_only_its_own_findings(tmp_path, monkeypatch):
    monkeypatch.setattr(lines, "candidates", lambda outline: [][0])
    with pytest.warns(UserWarning, match="the report is shorter.*IndexError"):
        _, fields, _ = checked(tmp_path, spoilt(DUST, SHORT_RANGE))
    assert (fields["verdict"], fields["suspects"]) == ("WA", []) and fields["first_wrong"]


@pytest.mark.slow
def test_a_search_that_runs_out_says_so_and_gives_the_suspects(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "_BUDGET", 0)
    _, fields, text = checked(tmp_path, spoilt(DUST, SHORT_RANGE))
    assert fields["fix"] is None and {19, 20} & {*fields["suspects"]}
    assert "ran out of its budget" in " ".join(text.split())


COMPILED = [("main.cpp", "g++"), ("main.c", "gcc"), ("Main.java", "javac")]


@pytest.mark.parametrize(("name", "tool"), mostly_slow(COMPILED, ()))
def test_a_compiled_program_is_mended_too(tmp_path, name, tool):
    if not shutil.which(tool):
        pytest.skip(f"there is no {tool}")
    right = (LEARNERS / "dust" / name).read_text("utf-8")
    _, fields, _ = checked(tmp_path, right.replace("/ 5", "/ 4", 1), name=name)
    assert fields["fix"]["source"] == right


def test_a_new_line_counts_as_the_one_before_which_it_goes():
    assert Fix("a\nb\nc\n", "a\nnew\nb\nC\n", (), 0).lines == [2, 3]
    assert Fix("a\nb\n", "a\nb\nnew\n", (), 0).lines == [2]


def test_a_new_line_is_shown_under_the_one_before_it():
    before = "def f():\n    for a in b:\n        c()\n\n"
    assert diff_of(Fix(before, before + "    d()\n", (), 0)) == "   3       c()\n   5 + d()"


@pytest.mark.skipif(not shutil.which("git"), reason="there is no git")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_git_applies_the_patch_to_a_file_as_it_was_saved(tmp_path, encoding, newline):
    text = newline.join(["# 미세먼지가 퍼진다", "n = 1  # 공기청정기", "print(n)"])
    right, path = text.replace("(n)", "(n + 1)"), Path("17144. 미세먼지", "내 풀이.py")
    (tmp_path / path).parent.mkdir()
    (tmp_path / path).write_bytes(saved := text.encode(encoding))
    (tmp_path / "fix.patch").write_bytes(patch_of(Fix(decode(saved), right, (), 0), path, saved))
    apply = ["git", "-c", "core.autocrlf=false", "apply", "fix.patch"]
    subprocess.run(apply, cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / path).read_bytes() == right.encode(encoding)


@pytest.mark.slow
def test_the_command_saves_the_fix_as_a_patch(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(CasePool, "for_search", short_pool_of("dust").for_search)
    monkeypatch.chdir(tmp_path)
    Path("main.py").write_text(spoilt(DUST, NO_PURIFIER))
    ran = cli("check", "dust", "main.py", "--json", "--save", "failed")
    (patch,) = Path("failed/logs").glob("*.patch")
    assert (ran.status, json.loads(ran.out)["fix"]["lines"]) == (1, [30])
    assert f"git apply {patch.as_posix()}" in ran.err
    assert "+print(sum(map(sum, arr)) + 2)" in patch.read_text()


@pytest.mark.parametrize("verdict", [None, "TLE"])
def test_a_change_that_hangs_under_the_sanitizers_is_not_proved(verdict):
    """Only the optimiser, by dropping an endless loop, made it seem right."""
    pool = short_pool_of("dust")
    inspection = Inspection(Outcome(verdict, 0, b"", b"", 0), None)

    def launch(text, limits):
        return Outcome(None, 0, answers[text].encode(), b"", 0)

    new = [*islice(pool.problem().unseen(), 5)]
    answers = {case.text: case.expected for case in (*pool.for_search, *new)}
    mended = Submission(launch, source=SimpleNamespace(text=""), inspect=lambda *_: inspection)
    with workers(2, SILENT) as threads:
        prover = proof.Prover([pool.problem()], iter(new), Allowance(Limits(10)), threads)
        assert isinstance(prover("", mended, []), Fix) is (verdict is None)


@pytest.mark.slow
@needs("g++")
def test_a_missing_return_is_blamed_for_the_hang_that_it_makes(tmp_path):
    (path := tmp_path / "main.cpp").write_text("int f() {}\nint main() { return f(); }\n")
    with prepared(path, language_of_file(path), 256) as program:
        explainer = SimpleNamespace(submission=program, allowance=Allowance(Limits(10)))
        late = SimpleNamespace(verdict="TLE", case=SimpleNamespace(text=""))
        crash = Explainer.crash(explainer, late)
    assert crash.line == 1 and "without returning a value" in crash.message


def test_another_error_is_not_blamed_for_a_hang():
    dangling = SimpleNamespace(crash=SimpleNamespace(message="heap-use-after-free"))
    program = SimpleNamespace(inspect=lambda text, limits: dangling)
    explainer = SimpleNamespace(submission=program, allowance=Allowance(Limits(10)))
    late = SimpleNamespace(verdict="TLE", case=SimpleNamespace(text=""))
    assert Explainer.crash(explainer, late) is None
