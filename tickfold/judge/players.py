"""Territory players that run inside this process."""

from collections.abc import Iterable, Iterator
from functools import partial

from tickfold.core.moves import Move, read_move
from tickfold.core.territory.bitboard import SQUARES
from tickfold.core.territory.world import World
from tickfold.events.territory import Event
from tickfold.games.territory import TERRITORY
from tickfold.games.territory.bots.view import Bot, Pet, View
from tickfold.replay.run import Player, Tick, run

_pet = partial(tuple.__new__, Pet)  # Twice as quick as calling `Pet`, for every pet on every turn.


def view_of(world: World) -> View:
    square_of = SQUARES.__getitem__
    pets = map(_pet, zip(world.kinds, map(square_of, world.pets), world.steps, strict=True))
    return View(world.time + 1, world.fences, tuple(map(square_of, world.humans)), tuple(pets))


def bot_player(bot: Bot) -> Player[World]:
    def move(world: World) -> Move:
        said = bot.act(view_of(world))
        if not isinstance(said, str):
            raise TypeError(f"{type(bot).__name__}.act returned {said!r}; expected a string")
        return read_move(said.encode(errors="replace").decode().split("\n"))  # As if printed.

    return move


def scripted_player(lines: Iterable[str]) -> Player[World]:
    """Plays the lines of an output file."""
    unread = iter(lines)
    return lambda world: read_move(unread)


def play(world: World, bot: Bot) -> Iterator[Tick[World, Event]]:
    """The ticks of a Territory game, as a bot plays it from this world on."""
    if not isinstance(world, World):
        raise TypeError("play needs a Territory world; for a game without a player, use run")
    return run(TERRITORY, world, bot_player(bot))
