"""The flags that limit somebody's program."""

import argparse
from math import inf
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold.judge.process import Limits


def add_limit_arguments(
    parser: argparse.ArgumentParser, seconds: float | None = None, memory_mb: int | None = None
) -> None:
    group = parser.add_argument_group("limits on the program; 0 is no limit")
    group.add_argument(
        "--time-limit",
        metavar="SECONDS",
        type=_seconds,
        default=seconds,
        help=f"of waiting for it, on each input (default: {f'{seconds:g}' if seconds else 'none'})",
    )
    group.add_argument(
        "--memory-limit",
        metavar="MB",
        type=_megabytes,
        default=memory_mb,
        help=f"with its children (default: {memory_mb or 'none'})",
    )


def chosen_limits(args: argparse.Namespace) -> "Limits":
    from tickfold.judge.process import Limits

    return Limits(args.time_limit or None, args.memory_limit or None)


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) < inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"found {text!r}; expected seconds, such as 3 or 0.5")


def _megabytes(text: str) -> int:
    if not text.isdecimal() or len(text) > 9:
        raise argparse.ArgumentTypeError(f"found {text!r}; expected megabytes, such as 1024")
    return int(text)
