"""Inputs like those that a program fails. Where few fail, a wrong edit may fit them all."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic

from tickfold.checker.explain.fix.budget import spent_seconds
from tickfold.checker.search.problem import C, Problem

_AT_ONCE, _SECONDS = 8, 2


class Relatives(Generic[C]):
    def __init__(
        self, problem: Problem[C], known: Iterable[C], passes: Callable[[Sequence[C]], list[bool]]
    ) -> None:
        self._makers, self._passes = (problem.varied, *problem.shrinkers), passes
        self._seen = {case.text for case in known}
        self._offers = deque[Iterator[C]]()

    def follow(self, case: C) -> None:
        self._seen.add(case.text)
        self._offers += (iter(maker(case)) for maker in self._makers)

    def more(self, enough: int) -> tuple[list[C], list[C]]:
        """New ones that it fails, which are followed in turn; and those that it passes."""
        failed, passed, until = list[C](), list[C](), spent_seconds() + _SECONDS
        while self._offers and len(failed) < enough and spent_seconds() < until:
            cases = [*islice(offer := self._offers.popleft(), _AT_ONCE)]
            self._offers += [offer] if cases else []
            new = [*{c.text: c for c in cases if c.text not in self._seen and c.slight}.values()]
            self._seen.update(case.text for case in new)
            for case, passes in zip(new, self._passes(new), strict=True):
                (passed if passes else failed).append(case)
                if not passes:
                    self.follow(case)
        return failed, passed
