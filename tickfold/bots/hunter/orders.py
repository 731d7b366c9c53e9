"""Orders: what each human is to do, and the action that carries it out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tickfold.bots.hunter.assignment import Job
from tickfold.bots.hunter.distances import AROUND, FAR, first_step
from tickfold.bots.hunter.field import Field, Human
from tickfold.core.bitboard import STEPS, Bitboard, Square, has, squares
from tickfold.core.territory.legality import WAIT

_LETTERS = {step: letter for letter, step in STEPS.items()}


class Order(NamedTuple):
    post: Square
    fence: Square | None = None
    """To be raised from the post."""
    watch: Square | None = None
    """Of equally short ways to the post, take the one that passes nearest to this."""


def action(field: Field, human: Human, order: Order) -> str:
    here = field.humans[human]
    if order.post == here:
        if order.fence is not None and has(field.fenceable, order.fence):
            return _LETTERS[order.fence - here].lower()
        return WAIT
    away = field.away(here)
    if away[order.post] == FAR:
        return WAIT
    lean = away if order.watch is None else field.away(order.watch)
    return _LETTERS[first_step(away, order.post, lean) - here]


def join(field: Field, jobs: Sequence[Job], plan: Bitboard, human: Human) -> None:
    """Add a spare human to a job that is near, short of hands and short of walls."""
    away = field.away(field.humans[human])

    def reluctance(job: Job) -> int:
        return away[job.pen.doors[0]] + 3 * len(job.crew) - (job.pen.walls & plan).bit_count()

    min(jobs, key=reluctance).crew.append(human)


def crew_orders(field: Field, job: Job, plan: Bitboard, unclaimed: Bitboard) -> dict[Human, Order]:
    """First finish the pen's walls, then keep its doors."""
    watch = field.pets[job.pet].square
    orders: dict[Human, Order] = {}
    walls = list(squares(job.pen.walls & unclaimed))
    tasks = [(*_wall_task(field, h, wall, plan), h, wall) for h in job.crew for wall in walls]
    for _, post, human, wall in sorted(tasks):
        if human not in orders and wall in walls:
            orders[human] = Order(post, wall, watch)
            walls.remove(wall)
    for place, human in enumerate(job.crew):
        if human not in orders:
            posts = job.pen.posts[place % len(job.pen.posts)]
            orders[human] = Order(nearest(field, human, posts), None, watch)
    return orders


def nearest(field: Field, human: Human, places: Iterable[Square]) -> Square:
    return min(places, key=field.away(field.humans[human]).__getitem__)


def _wall_task(field: Field, human: Human, wall: Square, plan: Bitboard) -> tuple[float, Square]:
    """How soon a human could raise a wall, and from where."""
    away = field.away(field.humans[human])
    post = min((wall + step for step in AROUND), key=lambda at: (away[at], has(plan, at)))
    return away[post] + 0.8 * (not has(field.fenceable, wall)), post
