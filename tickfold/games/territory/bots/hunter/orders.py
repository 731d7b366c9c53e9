"""Orders: what each human is to do, and the action that carries it out."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tickfold.core.territory.bitboard import STEPS, Bitboard, Square, board_of, flood, has, squares
from tickfold.games.territory.bots.hunter.assignment import Job
from tickfold.games.territory.bots.hunter.distances import AROUND, FAR, first_step
from tickfold.games.territory.bots.hunter.field import Field, Human
from tickfold.games.territory.bots.hunter.pens import necks

_LETTERS = {step: letter for letter, step in STEPS.items()}


class Order(NamedTuple):
    post: Square
    fence: Square | None = None
    """To be raised from the post."""
    watch: Square | None = None
    """Of equally short ways to the post, take the one that passes nearest to this."""


def carry_out(field: Field, orders: Mapping[Human, Order], plan: Bitboard) -> dict[Human, str]:
    """The actions that follow the orders, but for any fence that would part the territory."""
    actions, ground = {}, field.territory
    precious = ~plan | board_of(field.humans.values())
    for human, (post, fence, watch) in orders.items():
        here = field.humans[human]
        if post != here:
            away = field.away(here)
            if away[post] != FAR:
                lean = away if watch is None else field.away(watch)
                actions[human] = _LETTERS[first_step(away, post, lean) - here]
        elif fence is not None and has(field.fenceable & ground, fence):
            rest = ground ^ 1 << fence
            if not has(necks(ground), fence) or not rest & ~flood(1 << here, rest) & precious:
                actions[human], ground = fencing(here, fence), rest
    return actions


def fencing(here: Square, fence: Square) -> str:
    return _LETTERS[fence - here].lower()


def join(field: Field, jobs: Sequence[Job], plan: Bitboard, human: Human) -> None:
    """Add a spare human to a job that is near, short of hands and short of walls."""
    away = field.away(field.humans[human])

    def reluctance(job: Job) -> int:
        return away[job.pen.doors[0]] + 3 * len(job.crew) - (job.pen.walls & plan).bit_count()

    job = min(jobs, key=reluctance)
    # An unkept door, or else the nearer one: a human who walks through the pen spoils the catch.
    doors = range(len(job.pen.doors))
    job.crew[human] = min(doors, key=lambda d: (d in job.crew.values(), job.pen.walk(d, away)))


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
    for human, door in job.crew.items():
        if human not in orders:
            orders[human] = Order(nearest(field, human, job.pen.posts[door]), None, watch)
    return orders


def nearest(field: Field, human: Human, places: Iterable[Square]) -> Square:
    return min(places, key=field.away(field.humans[human]).__getitem__)


def _wall_task(field: Field, human: Human, wall: Square, plan: Bitboard) -> tuple[float, Square]:
    """How soon a human could raise a wall, and from where."""
    away = field.away(field.humans[human])
    post = min((wall + step for step in AROUND), key=lambda at: (away[at], has(plan, at)))
    return away[post] + 0.8 * (not has(field.fenceable, wall)), post
