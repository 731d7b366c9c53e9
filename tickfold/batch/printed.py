"""What a program or a tool prints: its `[DATA]` lines, its score, and the text that is kept."""

import re
from math import isfinite

from tickfold.batch.results import LARGEST_WHOLE, Value
from tickfold.judge.process import MB

KEPT_BYTES = MB
"""Of a longer stream, this much of the start is kept, and this much of the end."""
_MOST_FIELDS, _LONGEST_FIELD = 100, 1000

_NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
SCORE_LINE = rf"^Score\s*=\s*((?>{_NUMBER})(?![.,_']?[0-9])|\S*)"
"""Any text may follow the number, but 1,234 is not taken for 1."""
_DATA = re.compile(r"\[DATA\]\s*([^\W\d]\w*)\s*=\s*(\S.*)")
_NOT_TEXT = re.compile(r"\ufeff|\x1b\[[0-9;]*m")


class Printed:
    """Is given a stream as it comes. Of several lines that give one thing, the last counts."""

    def __init__(self, score_pattern: str | None = None) -> None:
        self.data: dict[str, Value] = {}
        self.score: Value | None = None
        """Text if it is no number, so that an earlier line does not pass for the last."""
        self._score_line = re.compile(score_pattern) if score_pattern else None
        self._head, self._tail, self._size = bytearray(), bytearray(), 0
        self._unfinished = b""

    def add(self, data: bytes) -> None:
        room = KEPT_BYTES - len(self._head)
        self._head += data[:room]
        self._tail += data[room:]
        del self._tail[:-KEPT_BYTES]
        self._size += len(data)
        lines, _, rest = (self._unfinished + data).replace(b"\r", b"\n").rpartition(b"\n")
        self._unfinished = rest[:KEPT_BYTES]
        self._read(lines)

    def end(self) -> None:
        """A last line needs no newline."""
        self._read(self._unfinished)
        self._unfinished = b""

    def kept(self) -> bytes:
        dropped = self._size - len(self._head) - len(self._tail)
        gap = f"\n[tickfold left out {dropped:,} bytes here]\n".encode() if dropped else b""
        return bytes(self._head + gap + self._tail)

    def _read(self, data: bytes) -> None:
        if not self._score_line and b"[DATA]" not in data:
            return
        lines = list(map(str.strip, _NOT_TEXT.sub("", data.decode(errors="replace")).split("\n")))
        for field in filter(None, map(_DATA.fullmatch, lines)):
            has_room = field[1] in self.data or len(self.data) < _MOST_FIELDS
            if has_room and len(field[0]) <= _LONGEST_FIELD:
                self.data[field[1]] = _value(field[2])
        for score in filter(None, map(self._score_line.search, lines)) if self._score_line else ():
            text = (score[1] or "").strip()
            self.score = number(text) if is_number(text) else text


def is_number(text: str) -> bool:
    return len(text) <= _LONGEST_FIELD and re.fullmatch(_NUMBER, text) is not None


def number(text: str) -> float:
    value = int(text) if _is_whole(text) else float(text)
    return int(value) if abs(value) <= LARGEST_WHOLE and value == int(value) else float(text)


def _is_whole(text: str) -> bool:
    return text.lstrip("+-").isdecimal()


def _value(text: str) -> Value:
    """A whole number that would be rounded, such as a hash, stays text."""
    if not is_number(text) or not isfinite(value := number(text)):
        return text
    return text if _is_whole(text) and isinstance(value, float) else value
