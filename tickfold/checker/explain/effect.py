"""What a wrong rule does to one game, to show it and to test it against other evidence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tickfold.checker.search.games import GameCase
from tickfold.kit.mistakes import Mistake, Settled, Unpredictable, WouldCrash


@dataclass(frozen=True, slots=True)
class Effect:
    wrong: Sequence[Any]
    right: Sequence[Any]
    """The two games' worlds, from time 0 on."""
    halt: Exception | None
    """What cut the wrong game short."""
    changed: int | None
    """The first tick that both play and that differs..."""
    moved: int | None
    """...and the first that has a piece elsewhere."""

    @property
    def first(self) -> int | None:
        """The first tick that differs, or that only one plays. None if only the answer differs."""
        if self.changed is None and (self.halt or len(self.wrong) != len(self.right)):
            return min(len(self.wrong), len(self.right))
        return self.changed

    def allows(self, first_wrong: int | None) -> bool:
        """Could a program with this rule first go wrong at that tick or, if None, at none?"""
        if first_wrong is None:
            return self.changed is None and (bool(self.halt) or len(self.wrong) >= len(self.right))
        # In the last tick a program may skip whatever its answer does not need.
        last = len(self.right) - 1
        return first_wrong >= (last if self.first is None else min(self.first, last))

    def shows_by(self, tick: int, view: Callable[[Any], Any]) -> bool:
        """Must it show in that view by then? Before a move, that depends on what is stored."""
        if self.moved is None and self.halt:
            return False
        times = range(len(self.wrong) if self.moved is None else self.moved, tick + 1)
        return any(
            view(self.wrong[min(time, len(self.wrong) - 1)]) != view(self.right[time])
            for time in times
            if time < len(self.right)
        )


def effect_of(mistake: Mistake, case: GameCase) -> Effect:
    game, wrong, halt = case.game, list[Any](), None
    right = [tick.world for tick in case.ticks()]
    try:
        wrong.extend(mistake.history(game, case.start))
    except (WouldCrash, Unpredictable, Settled) as reason:
        halt = reason

    def first_to_differ(aspect: Callable[[Any], object]) -> int | None:
        pairs = enumerate(zip(wrong, right, strict=False))
        return next((time for time, (a, b) in pairs if aspect(a) != aspect(b)), None)

    def places(world: Any) -> object:
        return [(piece.name, piece.cell) for piece in game.frame(world).pieces]

    return Effect(wrong, right, halt, first_to_differ(game.frame), first_to_differ(places))
