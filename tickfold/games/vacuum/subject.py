"""What the checker knows of Robot Vacuum."""

from dataclasses import replace

from tickfold.core.rules.vacuum import CLEAN, DIRTY, WALL, World
from tickfold.games.vacuum import walled
from tickfold.games.vacuum.mistakes import MISTAKES
from tickfold.kit.followed import marked_cells, single_number, single_place
from tickfold.kit.shrinking import Shrinker, clearing, cropping
from tickfold.kit.subject import Subject, inputs_in, within


def _walled_again(shrinker: Shrinker) -> Shrinker:
    return lambda start: (replace(less, room=walled(less.room)) for less in shrinker(start))


_SHRINKERS = cropping(cols=False), cropping(rows=False), clearing("room", DIRTY, keep=[CLEAN])
SUBJECT: Subject[World] = Subject(
    beyond_limits=within(
        N=(lambda start: start.board.height, 50), M=(lambda start: start.board.width, 50)
    ),
    seconds=2,
    memory_mb=512,
    edge_cases=lambda: inputs_in(__package__),
    size=lambda start: (len(start.board), start.room.values.count(WALL)),
    shrinkers=tuple(map(_walled_again, _SHRINKERS)),
    mistakes=MISTAKES,
    followables=(
        single_place("the robot", lambda world: world.robot),
        marked_cells("the cleaned cells", lambda w: w.room.where(CLEAN.__eq__), decisive=True),
        marked_cells("the dirty cells", lambda w: w.room.where(DIRTY.__eq__), decisive=True),
        single_number("the count of cleaned cells", lambda world: world.cleaned, decisive=True),
    ),
)
