"""Robot Vacuum agrees with a plain program that makes one quarter turn at a time."""

from itertools import pairwise
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tickfold
from tests.simulator.strategies import as_text
from tests.support import FIXTURES, worlds

GAME = tickfold.load_game("vacuum")
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
WAYS = ["up", "right", "down", "left"]


@st.composite
def rooms(draw):
    height, width = draw(st.integers(3, 9)), draw(st.integers(3, 9))
    inner = [(r, c) for r in range(1, height - 1) for c in range(1, width - 1)]
    robot = draw(st.sampled_from(inner))
    floor = set(inner) - draw(st.sets(st.sampled_from(inner), max_size=8)) | {robot}
    rows = ([int((r, c) not in floor) for c in range(width)] for r in range(height))
    return as_text([[height, width], [*robot, draw(st.integers(0, 3))], *rows])


def oracle(text):
    _, (r, c, d), *room = [list(map(int, line.split())) for line in text.splitlines()]
    while room[r][c] != 1:
        room[r][c] = 2
        yield (state := ((r, c), WAYS[d], [row[:] for row in room]))
        if any(room[r + down][c + right] == 0 for down, right in STEPS):
            d = (d + 3) % 4
            while room[r + STEPS[d][0]][c + STEPS[d][1]]:
                d = (d + 3) % 4
            r, c = r + STEPS[d][0], c + STEPS[d][1]
        else:
            r, c = r - STEPS[d][0], c - STEPS[d][1]
    yield state


@given(rooms())
def test_it_agrees_on_every_tick(text):
    history = worlds(GAME, GAME.parse(text))
    assert [(w.robot, w.facing, w.room.rows()) for w in history] == list(oracle(text))


@given(rooms())
def test_the_robot_steps_over_clean_floor_and_walls_stay(text):
    for before, after in pairwise(worlds(GAME, GAME.parse(text))):
        assert dist(before.robot, after.robot) == (0 if after.halted else 1)
        assert after.room[after.robot] == 2
        assert after.room.values.count(2) == after.cleaned
        assert after.room.where((1).__eq__) == before.room.where((1).__eq__)


def test_a_log_that_drives_into_a_wall_is_refused(tmp_path):
    header = (FIXTURES / "format-1" / "vacuum.jsonl").read_text().splitlines()[0]
    path = tmp_path / "edited.jsonl"
    path.write_text(header + '\n{"tick":1,"events":[{"type":"RobotReversed","cell":[0,2]}]}\n')
    with pytest.raises(tickfold.LogError, match=r"RobotReversed: \(0, 2\) is a wall"):
        list(tickfold.read_log(path))


@pytest.mark.parametrize(
    ("robot", "row", "message"),
    [
        ("0 1 0", "1 0 1", "line 2: the robot's row r is 0; expected 1 to 1"),
        ("1 1 4", "1 0 1", "line 2: the direction d is 4; expected 0 to 3"),
        ("1 1 0", "1 1 1", r"line 4: the robot's cell \(1, 1\) is a wall"),
        ("1 1 0", "1 0 0", r"line 4: the cell \(1, 2\) is 0; expected 1 all round the edge"),
        ("1 1 0", "1 2 1", r"line 4: the cell \(1, 1\) is 2; expected 0 or 1"),
    ],
)
def test_invalid_input_names_line_and_cause(robot, row, message):
    with pytest.raises(tickfold.InputError, match=message):
        GAME.parse(f"3 3\n{robot}\n1 1 1\n{row}\n1 1 1\n")
