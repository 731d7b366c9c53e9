"""Tickfold: solve, record, replay and judge the grid games of programming contests.

The names in `__all__` are the public API. Every module inside the package is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold.games.registry import load_game
    from tickfold.judge.players import play
    from tickfold.replay.run import run

__all__ = ["load_game", "play", "run"]

# Imported on first use, so that each command pays only for what it needs.
_HOMES = {
    "load_game": "games.registry",
    "play": "judge.players",
    "run": "replay.run",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'tickfold' has no attribute {name!r}")
    return getattr(import_module(f"tickfold.{_HOMES[name]}"), name)
