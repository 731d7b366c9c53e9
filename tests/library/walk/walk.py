"""A plug-in's game with a player: walk along a row for four turns, and end near the flag."""

from dataclasses import dataclass, replace

from tickfold import Caption, Cell, Fault, Forfeit, Frame, Game, Losses, Piece, Play, Reader

WIDTH, TURNS = 9, 4
STEPS = {"L": -1, "R": 1}


@dataclass(frozen=True)
class Chose:
    line: str


@dataclass(frozen=True)
class Quit:
    verdict: str
    reason: str


@dataclass(frozen=True)
class Walked:
    col: int


@dataclass(frozen=True)
class World:
    flag: int
    col: int = 2
    time: int = 0
    lines: tuple[str, ...] = ()
    quit: Quit | None = None


def parse(text):
    reader = Reader(text)
    (flag,) = reader.numbers(1, "the flag's column")
    reader.finish()
    return World(reader.within(flag, 0, WIDTH - 1, "the flag's column"))


def act(world, line):
    return [Quit(line.verdict, line.reason) if isinstance(line, Forfeit) else Chose(line)]


def move_in(events):
    match events[0]:
        case Chose(line):
            return line
        case Quit(verdict, reason):
            return Forfeit(verdict, reason)
    return None


def tick(world):
    return [Walked(world.col + (0 if world.quit else STEPS.get(world.lines[-1], WIDTH)))]


def reduce(world, events):
    for event in events:
        match event:
            case Chose(line):
                world = replace(world, lines=(*world.lines, line))
            case Quit():
                world = replace(world, quit=event)
            case Walked(col):
                world = replace(world, col=col, time=world.time + 1)
    return world


def fault(world):
    if world.quit:
        return Fault(world.quit.verdict, world.quit.reason)
    return None if 0 <= world.col < WIDTH else Fault("WA", "it falls off", Cell(0, 0))


def way_to_go(world):
    return world.flag - world.col


def score(world):
    return 0 if fault(world) else WIDTH - abs(way_to_go(world))


def frame(world):
    walker = Piece("walker:1", "walker", Cell(0, min(max(world.col, 0), WIDTH - 1)), "W")
    return Frame(1, WIDTH, (walker,), (), ("score", score(world)))


ESSENTIALS = Play(
    act=act,
    move_in=move_in,
    transcript=lambda world: "".join(f"{line}\n" for line in world.lines),
    fault=fault,
    score=score,
    briefing=lambda world: f"{way_to_go(world)}\n",
    reply=lambda world: f"{way_to_go(world)}\n",
)
PLAIN = Game(
    name="plain-walk",
    events=(Chose, Quit, Walked),
    parse=parse,
    unparse=lambda world: f"{world.flag}\n",
    generate=lambda seed: World(WIDTH - 1 - seed % 3),
    tick=tick,
    reduce=reduce,
    ending=lambda world: "over" if fault(world) or world.time == TURNS else None,
    result=lambda world: str(score(world)),
    frame=frame,
    narrate=lambda before, events, after: [Caption(f"It walks to {after.col}.")],
    play=ESSENTIALS,
)
FULL = replace(
    PLAIN,
    name="walk",
    play=replace(
        ESSENTIALS,
        view=way_to_go,
        bots={"lost": "walk_bots:Lost", "seeker": "walk_bots:Seeker"},
        protocol="walk_bots:speak",
        seconds=60.0,
        sizes={"flag": lambda start: start.flag},
        losses=lambda: Losses(
            full_marks=WIDTH,
            causes={"short": "stopping short"},
            of=lambda final: ({"short": WIDTH - score(final)}, {}),
        ),
    ),
)
