"""How a player lost, in words."""

from tickfold.core.errors import count_of, excerpt
from tickfold.core.play import Fault
from tickfold.core.rules.territory.world import World
from tickfold.core.text import place
from tickfold.events.territory import ActionsRejected, PlayerFailed, Rule

_FOULS = {
    Rule.BAD_CHAR: "at {} has an action that is not one of .udlrUDLR",
    Rule.FENCE_ON_PET: "fences {}, where a pet stands",
    Rule.FENCE_ON_HUMAN: "fences {}, where a human stands at the start of the turn",
    Rule.FENCE_NEXT_TO_PET: "fences {}, which is next to a pet",
    Rule.MOVE_OFF_BOARD: "steps off the board from {}",
    Rule.MOVE_INTO_FENCE: "steps into the fence at {}",
}


def fault(world: World) -> Fault | None:
    return fault_of(world.failure, len(world.humans)) if world.failure else None


def fault_of(failure: ActionsRejected | PlayerFailed, humans: int) -> Fault:
    if isinstance(failure, PlayerFailed):
        return Fault(failure.verdict, failure.reason)
    if failure.rule is Rule.LENGTH or failure.cell is None:
        length = count_of(len(failure.line.encode(errors="replace")), "byte")
        deed = f"the line is {length} long; expected {humans}, one for each human"
    else:
        deed = f"human {failure.human} {_FOULS[failure.rule].format(place(failure.cell))}"
    reason = f"illegal line {excerpt(failure.line)} ({failure.rule}): {deed}"
    return Fault("WA", reason, failure.cell)
