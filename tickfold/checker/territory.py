"""Checks a Territory bot: plays a few games, and explains the first that it loses by a fault."""

from collections.abc import Sequence
from dataclasses import dataclass

from tickfold.checker.boards import board_around
from tickfold.checker.cases import Case
from tickfold.checker.investigate import Progress, workers
from tickfold.checker.report import prose
from tickfold.core.errors import count_of
from tickfold.core.territory.world import World
from tickfold.events.territory import ActionsRejected, Event
from tickfold.games.territory import TERRITORY
from tickfold.games.territory.show import complaint
from tickfold.judge.external import external_player
from tickfold.judge.process import Limits
from tickfold.replay.run import Tick, run
from tickfold.viewer.terminal import draw_legend

_SEEDS = 5
_CONTEST_SECONDS = 3
_SPAN = 9


@dataclass(frozen=True, slots=True)
class Played:
    case: Case[World]
    ticks: Sequence[Tick[World, Event]]
    seconds: float

    @property
    def final(self) -> World:
        return self.ticks[-1].world


def play_games(
    own_cases: Sequence[Case[World]],
    command: Sequence[str],
    limits: Limits,
    jobs: int,
    progress: Progress,
) -> list[Played]:
    """The games in order, as far as the first that fails."""

    def play(case: Case[World]) -> Played:
        with external_player(command, limits) as player:
            return Played(case, list(run(TERRITORY, case.start, player)), player.seconds)

    seeded = (Case(f"seed {n}", TERRITORY, TERRITORY.generate(n)) for n in range(_SEEDS))
    cases, games = [*own_cases, *seeded], list[Played]()
    progress.begin("Playing", len(cases))
    with workers(jobs) as pool:
        for first in range(0, len(cases), jobs):
            for game in pool.map(play, cases[first : first + jobs]):
                games.append(game)
                progress.advance()
                if game.final.failure:
                    return games
    return games


def report_games(games: Sequence[Played]) -> str:
    if games[-1].final.failure:
        return _explain(games[-1])
    lines = [f"AC: {count_of(len(games), 'legal game')}."]
    lines += [f"{game.case.name}: score {TERRITORY.result(game.final)}" for game in games]
    if (slowest := max(game.seconds for game in games)) > _CONTEST_SECONDS:
        lines.append(f"The slowest took {slowest:.1f} s; the contest allows {_CONTEST_SECONDS} s.")
    return "\n".join(map(prose, lines))


def _explain(game: Played) -> str:
    final, failure = game.final, game.final.failure
    assert failure is not None
    before = game.ticks[-2].world if len(game.ticks) > 1 else game.case.start
    frame = TERRITORY.frame(before)
    if isinstance(failure, ActionsRejected):
        verdict, cell, fault = "WA", failure.cell, complaint(final)
    else:
        verdict, cell, fault = failure.verdict, None, f"Turn {final.time}: {failure.reason}"
    board = board_around(frame, cell, _SPAN if cell else frame.height)
    return "\n\n".join(
        [
            prose(f"{verdict} on {game.case.name}. {fault}."),
            f"At the start of turn {final.time}:\n{board}\n{draw_legend(frame)}",
        ]
    )
