"""Adult Shark, put together."""

from tickfold.core.fields import MOST
from tickfold.core.game import Option
from tickfold.core.messages import N_
from tickfold.core.rules.shark import INPUT, PHASES, Rules, World
from tickfold.kit.lazy import on_call
from tickfold.kit.puzzle import puzzle
from tickfold.reducers.shark import fold, objection

MAX_TICKS = Option("max_ticks", 1, MOST, N_("give up after this many ticks"))
_generate = on_call(f"{__name__}.generate:generate")


def snapshot(world: World) -> object:
    owners, expiries = world.scents.owners.values, world.scents.expiries.values
    return {
        "time": world.time,
        "sharks": [(shark.number, shark.cell, shark.facing) for shark in world.sharks],
        "owners": owners,
        "expiries": [
            expiry if owner else 0 for owner, expiry in zip(owners, expiries, strict=True)
        ],
    }


SHARK = puzzle(
    __name__, INPUT, Rules(), PHASES, fold, _generate, snapshot, objection, settings=[MAX_TICKS]
)
