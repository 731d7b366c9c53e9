"""Fishing King agrees with a plain program that takes every step."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tickfold
from tests.simulator.strategies import as_text
from tests.support import worlds
from tickfold.events.fishing import SharkEaten

FISHING = tickfold.load_game("fishing")
STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
WAYS = {1: "up", 2: "down", 3: "right", 4: "left"}


@st.composite
def pools(draw):
    height, width = draw(st.integers(2, 6)), draw(st.integers(2, 6))
    cells = draw(st.sets(st.tuples(st.integers(1, height), st.integers(1, width))))
    sizes = draw(st.permutations(range(1, len(cells) + 1)))
    sharks = [
        [*cell, draw(st.integers(0, 25)), draw(st.integers(1, 4)), size]
        for cell, size in zip(sorted(cells), sizes, strict=True)
    ]
    return as_text([[height, width, len(cells)], *sharks])


def oracle(text):
    (height, width, _), *sharks = [list(map(int, line.split())) for line in text.splitlines()]
    pool, catch = {(r, c): (z, s, d) for r, c, s, d, z in sharks}, 0
    for angler in range(1, width + 1):
        if column := [cell for cell in pool if cell[1] == angler]:
            catch += pool.pop(min(column))[0]
        before, pool = pool, {}
        for (r, c), (z, s, d) in before.items():
            for _ in range(s):
                if not (1 <= r + STEPS[d][0] <= height and 1 <= c + STEPS[d][1] <= width):
                    d += 1 if d % 2 else -1
                r, c = r + STEPS[d][0], c + STEPS[d][1]
            pool[r, c] = max(pool.get((r, c), ()), (z, s, d))
        yield catch, {z: ((r - 1, c - 1), WAYS[d]) for (r, c), (z, _, d) in pool.items()}


@given(pools())
def test_it_agrees_on_every_tick(text):
    history = worlds(FISHING, FISHING.parse(text))[1:]
    ours = [(w.catch, {s.size: (s.cell, s.facing) for s in w.sharks}) for w in history]
    assert ours == list(oracle(text))


@given(pools())
def test_one_shark_to_a_cell_and_all_are_accounted_for(text):
    start, eaten = FISHING.parse(text), 0
    for tick in tickfold.run(FISHING, start):
        sharks = tick.world.sharks
        eaten += sum(event.shark for event in tick.events if isinstance(event, SharkEaten))
        assert len({shark.cell for shark in sharks}) == len(sharks)
        left = sum(shark.size for shark in sharks)
        assert left + tick.world.catch + eaten == sum(shark.size for shark in start.sharks)


@given(pools())
def test_a_shark_keeps_to_its_line(text):
    for before, after in pairwise(worlds(FISHING, FISHING.parse(text))):
        cells = {shark.size: shark.cell for shark in before.sharks}
        for shark in after.sharks:
            fixed = shark.facing in ("up", "down")
            assert shark.cell[fixed] == cells[shark.size][fixed]


@pytest.mark.parametrize(
    ("shark", "message"),
    [
        ("1 1 0 1 6", r"line 3: the cell \(1, 1\) is repeated from line 2"),
        ("1 2 0 1 5", "line 3: the size 5 is repeated from line 2"),
        ("3 1 0 1 6", "line 3: the row r is 3; expected 1 to 2"),
        ("2 1 0 0 6", "line 3: the direction d is 0; expected 1 to 4"),
    ],
)
def test_invalid_input_names_line_and_cause(shark, message):
    with pytest.raises(tickfold.InputError, match=message):
        FISHING.parse(f"2 3 2\n1 1 4 2 5\n{shark}\n")
