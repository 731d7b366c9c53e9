"""Teen Shark agrees with a plain program that lists every line of play."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tickfold
from tests.simulator.strategies import as_text
from tests.support import FIXTURES, worlds

GAME = tickfold.load_game("teen-shark")
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
WAYS = ["up", "up-left", "left", "down-left", "down", "down-right", "right", "up-right"]
CELLS = [(r, c) for r in range(4) for c in range(4)]


@st.composite
def seas(draw):
    first = draw(st.sampled_from([6, 5, 7, 6, 1]))
    codes = [first, *draw(st.lists(st.integers(1, 8), min_size=15, max_size=15))]
    pairs = [f"{n} {d}" for n, d in zip(draw(st.permutations(range(1, 17))), codes, strict=True)]
    return as_text(pairs[n : n + 4] for n in range(0, 16, 4))


def state(sea, shark, score):
    """With the shark on the fish that it has eaten."""
    return score, shark, {cell: (fish[0], WAYS[fish[1]]) for cell, fish in sea.items() if fish}


def lines(sea, shark, score):
    score += sea[shark][0]
    now, sea = state(sea, shark, score), dict(sea)
    for number in sorted(fish[0] for cell, fish in sea.items() if fish and cell != shark):
        ((r, c, d),) = [
            (*cell, fish[1]) for cell, fish in sea.items() if fish and fish[0] == number
        ]
        while (to := (r + STEPS[d][0], c + STEPS[d][1])) == shark or to not in sea:
            d = (d + 1) % 8
        sea[r, c], sea[to] = sea[to], (number, d)
    down, right = STEPS[sea[shark][1]]
    jumps = [to for n in (1, 2, 3) if sea.get(to := (shark[0] + n * down, shark[1] + n * right))]
    rests = [rest for to in jumps for rest in lines(sea | {shark: None}, to, score)]
    return [[now, *rest] for rest in rests or [[state(sea, shark, score)]]]


def oracle(text):
    values = iter(map(int, text.split()))
    sea = {cell: (next(values), next(values) - 1) for cell in CELLS}
    for score, shark, sea_now in max(lines(sea, (0, 0), 0), key=lambda line: line[-1][0]):
        yield (
            score,
            (shark, sea_now.pop(shark)[1]),
            {n: (c, way) for c, (n, way) in sea_now.items()},
        )


def assert_agrees(text):
    history = worlds(GAME, GAME.parse(text))
    assert [(w.score, w.shark, dict(w.fish)) for w in history] == list(oracle(text))


@given(seas())
def test_it_agrees_on_every_tick(text):
    assert_agrees(text)


def test_of_tied_lines_the_log_has_the_one_with_the_shorter_jump():
    assert_agrees(GAME.subject().edge_cases()["tied-best-lines"])


@given(seas())
def test_one_swimmer_to_a_cell_and_all_are_accounted_for(text):
    for world in worlds(GAME, GAME.parse(text)):
        assert world.score + sum(world.fish) == 136
        assert len(world.grid.where()) == len(world.fish) + 1
        assert all(world.grid[fish.cell] == number for number, fish in world.fish.items())


def test_generated_games_are_as_long_as_asked():
    assert all(worlds(GAME, GAME.generate(0, meals=n))[-1].time >= n for n in (2, 6))


def test_a_log_that_puts_two_fish_on_a_cell_is_refused(tmp_path):
    header = (FIXTURES / "format-1" / "teen-shark.jsonl").read_text().splitlines()[0]
    move = '{"type":"FishMoved","fish":1,"cell":[3,3],"facing":"up","displaced":0}'
    home = '{"type":"SharkWentHome","cause":"edge"}'
    path = tmp_path / "edited.jsonl"
    path.write_text(f'{header}\n{{"tick":1,"events":[{move},{home}]}}\n')
    with pytest.raises(tickfold.LogError, match="tick 1: its events do not fit"):
        list(tickfold.read_log(path))


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("5 1 6 1 7 1 2 1", "line 2: fish 2 is repeated from line 1"),
        ("5 1 6 1 7 1 17 1", "line 2: a fish's number is 17; expected 1 to 16"),
        ("5 1 6 0 7 1 8 1", "line 2: a direction is 0; expected 1 to 8"),
        ("5 1 6 1 7 1 8 1", "line 2: the input ends after this line; expected row 3"),
    ],
)
def test_invalid_input_names_line_and_cause(row, message):
    with pytest.raises(tickfold.InputError, match=message):
        GAME.parse(f"1 1 2 1 3 1 4 1\n{row}\n")
