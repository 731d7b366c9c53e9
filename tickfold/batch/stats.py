"""Means, and how far to trust them."""

import math
from collections.abc import Iterable
from typing import Any

_CLEAR_4_TIMES_IN_5 = 1.96 + 0.84
"""A difference of this many standard errors gets a clear verdict that often."""


class Mean:
    """A running mean, by Welford's method, in constant memory.

    With no values, or an infinite one, it is not a finite number: null in JSON, and "-" in print.
    """

    def __init__(self, values: Iterable[float] = ()) -> None:
        self.count = 0
        self._total: float = 0
        self._squares = 0.0
        for value in values:
            self.add(value)

    @classmethod
    def merged(cls, parts: Iterable["Mean"]) -> "Mean":
        whole = cls()
        for part in (part for part in parts if part.count):
            gap = part.value - whole.value if whole.count else 0
            between = gap**2 * whole.count * part.count / (whole.count + part.count)
            whole._squares += part._squares + between
            whole._total += part._total
            whole.count += part.count
        return whole

    def add(self, value: float) -> None:
        before = self.value if self.count else value
        self.count += 1
        self._total += value
        self._squares += (value - before) * (value - self.value)

    @property
    def value(self) -> float:
        return self._total / self.count if self.count else math.nan

    @property
    def standard_error(self) -> float | None:
        """None for a single value."""
        if self.count < 2 or not math.isfinite(self._total):
            return None
        return math.sqrt(max(self._squares, 0) / (self.count - 1) / self.count)

    def interval(self) -> tuple[float, float] | None:
        """Student's 95% confidence interval."""
        if (error := self.standard_error) is None:
            return None
        reach = critical_t(self.count - 1) * error
        return self.value - reach, self.value + reach

    def clear_sign(self) -> int:
        """0 unless the whole interval is on one side of 0."""
        low, high = self.interval() or (0, 0)
        return (low > 0) - (high < 0)

    def more_needed(self) -> int | None:
        """About how many more values would tell this mean from 0, if it is the true one."""
        if not (error := self.standard_error) or abs(self.value) < 1e-6 * error:
            return None
        needed = self.count * (_CLEAR_4_TIMES_IN_5 * error / self.value) ** 2
        # Student's t asks for about two values more than the normal distribution does.
        return round(float(f"{max(math.ceil(needed) - self.count, 0) + 2:.2g}"))

    def figures(self, label: str = "mean") -> dict[str, Any]:
        return {"games": self.count, label: self.value, "standard_error": self.standard_error}


def amount(value: float | None, sign: str = "") -> str:
    """A score or a mean in print. Some contests' scores are small, so those keep five digits."""
    if value is None or not math.isfinite(value):
        return "-"
    return format(round(value), f"{sign},") if abs(value) >= 10_000 else f"{value:{sign},.5g}"


def critical_t(freedom: int) -> float:
    """The t that Student's distribution stays within 95% of the time, found by bisection."""
    low, high = 1.9, 13.0
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if _chance_within(middle, freedom) < 0.95 else (low, middle)
    return high


def _chance_within(t: float, freedom: int) -> float:
    """Exact for whole degrees of freedom, where the integral is a finite series in cosines."""
    angle = math.atan(t / math.sqrt(freedom))
    cosine, odd = math.cos(angle), freedom % 2
    term, series = cosine if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cosine**2 * (power + 1) / (power + 2)
    series *= math.sin(angle)
    return (angle + series) * 2 / math.pi if odd else series
