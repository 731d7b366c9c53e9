"""Territory as a PettingZoo `ParallelEnv`. Needs the `pettingzoo` extra."""

from tickfold.games.territory.zoo import TerritoryEnv

__all__ = ["TerritoryEnv"]
