"""Boards for a report: cut down to what matters, and set beside each other."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from tickfold.core.frame import Frame, Mark
from tickfold.core.game import Game, W
from tickfold.events.grid import Cell
from tickfold.kit.subject import Picture
from tickfold.replay.run import Tick
from tickfold.viewer.terminal import draw_board, draw_legend, side_by_side, tell_tick

_WIDEST_BOARD = 12
_SHORT_GAME = 5
_MOST_EVENTS = 16


def board_around(frame: Frame, centre: Cell | None = None, span: int = _WIDEST_BOARD) -> str:
    """The whole of a small board. Of a large one, the part round `centre` or the first piece."""
    row, col = centre or (frame.pieces[0].cell if frame.pieces else Cell(0, 0))

    def window(middle: int, length: int) -> range:
        first = max(min(middle - span // 2, length - span), 0)
        return range(first, min(first + span, length))

    return draw_board(frame, window(row, frame.height), window(col, frame.width))


def as_frame(picture: Picture, like: Frame) -> Frame:
    marks = tuple(Mark("printed", cell, text) for cell, text in picture.items())
    return replace(like, pieces=(), marks=marks)


def compare_boards(title: str, frame: Frame, right: Frame, centre: Cell | None = None) -> str:
    """Of large boards, the part round `centre`, or else where they first differ."""
    centre = centre or _first_difference(frame, right)
    wrong_side = f"{title}\n{board_around(frame, centre)}"
    return side_by_side(wrong_side, f"Right\n{board_around(right, centre)}")


def _first_difference(one: Frame, other: Frame) -> Cell | None:
    """The first cell whose pieces differ or, if none does, whose marks do."""
    pieces = [{(p.cell, p.symbol, p.facing) for p in frame.pieces} for frame in (one, other)]
    marks = [{(m.cell, m.symbol) for m in frame.marks} for frame in (one, other)]
    moved = [cell for cell, _, _ in pieces[0] ^ pieces[1]]
    return min(moved or [cell for cell, _ in marks[0] ^ marks[1]], default=None)


def _busy_cell(game: Game[W, Any], ticks: Sequence[Tick[W, Any]], time: int) -> Cell | None:
    """With no piece to keep in view, a cell that this tick changes."""
    before, after = (game.frame(ticks[min(t, len(ticks) - 1)].world) for t in (time - 1, time))
    return None if before.pieces else _first_difference(before, after)


def events_of(game: Game[W, Any], ticks: Sequence[Tick[W, Any]], time: int) -> str:
    """`ticks` begins with the start, as a tick without events."""
    story = tell_tick(game, ticks[max(time - 1, 0)].world, ticks[time])
    if len(story) > _MOST_EVENTS:
        story[_MOST_EVENTS - 1 :] = [f"... and {len(story) - _MOST_EVENTS + 1} more events"]
    return "\n".join(story)


def draw_game(game: Game[W, Any], ticks: Sequence[Tick[W, Any]], focus: Collection[int]) -> str:
    """Every tick of a short game. Of a long one: the ends, and the `focus` with its run-up."""
    last = len(ticks) - 1
    wanted = {0, 1, last, *focus, *(time - 1 for time in focus)}
    times = [time for time in range(last + 1) if last <= _SHORT_GAME or time in wanted]
    parts = [f"The right game ({draw_legend(game.frame(ticks[0].world))}):"]
    centre = _busy_cell(game, ticks, max(min(focus, default=1), 1))
    for previous, time in zip([-1, *times], times, strict=False):
        if time - previous == 2:
            parts.append(f"... tick {time - 1} ...")
        elif time - previous > 2:
            parts.append(f"... ticks {previous + 1} to {time - 1} ...")
        board = board_around(game.frame(ticks[time].world), centre)
        story = events_of(game, ticks, time)
        parts.append(f"Tick {time}\n{side_by_side(board, story) if story else board}")
    return "\n\n".join(parts)
