"""Plays one case of a batch, and leaves its log and stderr in a folder."""

from contextlib import AbstractContextManager, nullcontext, suppress
from math import inf
from pathlib import Path
from time import thread_time
from typing import Any, cast

from tickfold.batch.cases import Case, input_digest
from tickfold.batch.folder import log_name, stderr_name
from tickfold.batch.results import Result, Verdict
from tickfold.batch.setup import Setup
from tickfold.core.game import AnyGame
from tickfold.core.moves import NO_OUTPUT, Forfeit, Move
from tickfold.judge.external import ExternalPlayer, external_player
from tickfold.judge.process import MB, confirmed
from tickfold.kit.players import bot_player, new_bot, play_of
from tickfold.replay.files import write_file
from tickfold.replay.run import last_world, run
from tickfold.replay.write import write_log

KEPT_STDERR = MB
"""Of a longer stderr, this much of the start is kept, and this much of the end."""


def play_case(setup: Setup, out: Path, case: Case, folder: str | None = None) -> Result:
    """A command runs in `folder`, if one is given."""
    return confirmed(lambda: _attempt(setup, out, case, folder))


def _attempt(setup: Setup, out: Path, case: Case, folder: str | None) -> tuple[Result, bool]:
    game, stderr = setup.game, _Stderr()
    play, start = play_of(game), case.start(game)
    seat: AbstractContextManager[ExternalPlayer[Any, Any] | _BuiltIn]
    if isinstance(setup.player, str):
        seat = nullcontext(_BuiltIn(game, setup.player, setup.limits.seconds or inf))
    else:
        seat = external_player(
            game, setup.player, setup.limits, on_stderr=stderr.add, folder=folder
        )
    with seat as player:
        ticks = run(game, start, player)
        if setup.keep_logs:
            final = write_log(cleared(out / log_name(case.seed)), game, start, ticks)
        else:
            final = last_world(start, ticks)
    _remove(out / stderr_name(case.seed))  # An earlier attempt's.
    if setup.keep_logs and (text := stderr.kept()):
        write_file(cleared(out / stderr_name(case.seed)), text)
    lost, loose = play.losses().of(final) if play.losses else ({}, {})
    fault = play.fault(final)
    result = Result(
        seed=case.seed,
        verdict=cast(Verdict, fault.verdict) if fault else "AC",
        score=play.score(final),
        seconds=round(player.seconds, 4),
        sizes={name: measure(start) for name, measure in play.sizes.items()},
        input=input_digest(game.unparse(start)),
        lost=lost,
        loose=loose,
        message=play.complaint(final),
    )
    return result, player.doubtful


def cleared(path: Path) -> Path:
    """Make way for a game's file, of which an interrupted attempt may have left a part."""
    path.parent.mkdir(exist_ok=True)
    _remove(path)
    return path


def _remove(path: Path) -> None:
    with suppress(FileNotFoundError, PermissionError):  # Windows keeps a file that is open.
        path.unlink()


class _BuiltIn:
    """A built-in bot in this process, timed by the CPU that it uses."""

    doubtful = False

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
