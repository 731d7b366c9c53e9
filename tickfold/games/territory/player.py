"""How Territory deals with a player, and its built-in bots."""

from functools import partial

from tickfold.core.play import Play
from tickfold.core.rules.territory import score, text, tick
from tickfold.core.rules.territory.bitboard import SQUARES
from tickfold.core.rules.territory.legality import TURNS
from tickfold.core.rules.territory.world import World
from tickfold.events.territory import DiceRerolled, Event
from tickfold.games.territory.bots.view import Pet, View
from tickfold.games.territory.faults import fault
from tickfold.kit.lazy import on_call, on_use

_BOTS = "tickfold.games.territory.bots"
_pet = partial(tuple.__new__, Pet)  # Twice as quick as calling `Pet`, for every pet on every turn.


def view_of(world: World) -> View:
    square_of = SQUARES.__getitem__
    pets = map(_pet, zip(world.kinds, map(square_of, world.pets), world.steps, strict=True))
    return View(world.time + 1, world.fences, tuple(map(square_of, world.humans)), tuple(pets))


PLAY: Play[World, Event] = Play(
    act=tick.act,
    move_in=tick.move_in,
    transcript=text.transcript,
    fault=fault,
    score=score.score,
    briefing=text.briefing,
    reply=text.reply,
    view=view_of,
    bots={
        "idle": f"{_BOTS}.idle:Idle",
        "comb": f"{_BOTS}.comb:Comb",
        "hunter": f"{_BOTS}.hunter.bot:Hunter",
    },
    protocol=f"{_BOTS}.protocol:speak",
    reroll=DiceRerolled,
    modules=("tickfold.games.territory", "tickfold.games.territory.show"),
    seconds=3.0,
    memory_mb=1024,
    turns=TURNS,
    sizes={"humans": lambda start: len(start.humans), "pets": lambda start: len(start.pets)},
    losses=on_use("tickfold.games.territory.losses:LOSSES"),
    details=on_call("tickfold.games.territory.losses:fates"),
)
