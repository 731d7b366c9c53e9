"""Adult Shark, put together."""

from typing import get_args

from tickfold.core.game import Game
from tickfold.core.shark import text, world
from tickfold.core.shark.rules import RULES
from tickfold.events.shark import Event
from tickfold.games.shark import generate
from tickfold.kit.lazy import on_call, on_use, rules_of
from tickfold.reducers.shark import reduce

SHARK: Game[world.World, Event] = Game(
    name="shark",
    events=get_args(Event),
    parse=text.parse,
    settings=(text.MAX_TICKS,),
    unparse=text.unparse,
    generate=generate.generate,
    sizes=(generate.SIDE, generate.SHARKS, generate.LIFE),
    tick=RULES,
    reduce=reduce,
    ending=world.ending,
    result=world.result,
    frame=on_call(f"{__name__}.show:frame"),
    narrate=on_call(f"{__name__}.show:narrate"),
    snapshot=world.snapshot,
    objection=world.objection,
    statement=rules_of(__name__),
    looks=on_use(f"{__name__}.looks:LOOKS"),
    subject=on_use(f"{__name__}.subject:SUBJECT"),
)
