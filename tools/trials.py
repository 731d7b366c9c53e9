"""Plays hunter on a seed, and says how the game went."""

import time
from typing import NamedTuple

import tickfold
from tickfold.core.territory.bitboard import flood, has
from tickfold.core.territory.score import score
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.hunter.bot import Hunter
from tickfold.games.territory.bots.hunter.field import hunting_ground
from tickfold.games.territory.bots.hunter.tuning import TUNING, Tuning
from tickfold.games.territory.player import view_of


class Trial(NamedTuple):
    seed: int
    tuning: Tuning = TUNING
    layout: str | None = None


class Outcome(NamedTuple):
    seed: int
    humans: int
    score: int
    area: float
    """The mean over the humans."""
    fences: int
    turns: int
    """Until the last catch, or all of them."""
    loose: list[Kind]
    seconds: float
    """Of CPU, the simulator's included."""


def attempt(trial: Trial) -> Outcome:
    """Play until no pet is loose: from then on hunter only waits, and the score stands."""
    started = time.process_time()
    world = tickfold.load_game("territory").generate(trial.seed)
    for tick in tickfold.play(world, Hunter(trial.tuning, trial.layout)):
        world = tick.world
        if not hunting_ground(view_of(world)):
            break
    view = view_of(world)
    regions = [flood(1 << human, view.floor) for human in view.humans]
    return Outcome(
        seed=trial.seed,
        humans=len(regions),
        score=score(world),
        area=sum(region.bit_count() for region in regions) / len(regions),
        fences=view.fences.bit_count(),
        turns=world.time,
        loose=[pet.kind for pet in view.pets if any(has(r, pet.square) for r in regions)],
        seconds=time.process_time() - started,
    )


def seed_range(text: str) -> range:
    """Seeds written as FIRST-LAST."""
    first, _, last = text.partition("-")
    return range(int(first), int(last or first) + 1)
