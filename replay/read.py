"""Reads a log a line at a time, folding its events and checking that they make sense."""

import gzip
import io
import json
import os
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any, Generic, TextIO, TypeVar

import orjson

from tickfold.core.errors import DamagedLogError, InputError, LogError, TickfoldError, excerpt
from tickfold.core.game import E, Game, W
from tickfold.core.grid import Board
from tickfold.progress import STATUS
from tickfold.replay.decode import EventDecoder
from tickfold.replay.files import PathLike
from tickfold.replay.limits import LOG_LINE
from tickfold.replay.run import Tick
from tickfold.replay.validate import Invalid, shown, validated
from tickfold.replay.write import FORMAT, footer

_GZIP_MAGIC = b"\x1f\x8b"
_OPENING = '{"format":1,"game":'
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Format:
    format: int


@dataclass(frozen=True, slots=True)
class _Header:
    game: str
    rules: int
    settings: dict[str, Any]
    input: str


@dataclass(frozen=True, slots=True)
class _TickLine:
    tick: int
    events: list[Any]
    comments: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Footer:
    ticks: int


class Log(Generic[W, E]):
    """A saved game. Iterating gives its ticks, from the file each time, without the rules."""

    game: Game[W, E]
    start: W
    """The world at time 0."""
    cut_short: bool
    """Whether the file ended without a footer. Known once the ticks have been read to the end."""

    def __init__(self, path: PathLike, find_game: Callable[[str], Game[W, E]]) -> None:
        self._path = os.fspath(path)
        self._line = 1
        self._broken_off = False
        self.cut_short = False
        if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
            raise LogError(f"{self._path}: a log is read more than once; expected a regular file")
        try:
            self._read_header(next(self._records(), None), find_game)
        except DamagedLogError as error:
            raise LogError(f"{error}; is this a Tickfold log?") from None

    def __iter__(self) -> Iterator[Tick[W, E]]:
        frame = self.game.frame(self.start)
        decode = EventDecoder(self.game.events, Board(frame.height, frame.width))
        world, records = self.start, self._records()
        next(records, None)
        for record in STATUS.counted(records, "tick"):
            if "end" in record:
                self._check_footer(record, world)
                if next(records, None) is not None or self._broken_off:
                    raise self._damage("the log goes on after its footer; expected its end")
                return
            tick = self._read_tick(record, world, decode)
            yield tick
            world = tick.world
        self.cut_short = True

    def where(self) -> str:
        """The file and the line read last, to begin a message with."""
        return f"{self._path}: line {self._line}"

    def _damage(self, problem: str) -> DamagedLogError:
        return DamagedLogError(f"{self.where()}: {problem}")

    def _records(self) -> Iterator[dict[str, Any]]:
        self._line, self._broken_off = 1, False
        try:
            for number, line in enumerate(_lines(self._path), start=1):
                self._line = number
                if line.isspace():
                    continue
                if number == 1 and '"format"' not in line:  # Large JSON is costly to parse.
                    raise self._damage(f"found {excerpt(line.strip())}; expected a header")
                try:
                    record = orjson.loads(line.strip())
                except orjson.JSONDecodeError as error:
                    if not line.endswith("\n"):
                        self._broken_off = True
                        return
                    raise self._damage(f"not valid JSON at column {error.colno}") from None
                if not isinstance(record, dict):
                    raise self._damage(f"found {shown(record)}; expected a JSON object")
                yield record
        except EOFError:  # Compressed data that stops short has given all that it holds.
            return
        except (gzip.BadGzipFile, zlib.error) as error:
            raise self._damage(f"the compressed data is damaged: {error}") from None

    def _read_header(
        self, record: dict[str, Any] | None, find_game: Callable[[str], Game[W, E]]
    ) -> None:
        if record is None:
            raise self._damage("the file ends without a whole header")
        version = self._as(_Format, record).format
        if version != FORMAT:
            advice = "newer than" if version > FORMAT else "not"
            raise LogError(
                f"{self.where()}: log format {version} is {advice} format {FORMAT}, which this "
                "release reads; upgrade Tickfold"
            )
        header = self._as(_Header, record)
        name, rules, settings = header.game, header.rules, header.settings
        try:
            self.game = find_game(name)
            if not 1 <= rules <= self.game.rules_version:
                raise TickfoldError(
                    f"the log has version {rules} of the rules of {name}; this release knows up "
                    f"to version {self.game.rules_version}"
                )
            known = {option.name for option in self.game.settings}
            for setting, value in settings.items():
                if setting not in known or type(value) is not int:
                    raise TickfoldError(f"{name} has no setting {shown(setting)} = {shown(value)}")
            self.start = self.game.parse(header.input, **settings)
            self._upgrades = [up for old, up in sorted(self.game.upgrades.items()) if old >= rules]
        except TickfoldError as error:
            inside = "in the header's input: " if isinstance(error, InputError) else ""
            raise LogError(f"{self.where()}: {inside}{error}") from None

    def _read_tick(self, record: dict[str, Any], world: W, decode: EventDecoder[E]) -> Tick[W, E]:
        game, line = self.game, self._as(_TickLine, record)
        number, expected = line.tick, world.time + 1
        if number != expected:
            problem = f"tick {expected} is missing" if number > expected else "a tick is repeated"
            raise self._damage(f"{problem}: found tick {number}; expected tick {expected}")
        if game.ending(world) is not None:
            raise self._damage(f"the game ended at tick {world.time}; expected the footer")
        try:
            events = decode(self._upgraded(line.events))
        except Invalid as error:
            raise self._damage(f"tick {number}: {error}") from None
        except RecursionError:
            raise self._damage(f"tick {number}: its events are nested too deeply") from None
        for event in events:
            if objection := game.objection(world, event):
                raise self._damage(f"tick {number}: {type(event).__name__}: {objection}")
        try:
            after = game.reduce(world, events)
        except (LookupError, ValueError):  # Such as the move of a piece that has left.
            raise self._damage(f"tick {number}: its events do not fit the game so far") from None
        if after.time != number:
            raise self._damage(f"tick {number}: its events do not make exactly one tick")
        return Tick(tuple(events), after, line.comments)

    def _check_footer(self, record: dict[str, Any], world: W) -> None:
        recorded = self._as(_Footer, record).ticks
        if recorded > world.time:
            raise self._damage(f"tick {world.time + 1} is missing: the footer counts {recorded}")
        if self.game.ending(world) is None:
            raise self._damage(f"found the footer, but the game goes on after tick {world.time}")
        for name, value in footer(self.game, world).items():
            if record.get(name) != value:
                raise self._damage(
                    f"wrong {name} in the footer: it has {shown(record.get(name))}, "
                    f"but the events give {shown(value)}"
                )

    def _upgraded(self, events: list[Any]) -> list[Any]:
        """Events as today's version of the rules would have logged them."""
        try:
            for upgrade in self._upgrades:
                events = list(map(upgrade, events))
        except (LookupError, TypeError, ValueError):
            raise Invalid("", "its events are not those of its version of the rules") from None
        return events

    def _as(self, kind: type[T], record: dict[str, Any]) -> T:
        try:
            return validated(record, kind)
        except Invalid as error:
            raise self._damage(str(error)) from None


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
