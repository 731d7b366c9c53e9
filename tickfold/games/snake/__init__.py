"""Snake, put together."""

from typing import get_args

from tickfold.core.game import Game
from tickfold.core.snake import text, tick, world
from tickfold.events.snake import Event
from tickfold.games.snake import generate, show
from tickfold.reducers.snake import reduce

SNAKE: Game[world.World, Event] = Game(
    name="snake",
    events=get_args(Event),
    parse=text.parse,
    settings=(text.MAX_TICKS,),
    unparse=text.unparse,
    generate=generate.generate,
    sizes=(generate.HEIGHT, generate.WIDTH, generate.STEPS),
    tick=tick.tick,
    reduce=reduce,
    ending=world.ending,
    result=world.result,
    frame=show.frame,
    narrate=show.narrate,
    snapshot=world.snapshot,
)
