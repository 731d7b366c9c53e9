"""Plays one case of a batch, and leaves its log and stderr in a folder."""

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from math import inf
from pathlib import Path
from time import thread_time
from typing import Any, cast

from tickfold.batch.cases import GameInput
from tickfold.batch.custom import attempt_custom
from tickfold.batch.digests import digest, digest_of
from tickfold.batch.folder import cleared, keep, log_name, stderr_name
from tickfold.batch.printed import Printed
from tickfold.batch.results import Result, Verdict
from tickfold.batch.setup import Setup
from tickfold.core.errors import TickfoldError
from tickfold.core.game import AnyGame, E, W
from tickfold.core.moves import NO_OUTPUT, Forfeit, Move
from tickfold.judge.external import ExternalPlayer, external_player
from tickfold.judge.process import confirmed
from tickfold.kit.players import bot_player, new_bot, play_of
from tickfold.replay.run import Tick, last_world, run
from tickfold.replay.write import write_log


def play_case(setup: Setup, out: Path, case: GameInput, folder: str | None = None) -> Result:
    """A command runs in `folder`, if one is given."""
    attempt, binary = attempt_custom if setup.contest else _attempt, setup.binary

    def play(setup: Setup) -> Result:
        with setup.environment():
            return confirmed(lambda: attempt(setup, out, case, folder))

    if binary is None:
        return play(setup)
    original = os.path.join(folder or "", binary.word)
    if digest_of(original) == binary.digest:
        with suppress(TickfoldError):  # It may have been half rebuilt; if not, the copy fails too.
            if (result := play(setup)) and digest_of(original) == binary.digest:
                return result
    words = (binary.copy if word == binary.word else word for word in setup.player)
    return play(replace(setup, player=tuple(words)))


def _attempt(setup: Setup, out: Path, case: GameInput, folder: str | None) -> tuple[Result, bool]:
    game, stderr = setup.game, Printed()
    play, start = play_of(game), case.start(game)
    playing: AbstractContextManager[ExternalPlayer[Any, Any] | _BuiltIn]
    if (command := setup.command) is None:
        playing = nullcontext(_BuiltIn(game, str(setup.player), setup.limits.seconds or inf))
    else:
        playing = external_player(game, command, setup.limits, on_stderr=stderr.add, folder=folder)
    worlds = [start]
    with playing as player:
        ticks = _noting(run(game, start, player), worlds)
        if setup.keep_logs:
            final = write_log(cleared(out / log_name(case.seed)), game, start, ticks)
        else:
            final = last_world(start, ticks)
    stderr.end()
    if setup.keep_logs:
        keep(out / stderr_name(case.seed), stderr.kept() or None)
    lost, loose = play.losses().of(final) if play.losses else ({}, {})
    fault = play.fault(final)
    result = Result(
        seed=case.seed,
        verdict=cast(Verdict, fault.verdict) if fault else "AC",
        score=play.score(final),
        seconds=round(player.seconds, 4),
        sizes={name: measure(start) for name, measure in play.sizes.items()},
        input=digest(game.unparse(start)),
        lost=lost,
        loose=loose,
        message=play.complaint(final),
        crowded=player.crowded and not fault,
        data=stderr.data | (play.details(worlds) if play.details else {}),
    )
    return result, player.doubtful


def _noting(ticks: Iterable[Tick[W, E]], worlds: list[W]) -> Iterator[Tick[W, E]]:
    for tick in ticks:
        worlds.append(tick.world)
        yield tick


class _BuiltIn:
    """A built-in bot in this process, timed by the CPU that it uses."""

    doubtful = crowded = False

    def __init__(self, game: AnyGame, name: str, limit: float) -> None:
        self.seconds = 0.0
        self._player, self._limit = bot_player(game, new_bot(game, name)), limit

    def __call__(self, world: Any) -> Move:
        started = thread_time()
        try:
            move = self._player(world)
        except Exception as error:  # One bad game should not cost the rest of the batch.
            move = Move(Forfeit("RE", f"the bot raised {error!r}"))
        self.seconds += thread_time() - started
        if self.seconds > self._limit:
            return Move(Forfeit("TLE", f"the time limit of {self._limit:g} s ran out"))
        if move.line == NO_OUTPUT:  # As for a program that ends too early.
            return Move(Forfeit("RE", "the bot gave no action line"), move.comments)
        return move
