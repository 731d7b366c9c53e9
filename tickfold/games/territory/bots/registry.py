"""The built-in bots, by name."""

from importlib import import_module

from tickfold.core.errors import TickfoldError, excerpt
from tickfold.games.territory.bots.view import Bot

BOTS = {
    "idle": ("tickfold.games.territory.bots.idle", "Idle"),
    "comb": ("tickfold.games.territory.bots.comb", "Comb"),
    "hunter": ("tickfold.games.territory.bots.hunter.bot", "Hunter"),
}
"""Each one's module and class."""
BEST = "hunter"


def find_bot(name: str) -> type[Bot]:
    if name not in BOTS:
        raise TickfoldError(f"there is no bot {excerpt(name)}; expected one of {', '.join(BOTS)}")
    module, class_name = BOTS[name]
    bot: type[Bot] = getattr(import_module(module), class_name)
    return bot


def load_bot(name: str = BEST) -> Bot:
    """A new built-in bot, good for one game."""
    return find_bot(name)()
