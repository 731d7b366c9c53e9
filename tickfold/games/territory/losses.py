"""Where a game's points went, and what became of each pet."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from tickfold.core.play import Losses
from tickfold.core.rules.territory.bitboard import BOARD, SIDE, SQUARES, Bitboard, has
from tickfold.core.rules.territory.paths import region_of
from tickfold.core.rules.territory.score import FULL_MARKS
from tickfold.core.rules.territory.world import World
from tickfold.events.territory import Kind

KINDS = {kind: kind.name.lower() for kind in Kind}
CAUSES = {
    "fences": "fences",
    "sealed": "sealed floor",
    **{kind: f"loose {kind}s" for kind in KINDS.values()},
    "failed": "failed games",
}


def losses(final: World) -> tuple[dict[str, int], dict[str, int]]:
    """The points lost to each cause, and how many pets of each kind can still reach a human.

    With the score the points make full marks. A human first loses the fenced cells, and the floor
    out of reach; what pets then cost is shared evenly among those in reach.
    """
    if final.failure:
        return {"failed": FULL_MARKS}, {}
    floor, pets = BOARD ^ final.fences, [SQUARES[cell] for cell in final.pets]
    cells = dict.fromkeys(CAUSES, 0.0)
    loose = Counter[str]()
    regions = Counter(region_of(SQUARES[human], floor) for human in final.humans)
    for region, humans in regions.items():
        area = region.bit_count()
        kinds = [KINDS[k] for k, pet in zip(final.kinds, pets, strict=True) if has(region, pet)]
        loose.update(kinds)
        cells["fences"] += humans * final.fences.bit_count()
        cells["sealed"] += humans * (floor.bit_count() - area)
        for kind in kinds:
            cells[kind] += humans * area * (1 - 2.0 ** -len(kinds)) / len(kinds)
    worth = FULL_MARKS / SIDE**2 / len(final.humans)
    return {cause: round(lost * worth) for cause, lost in cells.items() if lost}, dict(loose)


def fates(worlds: Sequence[World]) -> dict[str, object]:
    """Each pet's kind; and unless it is loose, the turn that sealed it in, and its pen's cells."""

    def fate(pet: int, kind: Kind) -> dict[str, object]:
        turn = None
        if pen := _pen(worlds[-1], pet):  # No fence comes down, so a pet stays sealed.
            turn = bisect_left(worlds, True, key=lambda world: bool(_pen(world, pet)))
        return {"kind": KINDS[kind], "turn_sealed": turn, "pen_size": pen.bit_count() or None}

    return {"fates": [fate(pet, kind) for pet, kind in enumerate(worlds[0].kinds)]}


def _pen(world: World, pet: int) -> Bitboard:
    """The pet's region, or nothing while it can reach a human."""
    region = region_of(SQUARES[world.pets[pet]], BOARD ^ world.fences)
    return 0 if any(has(region, SQUARES[human]) for human in world.humans) else region


LOSSES = Losses(
    full_marks=FULL_MARKS,
    causes=CAUSES,
    of=losses,
    loose=tuple(KINDS.values()),
    loose_heading="Pets in all",
)
