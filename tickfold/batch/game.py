"""Plays one case of a batch, and leaves its log and stderr in a folder."""

from contextlib import AbstractContextManager, nullcontext
from math import inf
from pathlib import Path
from time import thread_time

from tickfold.batch.cases import Case, input_digest
from tickfold.batch.folder import log_name, stderr_name
from tickfold.batch.results import Result
from tickfold.batch.setup import Setup
from tickfold.core.moves import Forfeit, Move
from tickfold.core.territory.score import score
from tickfold.core.territory.world import World
from tickfold.events.territory import PlayerFailed
from tickfold.games.territory import TERRITORY
from tickfold.games.territory.bots.registry import load_bot
from tickfold.games.territory.losses import losses
from tickfold.games.territory.show import complaint
from tickfold.judge.external import ExternalPlayer, external_player
from tickfold.judge.players import bot_player
from tickfold.judge.process import MB
from tickfold.replay.run import last_world, run
from tickfold.replay.write import write_log

KEPT_STDERR = MB
"""Of a longer stderr, this much of the start is kept, and this much of the end."""


def play_case(setup: Setup, out: Path, case: Case, folder: str | None = None) -> Result:
    """A command runs in `folder`, if one is given."""
    start, stderr = case.start(), _Stderr()
    seat: AbstractContextManager[ExternalPlayer | _BuiltIn]
    if isinstance(setup.player, str):
        seat = nullcontext(_BuiltIn(setup.player, setup.limits.seconds or inf))
    else:
        seat = external_player(setup.player, setup.limits, on_stderr=stderr.add, folder=folder)
    with seat as player:
        ticks = run(TERRITORY, start, player)
        if setup.keep_logs:
            final = write_log(cleared(out / log_name(case.seed)), TERRITORY, start, ticks)
        else:
            final = last_world(start, ticks)
    if setup.keep_logs and (text := stderr.kept()):
        cleared(out / stderr_name(case.seed)).write_bytes(text)
    lost, loose = losses(final)
    return Result(
        seed=case.seed,
        verdict=_verdict(final),
        score=score(final),
        seconds=round(player.seconds, 4),
        humans=len(start.humans),
        pets=len(start.pets),
        input=input_digest(start),
        lost=lost,
        loose=loose,
        message=complaint(final),
    )


def cleared(path: Path) -> Path:
    """Make way for a game's file, of which an interrupted attempt may have left a part."""
    path.parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)
    return path


def _verdict(final: World) -> str:
    if isinstance(final.failure, PlayerFailed):
        return final.failure.verdict
    return "WA" if final.failure else "AC"


class _BuiltIn:
    """A built-in bot in this process, timed by the CPU that it uses."""

    def __init__(self, name: str, limit: float) -> None:
        self.seconds = 0.0
        self._player, self._limit = bot_player(load_bot(name)), limit

    def __call__(self, world: World) -> Move:
        started = thread_time()
        try:
            move = self._player(world)
        except Exception as error:  # One bad game should not cost the rest of the batch.
            move = Move(Forfeit("RE", f"the bot raised {error!r}"))
        self.seconds += thread_time() - started
        if self.seconds > self._limit:
            return Move(Forfeit("TLE", f"the time limit of {self._limit:g} s ran out"))
        return move


class _Stderr:
    def __init__(self) -> None:
        self._head, self._tail, self._size = bytearray(), bytearray(), 0

    def add(self, data: bytes) -> None:
        room = KEPT_STDERR - len(self._head)
        self._head += data[:room]
        self._tail += data[room:]
        del self._tail[:-KEPT_STDERR]
        self._size += len(data)

    def kept(self) -> bytes:
        dropped = self._size - len(self._head) - len(self._tail)
        gap = f"\n[tickfold left out {dropped:,} bytes here]\n".encode() if dropped else b""
        return bytes(self._head + gap + self._tail)
