"""The page of a check, in a browser, and the flags that lead to it."""

import json
import sys
import tempfile
import webbrowser
from pathlib import Path

import pytest

from tests.checker.learners import UNLIMITED, python
from tickfold.checker.explain.findings import Failed
from tickfold.checker.explain.fix.proof import Fix
from tickfold.checker.explain.fix.search import Searched
from tickfold.checker.languages.python import PYTHON
from tickfold.checker.report.page import as_page
from tickfold.checker.report.verdicts import Conditions
from tickfold.checker.search.games import CasePool, GameCase
from tickfold.checker.search.trials import Trial
from tickfold.cli.main import main
from tickfold.games.registry import load_game
from tickfold.judge.process import Outcome
from tickfold.judge.system import join_words
from tickfold.viewer.scenes import Numbering, SceneReader, TickRange, Unlogged
from tickfold.viewer.web import data

pytestmark = pytest.mark.usefixtures("brief_search")

DUST = (Path(__file__).parents[2] / "benchmarks/learners/dust/main.py").read_text("utf-8")
SHORT_WIND = DUST.replace("range(R - 1, down, -1)", "range(R - 1, down + 1, -1)")
ROOM = """\
6 6 3
0 0 0 0 0 9
0 0 30 0 0 0
-1 0 0 0 0 0
-1 0 0 0 0 4
0 0 0 0 0 3
0 0 0 0 0 2
"""
HOSTILE = "</script><img src=x onerror=alert(1)> 상어 $data {{x}} \x1b[2J"
AS_TEXT = HOSTILE.replace("\x1b", r"\x1b")


def saved_page(folder, source, *flags, game="dust", text=ROOM):
    """The exit status of a check of one input, and its page."""
    (folder / "main.py").write_text(source, "utf-8")
    (folder / "given.in").write_text(text)
    words = [game, folder / "main.py", "--input", folder / "given.in", "--save", folder, *flags]
    status = main(["check", *map(str, words), "--time-limit", "0"])
    (page,) = folder.glob("logs/*.html")
    return status, page


@pytest.fixture(scope="module")
def short_wind(tmp_path_factory):
    status, page = saved_page(tmp_path_factory.mktemp("wind"), SHORT_WIND, "--no-fix")
    assert status == 1
    return page


@pytest.fixture
def no_browser(monkeypatch, tmp_path):
    monkeypatch.setattr(webbrowser, "open", lambda url: False)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return page.inner_text("#tick"), page.get_attribute("#yours", "class")


@pytest.mark.slow
def test_it_opens_on_the_finding_in_the_programs_own_numbering(visit, short_wind):
    page = visit(short_wind)
    assert page.inner_text("#verdict") == "WA: your program gave a wrong answer."
    assert page.inner_text("#output") != page.inner_text("#expected") == "46"
    assert press(page) == ("1", "wrong")
    assert page.locator("#values .wrong").all_inner_texts() == ["3"]
    writes = page.inner_text("#writes")
    assert "arr[4][5] = 3" in writes and "Yours has 3, and should have 4." in writes
    assert f"Line {line_of(SHORT_WIND, 'tmp[x][y] +=')}: tmp[4][5]: 0 → 3" in writes
    reasons = page.inner_text("#reasons")
    assert reasons.startswith("(4, 5): dust 4") and "brought 4 from (3, 5)" in reasons
    assert "down + 1, -1" in "".join(page.locator("#code .suspect").all_inner_texts())


@pytest.mark.slow
def test_it_steps_by_phase_and_past_the_first_wrong_tick_and_returns(visit, short_wind):
    page = visit(short_wind)
    assert press(page, ",") == ("1", "same")
    assert page.inner_text("#phase") == "after the spreading"
    assert not page.locator("#values .wrong").count()
    assert press(page, "Home") == ("0", "same")
    assert press(page, "ArrowRight", "ArrowRight") == ("2", "wrong")
    assert press(page, ",") == ("2", "wrong") and "spreading" in page.inner_text("#phase")
    assert press(page, "Escape", "f") == ("1", "wrong")
    press(page, "End")
    page.dispatch_event("body", "keydown", {"key": "ㄹ", "code": "KeyF"})
    assert press(page) == ("1", "wrong")
    press(page, "End")
    page.click("#finding-mark")
    assert press(page) == ("1", "wrong")


@pytest.mark.slow
def test_a_click_on_a_cell_leads_to_the_line_that_wrote_it(visit, short_wind):
    page = visit(short_wind, viewport={"width": 390, "height": 844})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    yours, right = (page.locator(name).bounding_box() for name in ("#your-board", "#board"))
    assert yours["y"] == right["y"] and yours["y"] + yours["height"] < 844
    page.click("#values tr:nth-child(2) td:nth-of-type(5)")
    assert page.inner_text("#writes li >> nth=0") == "arr[0][4] = 7"
    page.click("#writes li >> nth=1")
    assert page.inner_text("#code .shown").strip() == "arr[0][j] = arr[0][j + 1]"


@pytest.mark.slow
def test_a_phone_held_sideways_has_both_boards_beside_the_controls(visit, short_wind):
    page = visit(short_wind, viewport={"width": 667, "height": 331})
    boards, board, player = (
        page.locator(n).bounding_box() for n in ("#boards", "#board", "#player")
    )
    assert boards["height"] <= 331 and min(board["width"], board["height"]) > 200
    assert boards["y"] <= player["y"] <= boards["y"] + boards["height"] - player["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == 667


@pytest.mark.slow
def test_a_zero_is_a_number_and_another_array_does_not_pass_for_this_one(visit, tmp_path):
    source = SHORT_WIND.replace(
        "    wind()\n", "    wind()\n    seen[4][5] = True\n    other[4][5] = 9\n"
    )
    source = f"seen = {[[False] * 6] * 6}\nother = {[[0] * 6] * 6}\n{source}"
    room = "6 6 1\n" + "0 0 0 0 0 0\n" * 2 + "-1 0 0 0 0 5\n-1 0 0 0 0 0\n" + "0 0 0 0 0 0\n" * 2
    page = visit(saved_page(tmp_path, source, "--no-fix", text=room)[1])
    heading, untouched, other = page.locator("#writes li").all_inner_texts()
    assert "Yours has 0, and should have 1." in heading and "other[4][5]: 0 → 9" in other
    assert untouched == "No line changed it in this tick."


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "status", "standing"),
    [(DUST, 0, "same"), (SHORT_WIND, 1, "wrong")],
    ids=["AC", "WA"],
)
def test_a_skipped_last_tick_is_not_marked(visit, tmp_path, source, status, standing):
    # It skips the last wind, and takes off what that would have swallowed.
    source = source.replace("    wind()\n", "    if _ < T - 1:\n        wind()\n").replace(
        ")) + 2)", ")) + 2 - arr[up - 1][0] - arr[down + 1][0])"
    )
    ended, path = saved_page(tmp_path, source, "--no-fix", text=ROOM.replace("30", "300"))
    page = visit(path, "#tick=0")
    assert ended == page.locator("#finding-mark").count() == status
    assert [press(page, "ArrowRight")[1] for _ in range(3)] == [standing, standing, "unlike"]
    assert not page.locator("#values .wrong").count()


def test_sentences_follow_a_program_that_writes_the_column_first():
    game = load_game("dust")
    reader = SceneReader(Unlogged(game, game.parse(ROOM), ()), TickRange(), Numbering(0, True))
    assert reader.renumbered("It brought 4 from (4, 6).") == "It brought 4 from (5, 3)."


@pytest.mark.slow
def test_a_crash_is_shown_and_a_learners_text_stays_text(visit, tmp_path):
    source = f"# {HOSTILE}\nprint({HOSTILE!r})\nraise ValueError({HOSTILE!r})\n"
    page = visit(saved_page(tmp_path, source, "--no-fix")[1])
    assert page.inner_text("#verdict").startswith("RE")
    assert page.inner_text('#code [data-line="1"]') == f"# {AS_TEXT}"
    assert page.inner_text("#output") == AS_TEXT
    assert "It crashes at line 3" in page.inner_text('#code [data-line="3"] + .note')
    assert not page.locator("img, #yours").count()


def test_a_game_too_long_for_a_page_still_has_its_answers_and_fix(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(data, "MOST_SIZE", 1)
    pool, submission = CasePool(load_game("dust")), python(SHORT_WIND)
    case = GameCase(pool, pool.game.parse(ROOM))
    trial = Trial(case, Outcome(None, 0, b"45", b"", seconds=0))
    found = Failed(trial, trial, searched=Searched(Fix(SHORT_WIND, DUST, [trial], 0), 1))
    (path := tmp_path / "page.html").write_bytes(
        as_page(found, Conditions(pool, PYTHON, UNLIMITED), submission.source)
    )
    page = visit(path)
    assert page.inner_text("#excerpt") == "Excerpt: ticks 0 to 1 of 3"
    assert (page.inner_text("#output"), page.inner_text("#expected")) == ("45", "46")
    for box in "#fix", "#code":
        assert page.inner_text(f"{box} .removed").strip() == "for i in range(R - 1, down + 1, -1):"
        assert page.inner_text(f"{box} .added").strip() == "for i in range(R - 1, down, -1):"


@pytest.mark.slow
def test_an_exams_file_shows_the_case_that_is_wrong(visit, tmp_path):
    body = DUST[DUST.index("R, C, T =") :].replace("print(", "print(f'#{case}', stale + ")
    source = DUST[: DUST.index("R, C, T =")] + "for case in range(1, int(input()) + 1):\n"
    source += "".join(f"    {line}\n" for line in ["stale = case == 2", *body.splitlines()])
    text = "3\n" + ROOM * 2 + ROOM.replace("6 6 3", "6 6 1")
    status, path = saved_page(tmp_path, source, "--exam", "--no-fix", text=text)
    assert len(path.with_suffix(".jsonl").read_text().splitlines()) > 4  # Not the last case's log.
    page = visit(path)
    assert status == 1 and "case #2" in page.inner_text("#finding")
    assert page.locator("#output mark").all_inner_texts() == ["#2 47"]


@pytest.mark.slow
def test_a_problem_without_a_game_has_a_page_without_boards(browser, cli, tmp_path, no_browser):
    programs = {"main": "print(int(input()) + 2)", "right": "print(int(input()) * 2)"}
    for name, text in {**programs, "seeds": "import sys; print(sys.argv[1])"}.items():
        (tmp_path / f"{name}.py").write_text(text)
    jury = "--reference", tmp_path / "right.py", "--generator", tmp_path / "seeds.py"
    ran = cli("check", "custom", tmp_path / "main.py", *jury, "--no-fix", "--view")
    (path,) = tmp_path.glob("tickfold-*.html")
    with browser.new_page() as page:
        page.goto(path.as_uri())
        assert ran.status == 1 and page.inner_text("#code").startswith(programs["main"])
        assert page.inner_text("#output") != page.inner_text("#expected")
        assert page.is_visible("#finding details pre")


@pytest.mark.slow
def test_a_given_input_is_not_shrunk_and_its_page_outlives_the_command(cli, tmp_path, no_browser):
    (given := tmp_path / "방.txt").write_text(ROOM.replace("\n", " \r\n"), "utf-16", newline="")
    words = "check", "dust", "-c", join_words([sys.executable, "-S", "-c", "input(); print(7)"])
    ran = cli(*words, "--input", given, "--json", "--view")
    assert (ran.status, json.loads(ran.out)["input"]) == (1, ROOM)
    (page,) = tmp_path.glob("tickfold-*.html")
    assert str(page) in ran.err and "Found no browser" in ran.err
    assert cli(*words, "--input", given).out.endswith("on a page, add --view.\n")


def test_an_input_outside_the_contests_limits_is_refused(cli, tmp_path):
    (given := tmp_path / "long.in").write_text(ROOM.replace("6 6 3", "6 6 1001"))
    ran = cli("check", "dust", "-c", sys.executable, "--input", given)
    assert (ran.status, ran.out) == (2, "")
    assert "long.in: the contest promises T <= 1000" in ran.err
