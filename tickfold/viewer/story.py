"""The story of one piece or one cell, in plain words: of `shark:4`, say, or of `cell:2,3`."""

import re
from collections.abc import Iterable, Iterator

from tickfold.core.errors import TickfoldError, excerpt
from tickfold.core.frame import Caption, Frame, place
from tickfold.core.game import E, Game, W
from tickfold.core.grid import Board
from tickfold.events.grid import Cell
from tickfold.replay.run import Tick
from tickfold.viewer.terminal import printable

_CELL = re.compile(r"(?:cell:)?\(?([0-9]{1,9}), ?([0-9]{1,9})\)?", re.IGNORECASE)


def find_piece(frame: Frame, wanted: str) -> str:
    """The name of a piece on the board, forgiving case and a number that goes without saying.

    Or else that of a cell.
    """
    families: dict[str, list[str]] = {}
    for piece in frame.pieces:
        families.setdefault(piece.name.partition(":")[0], []).append(piece.name)
    for family, names in families.items():
        for name in names:
            if wanted.lower() in (name.lower(), family if len(names) == 1 else None):
                return name
    if (cell := _cell_named(frame, wanted)) and cell in Board(frame.height, frame.width):
        return wanted
    first = frame.origin
    cells = f"cell:{first},{first} to cell:{first + frame.height - 1},{first + frame.width - 1}"
    known = ", ".join(
        names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}" for names in families.values()
    )
    expected = f"{known}, or {cells}" if known else f"{cells}, as the board has no pieces"
    raise TickfoldError(f"there is no {excerpt(wanted)} to follow; expected {expected}")


def whereabouts(frame: Frame, time: int, name: str) -> str:
    if cell := _cell_named(frame, name):
        return f"Tick {time}: Cell {place(cell, frame.origin)} has {_contents(frame, cell)}."
    title = name.replace(":", " ").capitalize()
    piece = next((piece for piece in frame.pieces if piece.name == name), None)
    if piece is None:
        return f"Tick {time}: {title} is no longer on the board."
    kind = "" if name.startswith(piece.kind) else f" ({piece.kind})"
    facing = f", facing {piece.facing}" if piece.facing else ""
    return f"Tick {time}: {title}{kind} is at {place(piece.cell, frame.origin)}{facing}."


def episode(game: Game[W, E], before: W, tick: Tick[W, E], name: str) -> Iterator[str]:
    """What a tick has to say about the piece or the cell."""
    captions = game.narrate(before, tick.events, tick.world)
    if _CELL.fullmatch(name) and (cell := _cell_named(frame := game.frame(before), name)):
        lines = _on_cell(frame, captions, game.frame(tick.world), cell)
    else:
        lines = (caption.text for caption in captions if name in caption.about)
    return (f"Tick {tick.world.time}: {printable(line)}" for line in lines)


def _on_cell(before: Frame, captions: Iterable[Caption], after: Frame, cell: Cell) -> Iterator[str]:
    """The sentences that name the cell or the owner of a mark on it; and how it changed."""
    spot, owners = place(cell, after.origin), {m.owner for m in after.marks if m.cell == cell}
    yield from (c.text for c in captions if spot in c.text or owners.intersection(c.about))
    if (old := _contents(before, cell)) != (new := _contents(after, cell)):
        yield f"Cell {spot} goes from {old} to {new}."


def _cell_named(frame: Frame, name: str) -> Cell | None:
    match = _CELL.fullmatch(name)
    return Cell(int(match[1]) - frame.origin, int(match[2]) - frame.origin) if match else None


def _contents(frame: Frame, cell: Cell) -> str:
    """Its pieces, or else its lowest mark, with the symbol if that has a number to tell."""
    pieces = [piece.name.replace(":", " ") for piece in frame.pieces if piece.cell == cell]
    marks = (
        f"{mark.kind} {mark.symbol}" if re.search(r"\d", mark.symbol) else mark.kind
        for mark in frame.marks
        if mark.cell == cell
    )
    return printable(" and ".join(pieces) or next(marks, "nothing"))
