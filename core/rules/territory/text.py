"""Territory's input file, and the lines of its protocol."""

from tickfold.core.game import SEED
from tickfold.core.rules.territory.bitboard import SIDE
from tickfold.core.rules.territory.legality import WAIT
from tickfold.core.rules.territory.world import World, new_world
from tickfold.core.text import Reader
from tickfold.events.grid import Cell
from tickfold.events.territory import ActionsRejected, Kind

MOST_PIECES = 100


def parse(text: str) -> World:
    reader = Reader(text)
    starts: dict[Cell, str] = {}

    def start_of(who: str, row: int, col: int) -> Cell:
        reader.within(row, 1, SIDE, f"the row of {who}")
        reader.within(col, 1, SIDE, f"the column of {who}")
        cell = Cell(row - 1, col - 1)
        if starts.setdefault(cell, who) != who:
            reader.fail(f"{who} starts on the cell of {starts[cell]}; expected distinct cells")
        return cell

    def numbers_up_to(what: str, fewest: int) -> range:
        (count,) = reader.numbers(1, what)
        return range(1, reader.within(count, fewest, MOST_PIECES, what) + 1)

    pets, kinds = [], []
    for pet in numbers_up_to("the number of pets", 0):
        row, col, kind = reader.numbers(3, f"the row, column and kind of pet {pet}")
        pets.append(start_of(f"pet {pet}", row, col))
        kinds.append(Kind(reader.within(kind, 1, len(Kind), f"the kind of pet {pet}")))
    humans = [
        start_of(f"human {human}", *reader.numbers(2, f"the row and column of human {human}"))
        for human in numbers_up_to("the number of humans", 1)
    ]
    if reader.at_end():
        reader.fail(
            "the input ends here, without the pet seed; expected one more line. Bots are not shown "
            "it, so add any number from 0 to 2^64-1, or use a whole file from "
            "`tickfold gen territory --seed N`"
        )
    (pet_seed,) = reader.numbers(1, "the pet seed")
    reader.within(pet_seed, SEED.low, SEED.high, "the pet seed")
    reader.finish()
    return new_world(pets, kinds, humans, pet_seed)


def unparse(world: World) -> str:
    return f"{briefing(world)}{world.dice.seed}\n"


def briefing(world: World) -> str:
    """What a bot is told first: the input without the pet seed."""
    pets = zip(world.pets, world.kinds, strict=True)
    lines = [
        len(world.pets),
        *(f"{row + 1} {col + 1} {kind.value}" for (row, col), kind in pets),
        len(world.humans),
        *(f"{row + 1} {col + 1}" for row, col in world.humans),
    ]
    return "".join(f"{line}\n" for line in lines)


def reply(world: World) -> str:
    """What a bot is told after a turn."""
    return " ".join(world.steps) + "\n"


def transcript(world: World) -> str:
    """The action lines played, an illegal last one included."""
    legal = (line or WAIT * len(world.humans) for line in world.lines)
    illegal = [world.failure.line] if isinstance(world.failure, ActionsRejected) else []
    return "".join(f"{line}\n" for line in [*legal, *illegal])
