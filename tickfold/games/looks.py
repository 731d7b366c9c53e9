"""The looks that a game is drawn with."""

from collections.abc import Mapping

from tickfold.core.game import AnyGame
from tickfold.games.registry import BUILT_IN, load_game
from tickfold.kit.animals import APPLE
from tickfold.kit.looks import Look

_LENDERS = ("shark", "snake", "territory")
"""A plug-in may use these games' kinds, such as `body`, without drawing them."""


def looks_of(game: AnyGame) -> Mapping[str, Look]:
    if game.name in BUILT_IN:
        return game.looks()
    lent = {kind: look for name in _LENDERS for kind, look in load_game(name).looks().items()}
    return {**lent, "apple": APPLE, **game.looks()}
