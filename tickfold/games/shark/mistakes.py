"""The catalogue of wrong rules for Adult Shark."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from tickfold.core.rules.shark.world import World, result
from tickfold.core.steps import WAYS
from tickfold.events.grid import Direction
from tickfold.games.shark import wrong_steps as wrong
from tickfold.kit.mistakes import Mistake, direction_codes, shifted


def _of_ending() -> Iterator[Mistake]:
    def miscounted(change: int, final: World) -> str:
        return str(final.time + change) if len(final.sharks) == 1 else result(final)

    def given_up(final: World) -> str:
        return "-1" if final.time == final.max_ticks else result(final)

    def never_minus_one(more: int, final: World) -> str:
        return str(final.time + more * (len(final.sharks) > 1))

    rule = "a game gives -1 only if it is not over after tick 1000"
    deed = (
        "gives -1 for a game that ends at tick 1000: it plays one tick too few, or tests the "
        f"limit before it tests for the end; {rule}"
    )
    yield Mistake("limit-999", deed, start=shifted("max_ticks", -1))
    yield Mistake("limit-999", deed, result=given_up)
    deed = "prints 1001 for a game that ends at tick 1001; an answer over 1000 must be -1"
    yield Mistake("limit-1001", deed, start=shifted("max_ticks", 1))
    deed = "prints a count of ticks when time runs out; an answer over 1000 must be -1"
    for slack, more in product((0, 1, 2), (0, 1)):
        limit = shifted("max_ticks", slack)
        yield Mistake("no-minus-one", deed, start=limit, result=partial(never_minus_one, more))
    for (change, word), slack in product(((-1, "few"), (1, "many")), (0, -1, 1)):
        deed = f"counts one tick too {word}; the first move is tick 1"
        limit = shifted("max_ticks", slack)
        yield Mistake("count-off-by-one", deed, start=limit, result=partial(miscounted, change))
    deed = "stops as soon as shark 1 evicts a shark, although others remain"
    yield Mistake("stops-early", deed, survivors=wrong.stopping_when(lambda crowd: 1 in crowd))
    deed = "stops at the first eviction, although other sharks remain"
    yield Mistake("stops-early", deed, survivors=wrong.stopping_when(bool))


def _of_moving_together() -> Iterator[Mistake]:
    deed = (
        "always prints -1, and answers alone cannot show why. Its test for the end may never "
        "hold, or shark 1 may lose collisions. But the usual cause, shown below, is laying scent "
        "during the move, so that a later shark avoids the cell where it should collide"
    )
    yield Mistake("never-ends", deed, move=wrong.one_by_one(lambda s: s.shark, scenting=True))
    deed = (
        "takes a fresh scent to mean that a shark has just arrived on a free cell. That is also "
        "true of a shark that retreats to its own scent, so a neighbour follows it and is evicted"
    )
    for order in lambda s: s.shark, lambda s: -s.shark, lambda s: s.cell:
        following = wrong.one_by_one(order, scenting=False)
        yield Mistake("retreat-taken-for-collision", deed, move=following)


def _of_scent_life() -> Iterator[Mistake]:
    for change, name, word in (-1, "life-short", "few"), (1, "life-long", "many"):
        for first, later, which in (
            (change, change, "a scent"),
            (0, change, "a scent laid after time 0"),
            (change, 0, "the scent of time 0"),
        ):
            deed = (
                f"lets {which} live one tick too {word}; scent laid at time s steers ticks s+1 to "
                "s+k"
            )
            yield Mistake(name, deed, start=partial(wrong.lives, first, later))
    yield Mistake("never-expires", "never lets a scent expire", expire=lambda world: ())
    deed = "leaves out the scent that each shark lays on its own cell at time 0"
    for life in 0, 1:  # With 1, sharks still keep off each other's cells in the first tick.
        yield Mistake("no-initial-scent", deed, start=partial(wrong.first_scents, life))
    deed = "does not renew the scent of a cell that a shark retreats to; its life goes back to k"
    for relays_expired in True, False:
        yield Mistake("no-renewal", deed, scent=partial(wrong.not_renewing, relays_expired))
    deed = "lets an older deposit's expiry wipe a scent that a retreat has since renewed"
    yield Mistake("old-expiry-wipes", deed, expire=wrong.every_deposit)
    yield Mistake("old-expiry-wipes", deed, scent=wrong.then_every_deposit)
    deed = "adds k to a scent's life on a retreat; its life goes back to k"
    yield Mistake("lives-add-up", deed, reduce=wrong.adding_up)


def _of_choosing() -> Iterator[Mistake]:
    def by_code(moves: wrong.Moves) -> wrong.Moves:
        return sorted(moves, key=lambda move: WAYS.index(move.direction))

    def by_age(world: World, moves: wrong.Moves) -> wrong.Moves:
        return sorted(moves, key=lambda move: world.scents.expiries[move.cell])

    deed = "takes a shark's own scent although a later direction on its list is unscented"
    yield Mistake("own-scent-too-soon", deed, choose=wrong.choosing(lambda w, moves: moves[0]))
    own_first = wrong.choosing(lambda w, moves: max(moves, key=lambda move: move.retreat))
    yield Mistake("own-scent-too-soon", deed, choose=own_first)
    retreats: dict[str, wrong.Choice] = {
        "to the cell that the shark came from": lambda w, moves: by_age(w, moves)[-1],
        "to the shark's oldest scent": lambda w, moves: by_age(w, moves)[0],
        "to the last own scent on the list": lambda w, moves: moves[-1],
        "in the fixed order 1 2 3 4": lambda w, moves: by_code(moves)[0],
        "in the fixed order 4 3 2 1": lambda w, moves: by_code(moves)[-1],
    }
    for how, choice in retreats.items():
        deed = f"retreats {how}; a shark takes the first own scent on its preference list"
        yield Mistake("retreat-order", deed, choose=wrong.retreating(choice))
    deed = "takes the last unscented cell on a shark's list, not the first"
    last_free = wrong.choosing(lambda w, m: ([x for x in m if not x.retreat] or m[:1])[-1])
    yield Mistake("last-free-cell", deed, choose=last_free)
    deed = "does not update a shark's facing after a retreat to its own scent"
    yield Mistake("retreat-keeps-facing", deed, choose=wrong.keeping_facing(only_on_retreat=True))
    deed = "never updates a shark's facing; a shark faces the way it last moved"
    yield Mistake("fixed-facing", deed, choose=wrong.keeping_facing(only_on_retreat=False))


def _of_collisions() -> Iterator[Mistake]:
    deed = "erases an evicted shark's trail; its scents stay and age as usual"
    yield Mistake("trail-erased", deed, scent=wrong.wiping_trails)
    deed = "gives the cell of a collision the scent of an evicted shark"
    for scenter in wrong.highest, lambda w, crowd: crowd[1], wrong.first, wrong.last:
        yield Mistake("loser-scents", deed, scenter=lambda w, crowd, _, s=scenter: s(w, crowd))
    deed = "evicts only one shark when three or four collide; all but the lowest number leave"
    survivors: Any
    for survivors in (  # Which one leaves, and which of the others scents the cell.
        lambda w, crowd: crowd[:-1],
        lambda w, crowd: crowd[-2::-1],
        lambda w, crowd: [crowd[0], *crowd[2:]],
        lambda w, crowd: [*crowd[:1:-1], crowd[0]],
    ):
        yield Mistake("one-eviction", deed, survivors=survivors)
    deed = "counts only one eviction when three or four sharks collide"
    yield Mistake("one-eviction", deed, survivors=wrong.counting_one)
    for who, winner in (
        ("the highest number", wrong.highest),
        ("the shark that comes first on the board", wrong.first),
        ("the shark that comes last on the board", wrong.last),
    ):
        deed = f"lets {who} win a collision; the lowest number stays"
        yield Mistake("wrong-winner", deed, survivors=lambda w, crowd, s=winner: [s(w, crowd)])


def _of_reading() -> Iterator[Mistake]:
    def remark(ways: Sequence[Direction]) -> str:
        if {*ways[:2]} not in ({*WAYS[:2]}, {*WAYS[2:]}):
            return ", and not clockwise"
        alike = "swapped rows and columns" if ways[0] in WAYS[2:] else "mirrored the board"
        return f", and not clockwise. It would answer the same if it {alike}"

    def others_lists(shift: int, start: World) -> World:
        return replace(start, priorities=start.priorities[shift:] + start.priorities[:shift])

    name, mix_up = (
        "zero-or-one-based",
        "mixes numbers that count from 0 with numbers that count from 1",
    )
    for moves, lists, first in product((0, -1, 1), repeat=3):
        if moves or lists or first:
            ways = WAYS[moves:] + WAYS[:moves]
            start = partial(wrong.codes_meaning, WAYS, ways, lists=lists, first=first)
            yield Mistake(name, f"{mix_up}: a direction code is off by one", start=start)
    deed = f"{mix_up}: it uses a shark's first facing, 1 to 4, as an index from 0"
    yield Mistake(name, deed, start=wrong.facings_as_indices)
    for shift, whose in (-1, "the shark before it"), (1, "the shark after it"):
        deed = f"{mix_up}: each shark gets the preference lists of {whose}"
        yield Mistake(name, deed, start=partial(others_lists, shift))
    deed = f"{mix_up}: shark 1 becomes 0, so its scent passes for open water"
    yield Mistake(name, deed, move=wrong.blind_to_shark_1)
    yield from direction_codes(WAYS, misread=wrong.codes_meaning, remark=remark)


MISTAKES = (
    *_of_ending(),
    *_of_moving_together(),
    *_of_scent_life(),
    *_of_choosing(),
    *_of_collisions(),
    *_of_reading(),
)
