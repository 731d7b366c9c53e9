"""Draws frames as plain text."""

import shutil
from collections import Counter
from itertools import zip_longest

from tickfold.core.frame import Caption, Frame
from tickfold.core.game import E, Game, W
from tickfold.events.grid import Cell, Heading, Way
from tickfold.replay.run import Tick

_LONGEST_LINE = 80
_ARROWS: dict[Way, str] = dict(zip(Heading, "^↗>↘v↙<↖", strict=True))


def draw_board(frame: Frame, rows: range | None = None, cols: range | None = None) -> str:
    """The board, or a part of it, with its rows and columns numbered."""
    rows, cols = rows or range(frame.height), cols or range(frame.width)
    symbols = {mark.cell: mark.symbol for mark in frame.marks}
    crowds = Counter(piece.cell for piece in frame.pieces)
    for piece in frame.pieces:
        arrow = _ARROWS[piece.facing] if piece.facing else ""
        crowd = crowds[piece.cell]
        symbols[piece.cell] = piece.symbol + arrow if crowd == 1 else piece.crowd or f"x{crowd}"
    table = [["", *(str(col + frame.origin) for col in cols)]] + [
        [str(row + frame.origin), *(symbols.get(Cell(row, col), ".") for col in cols)]
        for row in rows
    ]
    width = max(len(text) for line in table for text in line)
    return "\n".join(" ".join(text.rjust(width) for text in line) for line in table)


def draw_legend(frame: Frame) -> str:
    counted = [piece.cell for piece in frame.pieces if not piece.crowd]
    crowded = len(set(counted)) < len(counted)
    return frame.legend + ("; x2 is two on one cell" if crowded else "")


def draw_tick(game: Game[W, E], before: W, tick: Tick[W, E]) -> str:
    """A heading, the board after a tick, and the tick's comments and events in words."""
    frame = game.frame(tick.world)
    label, value = frame.measure
    lines = [f"Tick {tick.world.time} ({label}: {value})", draw_board(frame), draw_legend(frame)]
    lines += map(printable, frame.notes)
    if story := tell_tick(game, before, tick):
        lines += ["", *story]
    return "\n".join(lines)


def tell_tick(game: Game[W, E], before: W, tick: Tick[W, E]) -> list[str]:
    """An entry, of one line or two, for each comment and each caption."""
    captions = game.narrate(before, tick.events, tick.world) if tick.events else ()
    comments = [printable(f"# {text}") for text in tick.comments]
    return comments + [_folded(caption) for caption in captions]


def tell(caption: Caption) -> str:
    return printable(f"{caption.text} {caption.why}" if caption.why else caption.text)


def _folded(caption: Caption) -> str:
    """If it is long, the reason's last sentence goes on a line of its own."""
    line = tell(caption)
    return ".\n  ".join(line.rsplit(". ", 1)) if caption.why and len(line) > _LONGEST_LINE else line


def printable(text: str) -> str:
    """Somebody's text with its control characters spelled out, so they cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\t\u3000" else ascii(c)[1:-1] for c in text)


def side_by_side(left: str, right: str) -> str:
    """Two blocks of text beside each other, or one above the other in a narrow terminal."""
    lefts, rights = left.split("\n"), right.split("\n")
    width = max(map(len, lefts)) + 4
    if width + max(map(len, rights)) > shutil.get_terminal_size((120, 24)).columns:
        return f"{left}\n\n{right}"
    pairs = zip_longest(lefts, rights, fillvalue="")
    return "\n".join((one.ljust(width) + other).rstrip() for one, other in pairs)
