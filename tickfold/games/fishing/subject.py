"""What the checker knows of Fishing King."""

from collections.abc import Iterator

from tickfold.core.flock import Flock
from tickfold.core.grid import Board
from tickfold.core.rules.fishing import CODES, RIGHT, Shark, World, unparse
from tickfold.events.grid import Cell
from tickfold.games.fishing import generate
from tickfold.games.fishing.mistakes import MISTAKES
from tickfold.kit.followed import marked_cells, on_cells, piece_codes, single_number
from tickfold.kit.shrinking import cropping, dropping, lowering
from tickfold.kit.subject import Subject, inputs_in, within


def _all_meet() -> World:
    """The 100 largest keep still on the diagonal, to be caught. In tick 1 every other shark swims
    along its row to one of them, except that all of column 50 swims to the one in that column."""
    up, down, right, left = CODES
    pool, sharks = Board(100, 100), []
    for n, cell in enumerate(pool):
        gap = cell.row - cell.col
        back, forth = (down, up) if cell.col == 49 else (left, right)
        size = n + 1 - cell.row - (gap < 0) if gap else 9901 + cell.row
        speed = 1000 if abs(gap) == 10 else abs(gap)  # 990 steps are five whole laps.
        sharks.append(Shark(size, cell, speed, back if gap < 0 else forth))
    # One of the largest lands beside that crowd, where a list that overflows will overwrite it.
    small, large = sharks[50], sharks[5050]
    sharks[50] = Shark(large.size, small.cell, 49, down)
    sharks[5050] = Shark(small.size, large.cell, 0, down)
    return World(0, 100, pool, Flock.of(Shark, sharks))


def _edge_cases() -> dict[str, str]:
    pool = Board(100, 100)  # At this speed each row is mirrored every tick, so none is eaten.
    full = Flock.of(Shark, (Shark(n, cell, 891, RIGHT) for n, cell in enumerate(pool, 1)))
    big = {"heaviest": World(0, 100, pool, full), "random": generate(0, height=100, width=100)}
    big["all-meet"] = _all_meet()
    return inputs_in(__package__) | {name: unparse(start) for name, start in big.items()}


def _facings(world: World) -> Iterator[tuple[int, Cell, int]]:
    """At the end of its lane a shark may rightly face either way."""
    for shark in world.sharks:
        lane = CODES[:2] if shark.facing in CODES[:2] else CODES[2:]
        if len(world.board.neighbours(shark.cell, lane)) == len(lane):
            yield shark.size, shark.cell, CODES.index(shark.facing) + 1


SUBJECT: Subject[World] = Subject(
    beyond_limits=within(
        R=(lambda start: start.board.height, 100),
        C=(lambda start: start.board.width, 100),
        s=(lambda start: max(start.sharks["speed"], default=0), 1000),
        z=(lambda start: max(start.sharks["size"], default=0), 10_000),
    ),
    seconds=1,
    memory_mb=512,
    edge_cases=_edge_cases,
    size=lambda w: (len(w.sharks), len(w.board), sum(w.sharks["speed"])),
    shrinkers=(
        dropping("sharks"),
        cropping(cols=False),
        cropping(rows=False),
        lowering("speed", of="sharks"),
    ),
    mistakes=MISTAKES,
    followables=(
        on_cells("the sharks' sizes", lambda w: ((s.cell, s.size) for s in w.sharks)),
        marked_cells("the sharks' cells", lambda world: world.sharks["cell"]),
        piece_codes("the sharks' facings", _facings),
        single_number("the catch", lambda world: world.catch, decisive=True),
    ),
)
