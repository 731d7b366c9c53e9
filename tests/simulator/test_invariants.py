"""What holds in every game, whatever the input."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

import tickfold
from tests.simulator.strategies import INPUTS
from tests.support import SHARK, SNAKE, TERRITORY, history, worlds
from tickfold.core.rules.territory.bitboard import SQUARES, has
from tickfold.events.shark import ScentExpired, ScentLaid

shark_starts = INPUTS["shark"].map(lambda text: SHARK.parse(text, max_ticks=60))


@given(shark_starts)
def test_at_most_one_shark_per_cell(start):
    for world in worlds(SHARK, start):
        assert len({shark.cell for shark in world.sharks}) == len(world.sharks)


@given(shark_starts)
def test_shark_1_survives(start):
    assert all(world.sharks[0].number == 1 for world in worlds(SHARK, start))


@given(shark_starts)
def test_a_scent_lasts_exactly_k(start):
    laid = {shark.cell: 0 for shark in start.sharks}
    for tick in tickfold.run(SHARK, start):
        now = tick.world.time
        expired = {event.cell for event in tick.events if isinstance(event, ScentExpired)}
        assert expired == {cell for cell, time in laid.items() if time + start.life == now}
        laid |= {event.cell: now for event in tick.events if isinstance(event, ScentLaid)}
        scented = {mark.cell for mark in SHARK.frame(tick.world).marks}
        assert scented == {cell for cell, time in laid.items() if time + start.life > now}


@given(INPUTS["snake"])
def test_the_snake_never_overlaps(text):
    start = SNAKE.parse(text)
    final = worlds(SNAKE, start)[-1]
    assert len(set(final.body)) == len(final.body) == SNAKE.result(final).count("*")
    assert SNAKE.result(final).count("#") == text.count("#")


@settings(max_examples=20)
@given(INPUTS["territory"], st.integers())
def test_fences_only_grow_and_nobody_stands_on_one(text, seed):
    start = TERRITORY.parse(text)
    for before, after in pairwise([start, *(t.world for t in history(TERRITORY, start, seed))]):
        assert before.fences & after.fences == before.fences
        assert not any(has(after.fences, SQUARES[cell]) for cell in [*after.humans, *after.pets])
    assert after.time == 300
