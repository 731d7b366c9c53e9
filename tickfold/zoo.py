"""Territory as a PettingZoo `ParallelEnv`. Needs the `pettingzoo` extra."""

import random
from copy import copy, deepcopy
from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar, Self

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
from tickfold.core.rules.territory.bitboard import SIDE
from tickfold.core.rules.territory.legality import TURNS, WAIT
from tickfold.core.rules.territory.score import score
from tickfold.core.rules.territory.world import World
from tickfold.games.territory import TERRITORY, planes
from tickfold.games.territory.bots.moves import legal_line
from tickfold.games.territory.bots.view import View
from tickfold.games.territory.generate import HUMANS, PETS, generate
from tickfold.games.territory.planes import LETTERS, PLANES, SELF
from tickfold.games.territory.player import view_of
from tickfold.replay.files import PathLike
from tickfold.replay.run import run, step
from tickfold.replay.write import write_log

_LETTERS = dict(enumerate(LETTERS))

_Observations = dict[str, Any]
_Infos = dict[str, dict[str, Any]]


@dataclass(frozen=True, slots=True)
class _Episode:
    """All that a step changes. It is immutable, so copies of an environment share it."""

    start: World
    world: World
    view: View
    """What a bot may see, and no more. Observations are made from this alone."""
    legal: tuple[str, ...]
    score: int

    @classmethod
    def at(cls, start: World, world: World, score: int) -> Self:
        view = view_of(world)
        return cls(start, world, view, planes.legal_letters(view), score)

    def __deepcopy__(self, memo: object) -> Self:
        return self


class TerritoryEnv(ParallelEnv):  # type: ignore[misc]
    """Each human is an agent. `pets` and `humans` fix those counts, which otherwise vary."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "territory_v0",
        "render_modes": ["rgb_array"],
        "render_fps": 10,
    }

    def __init__(
        self,
        *,
        pets: int | None = None,
        humans: int | None = None,
        observation: str = "dict",
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise TickfoldError(f"render_mode is {render_mode!r}; expected None or 'rgb_array'")
        if observation not in ("dict", "box"):
            raise TickfoldError(f"observation is {observation!r}; expected 'dict' or 'box'")
        self.render_mode = render_mode
        self._box = observation == "box"
        self._counts = {"pets": pets, "humans": humans}
        start = generate(0, **self._counts)
        self._episode = _Episode.at(start, start, score(start))
        # Until it is seeded an environment keeps no generator, or its copies would all agree.
        self._series: random.Random | None = None
        self._np_random: np.random.Generator | None = None
        self.possible_agents = [f"human_{n + 1}" for n in range(humans or HUMANS.high)]
        self.agents: list[str] = []
        self.action_spaces = {a: spaces.Discrete(len(LETTERS)) for a in self.possible_agents}
        space = _box_space(PLANES + 1) if self._box else _dict_space()
        self.observation_spaces = dict.fromkeys(self.possible_agents, space)
        self.state_space = _box_space(PLANES)

    def __copy__(self) -> Self:
        twin: Self = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.agents, twin._series = list(self.agents), copy(self._series)
        twin._np_random = deepcopy(self._np_random)
        twin.action_spaces = deepcopy(self.action_spaces)  # They hold the state of `sample`.
        return twin

    @property
    def np_random(self) -> np.random.Generator:
        """For wrappers, as in Gymnasium. The game does not draw from it."""
        return self._np_random or np.random.default_rng()

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._np_random = generator

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observations, _Infos]:
        """Begin the official case with this seed. Without one, the next of a seeded series."""
        series = self._series or random.SystemRandom()
        start = generate(series.getrandbits(64) if seed is None else int(seed), **self._counts)
        if seed is not None:
            self._series, self._np_random = (
                random.Random(int(seed)),
                np.random.default_rng(int(seed)),
            )
        self._episode = _Episode.at(start, start, score(start))
        self.agents = self.possible_agents[: len(start.humans)]
        infos = {agent: {"score": self._episode.score} for agent in self.agents}
        return self._observe(infos), infos

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[_Observations, dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        agents, before = self.agents, self._episode
        if not agents:
            raise TickfoldError("no episode is running; call reset() first")
        wanted = [_LETTERS.get(int(actions.get(agent, 0)), WAIT) for agent in agents]
        line = "".join(
            [c if c in legal else WAIT for c, legal in zip(wanted, before.legal, strict=True)]
        )
        world = step(TERRITORY, before.world, Move(line)).world
        if world.failure:  # Somebody steps where another fences. That is too rare to check first.
            line = legal_line(before.view, line)
            world = step(TERRITORY, before.world, Move(line)).world
        # Only a fence changes a region, or who is in it.
        now = before.score if world.fences == before.world.fences else score(world)
        self._episode = _Episode.at(before.start, world, now)
        over = TERRITORY.ending(world) is not None
        # Whole points, so that the rewards add up to the change in score exactly.
        share, spare = divmod(now - before.score, len(agents))
        rewards = {agent: float(share + (n < spare)) for n, agent in enumerate(agents)}
        infos = {a: {"score": now, "played": c} for a, c in zip(agents, line, strict=True)}
        observations = self._observe(infos)
        self.agents = [] if over else agents
        ended, truncated = dict.fromkeys(agents, over), dict.fromkeys(agents, False)
        return observations, rewards, ended, truncated, infos

    def state(self) -> NDArray[np.float32]:
        """The Box observation of nobody in particular."""
        return np.delete(planes.box(self._episode.view), SELF, axis=-1)

    def render(self) -> NDArray[np.uint8] | None:
        if self.render_mode is None:
            return None
        from tickfold.viewer.bitmap import draw_frame

        return np.array(draw_frame(TERRITORY, self._episode.world))

    def save_log(self, path: PathLike) -> None:
        """Write the episode so far as an ordinary log. Its lines give its events again."""
        start, lines = self._episode.start, self._episode.world.lines
        ticks = run(TERRITORY, start, lambda world: Move(lines[world.time]))
        write_log(path, TERRITORY, start, islice(ticks, len(lines)))

    def _observe(self, infos: _Infos) -> _Observations:
        """A Box has no place for the mask, which then goes into the infos."""
        view, masks = self._episode.view, map(planes.action_mask, self._episode.legal)
        boards = planes.for_each_human((planes.box if self._box else planes.counts)(view), view)
        if self._box:
            for agent, mask in zip(self.agents, masks, strict=True):
                infos[agent]["action_mask"] = mask
            return dict(zip(self.agents, boards, strict=True))
        turns = np.array([view.turn - 1], np.int16)
        return {
            agent: {"observation": own, "turns_played": turns.copy(), "action_mask": mask}
            for agent, own, mask in zip(self.agents, boards, masks, strict=True)
        }


def _box_space(depth: int) -> spaces.Box:
    return spaces.Box(0, PETS.high, (SIDE, SIDE, depth), np.float32)


def _dict_space() -> spaces.Dict:
    return spaces.Dict(
        {
            "observation": spaces.Box(0, PETS.high, (SIDE, SIDE, PLANES), np.uint8),
            "turns_played": spaces.Box(0, TURNS, (1,), np.int16),
            "action_mask": spaces.MultiBinary(len(LETTERS)),
        }
    )
