"""Snake, put together."""

from typing import get_args

from tickfold.core.game import Game
from tickfold.core.rules import snake
from tickfold.events.snake import Event
from tickfold.games.snake import generate
from tickfold.kit.lazy import on_call, parts_of
from tickfold.reducers.snake import reduce

SNAKE: Game[snake.World, Event] = Game(
    name="snake",
    events=get_args(Event),
    parse=snake.parse,
    settings=(snake.MAX_TICKS,),
    unparse=snake.unparse,
    generate=generate.generate,
    sizes=(generate.HEIGHT, generate.WIDTH, generate.STEPS),
    tick=snake.RULES,
    reduce=reduce,
    ending=lambda world: world.stop,
    result=snake.result,
    frame=on_call(f"{__name__}.show:frame"),
    close_ups=on_call(f"{__name__}.show:close_ups"),
    narrate=on_call(f"{__name__}.show:narrate"),
    snapshot=snake.snapshot,
    **parts_of(__name__, own_looks=False),
)
