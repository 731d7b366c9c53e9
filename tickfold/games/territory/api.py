"""The public functions that are Territory's own."""

from collections.abc import Iterator
from dataclasses import replace
from operator import index

from pyrsistent import pvector

from tickfold.core.game import SEED
from tickfold.core.rules.territory.bitboard import CELLS
from tickfold.core.rules.territory.world import World, new_world
from tickfold.events.territory import Event
from tickfold.games.territory import TERRITORY
from tickfold.games.territory.bots.view import Bot, View
from tickfold.kit.players import bot_player, new_bot
from tickfold.replay.run import Tick, run

# People pick small seeds. Without this, imagining with 1 would foresee a game rerolled with 1.
_NOT_THE_PET_SEED = 0x9E3779B97F4A7C15


def load_bot(name: str | None = None) -> Bot:
    """A new built-in bot, good for one game. Without a name, the strongest."""
    bot: Bot = new_bot(TERRITORY, name)
    return bot


def play(world: World, bot: Bot) -> Iterator[Tick[World, Event]]:
    """The ticks of a Territory game, as a bot plays it from this world on."""
    if not isinstance(world, World):
        raise TypeError("play needs a Territory world; for a game without a player, use run")
    return run(TERRITORY, world, bot_player(TERRITORY, bot))


def imagine(view: View, seed: int) -> World:
    """A world that looks like a view, with dice of the caller's choosing. No pet has a target."""
    world = new_world(
        [CELLS[pet.square] for pet in view.pets],
        [pet.kind for pet in view.pets],
        [CELLS[square] for square in view.humans],
        (index(seed) ^ _NOT_THE_PET_SEED) & SEED.high,
    )
    steps = pvector(pet.steps for pet in view.pets)
    return replace(world, time=view.turn - 1, fences=view.fences, steps=steps)
