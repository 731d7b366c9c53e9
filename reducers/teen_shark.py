"""Applies Teen Shark's events."""

from tickfold.core.rules.teen_shark import EMPTY, SHARK, Swimmer, World
from tickfold.events.teen_shark import Event, FishEaten, FishMoved, SharkWentHome
from tickfold.reducers.fold import changed


def apply(world: World, event: Event) -> World:
    grid, fish = world.grid, world.fish
    match event:
        case FishMoved(number, cell, facing, displaced) if grid[cell] == displaced:
            start, fish = fish[number].cell, fish.set(number, Swimmer(cell, facing))
            if displaced:
                fish = fish.set(displaced, Swimmer(start, fish[displaced].facing))
            return changed(world, grid=grid.update({start: displaced, cell: number}), fish=fish)
        case FishEaten(number, cell) if grid[cell] == number:
            grid = grid.update({world.shark.cell: EMPTY, cell: SHARK})
            shark, score = Swimmer(cell, fish[number].facing), world.score + number
            return changed(world, grid=grid, fish=fish.remove(number), shark=shark, score=score)
        case SharkWentHome():
            return changed(world, home=True)
    raise ValueError(f"{event} does not fit the board")
