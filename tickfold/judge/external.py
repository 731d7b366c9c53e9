"""A player that is somebody's program, speaking the contest's protocol."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import Any, Generic

from tickfold.core.errors import excerpt
from tickfold.core.game import E, Game, W
from tickfold.core.moves import Forfeit, Move, read_move, trim
from tickfold.judge.process import Limits, Program, Sink, supervised
from tickfold.judge.system import describe_exit
from tickfold.judge.text import QUOTED_BYTES, as_text, last_lines
from tickfold.kit.players import play_of
from tickfold.replay.run import step

MOST_LINES = 1_000_000
_TIME_TO_EXIT, _TIME_WITHOUT_LIMIT = 1.0, 5.0
_FLUSH_HINT = "flush after each line, as in print(line, flush=True) or cout << line << endl"


class ExternalPlayer(Generic[W, E]):
    """Call it with each world from time 0 on. If the program fails, the move is a `Forfeit`."""

    def __init__(
        self,
        game: Game[W, E],
        command: Sequence[str],
        limits: Limits,
        on_stderr: Sink | None = None,
        on_output: Callable[[str], object] | None = None,
        folder: str | None = None,
    ) -> None:
        """`on_stderr` gets its stderr as it comes, and `on_output` each turn's trimmed lines."""
        self.seconds = 0.0
        """The time that the program has taken so far."""
        self.doubtful = False
        """Whether it forfeited by a TLE that its CPU time does not explain."""
        self.crowded = False
        """Whether those kept to the limit only because waiting for a core was deducted."""
        self.limited = bool(limits.seconds or limits.memory_mb)
        """Only then can the way that it exits undo its last move, so each is tried beforehand."""
        self._game, self._play = game, play_of(game)
        self._on_stderr, self._on_output = on_stderr, on_output
        self._stderr_tail = b""
        self._lines = deque[bytes]()
        self._line_count = 0
        self._unfinished = bytearray()
        self.last_turn: tuple[W, Move] | None = None
        self.program = Program(command, limits, self._hear_stderr, folder)

    def __call__(self, world: W) -> Move:
        news = self._play.reply if world.time else self._play.briefing
        self.program.send(news(world).encode())
        output: list[str] = []
        move = read_move(self._printed_lines(output))
        if self._on_output and output:
            self._on_output("\n".join(output))
        program, turn = self.program, world.time + 1
        if isinstance(move.line, Forfeit):
            # A flood of comments is no use to anybody, and would swamp the log.
            comments = move.comments[:100]
            move = Move(self._forfeit(turn, silent=not comments), comments)
        elif self.limited and self.see_out(world, move) and program.broken_limit:
            self.doubtful = program.broken_limit == "TLE" and program.clock.doubtful
            deed = program.limits.excess(program.broken_limit)
            reason = f"the program gave its last action line, but {deed} before it exited"
            move = Move(Forfeit(program.broken_limit, reason), move.comments)
        self.seconds, self.crowded = program.clock.seconds, program.clock.crowded
        self.last_turn = world, move
        return move

    def see_out(self, world: W, move: Move) -> bool:
        """If a move ends the game well, send the last reply and wait for the program to exit."""
        if world.time + 1 < self._play.turns:
            return False
        final = step(self._game, world, move).world
        if ended := self._game.ending(final) is not None and self._play.fault(final) is None:
            self.program.send(self._play.reply(final).encode(), last=True)
            self.program.wait_for_exit(inf if self.program.limits.seconds else _TIME_WITHOUT_LIMIT)
        return ended

    def _printed_lines(self, output: list[str]) -> Iterator[str]:
        while self._line_count < MOST_LINES and (self._lines or self._read_lines()):
            self._line_count += 1
            if line := trim(as_text(self._lines.popleft())):
                output.append(line)
                yield line

    def _read_lines(self) -> bool:
        while data := self.program.read():
            self._unfinished += data
            if b"\n" in data:
                *whole, rest = bytes(self._unfinished).split(b"\n")
                self._lines.extend(whole)
                self._unfinished[:] = rest
                return True
        if self._unfinished and not self.program.broken_limit:  # A last line needs no newline.
            self._lines.append(bytes(self._unfinished))
            self._unfinished.clear()
        return bool(self._lines)

    def _hear_stderr(self, data: bytes) -> None:
        self._stderr_tail = (self._stderr_tail + data)[-QUOTED_BYTES:]
        if self._on_stderr:
            self._on_stderr(data)

    def _forfeit(self, turn: int, *, silent: bool) -> Forfeit:
        program, limits = self.program, self.program.limits
        if self._line_count >= MOST_LINES:
            return Forfeit("OLE", f"the program printed more than {MOST_LINES:,} lines")
        status = program.wait_for_exit(_TIME_TO_EXIT)
        program.stop()
        if program.broken_limit in ("OLE", "MLE"):
            return Forfeit(
                program.broken_limit, f"the program {limits.excess(program.broken_limit)}"
            )
        if program.broken_limit == "TLE" and not status:
            self.doubtful = program.clock.doubtful
            return Forfeit("TLE", self._why_late(turn, silent))
        ended = "closed its output" if status is None else describe_exit(status)
        reason = f"the program {ended} before its action line for turn {turn}"
        if end := last_lines(self._stderr_tail):
            reason += f"; its stderr ends with {end!r}"
        return Forfeit("RE", reason)

    def _why_late(self, turn: int, silent: bool) -> str:
        late = f"when the time limit of {self.program.limits.seconds:g} s ran out"
        if self._unfinished:
            begun = excerpt(as_text(bytes(self._unfinished)))
            return f"the line {begun} at turn {turn} had no newline {late}"
        if not silent:
            return f"only comments at turn {turn} {late}"
        if turn == 1:
            return f"no output at turn 1 {late}; {_FLUSH_HINT}"
        return f"no output at turn {turn} {late}"


@contextmanager
def external_player(
    game: Game[W, E], command: Sequence[str], limits: Limits, **options: Any
) -> Iterator[ExternalPlayer[W, E]]:
    """Start a program to play one game. When the block ends, nothing of it is left running."""
    with supervised(), (player := ExternalPlayer(game, command, limits, **options)).program:
        yield player
        if player.last_turn and not player.limited:
            player.see_out(*player.last_turn)
