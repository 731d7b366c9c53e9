"""Opens the log of any installed game."""

from typing import Any

from tickfold.games.registry import load_game
from tickfold.replay.files import PathLike
from tickfold.replay.read import Log


def read_log(path: PathLike) -> Log[Any, Any]:
    """Open a log, plain or compressed. Only its header is read until it is iterated over."""
    return Log(path, load_game)
