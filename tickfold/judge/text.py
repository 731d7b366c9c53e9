"""Reads what a program prints: UTF-8, or on Windows, where that fails, the ANSI code page."""

from tickfold.judge import system

_MOST_HELD_BYTES = 1 << 16
QUOTED_BYTES = 600


def as_text(printed: bytes) -> str:
    """What is not text becomes U+FFFD. Each line may have its own encoding."""
    try:
        return printed.decode()
    except UnicodeDecodeError:
        if system.CODE_PAGE is None:
            return printed.decode(errors="replace")
        if b"\n" in printed:
            return "\n".join(map(as_text, printed.split(b"\n")))
        return printed.decode(system.CODE_PAGE, errors="replace")


def last_lines(stderr: bytes, skipped: tuple[str, ...] = ()) -> str:
    """The last two that say something, to quote in a message."""
    lines = map(str.strip, stderr[-QUOTED_BYTES:].decode(errors="replace").splitlines())
    return " / ".join([s for s in lines if s.strip("^~") and not s.startswith(skipped)][-2:])


class Recoder:
    """Turns a stream into UTF-8 as it comes. Without a code page, its bytes pass untouched."""

    def __init__(self) -> None:
        self._held = b""

    def recode(self, data: bytes, *, last: bool = False) -> bytes:
        if system.CODE_PAGE is None:
            return data
        data = self._held + data
        end = data.rfind(b"\n") + 1  # An unfinished line may end in half a character.
        if last or data[end:].isascii() or len(data) - end > _MOST_HELD_BYTES:
            end = len(data)
        self._held = data[end:]
        return as_text(data[:end]).encode()
