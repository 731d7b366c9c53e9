"""The comb, after take911's write-up of AHC008. Copy this file to start a bot of your own.

Long rooms stand along one aisle like the teeth of a comb, and are shut when a pet is inside:

    ..#..#..#..      1. Gather: each human walks to the door of a strip of rooms.
    ..#..#..#..      2. Build: each walks round its strip, raising the walls on both sides.
    #.##.##.##.      3. Bait: dogs only run between humans, so one human lures them into the
    ...........         last room, and the others shut the gate on them all.
    #.##.##.##.      4. Patrol: the others spread along the aisle, and shut every room that
    ..#..#..#..         holds a pet.

The bot remembers nothing: it reads the phase off the board, so it can take over any game.
"""

from typing import NamedTuple

from tickfold.core.rules.territory.bitboard import (
    SIDE,
    STEPS,
    Bitboard,
    Square,
    board_of,
    flood,
    has,
    square_at,
)
from tickfold.core.rules.territory.legality import WAIT
from tickfold.events.territory import Kind
from tickfold.games.territory.bots.moves import can_fence, legal_line, step_toward
from tickfold.games.territory.bots.view import View

# Rows and columns count from 0 here.
AISLE = 15
DOOR_COLUMNS = range(1, SIDE, 3)
STRIP_COLUMNS = range(4, SIDE, 6)
BAIT_SQUARE = square_at(SIDE - 1, SIDE - 1)
LAST_TURN_TO_BUILD = 240
LAST_TURN_TO_BAIT = 270
LAST_TURN_TO_BE_CHOOSY = 200


class Job(NamedTuple):
    """Stand on a square, and fence its neighbour in the direction of `letter`."""

    stand: Square
    letter: str

    @property
    def fence(self) -> Square:
        return self.stand + STEPS[self.letter.upper()]


def _round_of(col: int, rows: range) -> list[Job]:
    """Out along a room's right wall, and back along its left one. The last room has no right."""
    out = [Job(square_at(row, col), "r") for row in rows if col != DOOR_COLUMNS[-1]]
    return out + [Job(square_at(row, col - 1), "l") for row in reversed(rows)]


def _strip(col: int, up_first: bool) -> list[Job]:
    """A strip's jobs in walking order: both of its rooms, then its stretch of the aisle."""
    upper, lower = _round_of(col, range(AISLE - 2, -1, -1)), _round_of(col, range(AISLE + 2, SIDE))
    jambs = [c for c in range(col - 4, col + 2) if c not in DOOR_COLUMNS]
    aisle = [Job(square_at(AISLE, c), letter) for c in jambs for letter in "ud"]
    return upper + lower + aisle[::-1] if up_first else lower + upper + aisle


# Human i takes strip i mod 5. A second human on a strip begins with its other room.
PLANS = [_strip(col, up_first) for up_first in (True, False) for col in STRIP_COLUMNS]
DOORS = [Job(square_at(AISLE, col), letter) for col in DOOR_COLUMNS for letter in "ud"]
GATE = DOORS[-1]


class Comb:
    def act(self, view: View) -> str:
        # Only those who can reach the aisle take part, which leaves out a bait that is shut in.
        home = flood(board_of(door.stand for door in DOORS) & view.floor, view.floor)
        team = [human for human, square in enumerate(view.humans) if has(home, square)]
        dogs = board_of(pet.square for pet in view.pets if pet.kind is Kind.DOG) & home
        if view.turn <= LAST_TURN_TO_BUILD and (actions := _build(view, team, home)):
            phase = "gather and build"
        elif view.turn <= LAST_TURN_TO_BAIT and dogs and len(team) > 1 and has(home, GATE.fence):
            phase, actions = "bait the dogs", _bait(view, team, dogs)
        else:
            phase, actions = "patrol", _patrol(view, team)
        line = legal_line(view, (actions.get(human, WAIT) for human in range(len(view.humans))))
        return f"# {phase}\n{line}"


def _build(view: View, team: list[int], home: Bitboard) -> dict[int, str]:
    """Each human's next step on its plan; the walk to the first job is the gathering."""
    actions = {}
    for human in team:
        for job in PLANS[human % len(PLANS)]:
            if has(home, job.fence) and has(home, job.stand):
                actions[human] = _work(view, human, job)
                break
    if not actions:
        return {}
    return {human: actions.get(human) or _walk(view, human, GATE.stand) for human in team}


def _bait(view: View, team: list[int], dogs: Bitboard) -> dict[int, str]:
    bait, *keepers = team
    beyond = _room_behind(view, GATE)
    trapped = not dogs & ~beyond and not any(has(beyond, view.humans[human]) for human in keepers)
    actions = {
        human: _work(view, human, GATE) if trapped else _walk(view, human, GATE.stand)
        for human in keepers
    }
    return actions | {bait: _walk(view, bait, BAIT_SQUARE)}


def _patrol(view: View, team: list[int]) -> dict[int, str]:
    """The nearest free human shuts each room with a pet; the rest stand evenly spaced."""
    humans = board_of(view.humans)
    rooms = {door: _room_behind(view, door) for door in DOORS if has(view.floor, door.fence)}
    # A shut room is lost floor. While there is time, leave a lone pet for a cat to join it.
    enough = 2 if view.turn <= LAST_TURN_TO_BE_CHOOSY else 1
    catches = [
        door
        for door, room in rooms.items()
        if sum(has(room, pet.square) for pet in view.pets) >= enough and not room & humans
    ]
    errands = sorted(
        (abs(door.stand - view.humans[human]), human, door) for door in catches for human in team
    )
    actions: dict[int, str] = {}
    for _, human, door in errands:
        if human not in actions and door in catches:
            catches.remove(door)
            actions[human] = _work(view, human, door)
    for rank, human in enumerate(sorted(team, key=view.humans.__getitem__)):
        post = square_at(AISLE, SIDE * (2 * rank + 1) // (2 * len(team)))
        actions.setdefault(human, _walk(view, human, post))
    return actions


def _room_behind(view: View, door: Job) -> Bitboard:
    """What shutting a door would seal off."""
    inside = door.fence + STEPS[door.letter.upper()]
    return flood(1 << inside, view.floor & ~(1 << door.fence))


def _work(view: View, human: int, job: Job) -> str:
    """Go to a job and do it. With a pet in the way, wait rather than leave a hole."""
    if view.humans[human] != job.stand:
        return _walk(view, human, job.stand)
    return job.letter if can_fence(view, job.fence) else WAIT


def _walk(view: View, human: int, goal: Square) -> str:
    return step_toward(view.humans[human], 1 << goal, view.floor)
