"""Reading input as people bring it: pasted from web pages, or redirected by PowerShell."""

import re
import unicodedata
from collections.abc import Iterable
from math import inf
from typing import NoReturn

from tickfold.core.errors import InputError, count_of, excerpt

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"))
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp949", "cp932", "cp1252"]
"""Unicode, and the code pages of Korean, Japanese and Western Windows."""
_STRANGE = re.compile(r"[^\s!-~]")
_LONGEST_NUMBER = 30

Limit = tuple[int, int, str]


def decode(data: bytes) -> str:
    """A file's text. What is not text becomes U+FFFD, for a parser to point at."""
    from charset_normalizer import from_bytes

    readings = map(str, from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf))
    # The library ranks them as prose, but a contest's files are numbers and a few ASCII symbols.
    return min(readings, key=lambda text: len(_STRANGE.findall(_plain(text))), default="\ufffd")


def lines_of(*records: Iterable[object]) -> str:
    """An input's text: a line for each record, with spaces between its values."""
    return "".join(" ".join(map(str, record)) + "\n" for record in records)


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


class Reader:
    """Hands out an input's words a record at a time, and names the line of whatever is wrong.

    A record normally is a line. It may also fill several whole lines, or share one with other
    whole records, as a judge's program would not notice. It may not straddle lines in any other
    way, so that a ragged row is never read as the start of the next.
    """

    def __init__(self, text: str) -> None:
        numbered = enumerate(split_lines(_plain(text)), start=1)
        self._lines = [(number, words) for number, line in numbered if (words := line.split())]
        self._index = 0
        self._used = 0
        self._line = 1
        self._last = ("", 0)
        self._seen: dict[str, int] = {}

    def fail(self, problem: str) -> NoReturn:
        """Refuse the record read last."""
        raise InputError(f"line {self._line}: {problem}")

    def at_end(self) -> bool:
        return self._index == len(self._lines)

    def words(self, how_many: int, what: str) -> list[str]:
        if self.at_end():
            ends = "ends after this line" if self._lines else "is empty"
            self.fail(f"the input {ends}; expected {what}")
        self._line, line = self._lines[self._index]
        words = line[self._used : self._used + how_many]
        if len(words) < how_many and self._used:
            self._fail_for_surplus()
        self._used += len(words)
        if self._used == len(line):
            self._index, self._used = self._index + 1, 0
        while len(words) < how_many and not self.at_end():
            words += self._lines[self._index][1]
            self._index += 1
        if len(words) != how_many:
            self.fail(f"found {count_of(len(line), 'value')}; expected {how_many}, for {what}")
        self._last = (what, how_many)
        return words

    def numbers(self, how_many: int, what: str) -> list[int]:
        return [self.number(word, what) for word in self.words(how_many, what)]

    def bounded(self, what: str, *limits: Limit) -> list[int]:
        """A record of numbers, each with its lowest and highest value and its name."""
        numbers = self.numbers(len(limits), what)
        return [self.within(number, *limit) for number, limit in zip(numbers, limits, strict=True)]

    def number(self, word: str, what: str) -> int:
        digits = word[1:] if word[0] in "+-" else word
        if not (digits.isascii() and digits.isdigit()):
            self.fail(f"{excerpt(word)} is not a whole number; expected {what}")
        if len(digits) > _LONGEST_NUMBER:
            self.fail(f"{excerpt(word)} is far too long; expected {what}")
        return int(word)

    def within(self, value: int, low: int, high: int, name: str) -> int:
        if not low <= value <= high:
            self.fail(f"{name} is {value}; expected {low} to {high}")
        return value

    def once(self, what: str) -> None:
        """Refuse the record read last if an earlier one had the same thing."""
        if what in self._seen:
            self.fail(f"{what} is repeated from line {self._seen[what]}; expected it once")
        self._seen[what] = self._line

    @property
    def line(self) -> int:
        """Where the record read last begins."""
        return self._line

    def finish(self) -> None:
        if not self.at_end():
            self._line, line = self._lines[self._index]
            extra = excerpt(" ".join(line[self._used :]))
            self.fail(f"extra data {extra}; expected the input to end after {self._last[0]}")

    def _fail_for_surplus(self) -> NoReturn:
        what, how_many = self._last
        found = count_of(len(self._lines[self._index][1]), "value")
        self.fail(f"found {found}; expected {how_many}, for {what}")
