"""Hypothesis strategies for valid inputs, as text, made without Tickfold's own generators."""

from hypothesis import strategies as st

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def as_text(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


@st.composite
def shark_inputs(draw):
    side = draw(st.integers(2, 6))
    board = [(r, c) for r in range(side) for c in range(side)]
    berths = [(r, c) for r, c in board if (r + c) % 2 == 0] if draw(st.booleans()) else board

    def nobody_is_boxed_in(cells):
        water = set(board) - set(cells)
        return all(any((r + dr, c + dc) in water for dr, dc in STEPS) for r, c in cells)

    places = st.lists(st.sampled_from(berths), min_size=2, max_size=9, unique=True)
    cells = draw(places.filter(nobody_is_boxed_in))
    number = {cell: n for n, cell in enumerate(cells, start=1)}
    return as_text(
        [
            [side, len(cells), draw(st.integers(1, 12))],
            *([number.get((r, c), 0) for c in range(side)] for r in range(side)),
            [draw(st.integers(1, 4)) for _ in cells],
            *(draw(st.permutations([1, 2, 3, 4])) for _ in range(4 * len(cells))),
        ]
    )


@st.composite
def snake_inputs(draw):
    height, width = draw(st.integers(1, 12)), draw(st.integers(1, 12))
    cell = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    start = draw(cell)
    rocks = draw(st.sets(cell, max_size=8)) - {start}
    turns = draw(st.dictionaries(st.integers(0, 20), st.sampled_from("LR"), max_size=15))
    return as_text(
        [
            [height, width, *start, len(turns)],
            *(["".join(".#"[(r, c) in rocks] for c in range(width))] for r in range(height)),
            *sorted(turns.items()),
        ]
    )


@st.composite
def territory_inputs(draw):
    corner = st.tuples(st.integers(1, 7), st.integers(1, 7))  # Crowded, so that things happen.
    cells = draw(st.lists(corner, min_size=2, max_size=12, unique=True))
    humans = draw(st.integers(1, len(cells) - 1))
    return as_text(
        [
            [len(cells) - humans],
            *([*cell, draw(st.integers(1, 5))] for cell in cells[humans:]),
            [humans],
            *cells[:humans],
            [draw(st.integers(0, 2**64 - 1))],
        ]
    )


INPUTS = {"shark": shark_inputs(), "snake": snake_inputs(), "territory": territory_inputs()}


@st.composite
def damaged(draw, data):
    """The bytes, with a few stretches replaced."""
    junk = st.one_of(
        st.binary(max_size=3),
        st.sampled_from([b"", b"0", b"1", b"7", b"-1", b"99999", b"\n", b" ", b"null", b"[]"]),
    )
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        data = data[:start] + draw(junk) + data[start + draw(st.integers(0, 3)) :]
    return data
