"""Who plays what in a batch, and under what limits: all that must not change within one run."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from tickfold.core.game import AnyGame
from tickfold.core.play import Play
from tickfold.games.registry import load_game
from tickfold.judge.bot_file import bot_command
from tickfold.judge.process import Limits
from tickfold.kit.players import is_bot_file, play_of

CUSTOM = "custom"
"""Stands for the game in a run of any other contest."""


@dataclass(frozen=True, slots=True)
class Contest:
    """How another contest scores. With neither of its tools, the program scores itself."""

    tester: tuple[str, ...] = ()
    scorer: tuple[str, ...] = ()
    tool_seconds: float | None = None
    minimize: bool = False
    score_pattern: str | None = None
    failure_score: float | None = None

    @property
    def judge(self) -> str:
        return "tester" if self.tester else "scorer" if self.scorer else "program"

    def rejects(self, score: object) -> bool:
        """Unless it is said otherwise, tools give a wrong answer 0, as AtCoder's do."""
        usual = 0 if self.minimize or self.judge != "program" else None
        failure = usual if self.failure_score is None else self.failure_score
        return isinstance(score, int | float) and (score < 0 or score == failure)


@dataclass(frozen=True, slots=True)
class KeptBinary:
    word: str
    """What the command calls it."""
    digest: str
    copy: str
    """The run's own copy, which plays whenever the file is not what it was."""


@dataclass(frozen=True, slots=True)
class Setup:
    game_name: str
    """Workers load the game for themselves, as its functions cannot be pickled."""
    player: str | tuple[str, ...]
    """A built-in bot's name, the file of the user's own bot, or a command."""
    limits: Limits
    keep_logs: bool = True
    env: tuple[tuple[str, str], ...] = ()
    """Names and values."""
    contest: Contest | None = None
    """For the game `CUSTOM`."""
    binary: KeptBinary | None = None

    @property
    def game(self) -> AnyGame:
        return load_game(self.game_name)

    @property
    def play(self) -> Play[Any, Any] | None:
        return None if self.contest else play_of(self.game)

    @property
    def command(self) -> tuple[str, ...] | None:
        """What to run on this machine. None for a built-in bot."""
        if isinstance(self.player, str):
            return bot_command(self.game, self.player) if is_bot_file(self.player) else None
        return self.player

    @contextmanager
    def environment(self) -> Iterator[None]:
        """The variables are this process's own for a while, so that a bot in it has them too."""
        before = {name: os.environ[name] for name, _ in self.env if name in os.environ}
        os.environ.update(self.env)
        try:
            yield
        finally:
            for name, _ in self.env:
                os.environ.pop(name, None)
            os.environ.update(before)


def tickfolds_variables() -> dict[str, str]:
    """Those that are exported and that a built-in bot may read, whoever starts it."""
    return {
        name: value
        for name, value in os.environ.items()
        if re.match(r"TICKFOLD_(?!LANG$|FAMILY_)", name) and value.isprintable()
    }
