"""Territory, put together."""

from typing import get_args

from tickfold.core.game import Game
from tickfold.core.rules.territory import score, text, tick, world
from tickfold.events.territory import Event
from tickfold.games.territory import generate, player
from tickfold.kit.lazy import on_call, rules_of
from tickfold.reducers.territory import reduce

TERRITORY: Game[world.World, Event] = Game(
    name="territory",
    events=get_args(Event),
    parse=text.parse,
    unparse=text.unparse,
    generate=generate.generate,
    sizes=(generate.PETS, generate.HUMANS),
    tick=tick.tick,
    reduce=reduce,
    ending=world.ending,
    result=lambda final: str(score.score(final)),
    frame=on_call(f"{__name__}.show:frame"),
    narrate=on_call(f"{__name__}.show:narrate"),
    snapshot=world.snapshot,
    objection=world.objection,
    play=player.PLAY,
    statement=rules_of(__name__),
)
