"""The flags that say who plays a game."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tickfold.cli.common import read_bytes
from tickfold.core.errors import TickfoldError
from tickfold.core.game import AnyGame
from tickfold.core.text import decode, split_lines
from tickfold.replay.run import Player


def add_player_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("who plays Territory").add_mutually_exclusive_group()
    group.add_argument("--bot", metavar="NAME", help="idle, comb or hunter (default: hunter)")
    group.add_argument("--actions", metavar="FILE", help="the action lines of an output file")


@contextmanager
def seated(game: AnyGame, args: argparse.Namespace) -> Iterator[Player[Any] | None]:
    """The chosen player, for as long as the game lasts."""
    if game.play is None:
        if args.bot is not None or args.actions is not None:
            raise TickfoldError(f"{game.name} has no player to choose")
        yield None
        return
    from tickfold.bots.registry import BEST, load_bot
    from tickfold.judge.players import bot_player, scripted_player

    if args.actions is not None:
        yield scripted_player(split_lines(decode(read_bytes(args.actions))))
    else:
        yield bot_player(load_bot(BEST if args.bot is None else args.bot))
