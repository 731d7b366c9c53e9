"""The chosen ticks of a log as scenes, read one at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise, starmap
from typing import Any, NamedTuple

from tickfold.core.errors import TickfoldError
from tickfold.core.frame import Caption, Frame
from tickfold.core.messages import N_
from tickfold.kit.common_looks import looks_of
from tickfold.progress import counted
from tickfold.replay.read import Log
from tickfold.replay.run import Tick
from tickfold.viewer.backdrop import backdrop_of
from tickfold.viewer.stamper import Stamper, Stamps
from tickfold.viewer.terminal import printable

MOST_WORK = 5_000_000
"""Pieces, marks and captions, summed over all scenes. More would take minutes to make or open."""
_KEPT, _PAINTED = 0.04, 2
"""The further work of a stamp: to keep it from one scene to the next, or to paint it."""
_WORTH_FORESEEING, _SAMPLE, _DOUBT = 0.02, 47, 1.1
"""The share of the work after which the rest is estimated, from one tick in so many; and the
room that is left for error in the range that is then advised."""
_LONGEST_RESULT = 40
_MOST_HIGHLIGHTS = 4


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
    notes: tuple[str, ...]
    replaced: Stamps | None = None
    """If given, `stamps` take the place of only these, and the rest of the last scene stays."""


class _Shot(NamedTuple):
    """A scene before it is stamped."""

    time: int
    comments: tuple[str, ...]
    captions: tuple[Caption, ...]
    frame: Frame
    earlier: Frame
    is_close_up: bool


class Outcome(NamedTuple):
    """How the log ends. It is `trouble` if it was cut short, or its player failed."""

    time: int
    text: str
    trouble: bool


def highlights(captions: Iterable[Caption]) -> list[str]:
    """A tick's notable sentences; or, of many, the first few and a count."""
    texts = [caption.text for caption in captions if caption.notable]
    if len(texts) > _MOST_HIGHLIGHTS:
        shown = _MOST_HIGHLIGHTS - 1
        texts[shown:] = [f"And {len(texts) - shown:,} more notable events."]
    return texts


def _size(frame: Frame) -> int:
    return len(frame.pieces) + len(frame.marks)


def _page_work(captions: tuple[Caption, ...], frame: Frame, new_stamps: int) -> float:
    return len(captions) + _KEPT * _size(frame) + new_stamps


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

    def scenes(self) -> Iterator[Scene]:
        """Whole scenes, for pictures. They are counted first, so that a refusal is quick."""
        shots, work = [], 0
        for shot in self._shots(close_up=False):
            shots.append(shot)
            work += len(shot.captions) + _PAINTED * _size(shot.frame)
            self._afford(work, shot.time)
        return self._stamped(counted(shots, N_("scene {number} of {total}"), len(shots)))

    def changing_scenes(self) -> Iterator[Scene]:
        """For a page: scenes that have only what changes, if the game can say what that is."""

        def affordable() -> Iterator[_Shot]:
            work, foreseen = 0.0, self._game.close_ups is not None
            for shot in self._shots(close_up=self._cut.every == 1):
                made = self.stamper.made
                yield shot
                made = 1 if shot.is_close_up else self.stamper.made - made
                work += _page_work(shot.captions, shot.frame, made)
                self._afford(work, shot.time)
                if work > MOST_WORK * _WORTH_FORESEEING and not foreseen:
                    self._foresee()
                    foreseen = True

        return self._stamped(affordable())

    def _foresee(self) -> None:
        """Weigh a sample of the ticks, so that a hopeless page is refused without being made."""
        game = self._game
        stamper = Stamper(game.frame(self._log.start), looks_of(game))

        def weighed(before: Any, tick: Tick[Any, Any]) -> tuple[int, float]:
            earlier, frame = game.frame(before), game.frame(tick.world)
            stamper.stamp(earlier, before.time, earlier, ())
            made = stamper.made
            stamper.stamp(frame, tick.world.time, earlier, ())
            captions = self._captions(before, tick)
            return tick.world.time, _page_work(captions, frame, stamper.made - made)

        least, most, affordable = 0.0, 0.0, 0
        samples = starmap(weighed, islice(self._chosen(), 1, None, _SAMPLE))
        for (_, one), (time, other) in pairwise(samples):
            least += _SAMPLE * min(one, other)
            most += _SAMPLE * max(one, other)
            affordable = time if most * _DOUBT < MOST_WORK else affordable
            self._afford(least, affordable + 1)

    def check(self, time: int | None) -> None:
        """Refuse a tick that the log, now read, turns out not to have."""
        if time is not None and not 0 <= time <= self.outcome.time:
            raise TickfoldError(f"the log has no tick {time}; expected 0 to {self.outcome.time}")

    def _afford(self, work: float, time: int) -> None:
        if work > MOST_WORK:
            first = self._cut.first or 0
            raise TickfoldError(
                "this game has too much to show in one file; "
                f"choose a part, such as --ticks {first}-{max(first, time - 1)}"
            )

    def _shots(self, close_up: bool) -> Iterator[_Shot]:
        game = self._game
        frame: Frame | None = None
        for before, tick in self._chosen():
            close_ups = game.close_ups if close_up and frame else None
            if close_ups:
                earlier, frame = close_ups(before, tick.world)
            else:
                earlier, frame = frame or game.frame(before), game.frame(tick.world)
            captions = self._captions(before, tick)
            yield _Shot(tick.world.time, tick.comments, captions, frame, earlier, bool(close_ups))

    def _stamped(self, shots: Iterable[_Shot]) -> Iterator[Scene]:
        stamp = self.stamper.stamp
        notable: list[Caption] = []
        for time, comments, captions, frame, earlier, is_close_up in shots:
            replaced = stamp(earlier, time - 1, earlier, notable) if is_close_up else None
            notable = [caption for caption in captions if caption.notable]
            stamps = stamp(frame, time, earlier, notable)
            yield Scene(time, stamps, frame.measure, captions, comments, frame.notes, replaced)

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
        else:
            sentences += highlights(self._captions(before, tick))
        result = game.result(world)
        if len(result) <= _LONGEST_RESULT and "\n" not in result:
            sentences.append(f"Result: {result}")
        if self._log.cut_short:
            sentences.insert(0, "The log was cut short just before its footer.")
        trouble = bool(complaint) or self._log.cut_short
        return Outcome(world.time, printable(" ".join(sentences)), trouble)
