"""`tickfold bot`."""

import argparse
import sys

from tickfold.cli import common
from tickfold.games.territory.bots.protocol import speak
from tickfold.games.territory.bots.registry import BEST, BOTS, load_bot


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", metavar="NAME", nargs="?", default=BEST, help=f"{', '.join(BOTS)} (default: {BEST})"
    )
    parser.add_argument(
        "--bundle", action="store_true", help="print the bot as one Python file, ready to submit"
    )


def run(args: argparse.Namespace) -> int:
    if args.bundle:
        from tickfold.games.territory.bots.bundle import bundle

        print(bundle(args.name), end="")
    else:
        heard = (line.decode(errors="replace") for line in sys.stdin.buffer)
        speak(load_bot(args.name), heard, sys.stdout)
    return common.FINE
