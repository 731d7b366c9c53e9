"""Digests of a program's files, so that a change in one is noticed."""

import hashlib
import os
from contextlib import suppress
from functools import lru_cache

from tickfold.core.game import AnyGame
from tickfold.judge.imports import own_sources
from tickfold.kit.players import play_of


def digest(data: str | bytes) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:16]


def stamp(path: str) -> object:
    """It changes whenever the file is written."""
    with suppress(OSError):
        status = os.stat(path)
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None


def digest_of(path: str) -> str | None:
    """None if the file cannot be read. Asking again costs only a `stat`."""
    with suppress(OSError):
        return _read(path, stamp(path))
    return None


@lru_cache(maxsize=4096)
def _read(path: str, _stamp: object) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def built_in_digest(game: AnyGame, name: str) -> str:
    """Covers the bot's module, and all that it imports from its own package."""
    sources, _ = own_sources(play_of(game).bots[name].partition(":")[0])
    return digest("".join(sources.values()))
