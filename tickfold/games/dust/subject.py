"""What the checker knows of Fine Dust."""

from dataclasses import replace

from tickfold.core.rules.dust import World, unparse
from tickfold.events.grid import Cell
from tickfold.games.dust import generate
from tickfold.games.dust.mistakes import MISTAKES
from tickfold.kit.followed import on_cells
from tickfold.kit.shrinking import clearing, cropping, lowering
from tickfold.kit.subject import Subject, inputs_in, within
from tickfold.kit.thinning import thinning


def _edge_cases() -> dict[str, str]:
    room = generate(0, height=50, width=50, ticks=1000)
    full = room.dust.map(lambda amount: 1000 - amount % 100).fill(room.purifier, 0)
    lowest = Cell(46, 0), Cell(47, 0)
    brimful = room.dust.map(lambda amount: 1000).fill(lowest, 0)
    big = {
        "heaviest": replace(room, dust=full),
        "all-1000-longest-upper-loop": World(0, 1, brimful, lowest),
    }
    return inputs_in(__package__) | {name: unparse(start) for name, start in big.items()}


SUBJECT: Subject[World] = Subject(
    beyond_limits=within(
        R=(lambda start: start.board.height, 50),
        C=(lambda start: start.board.width, 50),
        T=(lambda start: start.max_ticks, 1000),
        amount=(lambda start: max(start.dust.values), 1000),
    ),
    seconds=1,
    memory_mb=512,
    edge_cases=_edge_cases,
    size=lambda w: (len(w.board), w.max_ticks, len(w.dust.where()), w.total),
    shrinkers=(
        lowering("max_ticks"),
        cropping(cols=False),
        cropping(rows=False),
        clearing("dust", 0),
        thinning("dust"),
    ),
    mistakes=MISTAKES,
    followables=(on_cells("the dust", lambda world: world.dust.items(), decisive=True),),
)
