"""Splits games by a field of their results: a size of the game, or a `[DATA]` line."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from tickfold.batch.results import Result, Value
from tickfold.batch.stats import Mean
from tickfold.core.errors import TickfoldError, excerpt

_MOST_GROUPS, _RANGES = 20, 8
"""More numbers than the first are gathered into about this many ranges."""


class NoSuchField(TickfoldError):
    pass


class Groups:
    """A mean for each value of each named field.

    A failed game that did not give the field may belong to any group, so it counts in them all.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._means = {name: defaultdict[Value | None, Mean](Mean) for name in names}
        self._known = set[str]()
        self._unplaced = defaultdict[str, Mean](Mean)

    def add(self, amount: float, *results: Result) -> None:
        """Of several results of one seed, the first that has a field gives its value."""
        fields = {name: v for result in reversed(results) for name, v in result.fields.items()}
        self._known.update(fields)
        for name, means in self._means.items():
            means[fields.get(name)].add(amount)
            if name not in fields and not all(result.accepted for result in results):
                self._unplaced[name].add(amount)

    def require(self, names: Sequence[str]) -> None:
        for name in names:
            if name not in self._known:
                raise NoSuchField(
                    f"no result has a field {excerpt(name)}; expected one of "
                    f"{', '.join(sorted(self._known))}. `[DATA] NAME = VALUE` on stderr adds one"
                )

    def tables(self, label: str = "mean") -> dict[str, list[dict[str, Any]]]:
        """Under `by_NAME`, a row for each group. The games that lack the field come last."""
        return {
            f"by_{name}": [self._row(name, value, mean, label) for value, mean in _rows(means)]
            for name, means in self._means.items()
            if name in self._known
        }

    def _row(self, name: str, value: Value | None, mean: Mean, label: str) -> dict[str, Any]:
        unplaced = Mean() if value is None else self._unplaced[name]
        figures = Mean.merged([mean, unplaced]).figures(label)
        counts = {"games": mean.count, "unplaced_failures": unplaced.count}
        return {name: value, "value": value} | figures | counts


def _rows(means: dict[Value | None, Mean]) -> list[tuple[Value | None, Mean]]:
    numbers = sorted(value for value in means if isinstance(value, int | float))
    others = [*sorted(value for value in means if isinstance(value, str)), None]
    rows: list[tuple[Value | None, Mean]] = [(number, means[number]) for number in numbers]
    if len(numbers) > _MOST_GROUPS:
        size = -(-len(numbers) // _RANGES)
        ranges = [numbers[start : start + size] for start in range(0, len(numbers), size)]
        rows = [(f"{r[0]} to {r[-1]}", Mean.merged(means[n] for n in r)) for r in ranges]
    return rows + [(value, means[value]) for value in others if value in means]
