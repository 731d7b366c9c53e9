"""Reads a log a line at a time, folding its events and checking that they make sense."""

import gzip
import io
import json
import os
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, Generic, NoReturn, TextIO

import orjson
from msgspec import Struct

from tickfold.core.errors import (
    DamagedLogError,
    InputError,
    LogError,
    TickfoldError,
    at_line,
    excerpt,
)
from tickfold.core.game import E, Game, W
from tickfold.core.grid import Board
from tickfold.core.messages import N_, gettext
from tickfold.progress import counted
from tickfold.replay.decode import EventDecoder, shown, validated
from tickfold.replay.files import PathLike
from tickfold.replay.limits import LOG_LINE
from tickfold.replay.run import Tick
from tickfold.replay.write import FORMAT, footer

_GZIP_MAGIC = b"\x1f\x8b"
_OPENING = '{"format":1,"game":'


class _Format(Struct):
    format: int


class _Header(Struct):
    game: str
    rules: int
    settings: dict[str, int]
    input: str


class _TickLine(Struct):
    tick: int
    events: list[Any]
    comments: tuple[str, ...] = ()


class _Footer(Struct):
    ticks: int


class Log(Generic[W, E]):
    """A saved game. Iterating gives its ticks, from the file each time, without the rules."""

    game: Game[W, E]
    start: W
    """The world at time 0."""
    cut_short: bool
    """Whether the file ended without a footer. Known once the ticks have been read to the end."""

    def __init__(self, path: PathLike, find_game: Callable[[str], Game[W, E]]) -> None:
        self._path, self._line = os.fspath(path), 1
        self._broken_off = self.cut_short = False
        if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
            problem = gettext("a log is read more than once; expected a regular file")
            raise LogError(f"{self._path}: {problem}")
        try:
            self._read_header(next(self._records(), None), find_game)
        except DamagedLogError as error:
            doubt = gettext("{problem}; is this a Tickfold log?", problem=error)
            raise LogError(self.located(doubt)) from None

    def __iter__(self) -> Iterator[Tick[W, E]]:
        frame = self.game.frame(self.start)
        decode = EventDecoder(self.game.events, Board(frame.height, frame.width))
        world, records = self.start, self._records()
        try:
            next(records, None)
            for record in counted(records, N_("tick {number}")):
                if "end" in record:
                    self._check_footer(record, world)
                    if next(records, None) is not None or self._broken_off:
                        _damaged(N_("the log goes on after its footer; expected its end"))
                    return
                tick = self._read_tick(validated(record, _TickLine), world, decode)
                yield tick
                world = tick.world
        except DamagedLogError as error:
            raise DamagedLogError(self.located(error)) from None
        self.cut_short = True

    def located(self, problem: object) -> str:
        """A message that begins with the file and the line read last."""
        return f"{self._path}: {at_line(self._line, problem)}"

    def _records(self) -> Iterator[dict[str, Any]]:
        self._line, self._broken_off = 1, False
        try:
            for number, line in enumerate(_lines(self._path), start=1):
                self._line = number
                if line.isspace():
                    continue
                if number == 1 and '"format"' not in line:  # Large JSON is costly to parse.
                    _damaged(N_("found {text}; expected a header"), text=excerpt(line.strip()))
                try:
                    record = orjson.loads(line.strip())
                except orjson.JSONDecodeError as error:
                    if not line.endswith("\n"):
                        self._broken_off = True
                        return
                    _damaged(N_("not valid JSON at column {column}"), column=error.colno)
                if not isinstance(record, dict):
                    _damaged(N_("found {text}; expected a JSON object"), text=shown(record))
                yield record
        except EOFError:  # Compressed data that stops short has given all that it holds.
            return
        except (gzip.BadGzipFile, zlib.error) as error:
            _damaged(N_("the compressed data is damaged: {error}"), error=error)

    def _read_header(self, record: object, find_game: Callable[[str], Game[W, E]]) -> None:
        if record is None:
            _damaged(N_("the file ends without a whole header"))
        if (version := validated(record, _Format).format) != FORMAT:
            problem = N_("log format {found} is not format {known}, which this release reads")
            if version > FORMAT:
                problem = N_(
                    "log format {found} is newer than format {known}, which this release reads; "
                    "upgrade Tickfold"
                )
            raise LogError(self.located(gettext(problem, found=version, known=FORMAT)))
        header = validated(record, _Header)
        try:
            self.game = game = find_game(header.game)
            if not 1 <= header.rules <= game.rules_version:
                problem = N_(
                    "the log has version {found} of the rules of {game}; "
                    "this release knows up to version {known}"
                )
                _damaged(problem, found=header.rules, game=game.name, known=game.rules_version)
            for name in sorted(header.settings.keys() - {option.name for option in game.settings}):
                _damaged(N_("{game} has no setting {name}"), game=game.name, name=shown(name))
            self.start = game.parse(header.input, **header.settings)
        except InputError as error:
            problem = gettext("in the header's input: {problem}", problem=error)
            raise LogError(self.located(problem)) from None
        except TickfoldError as error:
            raise LogError(self.located(error)) from None
        self._upgrades = [up for old, up in sorted(game.upgrades.items()) if old >= header.rules]

    def _read_tick(self, line: _TickLine, world: W, decode: EventDecoder[E]) -> Tick[W, E]:
        if line.tick != (next_tick := world.time + 1):
            problem = (
                N_("tick {expected} is missing: found tick {found}; expected tick {expected}")
                if line.tick > next_tick
                else N_("a tick is repeated: found tick {found}; expected tick {expected}")
            )
            _damaged(problem, found=line.tick, expected=next_tick)
        if self.game.ending(world) is not None:
            _damaged(N_("the game ended at tick {tick}; expected the footer"), tick=world.time)
        try:
            events = decode(self._upgraded(line.events))
            return Tick(tuple(events), self._after(world, events), line.comments)
        except DamagedLogError as error:
            _damaged(N_("tick {tick}: {problem}"), tick=line.tick, problem=error)

    def _upgraded(self, events: list[Any]) -> list[Any]:
        """Events as today's version of the rules would have logged them."""
        try:
            for upgrade in self._upgrades:
                events = list(map(upgrade, events))
        except (AttributeError, LookupError, TypeError, ValueError):
            _damaged(N_("its events are not those of its version of the rules"))
        return events

    def _after(self, world: W, events: list[E]) -> W:
        for event in events:
            if objection := self.game.objection(world, event):
                raise DamagedLogError(f"{type(event).__name__}: {objection}")
        try:
            after = self.game.reduce(world, events)
        except (LookupError, ValueError):  # Such as the move of a piece that has left.
            _damaged(N_("its events do not fit the game so far"))
        if after.time != world.time + 1:
            _damaged(N_("its events do not make exactly one tick"))
        return after

    def _check_footer(self, record: dict[str, Any], world: W) -> None:
        if (ticks := validated(record, _Footer).ticks) > world.time:
            problem = N_("tick {tick} is missing: the footer counts {ticks}")
            _damaged(problem, tick=world.time + 1, ticks=ticks)
        if self.game.ending(world) is None:
            problem = N_("found the footer, but the game goes on after tick {tick}")
            _damaged(problem, tick=world.time)
        for name, value in footer(self.game, world).items():
            if record.get(name) != value:
                problem = N_("wrong {name} in the footer: it has {has}, but the events give {true}")
                _damaged(problem, name=name, has=shown(record.get(name)), true=shown(value))


def _damaged(template: str, /, **fields: object) -> NoReturn:
    """The reader adds the file and the line."""
    raise DamagedLogError(template, **fields) from None


def no_such_tick(time: int, last: int) -> TickfoldError:
    return TickfoldError(
        N_("the log has no tick {time}; expected 0 to {last}"), time=time, last=last
    )


def is_log(path: PathLike) -> bool:
    """Whether a file begins as a log does, if only for the little that a full disk left of it."""
    opening = ""
    try:
        with _opened(path) as file:
            while len(opening) < 2 * len(_OPENING) and (character := file.read(1)):
                opening += character
    except EOFError:
        pass
    except (gzip.BadGzipFile, zlib.error):
        return False
    return _OPENING.startswith(re.sub(r"\d+", "1", opening.replace(" ", ""))[: len(_OPENING)])


def _lines(path: str) -> Iterator[str]:
    try:
        with _opened(path) as file:
            yield from LOG_LINE.lines(file, path)
    except TickfoldError as error:
        raise LogError(str(error)) from None


@contextmanager
def _opened(path: PathLike) -> Iterator[TextIO]:
    with open(path, "rb") as stored:
        packed = stored.peek(2).startswith(_GZIP_MAGIC)
        file: io.BufferedReader | gzip.GzipFile
        with gzip.GzipFile(fileobj=stored) if packed else nullcontext(stored) as file:
            encoding = json.detect_encoding(file.peek(4))
            with io.TextIOWrapper(file, encoding, errors="replace") as text:
                yield text
