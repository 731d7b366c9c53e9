"""One piece's story, in plain words. A piece has a name such as `shark:4`."""

from collections.abc import Iterator

from tickfold.core.errors import TickfoldError, excerpt
from tickfold.core.frame import Frame, place
from tickfold.core.game import E, Game, W
from tickfold.replay.run import Tick
from tickfold.viewer.terminal import printable


def find_piece(frame: Frame, wanted: str) -> str:
    """The name of a piece on the board, forgiving case and a number that goes without saying."""
    families: dict[str, list[str]] = {}
    for piece in frame.pieces:
        families.setdefault(piece.name.partition(":")[0], []).append(piece.name)
    for family, names in families.items():
        for name in names:
            if wanted.lower() in (name.lower(), family if len(names) == 1 else None):
                return name
    known = ", ".join(
        names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}" for names in families.values()
    )
    raise TickfoldError(f"there is no {excerpt(wanted)} to follow; expected {known}")


def whereabouts(frame: Frame, time: int, name: str) -> str:
    title = name.replace(":", " ").capitalize()
    piece = next((piece for piece in frame.pieces if piece.name == name), None)
    if piece is None:
        return f"Tick {time}: {title} is no longer on the board."
    kind = "" if name.startswith(piece.kind) else f" ({piece.kind})"
    facing = f", facing {piece.facing}" if piece.facing else ""
    return f"Tick {time}: {title}{kind} is at {place(piece.cell, frame.origin)}{facing}."


def episode(game: Game[W, E], before: W, tick: Tick[W, E], name: str) -> Iterator[str]:
    """What a tick has to say about the piece."""
    for caption in game.narrate(before, tick.events, tick.world):
        if name in caption.about:
            yield f"Tick {tick.world.time}: {printable(caption.text)}"
