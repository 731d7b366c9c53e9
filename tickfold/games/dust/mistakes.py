"""The catalogue of wrong rules for Fine Dust, those seen in real programs first."""

from collections.abc import Sequence
from dataclasses import replace
from operator import sub

from tickfold.core.grid import Board, Grid
from tickfold.core.rules.dust import RULES, Loop, Share, World, loops, share, spread
from tickfold.events.grid import Cell
from tickfold.kit.mistakes import Mistake, limit_off_by_one
from tickfold.reducers.dust import reduce


def _one_by_one(world: World, share: Share, *, in_place: bool) -> Grid[int]:
    """Row by row, each cell writes down its remainder, of its old amount or of its latest."""
    dust = dict(world.dust.items())
    for cell, old in world.dust.items():
        if amount := dust[cell] if in_place else old:
            others = [c for c in world.board.neighbours(cell).values() if c not in world.purifier]
            dust[cell] = amount - share(amount) * len(others)
            dust.update({other: dust[other] + share(amount) for other in others})
    return world.dust.update(dust)


def _four_shares(world: World, share: Share) -> Grid[int]:
    shares = world.dust.map(share)
    dust = world.dust.map(lambda a, out, got: a - 4 * out + got, shares, shares.sums_around())
    return dust.fill(world.purifier, 0)


def _without_small(world: World, share: Share) -> Grid[int]:
    return spread(world, share).map(sub, world.dust.map(lambda a: 0 if share(a) else a))


def _unwalled(world: World, share: Share) -> Grid[int]:
    return spread(replace(world, purifier=()), share)


def _blown_first(world: World, share: Share) -> Grid[int]:
    return spread(reduce(world, replace(RULES, share=lambda amount: 0)(world)), share)


def _upper_short(board: Board, purifier: tuple[Cell, ...]) -> Sequence[Loop]:
    upper, lower = loops(board, purifier)
    return upper[:-1], lower


def _lower_reversed(board: Board, purifier: tuple[Cell, ...]) -> Sequence[Loop]:
    upper, lower = loops(board, purifier)
    return upper, lower[::-1]


def _onto_purifier(board: Board, purifier: tuple[Cell, ...]) -> Sequence[Loop]:
    return [(*loop, end) for loop, end in zip(loops(board, purifier), purifier, strict=True)]


def _halfway(board: Board) -> tuple[Cell, ...]:
    return Cell(board.height // 2 - 1, 0), Cell(board.height // 2, 0)


MISTAKES = (
    Mistake(
        "overwrites-received-dust",
        "assigns a cell's remainder to the new grid, which wipes the shares that it has received",
        spread=lambda world, share: _one_by_one(world, share, in_place=False),
    ),
    Mistake(
        "purifier-in-sum",
        "leaves the purifier's two -1s in the sum, so its answer is 2 too low",
        result=lambda world: str(world.total - 2),
    ),
    Mistake("upper-loop-one-short", "ends the upper loop a cell early", loops=_upper_short),
    Mistake(
        "purifier-assumed-mid",
        "runs the loops from half the room's height; the purifier is where the -1s are",
        loops=lambda board, purifier: loops(board, _halfway(board)),
    ),
    *(
        Mistake(
            "purifier-mark-lost",
            "blows dust onto the purifier's cells, which then spread like any other",
            spread=lambda world, share: (_unwalled if world.time else spread)(world, share),
            loops=_onto_purifier,
            result=result,
        )
        for result in (lambda world: str(world.total), lambda world: str(world.total + 2))
    ),
    Mistake(
        "dust-not-removed",
        "turns each loop as a ring; the inlet's dust is destroyed, and the outlet gets 0",
        blow=lambda amounts: (amounts[-1], *amounts[:-1]),
    ),
    Mistake(
        "spread-in-place",
        "spreads on one grid, so that a cell passes on dust that it received in the same tick",
        spread=lambda world, share: _one_by_one(world, share, in_place=True),
    ),
    Mistake(
        "spread-into-purifier",
        "hands shares to the purifier's cells",
        spread=lambda world, share: _unwalled(world, share).fill(world.purifier, 0),
    ),
    Mistake("four-shares", "takes four shares from a cell, even at a wall", spread=_four_shares),
    Mistake(
        "five-does-not-spread",
        "spreads only amounts above 5; 5 itself has a share of 1",
        share=lambda amount: share(amount) if amount > 5 else 0,
    ),
    Mistake("small-dropped", "leaves amounts below 5 out of the new grid", spread=_without_small),
    Mistake("lower-loop-reversed", "runs the lower loop anticlockwise", loops=_lower_reversed),
    Mistake(
        "wind-before-spread",
        "blows before it spreads",
        spread=_blown_first,
        loops=lambda board, purifier: (),
    ),
    Mistake(
        "outlet-not-cleared",
        "leaves the outlet's dust behind as it moves on; the outlet gets 0",
        blow=lambda amounts: (amounts[0], *amounts[:-1]),
    ),
    *limit_off_by_one("there are exactly T"),
)
