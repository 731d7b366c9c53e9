"""How much is read of each file and stream. docs/limits.md gives the largest valid ones."""

from collections.abc import Iterator
from typing import BinaryIO, TextIO

from tickfold.core.errors import TickfoldError, at_line
from tickfold.core.messages import N_, gettext
from tickfold.replay.files import PathLike, blaming

MB = 1 << 20
MOST_SEEDS, MOST_ACTION_LINES = 100_000, 1_000_000
_MOST_BLANK = 100_000
_PIECE = MB


class Limit:
    """The most megabytes of some kind of file or line."""

    def __init__(self, megabytes: int, kind: str) -> None:
        self._megabytes, self._kind = megabytes, kind

    def check(self, size: int, place: str) -> None:
        if size > self._megabytes * MB:
            problem = N_("too long for {kind}; expected at most {megabytes:,} MB")
            problem = gettext(problem, kind=gettext(self._kind), megabytes=self._megabytes)
            raise TickfoldError(f"{place}: {problem}")

    def read_file(self, path: PathLike) -> bytes:
        with open(path, "rb") as file:
            return self.read(file, str(path))

    def read(self, file: BinaryIO, source: str) -> bytes:
        with blaming(source):
            data = file.read(self._megabytes * MB + 1) or b""
        self.check(len(data), source)
        return data

    def lines(self, file: TextIO, source: str) -> Iterator[str]:
        """A file's lines, each within the limit. Blank ones may not go on for ever either."""
        number = blank = 0
        while line := self._line(file, source, number := number + 1):
            blank = blank + len(line) if line.isspace() else 0
            if blank > _MOST_BLANK:
                problem = gettext(
                    "too many blank lines; expected at most {most:,} characters of them in a row",
                    most=_MOST_BLANK,
                )
                raise TickfoldError(f"{source}: {at_line(number, problem)}")
            yield line

    def _line(self, file: TextIO, source: str, number: int) -> str:
        pieces = [file.readline(_PIECE)]
        while len(pieces[-1]) == _PIECE and not pieces[-1].endswith("\n"):
            pieces.append(file.readline(_PIECE))
            place = gettext("{file}: line {line}", file=source, line=number)
            self.check(sum(map(len, pieces)), place)
        return "".join(pieces)


INPUT = Limit(64, N_("an input"))
ANSWER = Limit(64, N_("an answer"))
ACTIONS = Limit(64, N_("a file of actions"))
SEEDS = Limit(8, N_("a file of seeds"))
LOG_LINE = Limit(128, N_("a line of a log"))
RESULT_LINE = Limit(1, "a result")
RESULTS_FILE = Limit(4096, "a file of results")
RUN_FILE = Limit(4, "a run's description")
JUDGE_LINE = Limit(1, "a line from a judge")
SCRIPT = Limit(64, "a bot's script")
