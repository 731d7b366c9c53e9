"""What the checker knows of Fireballs."""

from tickfold.core.grid import Board
from tickfold.core.rules.fireballs import CODES, Fireball, World, new_world, unparse
from tickfold.events.grid import Heading
from tickfold.games.fireballs import generate
from tickfold.games.fireballs.mistakes import MISTAKES
from tickfold.kit.followed import marked_cells, on_cells, single_number
from tickfold.kit.shrinking import cropping, dropping, lowering
from tickfold.kit.subject import Subject, inputs_in, within


def _four_on_every_cell() -> World:
    """The columns meet in pairs. From tick 2 every cell bursts, and after tick 20 masses are 1."""
    ways = Heading.DOWN, Heading.LEFT
    cells = enumerate(Board(50, 50), 1)
    return new_world(
        50, 20, [Fireball(n, cell, 1000, 999, ways[cell.col % 2]) for n, cell in cells]
    )


def _edge_cases() -> dict[str, str]:
    cells = enumerate(Board(50, 50), 1)  # All fly alike, so that no two ever meet.
    full = [Fireball(n, cell, 1000, 999, Heading.DOWN_RIGHT) for n, cell in cells]
    big = {"heaviest": new_world(50, 1000, full), "random": generate(0, side=50)}
    big["four-on-every-cell"] = _four_on_every_cell()
    return inputs_in(__package__) | {name: unparse(start) for name, start in big.items()}


def _size(start: World) -> tuple[int, ...]:
    balls = start.fireballs
    return len(balls), start.max_ticks, len(start.board), sum(balls["speed"]), sum(balls["mass"])


SUBJECT: Subject[World] = Subject(
    beyond_limits=within(
        N=(lambda start: start.board.height, 50),
        K=(lambda start: start.max_ticks, 1000),
        m=(lambda start: max(start.fireballs["mass"], default=0), 1000),
        s=(lambda start: max(start.fireballs["speed"], default=0), 1000),
    ),
    seconds=1,
    memory_mb=512,
    edge_cases=_edge_cases,
    size=_size,
    shrinkers=(
        lowering("max_ticks"),
        dropping("fireballs"),
        cropping(),
        lowering("speed", of="fireballs"),
        lowering("mass", of="fireballs"),
    ),
    mistakes=MISTAKES,
    followables=(
        on_cells(
            "the fireballs' masses",
            lambda w: ((f.cell, f.mass) for f in w.fireballs),
            decisive=True,
        ),
        on_cells("the fireballs' speeds", lambda w: ((f.cell, f.speed) for f in w.fireballs)),
        on_cells(
            "the fireballs' directions",
            lambda w: ((f.cell, CODES.index(f.heading)) for f in w.fireballs),
            range(len(CODES)),
        ),
        marked_cells("the fireballs' cells", lambda world: world.fireballs["cell"]),
        single_number("the total mass", lambda w: sum(w.fireballs["mass"]), decisive=True),
    ),
)
