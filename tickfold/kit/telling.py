"""Help with sentences."""

from collections.abc import Sequence

from tickfold.core.messages import gettext


def listed(things: Sequence[object]) -> str:
    """Such as "1, 2 and 3"."""
    if len(things) < 2:
        return "".join(map(str, things))
    return gettext("{some} and {last}", some=", ".join(map(str, things[:-1])), last=things[-1])
