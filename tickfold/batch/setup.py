"""Who plays what in a batch, and under what limits: all that must not change within one run."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from tickfold.batch.fingerprint import built_in_digest, digest_of, is_code, named_files
from tickfold.core.errors import TickfoldError
from tickfold.core.game import AnyGame
from tickfold.games.registry import load_game
from tickfold.judge.command import find_program
from tickfold.judge.process import Limits
from tickfold.judge.system import join_words
from tickfold.kit.players import play_of

_MEANINGS = {
    "game": "game",
    "rules": "version of the rules",
    "cases": "kind of case",
    "time_limit": "time limit",
    "memory_limit": "memory limit",
    "logs": "choice of keeping logs",
}


@dataclass(frozen=True, slots=True)
class Setup:
    game_name: str
    """Workers load the game for themselves, as its functions cannot be pickled."""
    player: str | tuple[str, ...]
    """A built-in bot's name, or a command."""
    limits: Limits
    keep_logs: bool = True

    @property
    def game(self) -> AnyGame:
        return load_game(self.game_name)

    @property
    def former_digests(self) -> Collection[str]:
        """Those of other programs that are known to play as this one does."""
        known = play_of(self.game).former_digests
        return known.get(self.player, ()) if isinstance(self.player, str) else ()


def describe(setup: Setup, kind_of_case: str) -> dict[str, Any]:
    """What `run.json` says of a run."""
    game, player = setup.game, setup.player
    description = {
        "game": game.name,
        "rules": game.rules_version,
        "cases": kind_of_case,
        "time_limit": setup.limits.seconds,
        "memory_limit": setup.limits.memory_mb,
        "logs": setup.keep_logs,
    }
    if isinstance(player, str):
        return description | {"bot": player, "program": built_in_digest(game, player), "files": {}}
    command = join_words(player)
    if not command.isprintable():
        command = ascii(command)
    return description | {
        "command": command,
        "program": digest_of(find_program(player)),
        "files": {name: digest_of(name) for name in named_files(player) if name.isprintable()},
    }


def player_name(description: Mapping[str, Any]) -> str:
    return str(description.get("bot") or description.get("command") or "an unknown player")


def what_changed(
    old: Mapping[str, Any], new: Mapping[str, Any], former_digests: Collection[str]
) -> str | None:
    if (old.get("bot"), old.get("command")) != (new.get("bot"), new.get("command")):
        return f"it was played by {player_name(old)!r}, not by {player_name(new)!r}"
    for name, meaning in _MEANINGS.items():
        if old.get(name) != new.get(name):
            return f"its {meaning} was {old.get(name)!r}, and is now {new.get(name)!r}"
    # A file that was not there at first is one that the bot has written.
    for name, digest in old.get("files", {}).items():
        if new["files"].get(name) != digest:
            return f"{name!r} has changed since"
    if old.get("program") not in (new["program"], *former_digests):
        return f"the program behind {player_name(new)!r} has changed since"
    return None


class FileWatch:
    """Notices, for the price of a `stat` each, when a bot's files change while it plays."""

    def __init__(self, files: Mapping[str, str | None]) -> None:
        self._digests = dict(files)
        self._stamps: dict[str, tuple[int, int]] = {}

    def changed_data(self) -> list[str]:
        """The data files that have newly changed. A change of code is an error."""
        changed = [name for name in self._digests if self._has_changed(name)]
        for name in changed:
            if is_code(name) or not os.path.exists(name):
                raise TickfoldError(
                    f"{name!r} changed while it was playing, so the run was stopped. Put it back "
                    "to resume, or choose another --out"
                )
            del self._digests[name]
        return changed

    def _has_changed(self, name: str) -> bool:
        try:
            status = os.stat(name)
        except OSError:
            return True
        stamp = status.st_mtime_ns, status.st_size
        stale, self._stamps[name] = self._stamps.get(name) != stamp, stamp
        return stale and digest_of(name) != self._digests[name]
