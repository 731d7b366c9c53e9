"""`tickfold replay`."""

import argparse
from typing import Any

from tickfold.cli import common
from tickfold.core.errors import TickfoldError
from tickfold.games.logs import read_log
from tickfold.replay.run import Tick
from tickfold.replay.verify import verified
from tickfold.viewer.terminal import draw_tick


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_log_argument(parser)
    parser.add_argument(
        "--verify", action="store_true", help="run the rules again, and compare every event"
    )
    parser.add_argument(
        "--tick", metavar="T", type=int, help="draw the board after tick T; 0 is the start"
    )


def run(args: argparse.Namespace) -> int:
    log = read_log(args.log)
    game, world = log.game, log.start
    wanted: tuple[Any, Tick[Any, Any]] | None = (world, Tick((), world)) if args.tick == 0 else None
    for tick in verified(log) if args.verify else log:
        if tick.world.time == args.tick:
            wanted = world, tick
        world = tick.world
    if args.verify:
        common.note(f"Verified: the rules give the same events up to tick {world.time}.")
    if log.cut_short:
        common.note(f"{args.log} was cut short: replayed to tick {world.time}, its last whole one.")
    if args.tick is not None:
        if wanted is None:
            raise TickfoldError(f"--tick is {args.tick}; expected 0 to {world.time} for this log")
        print(draw_tick(game, *wanted))
    elif game.ending(world) is not None:
        common.print_outcome(game, world)
    else:
        print(game.play.transcript(world) if game.play else "", end="")
        common.note(f"The game has no result. To see how far it got, add --tick {world.time}.")
    return common.FAILED if args.verify and log.cut_short else common.FINE
