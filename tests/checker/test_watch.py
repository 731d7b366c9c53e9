"""Learner-style programs with one fault each, and what watching them finds."""

import io
import sys
import threading
from contextlib import redirect_stdout
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from tests.checker.learners import SILENT, UNLIMITED, mostly_slow
from tests.support import ROOT
from tickfold.checker.languages import prepared
from tickfold.checker.languages.python import PYTHON
from tickfold.checker.report.watched import values_of, watched_parts
from tickfold.checker.search import games
from tickfold.checker.search.games import CasePool, GameCase
from tickfold.checker.search.problem import tidy
from tickfold.checker.search.trials import Allowance, Runner, Trial, workers
from tickfold.checker.watch import Watcher
from tickfold.checker.watch.agreement import Agreement, Checkpoint, Regularity
from tickfold.checker.watch.comparison import Comparison, _shows_a_wrong_tick, comparisons_of
from tickfold.checker.watch.findings import WrongTick
from tickfold.checker.watch.followers import WatchedRun
from tickfold.checker.watch.layouts import KeyColumns, TrueHistory, VariableLayout
from tickfold.checker.watch.recording import Recording, State, Track, Variable
from tickfold.checker.watch.tables import Value
from tickfold.checker.watch.trust import Follower, SampleResult
from tickfold.games.registry import built_in, load_game
from tickfold.judge.process import Outcome
from tickfold.kit.followed import Kind, on_cells
from tickfold.replay.run import run

PROGRAMS = Path(__file__).with_name("watched")

# The game; the fault; the variables that may show it; and the ticks in which it tells.
FAULTS = [
    (
        "shark",
        ("taken.setdefault((shark.row, shark.col), shark)", "taken[shark.row, shark.col] = shark"),
        {"sharks", "taken", "smell"},
        lambda before, after: len(after.sharks) < len(before.sharks),
    ),
    ("snake", ('!= "."', '== "*"'), {"rows"}, lambda _, after: after.stop == "obstacle"),
    (
        "fishing",
        ("[0] < size", "[0] > size"),
        {"tank", "after", "pool"},
        lambda before, after: len(before.sharks) - len(after.sharks) > (after.catch > before.catch),
    ),
    (
        "fireballs",
        (" // len(crowd)", ""),
        {"balls"},
        lambda before, after: after.last_number > before.last_number,
    ),
    (
        "apple-snake",
        ("head in self.body or ", ""),
        {"body", "head"},
        lambda _, after: after.crash,
    ),
    (
        "baby-shark",
        ("clock += meal[0]", "clock += abs(meal[1] - row) + abs(meal[2] - col)"),
        {"clock"},
        lambda before, after: (
            after.clock - before.clock
            > sum(abs(a - b) for a, b in zip(before.shark, after.shark, strict=True))
        ),
    ),
    ("teen-shark", ("[1] + turn", "[1] - turn"), {"sea"}, lambda before, after: True),
    (
        "migration",
        ("sum(land[r][c] for r, c in union) //", "(sum(land[r][c] for r, c in union) + 99) //"),
        {"land"},
        lambda before, after: True,
    ),
    (
        "gears",
        ("spins[n - 1] = -spins[n]", "spins[n - 1] = 0"),
        {"gears"},
        lambda before, after: min(after.spins) < before.commands[before.time].gear,
    ),
    (
        "conveyor",
        ("belt[n + 1] -= 1", "belt[n + 1] -= belt[n + 1] != 2"),
        {"belt"},
        lambda before, after: any(
            (old, new) == (2, 1) and after.position_of(plate) > 1
            for plate, (old, new) in enumerate(
                zip(before.durability, after.durability, strict=True)
            )
        ),
    ),
    (
        "trees",
        ("compost += age // 2", "compost += age"),
        {"food"},
        lambda before, after: any(
            sum(age * count for age, count in grove) > before.food[cell]
            for cell, grove in before.groves.items()
        ),
    ),
]


@pytest.fixture(autouse=True)
def few_cases(monkeypatch):
    monkeypatch.setattr(games, "_SMALL_INPUTS", 60)


def answer(source: str, case) -> str:
    others = set(threading.enumerate())
    with patch("sys.stdin", io.StringIO(case.text)), redirect_stdout(io.StringIO()) as printed:
        exec(source, {"__name__": "__main__"})
        for thread in set(threading.enumerate()) - others:
            thread.join()
    return tidy(printed.getvalue())


def finding(pool, script: Path, case, right=(), verdict=None):
    failure = Trial(case, Outcome(verdict, 0, b"", b"", 0))
    command = [sys.executable, "-S", str(script)]
    with prepared(command, PYTHON, 64) as program, workers(2, SILENT) as threads:
        runner = Runner(program.run, Allowance(UNLIMITED), threads)
        runner.trials = {
            c.text: Trial(c, Outcome(None, 0, c.expected.encode(), b"", 0)) for c in right
        }
        watcher = Watcher(pool, runner, program.tracer, program.source, False, failure.hangs)
        found = watcher.finding(watcher.followers(), failure)
    if found is None:
        return None
    wrong = isinstance(found, WrongTick)
    expected, got = values_of(found, PYTHON) if wrong else (None, None)
    return SimpleNamespace(
        text=" ".join(" ".join(watched_parts(found, PYTHON)).split()),
        variable=found.variable.names[0].rpartition(".")[2],
        line=found.line,
        tick=found.tick if wrong else None,
        cell=found.difference.cell if wrong else None,
        expected="other" if wrong and found.difference.anything_but else expected,
        got=got,
    )


def program_for(game, style=""):
    """A learner's kind of program, or else the plain solution."""
    own = PROGRAMS / f"{game.replace('-', '_')}{style}.py"
    return own if own.exists() else ROOT / "benchmarks" / "plain" / own.name


def watched(folder: Path, game: str, old: str, new: str, style: str = ""):
    """The smallest case that the spoilt program fails, the finding, and the program's lines."""
    source = program_for(game, style).read_text()
    assert source.count(old) == 1
    source = source.replace(old, new)
    script = folder / "main.py"
    script.write_text(source)
    pool = CasePool(load_game(game))
    right = [case for case in pool.small if answer(source, case) == case.expected]
    case = min(
        (case for case in pool.small if case not in right),
        key=lambda case: (case.final.time < 2, case.size),
    )
    found = finding(pool, script, case, right)
    assert found
    return case, found, ["", *source.splitlines()]


@pytest.mark.parametrize(
    ("game", "fault", "names", "tells"), mostly_slow(FAULTS, {"shark", "snake"})
)
def test_the_first_wrong_tick_is_the_first_in_which_the_fault_tells(
    tmp_path, game, fault, names, tells
):
    case, found, _ = watched(tmp_path, game, *fault)
    worlds = [case.start, *(tick.world for tick in run(case.game, case.start))]
    assert found.tick == next(b.time for a, b in pairwise(worlds) if tells(a, b))
    assert found.variable in names
    assert found.expected != found.got
    assert f"at tick {found.tick}, " in found.text.lower()


def test_a_search_that_stops_at_a_false_win_is_not_blamed_for_what_lies_deeper(tmp_path):
    script, pool = tmp_path / "main.py", CasePool(load_game("marbles"))
    source = (PROGRAMS / "marbles.py").read_text()
    script.write_text(source.replace("if blue_fell:", "if blue_fell and not red_fell:"))
    cases = (case for case in pool.small if case.length > 2)
    early = next(c for c in cases if answer(script.read_text(), c) in map(str, range(c.length - 1)))
    right = [c for c in pool.small if answer(script.read_text(), c) == c.expected]
    assert not (found := finding(pool, script, early, right)) or found.tick is None


def test_a_place_that_is_that_of_a_phase_by_chance_names_no_phase(tmp_path):
    script, pool = tmp_path / "main.py", CasePool(load_game("taxi"))
    script.write_text(program_for("taxi").read_text().replace("min(found)", "max(found)"))
    right = [case for case in pool.small if answer(script.read_text(), case) == case.expected]
    case = pool.case_of("2 2 3\n0 0\n0 0\n2 2\n2 1 1 2\n1 2 1 1\n")
    found = finding(pool, script, case, right)
    assert (found.tick, found.variable) == (1, "taxi") and "pick-up" not in found.text


def test_a_finding_has_the_entry_both_boards_and_the_line_that_wrote_it(tmp_path):
    case, found, lines = watched(tmp_path, "dust", "carried = 0", "carried = 7777")
    row, col = found.cell
    first = next(run(case.game, case.start)).world
    assert (found.tick, found.expected) == (1, str(first.dust[found.cell] or "empty"))
    assert (row, col, found.got) == (case.start.purifier[0].row, 1, "7777")
    assert found.text.startswith("`room` follows the dust, and is right at the start. At tick 1, ")
    assert f"room[{row}][1] should " in found.text
    assert "Your room" in found.text and "Right" in found.text
    assert lines[found.line].strip() == "room[r][c], carried = carried, room[r][c]"


def test_a_state_that_is_right_throughout_puts_the_fault_in_the_output(tmp_path):
    _, found, _ = watched(tmp_path, "vacuum", "sum(map(sum, done))", "sum(map(sum, done)) - 1")
    assert (found.tick, found.variable, found.line) == (None, "done", None)
    assert "the ending or the output" in found.text


def test_a_game_that_goes_on_past_its_end_has_the_line_that_goes_on(tmp_path):
    _, found, lines = watched(tmp_path, "dust", "range(ticks)", "range(ticks + 1)")
    line = next(n for n, text in enumerate(lines) if "= spread(room)" in text)
    assert found.tick is None
    assert f"Then line {line} changes it again" in found.text


def test_a_move_that_should_have_ended_the_game_is_told_as_such(tmp_path):
    case, found, _ = watched(tmp_path, "apple-snake", "min(head) < 1", "min(head) < 0")
    assert found.tick == case.final.time and "should stay" not in found.text
    assert f"The right game ends at tick {case.final.time}, and leaves it as it was" in found.text


def test_counters_that_scan_the_board_are_not_taken_for_a_place_that_is_searched():
    def comparison(rows):
        reading = SimpleNamespace(
            track=SimpleNamespace(states=rows), facts=lambda n: {(rows[n], n % 2): (1,)}
        )
        follower = SimpleNamespace(followable=SimpleNamespace(kind=Kind.PLACE))
        return Comparison(follower, reading, None, None)

    assert comparison([0, 0, 1, 2]).only_scans and not comparison([1, 2, 1]).only_scans


def is_blamed(followable, tick, instead=1, hangs=False, has_no_clock=False):
    traced = SimpleNamespace(printed=False)
    comparison = SimpleNamespace(
        agreement=Agreement(tick, tick - 1, before=0, instead=instead),
        follower=SimpleNamespace(followable=followable, changes=1, variable=traced),
        excused=False,
        earliest=tick,
        only_scans=False,
        only_keeps_what_is_gone=False,
        has_no_clock=has_no_clock,
    )
    recording = SimpleNamespace(whole=not hangs, output="8", endless_loop=3 if hangs else None)
    return _shows_a_wrong_tick(comparison, SimpleNamespace(recording=recording), hangs)


def test_a_search_of_a_board_that_may_be_turned_is_blamed_only_for_its_first_move():
    (tiles,) = load_game("tiles").subject().followed
    assert is_blamed(tiles, 1) and not is_blamed(tiles, 2)


def test_a_hang_shows_a_tick_that_is_never_reached_unless_it_is_in_a_search():
    (tiles,), (dust, *_) = (load_game(game).subject().followed for game in ("tiles", "dust"))
    assert is_blamed(dust, 1, instead=None, hangs=True)
    assert not is_blamed(tiles, 1, instead=None, hangs=True)


def test_a_variable_that_is_not_seen_in_each_tick_is_blamed_only_for_the_first():
    dust, *_ = load_game("dust").subject().followed
    assert is_blamed(dust, 2) and is_blamed(dust, 1, has_no_clock=True)
    assert not is_blamed(dust, 2, has_no_clock=True)


def test_a_total_that_leaves_the_right_answer_has_the_line_that_takes_it_away(tmp_path):
    source = (PROGRAMS / "fishing.py").read_text()
    ending = "if not count:\n    total += 1\nprint(total)"
    script, pool = tmp_path / "main.py", CasePool(load_game("fishing"))
    script.write_text(source.replace("print(total)", ending))
    right = [case for case in pool.small if case.start.sharks]
    found = finding(pool, script, GameCase(pool, pool.game.parse("2 2 0")), right)
    assert (found.tick, found.variable) == (None, "total")
    assert "comes to the right answer" in found.text
    assert script.read_text().splitlines()[found.line - 1].strip() == "total += 1"


def test_a_list_that_is_emptied_and_filled_in_each_tick_is_followed(tmp_path):
    _, found, _ = watched(tmp_path, "fireballs", "[2] for ball", "[3] for ball", "_drained")
    assert (found.tick, found.variable) == (None, "flying")


def test_a_snake_that_goes_wrong_at_its_first_turn_is_followed(tmp_path):
    case, found, _ = watched(tmp_path, "apple-snake", '== "D"', '== "L"')
    first_turn = int(next(line for line in case.text.splitlines() if line[-1] in "LD").split()[0])
    assert found.tick == first_turn + 1


@pytest.mark.parametrize(("lucky", "trusted"), [(1, True), (3, False)])
def test_a_stray_or_two_among_right_answers_may_be_luck(lucky, trusted):
    board = on_cells("the board", dict.items)

    def result(game, agreement, right):
        ticks = [{(0, 0): (10 * game + tick,)} for tick in range(5)]
        return SampleResult(agreement, TrueHistory(board, 1, 1, ticks), right, is_the_answer=False)

    results = [result(game, Agreement(None, 4, before=4), False) for game in range(8)]
    results += [result(9, Agreement(2, 1, before=1, instead=2), True)] * lucky
    layout, line = (
        VariableLayout(KeyColumns(2, (0, 1), 0, True), 2),
        Checkpoint(Regularity.FROM_THE_START, 1),
    )
    assert Follower(Variable("", ("board",)), board, layout, [line], results).trusted is trusted


def test_a_crash_is_not_put_down_to_the_ending(tmp_path):
    script = tmp_path / "main.py"
    script.write_text((PROGRAMS / "vacuum.py").read_text() + "done[99]\n")
    pool = CasePool(load_game("vacuum"))
    assert not finding(pool, script, pool.small[0])


def test_a_program_that_hangs_within_its_first_tick_is_not_accused_of_a_half_made_state(tmp_path):
    script = tmp_path / "main.py"
    source = (PROGRAMS / "dust.py").read_text()
    indent = source.partition("carried = 0")[0].rpartition("\n")[2]
    script.write_text(source.replace("carried = 0", f"while True:\n{indent}    pass"))
    pool = CasePool(load_game("dust"))
    case = next(case for case in pool.small if case.slight and case.start.total > 50)
    assert not finding(pool, script, case, verdict="TLE")


def test_a_wrong_value_that_stands_for_nothing_has_its_own_line(tmp_path):
    _, found, lines = watched(tmp_path, "migration", "= mean", "= -1 - mean")
    assert (found.tick, lines[found.line].strip()) == (1, "land[r][c] = -1 - mean")
    assert "but becomes -" in found.text


def test_skipping_the_last_swim_is_no_fault(tmp_path):
    _, found, _ = watched(tmp_path, "fishing", "print(total)", "print(total + 1)")
    assert (found.tick, found.variable) == (None, "total")


def test_nothing_is_said_of_a_program_that_only_keeps_its_input(tmp_path):
    script = tmp_path / "main.py"
    script.write_text("n = int(input())\nsea = [input().split() for _ in range(n)]\nprint(-1)")
    pool = CasePool(load_game("baby-shark"))
    assert not finding(pool, script, pool.small[0])


def test_every_puzzle_can_be_followed_and_has_a_program():
    for game in map(load_game, built_in()):
        if not game.play:
            assert game.subject().followables
            assert program_for(game.name).is_file()


def test_a_line_that_quiet_ticks_skip_does_not_accuse_a_right_board():
    board, cells = on_cells("the board", dict.items), [1, 2, 2, 2, 2, 3]
    truth = TrueHistory(board, 1, 1, [{(0, 0): (n,)} for n in cells])
    track = Track([State(n, 9, Value(f"[[{n + 1}]]")) for n in range(3)], [5, 5, 5])
    layout, at = (
        VariableLayout(KeyColumns(2, (0, 1), 0, True), 2),
        Checkpoint(Regularity.FROM_THE_START, 5),
    )
    follower = Follower(variable := Variable("", ("board",)), board, layout, [at], [])
    run = WatchedRun(Recording(True, "0", {variable: track}), {board: truth}, False)
    assert run.reading((variable, board), layout).agreement(at).wrong == 2
    assert [one.agreement.wrong for one in comparisons_of([follower], run)] == [None]


def test_a_fraction_does_not_pass_for_an_empty_cell():
    truth = TrueHistory(on_cells("the board", dict.items), 1, 3, [])
    layout = VariableLayout(KeyColumns(2, (0, 1), 0, True), 2)
    assert layout.read(Value("[[0.5, 0.0, Infinity]]"), truth) == {(0, 0): (0.5,)}
