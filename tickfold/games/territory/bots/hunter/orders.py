"""Orders: what each human is to do, and the action that carries it out."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tickfold.core.rules.territory.bitboard import (
    STEPS,
    Bitboard,
    Square,
    board_of,
    flood,
    has,
    spread,
    squares,
)
from tickfold.games.territory.bots.hunter.assignment import Job
from tickfold.games.territory.bots.hunter.distances import AROUND, distances, first_step, within
from tickfold.games.territory.bots.hunter.field import Field, Human
from tickfold.games.territory.bots.hunter.pens import necks
from tickfold.games.territory.bots.view import Pet

BERTH = 6
"""How far from a pet the spare humans stand."""
ELBOW_ROOM = 8
"""They gain nothing by being farther than this from the others."""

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
            if step := first_step(here, post, field.territory, watch or here):
                actions[human] = _LETTERS[step - here]
        elif fence is not None and has(field.fenceable & ground, fence):
            rest = ground ^ 1 << fence
            if not has(necks(ground), fence) or not rest & ~flood(1 << here, rest) & precious:
                actions[human], ground = fencing(here, fence), rest
    return actions


def fencing(here: Square, fence: Square) -> str:
    return _LETTERS[fence - here].lower()


def crew_orders(field: Field, job: Job, plan: Bitboard, claimed: Bitboard) -> dict[Human, Order]:
    """First finish the pen's walls, then keep its doors."""
    watch = field.pets[job.pet].square
    orders: dict[Human, Order] = {}
    walls = list(squares(job.pen.walls & field.territory & ~claimed))
    tasks = [(*_wall_task(field, h, wall, plan), h, wall) for h in job.crew for wall in walls]
    for _, post, human, wall in sorted(tasks):
        if human not in orders and wall in walls:
            orders[human] = Order(post, wall, watch)
            walls.remove(wall)
    for human, door in job.crew.items():
        if human not in orders:
            taken = [order.post for order in orders.values()]
            posts = [post for post in job.pen.posts[door] if post not in taken]
            orders[human] = Order(nearest(field, human, posts or job.pen.posts[door]), None, watch)
    return orders


def surround(field: Field, human: Human, pets: Iterable[Pet], others: Iterable[Order]) -> Order:
    """Send a spare human to the side of the nearest pet that is farthest from the others."""
    pet = nearest(field, human, [pet.square for pet in pets])
    inner = within(BERTH - 1, pet, field.territory)
    walk = field.away(field.humans[human])
    apart = distances(board_of([order.post for order in others]), field.territory)
    posts = squares(spread(inner) & field.territory & ~inner)
    return Order(max(posts, key=lambda at: min(apart[at], ELBOW_ROOM) - walk[at] / 4, default=pet))


def nearest(field: Field, human: Human, places: Iterable[Square]) -> Square:
    return min(places, key=field.away(field.humans[human]).__getitem__)


def _wall_task(field: Field, human: Human, wall: Square, plan: Bitboard) -> tuple[float, Square]:
    """How soon a human could raise a wall, and from where."""
    away = field.away(field.humans[human])
    walk, _, post = min([(away[wall + s], plan >> wall + s & 1, wall + s) for s in AROUND])
    return walk + 0.8 * (not has(field.fenceable, wall)), post
