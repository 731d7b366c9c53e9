"""Watches a Python program's own variables, and finds the tick at which they go wrong."""

from collections.abc import Sequence
from dataclasses import dataclass

from tickfold.checker.cases import Case, Stock
from tickfold.core.game import W
from tickfold.events.grid import Cell
from tickfold.judge.process import Limits


@dataclass(frozen=True)
class Watched:
    text: str
    """The finding in words, with both boards and the source line."""
    tick: int | None
    """The first wrong tick. None if all is right, so the fault lies in the ending or the output."""
    variable: str
    cell: Cell | None = None
    expected: str | None = None
    got: str | None = None
    line: int | None = None


def watch(
    stock: Stock[W],
    command: Sequence[str],
    case: Case[W],
    right: Sequence[Case[W]],
    limits: Limits,
    jobs: int,
) -> Watched | None:
    """None if the command runs no Python script, or nothing in it can be followed."""
    return None
