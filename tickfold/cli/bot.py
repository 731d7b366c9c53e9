"""`tickfold bot`."""

import argparse
import io
from collections.abc import Iterator
from pkgutil import resolve_name
from typing import TextIO

from tickfold.cli import common
from tickfold.cli.player import add_game_option, protect_program
from tickfold.core.errors import TickfoldError
from tickfold.core.game import AnyGame
from tickfold.games.registry import DEFAULT_WITH_PLAYER, load_game
from tickfold.judge.bot_file import chosen_bot, imported
from tickfold.kit.own_bot import OwnBot, bot_class, judges_streams
from tickfold.kit.players import bot_name, is_bot_file, new_bot, play_of, protocol_of
from tickfold.replay.files import blaming
from tickfold.replay.limits import JUDGE_LINE


def configure(parser: argparse.ArgumentParser) -> None:
    usual = load_game(DEFAULT_WITH_PLAYER)
    names = f"{', '.join(play_of(usual).bots)} (default: {bot_name(usual, None)})"
    text = f"your own .py file, or a built-in bot; for {usual.name}: {names}"
    parser.add_argument("name", metavar="BOT", nargs="?", help=text)
    add_game_option(parser)
    parser.add_argument(
        "--bundle", action="store_true", help="print the bot as one Python file, ready to submit"
    )
    parser.add_argument(
        "--allow",
        metavar="PACKAGE",
        action="append",
        default=[],
        help="let the bundle import a package that the contest's judge has, such as numpy; "
        "or go without a data file that the bot names",
    )
    common.add_output_option(parser, "the bundle")
    # These are for judge/bot_file.py.
    parser.add_argument("--vet", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--opening", action="append", default=[], help=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> int:
    game = load_game(args.game)
    if args.bundle:
        from tickfold.judge.bundle import bundle

        name = chosen_bot(game, args.name)
        if is_bot_file(name):
            protect_program([name], args.output)
        with common.printing_to(args.output):
            print(bundle(game, name, args.allow), end="")
    elif args.output is not None:
        raise TickfoldError("-o applies to --bundle; a bot that plays answers on standard output")
    elif args.allow:
        raise TickfoldError("--allow applies to --bundle")
    elif args.vet:
        _vet(args.name)
    else:
        _play(game, args.name, args.opening)
    return common.FINE


def _vet(file: str) -> None:
    """Print why a file holds no bot, if it does not."""
    try:
        with judges_streams():
            bot_class(imported(file), file)
    except TickfoldError as error:
        print(error)


def _play(game: AnyGame, name: str | None, opening: list[str]) -> None:
    with judges_streams() as (stdin, stdout):
        if name and is_bot_file(name):
            bot = OwnBot(bot_class(imported(name), name), opening)
        else:
            bot = new_bot(game, name)
        resolve_name(protocol_of(game))(bot, _heard(stdin), stdout)


def _heard(stdin: TextIO) -> Iterator[str]:
    if isinstance(stdin, io.TextIOWrapper):
        stdin.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    with blaming(source := common.name_of(common.STDIN)):
        yield from JUDGE_LINE.lines(stdin, source)
