"""Applies Teen Shark's events. Time moves on with the shark's."""

from collections.abc import Sequence

from tickfold.core.rules.teen_shark import EMPTY, SHARK, Swimmer, World
from tickfold.events.teen_shark import Event, FishEaten, FishMoved, SharkWentHome


def reduce(world: World, events: Sequence[Event]) -> World:
    time, grid, fish, shark = world.time, world.grid, world.fish, world.shark
    score, home = world.score, world.home
    for event in events:
        match event:
            case FishMoved(number, cell, facing, displaced) if grid[cell] == displaced:
                start = fish[number].cell
                grid = grid.update({start: displaced, cell: number})
                fish = fish.set(number, Swimmer(cell, facing))
                if displaced:
                    fish = fish.set(displaced, Swimmer(start, fish[displaced].facing))
            case FishEaten(number, cell) if grid[cell] == number:
                grid = grid.update({shark.cell: EMPTY, cell: SHARK})
                shark, fish = Swimmer(cell, fish[number].facing), fish.remove(number)
                time, score = time + 1, score + number
            case SharkWentHome():
                time, home = time + 1, True
            case _:
                raise ValueError(f"{event} is wrong about what is on its cell")
    return World(time, grid, fish, shark, score, home)
