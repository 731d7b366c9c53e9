"""Keeps the beginning of a log, to play on from there."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from tickfold.core.errors import TickfoldError, excerpt
from tickfold.core.game import SEED, E, Game, W
from tickfold.core.messages import N_
from tickfold.core.moves import Forfeit
from tickfold.core.play import Play
from tickfold.replay.read import Log
from tickfold.replay.run import Player, Tick, last_world, run
from tickfold.replay.verify import verified


def check_fork(log: Log[W, E], at: int) -> W:
    """The world at a tick, unless the log does not reach it, or no player could go on from it."""
    world = last_world(log.start, islice(verified(log), at if at >= 0 else None))
    failed = log.game.play is not None and log.game.play.complaint(world) is not None
    latest = world.time - failed
    if not 0 <= at <= latest:
        problem = N_("--at is {at}; expected 0 to {latest} for this log")
        if failed:
            problem = N_(
                "--at is {at}; expected 0 to {latest} for this log, "
                "whose player failed at turn {turn}"
            )
        raise TickfoldError(problem, at=at, latest=latest, turn=world.time)
    return world


def reroll_of(game: Game[W, E], world: W, seed: int) -> E:
    """The event that gives a world other dice."""
    if game.play is None or game.play.reroll is None:
        raise TickfoldError(
            N_("--reroll does not apply to {game}, which has no dice to reroll"), game=game.name
        )
    if game.ending(world) is not None:
        raise TickfoldError(f"--reroll needs a turn to play, but the game ends at {world.time}")
    make: Callable[[int], E] = game.play.reroll
    return make(SEED.check(seed))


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


def opening_of(log: Log[W, E], at: int) -> list[str]:
    """The player's lines in a log's first ticks."""
    play = log.game.play
    return [_line_of(play, tick) for tick in islice(log, at)] if play else []


def _line_of(play: Play[W, E], tick: Tick[W, E]) -> str:
    """For a tick that was given no line, the transcript has the one that does the same."""
    line = play.move_in(tick.events)
    return line if isinstance(line, str) else play.transcript(tick.world)[:-1].rpartition("\n")[2]


def forked(
    log: Log[W, E], at: int, player: Player[W] | None, reroll: E | None = None
) -> Iterator[Tick[W, E]]:
    """The log's first ticks, and then new ones. The world carries the dice across, unless the
    event of a reroll opens the first new tick."""
    world = log.start
    for tick in islice(log, at):
        yield tick
        world = tick.world
    ticks = run(log.game, world if reroll is None else log.game.reduce(world, [reroll]), player)
    if reroll is not None:
        first = next(ticks)
        yield replace(first, events=(reroll, *first.events))
    yield from ticks
