"""The kinds of piece and mark that any game may use without drawing them."""

from collections.abc import Mapping

from tickfold.core.game import AnyGame
from tickfold.kit import animals, farm
from tickfold.kit.looks import Look


def looks_of(game: AnyGame) -> Mapping[str, Look]:
    return {**animals.LOOKS, **farm.LOOKS, **game.looks()}
