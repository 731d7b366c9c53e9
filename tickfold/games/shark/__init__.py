"""Adult Shark, put together."""

from typing import get_args

from tickfold.core.game import Game
from tickfold.core.rules.shark import text, world
from tickfold.core.rules.shark.rules import RULES
from tickfold.events.shark import Event
from tickfold.kit.lazy import on_call, parts_of
from tickfold.reducers.shark import reduce

SHARK: Game[world.World, Event] = Game(
    name="shark",
    events=get_args(Event),
    parse=text.parse,
    settings=(text.MAX_TICKS,),
    unparse=text.unparse,
    generate=on_call(f"{__name__}.generate:generate"),
    sizes=(text.SIDE, text.SHARKS, text.LIFE),
    tick=RULES,
    reduce=reduce,
    ending=world.ending,
    result=world.result,
    frame=on_call(f"{__name__}.show:frame"),
    narrate=on_call(f"{__name__}.show:narrate"),
    snapshot=world.snapshot,
    objection=world.objection,
    **parts_of(__name__, own_looks=False),
)
