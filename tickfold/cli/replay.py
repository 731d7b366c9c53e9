"""`tickfold replay`."""

import argparse
from collections.abc import Iterable, Iterator

from tickfold.cli import common
from tickfold.core.errors import TickfoldError
from tickfold.core.game import E, Game, W
from tickfold.games.logs import read_log
from tickfold.replay.run import Tick
from tickfold.replay.verify import verified
from tickfold.viewer.story import episode, find_piece, whereabouts
from tickfold.viewer.terminal import draw_tick


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_log_argument(parser)
    parser.add_argument(
        "--verify", action="store_true", help="run the rules again, and compare every event"
    )
    parser.add_argument(
        "--tick", metavar="T", type=int, help="draw the board after tick T; 0 is the start"
    )
    parser.add_argument(
        "--follow",
        metavar="PIECE",
        help="tell the story of a piece, KIND:NUMBER, or cell:ROW,COL; with --tick, as far as T",
    )


def run(args: argparse.Namespace) -> int:
    log = read_log(args.log)
    game, world = log.game, log.start
    ticks = verified(log) if args.verify else iter(log)
    if args.follow is not None:
        ticks = _following(game, world, ticks, args.follow, args.tick)
    board = draw_tick(game, world, Tick((), world)) if args.tick == 0 else None
    for tick in ticks:
        if tick.world.time == args.tick:
            board = draw_tick(game, world, tick)
        world = tick.world
    if args.verify:
        common.note(f"Verified: the rules give the same events up to tick {world.time}.")
    if log.cut_short:
        common.note(f"{args.log} was cut short: replayed to tick {world.time}, its last whole one.")
    if args.tick is not None:
        if board is None:
            raise TickfoldError(f"the log has no tick {args.tick}; expected 0 to {world.time}")
        print(board)
    elif args.follow is None:
        _print_result(game, world)
    return common.FAILED if args.verify and log.cut_short else common.FINE


def _following(
    game: Game[W, E], world: W, ticks: Iterable[Tick[W, E]], piece: str, until: int | None
) -> Iterator[Tick[W, E]]:
    """Pass the ticks on, printing a piece's part in them."""
    name = find_piece(game.frame(world), piece)
    print(whereabouts(game.frame(world), world.time, name))
    for tick in ticks:
        if until is None or tick.world.time <= until:
            for line in episode(game, world, tick, name):
                print(line)
            world = tick.world
        yield tick
    if world.time:
        print(whereabouts(game.frame(world), world.time, name))


def _print_result(game: Game[W, E], world: W) -> None:
    if game.ending(world) is not None:
        common.print_outcome(game, world)
    else:
        print(game.play.transcript(world) if game.play else "", end="")
        common.note(f"The game has no result. To see how far it got, add --tick {world.time}.")
