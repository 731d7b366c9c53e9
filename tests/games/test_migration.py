"""Population Migration agrees with a plain program that judges every border every day."""

from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tickfold
from tests.simulator.strategies import as_text
from tests.support import FIXTURES, worlds

MIGRATION = tickfold.load_game("migration")


@st.composite
def boards(draw):
    side, most = draw(st.integers(1, 7)), draw(st.sampled_from([3, 12, 100]))
    dice, low = draw(st.randoms(use_true_random=True)), draw(st.integers(1, 3))
    people = [[dice.randint(0, most) for _ in range(side)] for _ in range(side)]
    return as_text([[side, low, low + draw(st.integers(0, most // 3))], *people])


def oracle(text):
    (side, low, high), *rows = [list(map(int, line.split())) for line in text.splitlines()]
    cells = list(product(range(side), repeat=2))
    people = {(r, c): rows[r][c] for r, c in cells}
    borders = [((r, c), to) for r, c in cells for to in [(r + 1, c), (r, c + 1)] if to in people]
    while opened := [(a, b) for a, b in borders if low <= abs(people[a] - people[b]) <= high]:
        unions = {cell: {cell} for cell in cells}
        for a, b in opened:
            unions |= dict.fromkeys(joined := unions[a] | unions[b], joined)
        people = {cell: sum(map(people.get, u)) // len(u) for cell, u in unions.items()}
        yield people, {frozenset(union) for union in unions.values() if len(union) > 1}


@given(boards())
def test_it_agrees_on_every_tick(text):
    _, *days, quiet = worlds(MIGRATION, MIGRATION.parse(text))
    ours = [(dict(w.people.items()), set(map(frozenset, w.unions))) for w in days]
    assert ours == list(oracle(text))
    assert MIGRATION.result(quiet) == str(len(days))


@given(boards())
def test_unions_never_overlap_and_each_day_evens_the_board_out(text):
    for before, after in pairwise(worlds(MIGRATION, MIGRATION.parse(text))[:-1]):
        old, new = before.people.values, after.people.values
        members = [cell for union in after.unions for cell in union]
        assert len(set(members)) == len(members)
        assert 0 <= sum(old) - sum(new) <= len(members) - len(after.unions)
        assert min(old) <= min(new) and max(new) <= max(old)
        assert sum(n * n for n in new) < sum(n * n for n in old)


@pytest.mark.parametrize(("end", "limit"), [(2, None), (0, "days <= 2000")])
def test_a_game_of_over_2000_days_is_beyond_the_limits(end, limit):
    """A 1 eats along a corridor of 2s, a cell a day. A 0 at its end then eats all the way back."""
    walls = [[9] * 49 + [2], [2] + [9] * 49]
    rows = [walls[r // 2 % 2] if r % 2 else [2] * 50 for r in range(49)] + [[9] * 50]
    rows[0][0], rows[48][49] = 1, end
    start = MIGRATION.parse(as_text([[50, 1, 1], *rows]))
    assert MIGRATION.subject().beyond_limits(start) == limit


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 0 5\n1 2\n3 4\n", "line 1: the least difference L is 0; expected 1 to"),
        ("2 6 5\n1 2\n3 4\n", "line 1: the greatest difference R is 5; expected 6 to"),
        ("2 1 5\n1 2\n3 -4\n", r"line 3: the population of \(2, 2\) is -4"),
        ("2 1 5\n1 2 3\n4\n", "line 2: found 3 values; expected 2, for row 1"),
    ],
)
def test_invalid_input_names_line_and_cause(text, message):
    with pytest.raises(tickfold.InputError, match=message):
        MIGRATION.parse(text)


def test_a_log_with_an_empty_union_is_refused(tmp_path):
    text = (FIXTURES / "format-1/migration.jsonl").read_text()
    (path := tmp_path / "edited.jsonl").write_text(text.replace("[[0,2],[1,2]]", "[]"))
    with pytest.raises(tickfold.LogError, match="line 2: tick 1: UnionLevelled: expected two"):
        list(tickfold.read_log(path))
