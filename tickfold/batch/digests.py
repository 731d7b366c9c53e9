"""Digests of a program's files, so that a change in one is noticed."""

import hashlib
import os
from collections.abc import Mapping
from functools import lru_cache

from tickfold.core.errors import TickfoldError
from tickfold.core.game import AnyGame
from tickfold.judge.imports import own_sources
from tickfold.judge.program_files import is_code
from tickfold.kit.players import play_of


def digest(data: str | bytes) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()[:16]


def digest_of(path: str) -> str | None:
    """None if the file cannot be read. Asking again costs only a `stat`."""
    try:
        status = os.stat(path)
        return _read(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    except OSError:
        return None


@lru_cache(maxsize=4096)
def _read(path: str, _version: object) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def built_in_digest(game: AnyGame, name: str) -> str:
    """Covers the bot's module, and all that it imports from its own package."""
    sources, _ = own_sources(play_of(game).bots[name].partition(":")[0])
    return digest("".join(sources.values()))


def changed_files(files: Mapping[str, str | None]) -> list[str]:
    return [name for name, known in files.items() if digest_of(name) != known]


def written_files(files: Mapping[str, str | None], first_game: bool) -> list[str]:
    """Data that changes with the first game is the program's output. Other changes are errors."""
    for name in (changed := changed_files(files)):
        if is_code(name) or not first_game:
            raise TickfoldError(
                f"{name!r} changed while it was playing, so the run was stopped. Put it back to "
                "resume, or choose another --out; if the change does not matter, add --same-program"
            )
    return changed
