"""A way to make an input smaller when it is a grid of amounts."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tickfold.kit.shrinking import Shrinker, halvings


def thinning(field: str) -> Shrinker:
    """Lowers the amounts of a start's grid: all together, and then one at a time."""

    def shrinker(start: Any) -> Iterator[Any]:
        grid = getattr(start, field)
        for cut in halvings(max(grid.values) - 1):
            yield replace(start, **{field: grid.map(lambda n, cut=cut: max(n - cut, 0))})
        for cell, amount in grid.items():
            for cut in halvings(amount // 2):
                yield replace(start, **{field: grid.set(cell, amount - cut)})

    return shrinker
