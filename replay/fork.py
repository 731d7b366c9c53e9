"""Keeps the beginning of a log, to play on from there."""

from collections.abc import Iterator
from itertools import islice

from tickfold.core.errors import TickfoldError, excerpt
from tickfold.core.game import E, W
from tickfold.core.moves import Forfeit
from tickfold.core.play import Play
from tickfold.replay.read import Log
from tickfold.replay.run import Player, Tick, last_world, run
from tickfold.replay.verify import verified


def check_fork(log: Log[W, E], at: int) -> None:
    """Refuse a tick that the log does not reach, or after which no player could go on."""
    world = last_world(log.start, islice(verified(log), at if at >= 0 else None))
    failed = log.game.play is not None and log.game.play.complaint(world) is not None
    latest = world.time - failed
    if not 0 <= at <= latest:
        why = f", whose player failed at turn {world.time}" if failed else ""
        raise TickfoldError(f"--at is {at}; expected 0 to {latest} for this log{why}")


def rehearse(log: Log[W, E], at: int, player: Player[W]) -> str | None:
    """Show a player the first ticks. Say how it strays from the record, if it does."""
    world, play = log.start, log.game.play
    for tick in islice(log, at):
        line = player(world).line
        if isinstance(line, Forfeit):
            return f"at turn {tick.world.time} the program failed: {line.verdict}: {line.reason}"
        if play and line != (recorded := _line_of(play, tick)):
            return (
                f"at turn {tick.world.time} the program plays {excerpt(line)}, "
                f"but the log has {excerpt(recorded)}"
            )
        world = tick.world
    return None


def _line_of(play: Play[W, E], tick: Tick[W, E]) -> str:
    """For a tick that was given no line, the transcript has the one that does the same."""
    line = play.move_in(tick.events)
    return line if isinstance(line, str) else play.transcript(tick.world)[:-1].rpartition("\n")[2]


def forked(log: Log[W, E], at: int, player: Player[W] | None) -> Iterator[Tick[W, E]]:
    """The log's first ticks, and then new ones. The world carries the dice across."""
    world = log.start
    for tick in islice(log, at):
        yield tick
        world = tick.world
    yield from run(log.game, world, player)
