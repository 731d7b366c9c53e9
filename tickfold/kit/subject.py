"""What the checker knows of a game, beyond its rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from tickfold.core.game import W
from tickfold.kit.followed import Followable
from tickfold.kit.mistakes import Mistake


@dataclass(frozen=True, kw_only=True)
class Subject(Generic[W]):
    """Every part is optional."""

    beyond_limits: Callable[[W], str | None] = lambda start: None
    """The contest's limit that an input breaks, if any."""
    seconds: float | None = None
    """The judge's time limit, to set beside a program's slowest run."""
    memory_mb: int | None = None
    """The judge's memory limit."""
    extra_time: bool = True
    """Whether the judge gave slow languages more time."""
    patience: float | None = None
    """The default time limit for the edge case `heaviest`, if ordinary programs need longer."""
    outgrows_its_input: bool = False
    """Its pieces multiply, so that `heaviest` is far more work than its length and ticks say."""
    edge_cases: Callable[[], Mapping[str, str]] = dict
    """Inputs, by name."""
    small_inputs: Callable[[], Iterator[W]] | None = None
    """Varied starts that are quick to play and to read, always the same. By default they are
    generated with low `sizes`."""
    size: Callable[[W], tuple[int, ...]] | None = None
    """What shrinking lowers. By default, the input's length."""
    shrinkers: Sequence[Callable[[W], Iterable[W]]] = ()
    """Each offers smaller starts, boldest first. They are printed and parsed again, so they need
    only be fit to `unparse`; those that are not valid are passed over."""
    mistakes: Sequence[Mistake] = ()
    followables: Sequence[Followable[W]] = ()
    """What a program's variables may follow. Of those wrong at one tick, the first is shown.
    Printed traces are read against these too."""
    printables: Sequence[Followable[W]] = ()
    """More of the same, from `board_of`."""

    @property
    def followed(self) -> list[Followable[W]]:
        return [*self.followables, *self.printables]
