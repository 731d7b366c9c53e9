"""The chosen ticks of a log as scenes, read one at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from tickfold.core.errors import TickfoldError
from tickfold.core.frame import Caption, Frame
from tickfold.games.looks import looks_of
from tickfold.replay.read import Log
from tickfold.replay.run import Tick
from tickfold.viewer.backdrop import backdrop_of
from tickfold.viewer.stamper import Stamper, Stamps
from tickfold.viewer.terminal import printable

MOST_WORK = 5_000_000
"""Pieces, marks and captions, summed over all scenes. More would take minutes to make or open."""
_KEPT, _PAINTED = 0.04, 2
"""The further work of a stamp: to keep it from one scene to the next, or to paint it."""
_LONGEST_RESULT = 40


@dataclass(frozen=True, slots=True)
class Cut:
    """Which ticks to show. None stands for the log's last, and `last` is shown whatever `every`."""

    first: int | None = 0
    last: int | None = None
    every: int = 1


@dataclass(frozen=True, slots=True)
class Scene:
    time: int
    stamps: Stamps
    measure: tuple[str, int]
    captions: tuple[Caption, ...]
    comments: tuple[str, ...]


class Outcome(NamedTuple):
    """How the log ends. It is `trouble` if it was cut short, or its player failed."""

    time: int
    text: str
    trouble: bool


class Reel:
    outcome: Outcome
    """Known once the scenes have been read to the end."""

    def __init__(self, log: Log[Any, Any], cut: Cut) -> None:
        self._log, self._cut, self._game = log, cut, log.game
        start = log.game.frame(log.start)
        self.name = printable(log.game.name[:1].upper() + log.game.name[1:])
        self.origin = start.origin
        self.backdrop = backdrop_of(start)
        self.stamper = Stamper(start, looks_of(log.game))

    def scenes(self, painted: bool = False) -> Iterator[Scene]:
        """`painted` says that each will be made into a picture, so that fewer can be afforded."""
        earlier: Frame | None = None
        stamped = told = 0
        for before, tick in self._chosen():
            time, frame = tick.world.time, self._game.frame(tick.world)
            captions = self._captions(before, tick)
            notable = {name for caption in captions if caption.notable for name in caption.about}
            stamps = self.stamper.stamp(frame, time, earlier or self._game.frame(before), notable)
            stamped += len(frame.pieces) + len(frame.marks)
            told += len(captions)
            if self.stamper.made + told + stamped * (_PAINTED if painted else _KEPT) > MOST_WORK:
                raise self._too_much(time)
            yield Scene(time, stamps, frame.measure, captions, tick.comments)
            earlier = frame

    def check(self, time: int | None) -> None:
        """Refuse a tick that the log, now read, turns out not to have."""
        if time is not None and not 0 <= time <= self.outcome.time:
            raise TickfoldError(f"the log has no tick {time}; expected 0 to {self.outcome.time}")

    def _too_much(self, time: int) -> TickfoldError:
        first = self._cut.first or 0
        return TickfoldError(
            f"by tick {time} this game has too much to show in one file; "
            f"choose a part, such as --ticks {first}-{max(first, time - 1)}"
        )

    def _chosen(self) -> Iterator[tuple[Any, Tick[Any, Any]]]:
        """Each tick to show, with the world before it."""
        first, last, every = self._cut.first, self._cut.last, self._cut.every
        for before, tick in self._ticks():
            time = tick.world.time
            within = first is not None and first <= time and (last is None or time <= last)
            shown = within and (time == last or (time - (first or 0)) % every == 0)
            if shown:
                yield before, tick
        self.outcome = self._outcome(before, tick)
        self.check(first)
        self.check(last)
        if last is None and not shown:
            yield before, tick

    def _ticks(self) -> Iterator[tuple[Any, Tick[Any, Any]]]:
        world = self._log.start
        yield world, Tick((), world)
        for tick in self._log:
            yield world, tick
            world = tick.world

    def _captions(self, before: Any, tick: Tick[Any, Any]) -> tuple[Caption, ...]:
        return tuple(self._game.narrate(before, tick.events, tick.world)) if tick.events else ()

    def _outcome(self, before: Any, tick: Tick[Any, Any]) -> Outcome:
        game, world = self._game, tick.world
        ending = game.ending(world)
        if ending is None:
            text = f"The log was cut short after tick {world.time}, so the game has no result."
            return Outcome(world.time, text, trouble=True)
        sentences = [f"Ended at tick {world.time} ({ending.replace('-', ' ')})."]
        complaint = game.play.complaint(world) if game.play else None
        if complaint:
            sentences.append(f"{complaint}.")
        elif game.play is None:
            sentences += [c.text for c in self._captions(before, tick) if c.notable][-1:]
        result = game.result(world)
        if len(result) <= _LONGEST_RESULT and "\n" not in result:
            sentences.append(f"Result: {result}")
        if self._log.cut_short:
            sentences.insert(0, "The log was cut short just before its footer.")
        trouble = bool(complaint) or self._log.cut_short
        return Outcome(world.time, printable(" ".join(sentences)), trouble)
