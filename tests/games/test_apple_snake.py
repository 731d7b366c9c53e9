"""Snake with Apples agrees with a plain program that marks a grid."""

from itertools import pairwise
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tickfold
from tests.simulator.strategies import as_text
from tests.support import worlds

APPLE_SNAKE = tickfold.load_game("apple-snake")


@st.composite
def blind_games(draw):
    side = draw(st.integers(2, 5))
    apples = draw(st.sets(st.tuples(st.integers(1, side), st.integers(1, side)))) - {(1, 1)}
    times = sorted(draw(st.sets(st.integers(1, 12), min_size=1)))
    turns = [[time, draw(st.sampled_from("DDL"))] for time in times]
    return as_text([[side], [len(apples)], *sorted(apples), [len(turns)], *turns])


games = blind_games() | st.integers(0, 10**6).map(
    lambda seed: APPLE_SNAKE.unparse(APPLE_SNAKE.generate(seed, side=seed % 5 + 2))
)


def oracle(text):
    (side,), (count,), *rest = [line.split() for line in text.splitlines()]
    grid = {(r, c): "." for r in range(int(side)) for c in range(int(side))}
    grid |= {(int(r) - 1, int(c) - 1): "a" for r, c in rest[: int(count)]} | {(0, 0): "o"}
    turns, body, (down, right), time = dict(rest[int(count) + 1 :]), [(0, 0)], (0, 1), 0
    while grid.get(head := (body[-1][0] + down, body[-1][1] + right), "o") != "o":
        if grid[head] == ".":
            grid[body.pop(0)] = "."
        grid[head], body, time = "o", [*body, head], time + 1
        if str(time) in turns:
            down, right = (right, -down) if turns[str(time)] == "D" else (-right, down)
        yield tuple(body), {cell for cell in grid if grid[cell] == "a"}


@given(games)
def test_it_agrees_on_every_tick(text):
    _, *alive, crashed = worlds(APPLE_SNAKE, APPLE_SNAKE.parse(text))
    assert [(tuple(world.body), set(world.apples)) for world in alive] == list(oracle(text))
    assert APPLE_SNAKE.result(crashed) == str(len(alive) + 1) and crashed.body == alive[-1].body


@given(games)
def test_the_body_is_a_chain_that_grows_by_the_apples_eaten(text):
    start = APPLE_SNAKE.parse(text)
    for world in worlds(APPLE_SNAKE, start):
        assert len({*world.body, *world.apples}) == len(start.apples) + 1
        assert len(world.body) + len(world.apples) == len(start.apples) + 1
        assert all(dist(*joint) == 1 for joint in pairwise(world.body))


def test_a_bite_of_the_tail_is_told_as_one(cli, tmp_path):
    log = tmp_path / "a.jsonl"
    cli("solve", "3190", "--log", log, stdin="2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n")
    story = cli("replay", log, "--follow", "snake").out
    assert "Tick 4: The snake crashes into its own tail, which has yet to move, at (1, 1)" in story


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3\n1\n1 1\n1\n1 D\n", r"line 3: an apple is on \(1, 1\)"),
        ("3\n2\n1 2\n1 2\n1\n1 D\n", r"line 4: the cell \(1, 2\) is repeated from line 3"),
        ("3\n0\n0\n", "line 3: the number of turns L is 0; expected 1 to"),
        ("3\n0\n2\n2 D\n2 L\n", "line 5: the time X is 2; expected a time after 2"),
        ("3\n0\n1\n2 R\n", r"line 4: the turn C is 'R'; expected L \(left\) or D \(right\)"),
    ],
)
def test_invalid_input_names_line_and_cause(text, message):
    with pytest.raises(tickfold.InputError, match=message):
        APPLE_SNAKE.parse(text)


def test_turns_may_be_lower_case():
    assert APPLE_SNAKE.parse("4\n0\n1\n2 d\n") == APPLE_SNAKE.parse("4\n0\n1\n2 D\n")
