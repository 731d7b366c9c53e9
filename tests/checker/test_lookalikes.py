"""Wrong programs in which something passes for the game's state, or for a right one, by chance."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.checker.learners import SILENT, UNLIMITED, check, pool_of, said
from tests.checker.lookalikes import (
    COLUMNS_OF_THE_SNAKE,
    DIES_AT_THE_FIFTH_SECOND,
    EATS_IN_ONE_FLOOD,
    EATS_ONLY_ONE_OF_A_CROWD,
    FLOODS_FROM_THE_HOLE,
    FLOODS_OVER_FISH,
    GOES_ON_IN_A_SECOND_LOOP,
    HALVES_TOO_LITTLE,
    KEEPS_ONLY_THE_GOAL,
    LEAVES_SAND_BEHIND,
    LEAVES_THE_MAP,
    LOSES_ITS_TAIL_IN_A_TURN,
    NEVER_BITES_ITSELF,
    NEVER_SWIMS_UP,
    NEVER_TURNS_THE_SHARES,
    NORTH_FOR_SOUTH,
    PLANTS_IN_A_LATE_SLOT,
    STOPS_BESIDE_A_FAR_FISH,
    TAKES_FOUR_SEATS,
)
from tickfold.checker.explain.findings import Failed
from tickfold.checker.languages import PYTHON, prepared
from tickfold.checker.search.trials import Allowance, Runner, Trial, workers
from tickfold.checker.watch import Watcher
from tickfold.checker.watch.agreement import Checkpoint, Regularity
from tickfold.checker.watch.findings import WrongTick
from tickfold.checker.watch.followed_run import Playback, Sighting, Standing
from tickfold.checker.watch.followers import _keeping_time
from tickfold.checker.watch.phases import Phase, last_right
from tickfold.checker.watch.recording import State, Track, traced
from tickfold.judge.process import Outcome
from tickfold.kit.followed import Kind

pytestmark = pytest.mark.slow


@contextmanager
def watching(tmp_path, game, source):
    (script := tmp_path / "main.py").write_text(source)
    with prepared(script, PYTHON, 64) as program, workers(2, SILENT) as threads:
        runner = Runner(program.run, Allowance(UNLIMITED), threads)
        yield Watcher(pool_of(game), runner, program.tracer, program.source, False, False)


def finding(tmp_path, game, source, text, name):
    with watching(tmp_path, game, source) as watcher:
        watcher.runner.try_all(watcher.pool.small[:40])
        (trial,) = watcher.runner.try_all([watcher.pool.case_of(text)])
        followers = [one for one in watcher.followers() if str(one.variable) == name]
        return watcher.finding(followers, trial)


def test_a_line_that_the_wrong_ticks_skip_does_not_count_the_ticks(tmp_path):
    found = finding(tmp_path, "dice", LEAVES_THE_MAP, "2 1 0 0 6\n0\n6\n2 1 4 3 4 3\n", "r, c")
    assert (found.tick, found.difference.should_stay) == (1, True)


def test_a_line_that_is_run_once_in_several_ticks_does_not_count_them(tmp_path):
    text = "3\n0 0 10\n0 0 0\n0 0 0\n"
    assert finding(tmp_path, "tornado", NEVER_TURNS_THE_SHARES, text, "sand") is None


def test_a_line_that_right_ticks_may_skip_does_not_count_the_ticks(tmp_path):
    text = "2\n1 2\n9 1\n"
    assert finding(tmp_path, "baby-shark", STOPS_BESIDE_A_FAR_FISH, text, "sea").tick == 2


def test_a_wrong_last_tick_in_which_a_piece_moves_does_not_blame_the_games_end(tmp_path):
    back = "r, c = r - (way == 4) + (way == 3), c - (way == 1) + (way == 2); continue"
    numbered = LEAVES_THE_MAP.replace("continue", back).replace("ways =", "north = 2\nways =")
    found = finding(tmp_path, "dice", numbered, "2 1 1 0 1\n0\n0\n3\n", "board")
    assert found.tick == 1 and not found.ends_the_game


def test_a_pupil_in_several_seats_is_wrong_at_once(tmp_path):
    text = next(case.text for case in pool_of("school").small if case.length == 9)
    assert finding(tmp_path, "school", TAKES_FOUR_SEATS, text, "seats").tick == 6


@pytest.mark.parametrize(
    ("game", "source"),
    [
        ("marbles", FLOODS_FROM_THE_HOLE),
        ("taxi", KEEPS_ONLY_THE_GOAL),
        ("apple-snake", COLUMNS_OF_THE_SNAKE),
    ],
    ids=["flood fill", "goal", "columns"],
)
def test_what_only_comes_to_a_pieces_cells_is_not_the_piece(tmp_path, game, source):
    with watching(tmp_path, game, source) as watcher:
        followers = [one for one in watcher.followers() if one.layout.key_columns.on_board]
    assert [str(one.variable) for one in followers] == []


def test_a_tick_is_not_right_because_only_its_end_goes_wrong(tmp_path):
    with watching(tmp_path, "apple-snake", LOSES_ITS_TAIL_IN_A_TURN) as watcher:
        (trial,) = watcher.runner.try_all([watcher.pool.case_of("3\n0\n2\n1 D\n2 L\n")])
        found = watcher.finding(watcher.followers(), trial)
    assert not found or str(found.variable) != "body" or found.right_until == 0


def test_a_phase_is_not_right_because_the_next_one_makes_up_for_it(tmp_path):
    text = "2 4 3\n1 1\n1 1\n1 1 6\n1 2 6\n2 1 6\n2 2 6\n"
    found = finding(tmp_path, "trees", HALVES_TOO_LITTLE, text, "food")
    assert found.tick == 1 and found.right_phase != "summer"


def test_a_variable_is_not_right_in_ticks_that_are_never_played(tmp_path):
    text = "12\n1\n1 11\n1\n20 D\n"
    assert finding(tmp_path, "apple-snake", DIES_AT_THE_FIFTH_SECOND, text, "apples") is None


def test_a_game_does_not_end_where_a_second_loop_takes_it_over(tmp_path):
    found = finding(tmp_path, "apple-snake", GOES_ON_IN_A_SECOND_LOOP, "4\n0\n1\n1 D\n", "r, c")
    assert not isinstance(found, WrongTick)


@pytest.mark.parametrize(
    ("source", "places"),
    [(EATS_IN_ONE_FLOOD, []), (NEVER_SWIMS_UP, ["at", "meal"])],
    ids=["flood", "queue"],
)
def test_where_a_search_is_looking_is_not_the_piece(tmp_path, source, places):
    with watching(tmp_path, "baby-shark", source) as watcher:
        followers = [one for one in watcher.followers() if one.followable.kind is Kind.PLACE]
    assert sorted(str(one.variable) for one in followers) == places


def test_an_empty_list_is_not_a_piece_off_the_board(tmp_path):
    assert finding(tmp_path, "baby-shark", NEVER_SWIMS_UP, "2\n1 0\n9 0\n", "meal") is None


def test_a_flood_that_meets_the_only_fish_does_not_clear_the_moves(tmp_path):
    with watching(tmp_path, "baby-shark", FLOODS_OVER_FISH) as watcher:
        (trial,) = watcher.runner.try_all([watcher.pool.case_of("2\n0 0\n9 1\n")])
        followers = watcher.followers()
        assert watcher.finding(followers, trial) is None
    assert "queue" not in {str(one.variable) for one in followers}


@pytest.mark.parametrize(
    ("text", "began_right"),
    [("1 1 1\n1\n1 1 9\n", False), ("1 1 1\n1\n1 1 10\n", True)],
    ids=["late slot", "first slot"],
)
def test_a_piece_in_a_slot_that_is_never_read_is_not_right(tmp_path, text, began_right):
    source = PLANTS_IN_A_LATE_SLOT.replace("if age > food", "if 10 != age > food")
    found = finding(tmp_path, "trees", source, text, "ages")
    assert (found.tick, found.began_right) == (1, began_right)


def test_a_cell_is_wrong_as_soon_as_it_keeps_a_second_piece(tmp_path):
    text = "3 4 3\n1 3 0 1 9\n2 3 1 1 8\n1 4 1 4 6\n"
    found = finding(tmp_path, "fishing", EATS_ONLY_ONE_OF_A_CROWD, text, "tank")
    assert (found.tick, found.difference.got) == (1, "8,9")


def test_a_board_that_never_clears_a_cell_is_not_blamed_for_that_alone(tmp_path):
    with watching(tmp_path, "tornado", LEAVES_SAND_BEHIND) as watcher:
        (trial,) = watcher.runner.try_all([watcher.pool.case_of("3\n1 0 0\n0 0 0\n0 0 0\n")])
        followers = watcher.followers()
        assert watcher.finding(followers, trial) is None
    assert "sand" in {str(one.variable) for one in followers}


def test_an_inner_loop_does_not_count_the_ticks_for_a_variable_that_is_set_after_it():
    head, inner, test = 1, 2, 3
    reading = SimpleNamespace(track=Track([], [head, inner, inner, test] * 3))

    def follower(ticks, *lines):
        checkpoints = [Checkpoint(Regularity.AFTER_EACH_TICK, line) for line in lines]
        results = [SimpleNamespace(reading=reading, shown=range(ticks))]
        return SimpleNamespace(checkpoints=checkpoints, results=results, once_a_tick=True)

    outer = follower(3, test, head)
    assert _keeping_time([follower(2, inner), outer]) == [outer]


@pytest.mark.parametrize(
    ("step", "later", "ends"), [(2, {}, False), (2, {"first": {8}}, True), (5, {}, True)]
)
def test_a_phase_ends_between_two_writes_in_a_row_only_if_other_ticks_say_so(step, later, ends):
    states = [State(0, 1, None), State(1, 7, None), State(step, 8, None)]
    reading = SimpleNamespace(track=Track(states, []))
    phases = [Phase("first", {}, 1), Phase("second", {}, None)]
    assert bool(last_right(reading, phases, range(9), later)) is ends


@pytest.mark.parametrize(("step", "shown"), [(2, None), (5, Sighting(1, Standing.SAME))])
def test_the_page_takes_no_half_made_state_for_a_right_phase(step, shown):
    track = Track([State(0, 1, None), State(1, 7, None), State(step, 8, None)], [])
    layout = SimpleNamespace(agrees=lambda state, right: state == right)
    playback = SimpleNamespace(
        after_tick=[Sighting(0, Standing.SAME), Sighting(2, Standing.WRONG)].__getitem__,
        reading=SimpleNamespace(track=track, layout=layout, facts=lambda state: state),
        follower=SimpleNamespace(variable=SimpleNamespace(printed=False)),
        wrong=SimpleNamespace(tick=1),
        _is_reported=False,
        _truth=SimpleNamespace(ticks=[0, 3]),
        _lines={"first": (set(), set())},
        _breaks=lambda before, after: [(1, {7}, {8})],
    )
    assert Playback.after_phase(playback, 1, "first", 1) == shown


def test_a_row_is_not_paired_with_the_column_of_another_place(tmp_path):
    with watching(tmp_path, "apple-snake", NEVER_BITES_ITSELF) as watcher:
        names = {str(one.variable) for one in watcher.followers()}
    assert "hx, hy" in names and "hy, nx" not in names


def test_a_row_and_a_column_have_one_holder():
    names = "x", "y", "old.x", "old.y"
    record = {"whole": True, "lines": [1, 2], "loops": [], "calls": [], "values": ["1"]}
    record["variables"] = [("", name, False) for name in names]
    record["changes"] = [(number, 0, 1, 0) for number in range(4)]
    assert {str(one) for one in traced(record, "", ()).tracks} == {*names, "x, y", "old.x, old.y"}


def test_a_mirrored_table_is_one_mistake_and_not_two_others():
    assert check("vacuum", NORTH_FOR_SOUTH).match.names == ["anticlockwise"]


def test_a_line_too_many_in_a_list_of_answers_is_not_called_debugging():
    pool = pool_of("dice")
    outcome = Outcome(None, 0, b"0\n0\n", b"", 0)
    trial = Trial(pool.case_of("1 2 0 0 2\n0 0\n2 1\n"), outcome)
    assert trial.case.expected == "0"
    assert "ends with the right answer" not in said("dice", Failed(trial, trial))
