"""The catalogue of wrong rules for Fine Dust, those seen in real programs first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import sub

from tickfold.core.grid import Board, Grid
from tickfold.core.messages import N_
from tickfold.core.rules.dust import Cells, Rules, Share, World, blow, loops
from tickfold.events.grid import Cell
from tickfold.kit.mistakes import MistakeIn, Unpredictable, around, more_ticks

mistake = MistakeIn(World, Rules)
Spread = Callable[[World, Share], Grid[int]]
Loops = Callable[[Board, Cells], Sequence[Cells]]


def _one_by_one(world: World, share: Share, *, in_place: bool) -> Grid[int]:
    """Row by row, each cell writes down its remainder, of its old amount or of its latest."""
    dust = dict(world.dust.items())
    for cell, old in world.dust.items():
        if amount := dust[cell] if in_place else old:
            others = [c for c in world.board.neighbours(cell).values() if c not in world.purifier]
            dust[cell] = amount - share(amount) * len(others)
            dust.update({other: dust[other] + share(amount) for other in others})
    return world.dust.update(dust)


def _four_shares(spread: Spread, world: World, share: Share) -> Grid[int]:
    others = Grid.filled(world.board, 1).fill(world.purifier, 0).sums_around()
    lost = world.dust.map(lambda amount, given: share(amount) * (4 - given), others)
    return spread(world, share).map(sub, lost)


def _without_small(spread: Spread, world: World, share: Share) -> Grid[int]:
    return spread(world, share).map(sub, world.dust.map(lambda a: 0 if share(a) else a))


def _into_purifier(spread: Spread, world: World, share: Share) -> Grid[int]:
    return spread(replace(world, purifier=()), share).fill(world.purifier, 0)


def _unmarked(spread: Spread, world: World, share: Share) -> Grid[int]:
    return spread(replace(world, purifier=()) if world.time else world, share)


def _blown_first(spread: Spread, world: World, share: Share) -> Grid[int]:
    if not world.purifier:  # Another mistake has hidden it from this step.
        raise Unpredictable
    dust = world.dust
    for loop in loops(world.board, world.purifier):
        dust = dust.update(dict(zip(loop, blow(dust.at(loop)), strict=True)))
    return spread(replace(world, dust=dust), share)


def _each_loop(change: Callable[[Cells, bool, Cell], Cells]) -> Loops:
    """`change` is given a loop, whether it is the upper one, and its cell of the purifier."""

    def step(loops: Loops, board: Board, purifier: Cells) -> list[Cells]:
        if not (both := loops(board, purifier)):  # Another mistake has blown them already.
            raise Unpredictable
        return list(map(change, both, (True, False), purifier))

    return around(step)


def _halfway(board: Board) -> Cells:
    return Cell(board.height // 2 - 1, 0), Cell(board.height // 2, 0)


MISTAKES = (
    mistake(
        "overwrites-received-dust",
        N_(
            "assigns a cell's remainder to the new grid, which wipes the shares that it has "
            "received"
        ),
        spread=lambda world, share: _one_by_one(world, share, in_place=False),
    ),
    mistake(
        "purifier-in-sum",
        N_("leaves the purifier's two -1s in the sum, so its answer is 2 too low"),
        result=around(lambda result, world: str(int(result(world)) - 2)),
    ),
    mistake(
        "upper-loop-one-short",
        N_("ends the upper loop a cell early"),
        loops=_each_loop(lambda loop, upper, end: loop[:-1] if upper else loop),
    ),
    mistake(
        "purifier-assumed-mid",
        N_("runs the loops from half the room's height; the purifier is where the -1s are"),
        loops=lambda board, purifier: loops(board, _halfway(board)),
    ),
    *(
        mistake(
            "purifier-mark-lost",
            N_("blows dust onto the purifier's cells, which then spread like any other"),
            spread=around(_unmarked),
            loops=_each_loop(lambda loop, upper, end: (*loop, end)),
            result=result,
        )
        for result in (lambda world: str(world.total), lambda world: str(world.total + 2))
    ),
    mistake(
        "dust-not-removed",
        N_("turns each loop as a ring; the inlet's dust is destroyed, and the outlet gets 0"),
        blow=lambda amounts: (amounts[-1], *amounts[:-1]),
    ),
    mistake(
        "spread-in-place",
        N_("spreads on one grid, so that a cell passes on dust that it received in the same tick"),
        spread=lambda world, share: _one_by_one(world, share, in_place=True),
    ),
    mistake(
        "spread-into-purifier",
        N_("hands shares to the purifier's cells"),
        spread=around(_into_purifier),
    ),
    mistake(
        "four-shares",
        N_("takes four shares from a cell, even at a wall"),
        spread=around(_four_shares),
    ),
    mistake(
        "five-does-not-spread",
        N_("spreads only amounts above 5; 5 itself has a share of 1"),
        share=around(lambda share, amount: share(amount) if amount > 5 else 0),
    ),
    mistake(
        "small-dropped",
        N_("leaves amounts below 5 out of the new grid"),
        spread=around(_without_small),
    ),
    mistake(
        "lower-loop-reversed",
        N_("runs the lower loop anticlockwise"),
        loops=_each_loop(lambda loop, upper, end: loop if upper else loop[::-1]),
    ),
    mistake(
        "wind-before-spread",
        N_("blows before it spreads"),
        spread=around(_blown_first),
        loops=lambda board, purifier: (),
    ),
    mistake(
        "outlet-not-cleared",
        N_("leaves the outlet's dust behind as it moves on; the outlet gets 0"),
        blow=lambda amounts: (amounts[0], *amounts[:-1]),
    ),
    mistake(
        "tick-too-few", N_("plays one tick too few; there are exactly T"), start=more_ticks(-1)
    ),
    mistake(
        "tick-too-many", N_("plays one tick too many; there are exactly T"), start=more_ticks(1)
    ),
)
