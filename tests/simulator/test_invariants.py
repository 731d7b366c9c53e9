"""What holds in every game, whatever the input."""

import copy
import pickle
from contextlib import suppress
from itertools import islice, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tickfold
from tests.simulator.strategies import INPUTS, damaged
from tests.support import SHARK, SNAKE, TERRITORY, history, worlds
from tickfold.core.territory.bitboard import SQUARES, has
from tickfold.events.shark import ScentExpired, ScentLaid
from tickfold.games.inputs import parse_input
from tickfold.viewer.terminal import draw_tick

shark_starts = INPUTS["shark"].map(lambda text: SHARK.parse(text, max_ticks=60))
every_game = pytest.mark.parametrize("game", [SHARK, SNAKE, TERRITORY], ids=lambda game: game.name)


def short_game(game, data):
    start = game.parse(data.draw(INPUTS[game.name]))
    return start, list(islice(history(game, start), 25))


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


@every_game
@given(data=st.data())
def test_a_tick_leaves_its_world_unchanged(game, data):
    start, ticks = short_game(game, data)
    for world in [start, *(tick.world for tick in ticks[:-1])][::5]:
        twin = pickle.loads(pickle.dumps(world))
        events = game.tick(world)
        game.reduce(world, events)
        assert world == twin and hash(world) == hash(twin)
        assert game.tick(world) == events == game.tick(twin)


@every_game
def test_a_copy_plays_on_identically(game):
    start = game.generate(7)
    middle = list(islice(history(game, start), 5))[-1].world
    expected = list(history(game, middle))
    assert expected
    for twin in copy.deepcopy(middle), pickle.loads(pickle.dumps(middle)):
        assert list(history(game, twin)) == expected


@every_game
@given(data=st.data())
def test_replay_equals_the_live_run(game, tmp_path, data):
    start, ticks = short_game(game, data)
    path = tmp_path / data.draw(st.sampled_from(["game.jsonl", "game.jsonl.gz"]))
    tickfold.write_log(path, game, start, ticks)
    log = tickfold.read_log(path)
    assert (log.start, list(log), list(tickfold.verified(log))) == (start, ticks, ticks)


@every_game
@given(data=st.data())
def test_parsing_undoes_printing(game, data):
    text = data.draw(INPUTS[game.name])
    assert game.unparse(game.parse(text)) == text
    world = game.generate(data.draw(st.integers(0, 2**64 - 1)))
    assert game.parse(game.unparse(world)) == world


@every_game
@settings(max_examples=150)
@given(data=st.data())
def test_damaged_input_is_refused_with_its_line_or_plays(game, data):
    text = data.draw(INPUTS[game.name])
    try:
        start = parse_input(game, data.draw(damaged(text.encode())), "case")
    except tickfold.InputError as error:
        assert str(error).startswith("case: line ")
    else:
        assert next(history(game, start)).world.time == 1


@every_game
@settings(max_examples=150)
@given(data=st.data())
def test_damaged_logs_raise_only_our_errors(game, tmp_path, data):
    start = game.generate(11)
    path = tmp_path / data.draw(st.sampled_from(["a.jsonl", "b.jsonl", "c.jsonl.gz"]))
    tickfold.write_log(path, game, start, islice(history(game, start), 8))
    path.write_bytes(data.draw(damaged(path.read_bytes())))
    for reading in iter, tickfold.verified:
        with suppress(tickfold.LogError):
            log = tickfold.read_log(path)
            world = log.start
            for tick in reading(log):
                assert draw_tick(log.game, world, tick).startswith(f"Tick {world.time + 1} ")
                world = tick.world
