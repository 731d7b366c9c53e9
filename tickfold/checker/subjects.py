"""The subject for each game. Of a plug-in's game, only the `Game` record is known."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from typing import Any

from tickfold.core.dice import Dice, Roller
from tickfold.core.errors import InputError
from tickfold.core.game import AnyGame, Game, W
from tickfold.kit.subject import Subject

_ATTEMPTS = 1500
_SPREADS = (2, 3, 1, 5, 4, 8, 16)


def subject_of(game: AnyGame) -> Subject[Any]:
    if game.name == "shark":
        from tickfold.games.shark.subject import SUBJECT as SHARK

        return SHARK
    if game.name == "snake":
        from tickfold.games.snake.subject import SUBJECT as SNAKE

        return SNAKE
    return Subject(
        game=game,
        small_inputs=lambda: _near_lowest_sizes(game),
        size=lambda start: (len(game.unparse(start)),),
    )


def _near_lowest_sizes(game: Game[W, Any]) -> Iterator[W]:
    roller = Roller(Dice(0))
    for seed, spread in zip(range(_ATTEMPTS), cycle(_SPREADS)):
        sizes = {o.name: roller.between(o.low, min(o.low + spread, o.high)) for o in game.sizes}
        with suppress(InputError):  # Sizes that are each allowed may not go together.
            yield game.generate(seed, **sizes)
