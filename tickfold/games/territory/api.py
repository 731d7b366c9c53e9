"""The public functions that are Territory's own."""

from collections.abc import Iterator

from tickfold.core.territory.world import World
from tickfold.events.territory import Event
from tickfold.games.territory import TERRITORY
from tickfold.games.territory.bots.view import Bot
from tickfold.kit.players import bot_player, new_bot
from tickfold.replay.run import Tick, run


def load_bot(name: str | None = None) -> Bot:
    """A new built-in bot, good for one game. Without a name, the strongest."""
    bot: Bot = new_bot(TERRITORY, name)
    return bot


def play(world: World, bot: Bot) -> Iterator[Tick[World, Event]]:
    """The ticks of a Territory game, as a bot plays it from this world on."""
    if not isinstance(world, World):
        raise TypeError("play needs a Territory world; for a game without a player, use run")
    return run(TERRITORY, world, bot_player(TERRITORY, bot))
