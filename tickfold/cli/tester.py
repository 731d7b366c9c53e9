"""`tickfold tester`."""

import argparse
import sys

from tickfold.cli import common
from tickfold.cli.limits import add_limit_arguments
from tickfold.cli.seat import seated_program
from tickfold.core.errors import TickfoldError
from tickfold.events.territory import PlayerFailed
from tickfold.games.territory import TERRITORY
from tickfold.games.territory.show import complaint
from tickfold.judge.command import find_program

_EXAMPLE = "tickfold tester python main.py < in/0000.txt > out.txt"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTION...] CMD [ARG...] < INPUT > OUTPUT"
    parser.epilog = f"For example: {_EXAMPLE}"
    common.add_log_option(parser)
    add_limit_arguments(parser)
    parser.add_argument(
        "command", metavar="CMD", nargs=argparse.REMAINDER, help="the bot, and its own arguments"
    )


def run(args: argparse.Namespace) -> int:
    command = args.command[1:] if args.command[:1] == ["--"] else args.command
    if not command:
        raise TickfoldError(f"give the command that runs your bot, as in: {_EXAMPLE}")
    find_program(command)  # Before the user is asked to paste an input.
    common.refuse_to_overwrite(args.log, common.STDIN)
    start = common.read_input(TERRITORY, common.STDIN)
    with seated_program(command, args, on_output=print) as player:
        final = common.play_out(TERRITORY, start, player, args.log)
    sys.stdout.flush()
    if final.failure:
        common.note(f"{complaint(final)}")
    common.note(f"Score = {TERRITORY.result(final)}")
    # The official tester succeeds after an illegal line, and fails only when no line came.
    return common.FAILED if isinstance(final.failure, PlayerFailed) else common.FINE
