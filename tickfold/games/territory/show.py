"""Territory in pictures and words. People count rows and columns from 1."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import assert_never

from tickfold.core.errors import count_of, excerpt
from tickfold.core.frame import Caption, Frame, Mark, Piece, place
from tickfold.core.play import Fault
from tickfold.core.territory.bitboard import (
    BOARD,
    CELLS,
    SIDE,
    SQUARES,
    Bitboard,
    board_of,
    exits,
    flood,
    has,
    squares,
)
from tickfold.core.territory.score import score
from tickfold.core.territory.tick import DIRECTIONS
from tickfold.core.territory.world import World
from tickfold.events.territory import (
    ActionsChosen,
    ActionsRejected,
    CatChoseCell,
    DogChoseHuman,
    Drop,
    Event,
    FencePlaced,
    HumanMoved,
    PetMoved,
    PlayerFailed,
    Rule,
    TargetDropped,
    TurnEnded,
)

_ORIGIN = 1
_place = partial(place, origin=_ORIGIN)
_LEGEND = "1, 2, ... humans; co cow, pi pig, ra rabbit, do dog, ca cat; ## fence"
_REGIONS = {  # By whether any human, and any pet, is inside.
    (True, True): "humans and pets",
    (True, False): "humans only",
    (False, True): "pets only",
    (False, False): "nobody inside",
}
_FOULS = {
    Rule.BAD_CHAR: "at {} has an action that is not one of .udlrUDLR",
    Rule.FENCE_ON_PET: "fences {}, where a pet stands",
    Rule.FENCE_ON_HUMAN: "fences {}, where a human stands at the start of the turn",
    Rule.FENCE_NEXT_TO_PET: "fences {}, which is next to a pet",
    Rule.MOVE_OFF_BOARD: "steps off the board from {}",
    Rule.MOVE_INTO_FENCE: "steps into the fence at {}",
}
_DROPS = {
    Drop.REACHED: "has reached its target",
    Drop.FENCED: "gives up its target, which is now fenced",
    Drop.UNREACHABLE: "gives up its target, which it can no longer reach",
}


def frame(world: World) -> Frame:
    humans = [
        Piece(f"human:{number}", "human", cell, str(number))
        for number, cell in enumerate(world.humans, start=1)
    ]
    pets = [
        Piece(f"pet:{number}", kind.name.lower(), cell, kind.name[:2].lower())
        for number, (kind, cell) in enumerate(zip(world.kinds, world.pets, strict=True), start=1)
    ]
    marks = (*_sealed_regions(world), *_foul(world), *_marks("fence", world.fences, "##"))
    return Frame(SIDE, SIDE, (*humans, *pets), marks, ("score", score(world)), _LEGEND, _ORIGIN)


@lru_cache(maxsize=64)  # Most regions stay as they are from one turn to the next.
def _marks(kind: str, board: Bitboard, symbol: str) -> tuple[Mark, ...]:
    return tuple(Mark(kind, CELLS[square], symbol) for square in squares(board))


def _sealed_regions(world: World) -> Iterator[Mark]:
    """Every region by who is inside, but for the largest while humans and pets still share it."""
    humans, pets = (board_of(map(SQUARES.__getitem__, who)) for who in (world.humans, world.pets))
    regions, rest = [], BOARD ^ world.fences
    while rest:
        regions.append(flood(rest & -rest, rest))
        rest ^= regions[-1]
    largest = max(regions, key=int.bit_count, default=0)
    for region in regions:
        inside = bool(region & humans), bool(region & pets)
        if region != largest or not all(inside):
            yield from _marks(_REGIONS[inside], region, ".")


def _foul(world: World) -> Iterator[Mark]:
    if isinstance(world.failure, ActionsRejected) and world.failure.cell:
        yield Mark("foul", world.failure.cell, ".")


def fault(world: World) -> Fault | None:
    return _fault(world.failure, len(world.humans)) if world.failure else None


def _fault(failure: ActionsRejected | PlayerFailed, humans: int) -> Fault:
    if isinstance(failure, PlayerFailed):
        return Fault(failure.verdict, failure.reason)
    if failure.rule is Rule.LENGTH or failure.cell is None:
        length = count_of(len(failure.line.encode(errors="replace")), "byte")
        deed = f"the line is {length} long; expected {humans}, one for each human"
    else:
        deed = f"human {failure.human} {_FOULS[failure.rule].format(_place(failure.cell))}"
    reason = f"illegal line {excerpt(failure.line)} ({failure.rule}): {deed}"
    return Fault("WA", reason, failure.cell)


def narrate(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    for event in events:
        match event:
            case ActionsChosen(line):
                yield Caption(f"The player's line is {line}")
            case ActionsRejected() | PlayerFailed():
                human = getattr(event, "human", None)
                about = (f"human:{human}",) if human else ()
                complaint = _fault(event, len(after.humans)).in_turn(after.time)
                yield Caption(f"{complaint}.", about, notable=True)
            case FencePlaced(human, cell):
                yield Caption(f"Human {human} fences {_place(cell)}.", (f"human:{human}",))
            case HumanMoved(human, direction, cell):
                text = f"Human {human} steps {direction} to {_place(cell)}."
                yield Caption(text, (f"human:{human}",))
            case DogChoseHuman(pet, human):
                yield _of_pet(before, pet, f"sets off after human {human}", f"human:{human}")
            case CatChoseCell(pet, cell):
                yield _of_pet(before, pet, f"sets off for {_place(cell)}")
            case TargetDropped(pet, cause):
                yield _of_pet(before, pet, _DROPS[cause])
            case PetMoved(pet, steps, cell):
                ways = ", ".join(DIRECTIONS.get(step, step) for step in steps)
                yield _of_pet(before, pet, f"goes {ways} to {_place(cell)}")
            case TurnEnded():
                yield from _captures(before, events, after)
            case _:
                assert_never(event)


def _of_pet(world: World, pet: int, deed: str, *others: str, notable: bool = False) -> Caption:
    text = f"Pet {pet} ({world.kinds[pet - 1].name.lower()}) {deed}."
    return Caption(text, (f"pet:{pet}", *others), notable)


def _captures(before: World, events: Sequence[Event], after: World) -> Iterator[Caption]:
    """The pets that this turn's fences have cut off from every human."""
    if before.fences == after.fences:
        return
    shared_before, shared_after = (
        flood(board_of(SQUARES[cell] for cell in world.humans), BOARD ^ world.fences)
        for world in (before, after)
    )
    for pet, cell in enumerate(before.pets, start=1):
        if has(shared_before & ~shared_after, SQUARES[cell]):
            pen = flood(1 << SQUARES[cell], BOARD ^ after.fences)
            doors = [
                event
                for event in events
                if isinstance(event, FencePlaced) and exits(SQUARES[event.cell], pen)
            ]
            by = " and ".join(
                f"human {door.human}'s fence at {_place(door.cell)}" for door in doors
            )
            deed = f"is sealed into {count_of(pen.bit_count(), 'cell')} by {by}"
            humans = (f"human:{door.human}" for door in doors)
            yield _of_pet(before, pet, deed, *humans, notable=True)
