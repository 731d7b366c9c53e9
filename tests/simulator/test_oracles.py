"""Shark and Snake agree with plain mutable programs that follow the statements step by step."""

from hypothesis import given
from hypothesis import strategies as st

from tests.simulator.strategies import STEPS, shark_inputs, snake_inputs
from tests.support import SHARK, SNAKE, worlds


def shark_oracle(text, limit):
    """Yields the sharks and the scents after each tick, with a countdown on each scent."""
    (side, _, life), *rows = [list(map(int, line.split())) for line in text.splitlines()]
    board, facings, lists = rows[:side], rows[side], rows[side + 1 :]
    sharks = {n: (r, c) for r, row in enumerate(board) for c, n in enumerate(row) if n}
    scents = {cell: [n, life] for n, cell in sharks.items()}
    for _ in range(limit):
        arrivals = {}
        for n, (r, c) in sharks.items():
            wishes = lists[4 * (n - 1) + facings[n - 1] - 1]
            ways = [(way, (r + STEPS[way - 1][0], c + STEPS[way - 1][1])) for way in wishes]
            ways = [(way, to) for way, to in ways if min(to) >= 0 and max(to) < side]
            clean = [(way, to) for way, to in ways if to not in scents]
            facings[n - 1], to = (clean or [w for w in ways if scents[w[1]][0] == n])[0]
            arrivals.setdefault(to, []).append(n)
        sharks = {min(crowd): cell for cell, crowd in arrivals.items()}
        scents = {cell: [n, left - 1] for cell, (n, left) in scents.items() if left > 1}
        scents.update({cell: [n, life] for n, cell in sharks.items()})
        yield sharks, {cell: f"{n}:{left}" for cell, (n, left) in scents.items()}
        if len(sharks) == 1:
            return


def snake_oracle(text):
    first, *lines = text.splitlines()
    height, width, row, col, _ = map(int, first.split())
    grid, turns = [list(line) for line in lines[:height]], dict(map(str.split, lines[height:]))
    down, right = -1, 0
    grid[row][col] = "*"
    for time in map(str, range(100)):
        if time in turns:
            down, right = (right, -down) if turns[time] == "R" else (-right, down)
        row, col = row + down, col + right
        if not (0 <= row < height and 0 <= col < width and grid[row][col] == "."):
            break
        grid[row][col] = "*"
    return "\n".join(map("".join, grid))


@given(shark_inputs())
def test_shark_agrees_on_every_tick(text):
    history = worlds(SHARK, SHARK.parse(text, max_ticks=60))[1:]
    ours = [
        ({s.number: s.cell for s in w.sharks}, {m.cell: m.symbol for m in SHARK.frame(w).marks})
        for w in history
    ]
    expected = list(shark_oracle(text, 60))
    assert ours == expected
    assert SHARK.result(history[-1]) == str(len(expected) if len(expected[-1][0]) == 1 else -1)


@given(snake_inputs() | st.integers(0, 10**6).map(lambda n: SNAKE.unparse(SNAKE.generate(n))))
def test_snake_agrees(text):
    assert SNAKE.result(worlds(SNAKE, SNAKE.parse(text))[-1]) == snake_oracle(text)
