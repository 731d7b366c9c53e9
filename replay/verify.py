"""Runs the rules again beside a log."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from tickfold.core.errors import DamagedLogError
from tickfold.core.game import E, Game, W
from tickfold.core.messages import gettext
from tickfold.core.moves import Move
from tickfold.replay.codec import events_to_json
from tickfold.replay.read import Log
from tickfold.replay.run import Tick, step


def verified(log: Log[W, E]) -> Iterator[Tick[W, E]]:
    """The log's ticks, raising `DamagedLogError` at the first event that the rules do not give."""
    game, world = log.game, log.start
    for tick in log:
        if difference := first_difference(tick.events, _ruled(game, world, tick)):
            number, logged, ruled = difference
            problem = gettext(
                "tick {tick}, event {number} differs from the rules\n"
                "  the log has:    {logged}\n"
                "  the rules give: {ruled}",
                tick=tick.world.time,
                number=number,
                logged=as_text(logged),
                ruled=as_text(ruled),
            )
            raise DamagedLogError(log.located(problem))
        yield tick
        world = tick.world


def is_rerolled(game: Game[W, E], tick: Tick[W, E]) -> bool:
    """Whether a tick opens with other dice."""
    kind = game.play.reroll if game.play else None
    return kind is not None and any(isinstance(event, kind) for event in tick.events[:1])


def _ruled(game: Game[W, E], world: W, tick: Tick[W, E]) -> Sequence[E]:
    """The events that the rules give, with what a tick took from outside: a line, and new dice."""
    reroll = tick.events[:1] if is_rerolled(game, tick) else ()
    world = game.reduce(world, reroll) if reroll else world
    line = game.play.move_in(tick.events) if game.play else None
    events = game.tick(world) if line is None else step(game, world, Move(line)).events
    return (*reroll, *events)


def first_difference(
    these: Sequence[E], those: Sequence[E]
) -> tuple[int, E | None, E | None] | None:
    """The number, from 1, of the first event that differs, and that event of each list."""
    pairs = enumerate(zip_longest(these, those), start=1)
    return next(((number, this, that) for number, (this, that) in pairs if this != that), None)


def as_text(event: object) -> str:
    return gettext("no more events") if event is None else events_to_json([event])[1:-1].decode()
