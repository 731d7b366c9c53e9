"""Writes a log as the game runs."""

import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import orjson

from tickfold.core.errors import TickfoldError
from tickfold.core.game import E, Game, W
from tickfold.replay.codec import digest, events_to_json
from tickfold.replay.files import PathLike, safely_writing
from tickfold.replay.run import Tick

FORMAT = 1
_GZIP = 16 + zlib.MAX_WBITS
"""A gzip header with no name and no date, so that the same game gives the same bytes."""


def write_log(path: PathLike, game: Game[W, E], start: W, ticks: Iterable[Tick[W, E]]) -> W:
    """Write every tick from time 0 on, with gzip if the name ends in .gz. Give the last world."""
    if start.time != 0:
        raise TickfoldError(f"a log begins at time 0, but this start is at time {start.time}")
    world = start
    with _writing(path) as write:
        write(orjson.dumps(_header(game, start)) + b"\n")
        for tick in ticks:
            if tick.world.time != world.time + 1:
                raise TickfoldError(f"got tick {tick.world.time} after tick {world.time}")
            write(_tick_line(tick))
            world = tick.world
        if game.ending(world) is not None:
            write(orjson.dumps(footer(game, world)) + b"\n")
    return world


def _header(game: Game[W, E], start: W) -> dict[str, object]:
    return {
        "format": FORMAT,
        "game": game.name,
        "rules": game.rules_version,
        "settings": {option.name: getattr(start, option.name) for option in game.settings},
        "input": game.unparse(start),
    }


def _tick_line(tick: Tick[W, E]) -> bytes:
    comments = b'"comments":%b,' % orjson.dumps(tick.comments) if tick.comments else b""
    events = events_to_json(tick.events)
    return b'{"tick":%d,%b"events":%b}\n' % (tick.world.time, comments, events)


def footer(game: Game[W, E], world: W) -> dict[str, object]:
    return {
        "end": game.ending(world),
        "ticks": world.time,
        "result": game.result(world),
        "digest": digest(game, world),
    }


@contextmanager
def _writing(path: PathLike) -> Iterator[Callable[[bytes], None]]:
    """Each line goes straight to the file, through gzip too, so that a killed run keeps it."""
    packed = os.fspath(path).lower().endswith(".gz")
    packer = zlib.compressobj(level=1, wbits=_GZIP) if packed else None
    with safely_writing(path, keep_part=True) as file:

        def write(line: bytes) -> None:
            file.write(packer.compress(line) + packer.flush(zlib.Z_SYNC_FLUSH) if packer else line)
            file.flush()

        yield write
        if packer:
            file.write(packer.flush())
