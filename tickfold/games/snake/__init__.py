"""Snake, put together."""

from tickfold.core.fields import MOST
from tickfold.core.game import Option
from tickfold.core.messages import N_
from tickfold.core.rules.snake import INPUT, PHASES, Rules, World
from tickfold.kit.lazy import on_call
from tickfold.kit.puzzle import puzzle
from tickfold.reducers.fold import one_by_one
from tickfold.reducers.snake import apply


def snapshot(world: World) -> object:
    return {"time": world.time, "body": world.body, "facing": world.facing, "stop": world.stop}


SNAKE = puzzle(
    __name__,
    INPUT,
    Rules(),
    PHASES,
    one_by_one(apply),
    on_call(f"{__name__}.generate:generate"),
    snapshot,
    sizes=[Option("steps", 1, MOST, N_("try to steer clear of trouble for this many steps"))],
    settings=[Option("max_ticks", 1, MOST, N_("stop after this many steps"))],
    close_ups=on_call(f"{__name__}.state:close_ups"),
)
