"""Territory players that run inside this process."""

from collections.abc import Iterable, Iterator

from tickfold.bots.view import Bot, Pet, View
from tickfold.core.bitboard import SQUARES
from tickfold.core.moves import read_move
from tickfold.core.territory.world import World
from tickfold.events.territory import Event
from tickfold.games.territory import TERRITORY
from tickfold.replay.run import Player, Tick, run


def view_of(world: World) -> View:
    square_of = SQUARES.__getitem__
    pets = map(Pet, world.kinds, map(square_of, world.pets), world.steps)
    return View(world.time + 1, world.fences, tuple(map(square_of, world.humans)), tuple(pets))


def bot_player(bot: Bot) -> Player[World]:
    return lambda world: read_move(bot.act(view_of(world)).split("\n"))


def scripted_player(lines: Iterable[str]) -> Player[World]:
    """Plays the lines of an output file."""
    unread = iter(lines)
    return lambda world: read_move(unread)


def play(world: World, bot: Bot) -> Iterator[Tick[World, Event]]:
    """The ticks of a Territory game, as a bot plays it from this world on."""
    return run(TERRITORY, world, bot_player(bot))
