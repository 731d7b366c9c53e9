"""Baby Shark agrees with a plain program that measures the whole board for every meal."""

from itertools import pairwise
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tickfold
from tests.simulator.strategies import STEPS, as_text
from tests.support import worlds

GAME = tickfold.load_game("baby-shark")


@st.composite
def seas(draw):
    side = draw(st.integers(2, 7))
    sizes = st.sampled_from([1, 0, 1, 2, 0, 1, 2, 3, 4, 5, 6])
    cells = draw(st.lists(sizes, min_size=side**2, max_size=side**2))
    cells[draw(st.integers(0, side**2 - 1))] = 9
    return as_text([[side], *(cells[r * side : (r + 1) * side] for r in range(side))])


def oracle(text):
    rows = text.splitlines()[1:]
    sea = {(r, c): int(n) for r, row in enumerate(rows) for c, n in enumerate(row.split())}
    shark, size, meals, clock = max(sea, key=sea.get), 2, 0, 0
    while True:
        sea[shark] = 0
        yield shark, size, clock, list(sea.values())
        far, queue = {shark: 0}, [shark]
        for r, c in queue:
            for to in ((r + down, c + right) for down, right in STEPS):
                if to not in far and to in sea and sea[to] <= size:
                    far[to] = far[r, c] + 1
                    queue.append(to)
        if not (prey := [(n, cell) for cell, n in far.items() if 0 < sea[cell] < size]):
            return
        seconds, shark = min(prey)
        meals, clock = meals + 1, clock + seconds
        if meals == size:
            size, meals = size + 1, 0


@given(seas())
def test_it_agrees_on_every_tick(text):
    history = worlds(GAME, GAME.parse(text))
    assert [(w.shark, w.size, w.clock, list(w.fish.values)) for w in history] == list(oracle(text))


@given(seas())
def test_every_fish_that_is_gone_has_fed_the_shark(text):
    start, *later = worlds(GAME, GAME.parse(text))
    for world in later:
        gone = len(start.fish.where()) - len(world.fish.where())
        assert gone == world.time == sum(range(2, world.size)) + world.meals


@given(seas())
def test_a_swim_is_a_step_a_second_through_water_and_equal_fish(text):
    for before, after in pairwise(worlds(GAME, GAME.parse(text))):
        assert (after.wake[0], len(after.wake)) == (before.shark, after.clock - before.clock)
        assert all(dist(*step) == 1 for step in pairwise([*after.wake, after.shark]))
        assert set(before.fish.at(after.wake)) <= {0, before.size}


@pytest.mark.parametrize(
    ("text", "reason", "end"),
    [
        ("3 0 0 0 1 9 1 0 0 0", "1 away; of the 2 so near, the leftmost of the topmost.", "meal"),
        ("2 0 1 1 9", "1 away; of the 2 so near, the topmost.", "meal"),
        ("3 9 5 1 0 0 0 0 0 0", "4 away, round larger fish.", "no smaller fish is left"),
        ("3 9 1 5 0 5 1 0 0 5", "1 away.", "larger fish wall off"),
    ],
)
def test_the_story_says_why(text, reason, end):
    start = GAME.parse(text)
    tick = next(tickfold.run(GAME, start))
    first, *_, last = GAME.narrate(start, tick.events, tick.world)
    assert first.text.endswith(reason) and end in last.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2\n9 0\n0 7\n", "line 3: column 2 has 7; expected 0 to 6, or 9"),
        ("2\n9 0\n0 9\n", "line 3: the shark, 9, is repeated from line 2"),
        ("2\n1 0\n0 1\n", "line 3: the board ends without a shark"),
        ("201\n", "line 1: the side N is 201; expected 2 to 200"),
    ],
)
def test_invalid_input_names_line_and_cause(text, message):
    with pytest.raises(tickfold.InputError, match=message):
        GAME.parse(text)
