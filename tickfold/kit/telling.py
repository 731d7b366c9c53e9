"""Sentences about numbered pieces."""

from collections.abc import Sequence

from tickfold.core.frame import Caption


def told(kind: str, who: Sequence[int], deed: str, *others: int, notable: bool = True) -> Caption:
    """Such as "Sharks 1, 2 and 3 meet." It is also part of the story of the `others`."""
    subject = f"{kind.capitalize()}{'s' * (len(who) > 1)} {listed(who)}"
    return Caption(f"{subject} {deed}.", tuple(f"{kind}:{n}" for n in (*who, *others)), notable)


def listed(things: Sequence[object]) -> str:
    """Such as "1, 2 and 3"."""
    return " and ".join(", ".join(map(str, things)).rsplit(", ", 1))
