"""`tickfold fork`."""

import argparse
from contextlib import ExitStack

from tickfold.cli import common
from tickfold.cli.player import add_player_arguments, chosen_player
from tickfold.core.messages import N_, gettext
from tickfold.games.logs import read_log
from tickfold.kit.players import is_bot_file
from tickfold.replay.fork import check_fork, forked, opening_of, rehearse, reroll_of
from tickfold.replay.write import write_log


def configure(parser: argparse.ArgumentParser) -> None:
    common.add_log_argument(parser, "source")
    text = gettext("keep turns 1 to T")
    parser.add_argument("--at", metavar="T", type=int, required=True, help=text)
    text = gettext("play on with other dice (default: the same)")
    parser.add_argument("--reroll", metavar="SEED", type=int, help=text)
    common.add_log_option(parser, required=True)
    add_player_arguments(parser)


def run(args: argparse.Namespace) -> int:
    common.refuse_to_overwrite(args.log, args.source, args.actions)
    log = read_log(args.source)
    world = check_fork(log, args.at)
    reroll = None if args.reroll is None else reroll_of(log.game, world, args.reroll)
    with ExitStack() as players:
        player = players.enter_context(chosen_player(log.game, args))
        if player and (strayed := rehearse(log, args.at, player)):
            if args.command is not None or args.actions is not None:
                common.note(N_("Cannot fork at turn {turn}: {cause}."), turn=args.at, cause=strayed)
                return common.FAILED
            # A bot that did not play this game starts afresh from the position.
            players.close()
            player = players.enter_context(chosen_player(log.game, args, opening_of(log, args.at)))
            if player and is_bot_file(args.bot):
                rehearse(log, args.at, player)  # If it fails here, its next move says so.
        final = write_log(args.log, log.game, log.start, forked(log, args.at, player, reroll))
    return common.FINE if common.print_outcome(log.game, final) else common.FAILED
