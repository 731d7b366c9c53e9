"""Sentences about numbered pieces."""

from collections.abc import Sequence

from tickfold.core.frame import Caption
from tickfold.events.grid import Cell


def told(
    kind: str,
    who: Sequence[int],
    deed: str,
    *others: int,
    notable: bool = True,
    why: str = "",
    at: Cell | None = None,
) -> Caption:
    """Such as "Sharks 1, 2 and 3 meet." It is also part of the story of the `others`."""
    subject = f"{kind.capitalize()}{'s' * (len(who) > 1)} {listed(who)}"
    about = tuple(f"{kind}:{n}" for n in (*who, *others))
    return Caption(f"{subject} {deed}.", about, notable, why, at)


def listed(things: Sequence[object]) -> str:
    """Such as "1, 2 and 3"."""
    return " and ".join(", ".join(map(str, things)).rsplit(", ", 1))
