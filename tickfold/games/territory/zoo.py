"""Territory as a PettingZoo `ParallelEnv`. Needs the `pettingzoo` extra."""

import random
from typing import Any, ClassVar

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import ParallelEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"tickfold.zoo needs {error.name}; in Tickfold's folder, run pip install '.[pettingzoo]'"
    ) from None

from tickfold.core.errors import TickfoldError
from tickfold.core.moves import Move
from tickfold.core.territory.bitboard import CELLS, SIDE, squares
from tickfold.core.territory.legality import TURNS, WAIT, first_foul
from tickfold.core.territory.score import score
from tickfold.core.territory.world import World
from tickfold.events.territory import Event, Kind
from tickfold.games.territory import TERRITORY
from tickfold.games.territory.bots.moves import legal_line
from tickfold.games.territory.bots.view import View
from tickfold.games.territory.generate import HUMANS, PETS, generate
from tickfold.games.territory.player import view_of
from tickfold.replay.files import PathLike
from tickfold.replay.run import Tick, step
from tickfold.replay.write import write_log

_LETTERS = dict(enumerate(".UDLRudlr"))
_FENCES, _SELF, _HUMANS = range(3)
_PLANES = 3 + len(Kind)

_Observations = dict[str, dict[str, NDArray[Any]]]
_Infos = dict[str, dict[str, Any]]


class TerritoryEnv(ParallelEnv):  # type: ignore[misc]
    """Each human is an agent. `pets` and `humans` fix those counts, which otherwise vary."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "territory_v0",
        "render_modes": ["rgb_array"],
        "render_fps": 10,
    }

    def __init__(
        self, *, pets: int | None = None, humans: int | None = None, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise TickfoldError(f"render_mode is {render_mode!r}; expected None or 'rgb_array'")
        self.render_mode = render_mode
        self._counts = {"pets": pets, "humans": humans}
        self._start = self._world = generate(0, **self._counts)
        self._ticks: list[Tick[World, Event]] = []
        self._seeds = random.Random()
        self.possible_agents = [f"human_{n + 1}" for n in range(humans or HUMANS.high)]
        self.agents: list[str] = []
        self.action_spaces = {a: spaces.Discrete(len(_LETTERS)) for a in self.possible_agents}
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observations, _Infos]:
        """Begin the official case with this seed. Without one, the next of a seeded series."""
        if seed is not None:
            self._seeds.seed(int(seed))
        case = self._seeds.getrandbits(64) if seed is None else int(seed)
        self._start = self._world = generate(case, **self._counts)
        self._ticks = []
        self.agents = self.possible_agents[: len(self._world.humans)]
        return self._observe(), {agent: {"score": score(self._world)} for agent in self.agents}

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[_Observations, dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        agents, before = self.agents, self._world
        if not agents:
            raise TickfoldError("no episode is running; call reset() first")
        wanted = [_LETTERS.get(int(actions.get(agent, 0)), WAIT) for agent in agents]
        line = legal_line(view_of(before), wanted)
        self._ticks.append(step(TERRITORY, before, Move(line)))
        self._world = self._ticks[-1].world
        now, over = score(self._world), TERRITORY.ending(self._world) is not None
        # Whole points, so that the rewards add up to the change in score exactly.
        share, spare = divmod(now - score(before), len(agents))
        rewards = {agent: float(share + (n < spare)) for n, agent in enumerate(agents)}
        infos = {a: {"score": now, "played": c} for a, c in zip(agents, line, strict=True)}
        observations = self._observe()
        self.agents = [] if over else agents
        ended, truncated = dict.fromkeys(agents, over), dict.fromkeys(agents, False)
        return observations, rewards, ended, truncated, infos

    def render(self) -> NDArray[np.uint8] | None:
        if self.render_mode is None:
            return None
        from tickfold.viewer.bitmap import draw_frame

        return np.array(draw_frame(TERRITORY, self._world))

    def save_log(self, path: PathLike) -> None:
        """Write the episode so far as an ordinary log."""
        write_log(path, TERRITORY, self._start, self._ticks)

    def _observe(self) -> _Observations:
        view = view_of(self._world)  # What a bot may see, and no more.
        planes = np.zeros((SIDE, SIDE, _PLANES), np.uint8)
        for square in squares(view.fences):
            planes[*CELLS[square], _FENCES] = 1
        for square in view.humans:
            planes[*CELLS[square], _HUMANS] += 1
        for pet in view.pets:
            planes[*CELLS[pet.square], _HUMANS + pet.kind] += 1
        observations: _Observations = {}
        for human, agent in enumerate(self.agents):
            own = planes.copy()
            own[*CELLS[view.humans[human]], _SELF] = 1
            observations[agent] = {
                "observation": own,
                "turns_played": np.array([self._world.time], np.int16),
                "action_mask": _action_mask(view, human),
            }
        return observations


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        {
            "observation": spaces.Box(0, PETS.high, (SIDE, SIDE, _PLANES), np.uint8),
            "turns_played": spaces.Box(0, TURNS, (1,), np.int16),
            "action_mask": spaces.MultiBinary(len(_LETTERS)),
        }
    )


def _action_mask(view: View, human: int) -> NDArray[np.int8]:
    """Which of a human's actions are legal if all the others wait."""
    pets = [pet.square for pet in view.pets]
    lines = (
        f"{WAIT * human}{letter}".ljust(len(view.humans), WAIT) for letter in _LETTERS.values()
    )
    legal = [first_foul(line, view.fences, view.humans, pets) is None for line in lines]
    return np.array(legal, np.int8)
