"""The catalogue of wrong rules for Adult Shark."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations, product

from pyrsistent import pvector

from tickfold.core.shark.tick import tick
from tickfold.core.shark.world import CONTEST_TICKS, NOBODY, WAYS, World, result
from tickfold.events.shark import Event, MoveIntended, SharkEvicted
from tickfold.games.shark import SHARK
from tickfold.games.shark import misreadings as misread
from tickfold.games.shark import wrong_ticks as wrong
from tickfold.games.shark.wrong_ticks import Choice, WrongTick, index_of
from tickfold.kit.subject import Mistake, Unpredictable
from tickfold.replay.run import Tick, run

Rule = Mistake[World]
Reduce = Callable[[World, Sequence[Event]], World]


def _ticks(
    start: World, tick: WrongTick = tick, reduce: Reduce = SHARK.reduce
) -> Iterator[Tick[World, Event]]:
    yield Tick((), start)
    try:
        yield from run(replace(SHARK, tick=tick, reduce=reduce), start)
    except ValueError:  # A shark with no move, which wrong rules can lead to.
        raise Unpredictable from None


def _rule(
    name: str,
    deed: str,
    tick: WrongTick = tick,
    *,
    start: Callable[[World], World] = lambda start: start,
    reduce: Reduce = SHARK.reduce,
    answer: Callable[[World], str] = result,
) -> Rule:
    return Mistake(name, deed, lambda w: (t.world for t in _ticks(start(w), tick, reduce)), answer)


def _of_time() -> Iterator[Rule]:
    def ending_at(limit: int) -> Callable[[World], World]:
        return partial(replace, max_ticks=limit)

    def shifted(shift: int, final: World) -> str:
        return str(final.time + shift) if len(final.sharks) == 1 else result(final)

    deed = (
        "gives up one tick early, so the answer 1000 becomes -1: it runs 999 ticks, or tests for "
        "the end only before a tick"
    )
    yield _rule("limit-999", deed, start=ending_at(CONTEST_TICKS - 1))
    deed = "runs 1001 ticks; a game that is not over after tick 1000 gives -1"
    yield _rule("limit-1001", deed, start=ending_at(CONTEST_TICKS + 1))
    for (shift, word), slack in product(((-1, "few"), (1, "many")), (0, -1, 1)):
        deed = f"counts one tick too {word}; the first move is tick 1"
        limit = ending_at(CONTEST_TICKS + slack)
        yield _rule("count-off-by-one", deed, start=limit, answer=partial(shifted, shift))


def _of_ending() -> Iterator[Rule]:
    def until(evicts: Callable[[SharkEvicted], bool], start: World) -> Iterator[World]:
        for step in _ticks(start):
            yield step.world
            if any(isinstance(event, SharkEvicted) and evicts(event) for event in step.events):
                return

    def when_stopped(final: World) -> str:
        return str(final.time) if final.time < final.max_ticks else result(final)

    deed = "stops as soon as shark 1 evicts a shark, although others remain"
    yield Mistake("stops-early", deed, partial(until, lambda event: event.by == 1), when_stopped)
    deed = "stops at the first eviction, although other sharks remain"
    yield Mistake("stops-early", deed, partial(until, lambda event: True), when_stopped)


def _of_moving_together() -> Iterator[Rule]:
    deed = (
        "always prints -1, and answers alone cannot show why. Its test for the end may never "
        "hold, or shark 1 may lose collisions. But the usual cause, shown below, is laying scent "
        "during the move, so that a later shark avoids the cell where it should collide"
    )
    yield _rule("never-ends", deed, wrong.one_by_one(lambda move: move.shark))
    deed = (
        "takes a fresh scent to mean that a shark has just arrived on a free cell. That is also "
        "true of a shark that retreats to its own scent, so a neighbour follows it and is evicted"
    )
    for order in lambda s: s.number, lambda s: -s.number, lambda s: s.cell:
        following = wrong.one_by_one(lambda move: NOBODY, order)
        yield _rule("retreat-taken-for-collision", deed, following)


def _of_scent_life() -> Iterator[Rule]:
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
            start = partial(misread.lives, first, later)
            yield _rule(name, deed, wrong.with_early_expiries, start=start)
    never = partial(misread.lives, CONTEST_TICKS, CONTEST_TICKS)
    yield _rule("never-expires", "never lets a scent expire", start=never)
    deed = "leaves out the scent that each shark lays on its own cell at time 0"
    for life in 0, 1:  # With 1, sharks still keep off each other's cells in the first tick.
        start = partial(misread.first_scents, life)
        yield _rule("no-initial-scent", deed, wrong.with_early_expiries, start=start)


def _of_renewal() -> Iterator[Rule]:
    def expiring(only_own: bool, before_laying: bool, start: World) -> Iterator[World]:
        wrong_tick = wrong.expiring_each_deposit(only_own=only_own, before_laying=before_laying)
        return (step.world for step in _ticks(start, wrong_tick))

    def adding_up(world: World, events: Sequence[Event]) -> World:
        after = SHARK.reduce(world, events)
        expiries = after.expiries
        for event in events:
            if isinstance(event, MoveIntended) and event.retreat:
                index = index_of(world, event.cell)
                expiries = expiries.set(index, world.expiries[index] + world.life)
        return replace(after, expiries=expiries)

    deed = "does not renew the scent of a cell that a shark retreats to; its life goes back to k"
    for relays_expired in True, False:
        yield _rule("no-renewal", deed, wrong.not_renewing(relays_expired=relays_expired))
    deed = "lets an older deposit's expiry wipe a scent that a retreat has since renewed"
    for only_own, before_laying in product((True, False), repeat=2):
        yield Mistake("old-expiry-wipes", deed, partial(expiring, only_own, before_laying), result)
    deed = "adds k to a scent's life on a retreat; its life goes back to k"
    yield _rule("lives-add-up", deed, reduce=adding_up)


def _of_choosing() -> Iterator[Rule]:
    def by_code(moves: wrong.Moves) -> wrong.Moves:
        return sorted(moves, key=lambda move: WAYS.index(move.direction))

    def by_age(world: World, moves: wrong.Moves) -> wrong.Moves:
        return sorted(moves, key=lambda move: world.expiries[index_of(world, move.cell)])

    deed = "takes a shark's own scent although a later direction on its list is unscented"
    yield _rule("own-scent-too-soon", deed, wrong.choosing(lambda w, s, moves: moves[0]))
    own_first = wrong.choosing(lambda w, s, moves: max(moves, key=lambda move: move.retreat))
    yield _rule("own-scent-too-soon", deed, own_first)
    retreats: dict[str, Choice] = {
        "to the cell that the shark came from": lambda w, s, moves: by_age(w, moves)[-1],
        "to the shark's oldest scent": lambda w, s, moves: by_age(w, moves)[0],
        "to the last own scent on the list": lambda w, s, moves: moves[-1],
        "in the fixed order 1 2 3 4": lambda w, s, moves: by_code(moves)[0],
        "in the fixed order 4 3 2 1": lambda w, s, moves: by_code(moves)[-1],
    }
    for how, choice in retreats.items():
        deed = f"retreats {how}; a shark takes the first own scent on its preference list"
        yield _rule("retreat-order", deed, wrong.retreating(choice))
    deed = "takes the last unscented cell on a shark's list, not the first"
    last_free = wrong.choosing(lambda w, s, m: ([x for x in m if not x.retreat] or m[:1])[-1])
    yield _rule("last-free-cell", deed, last_free)


def _of_facing() -> Iterator[Rule]:
    def keeping_facing(kept: Callable[[MoveIntended], bool]) -> Reduce:
        def reduce(world: World, events: Sequence[Event]) -> World:
            unturned = {e.shark for e in events if isinstance(e, MoveIntended) and kept(e)}
            old = {s.number: s.facing for s in world.sharks if s.number in unturned}
            after = SHARK.reduce(world, events)
            sharks = (replace(s, facing=old.get(s.number, s.facing)) for s in after.sharks)
            return replace(after, sharks=pvector(sharks))

        return reduce

    deed = "does not update a shark's facing after a retreat to its own scent"
    yield _rule("retreat-keeps-facing", deed, reduce=keeping_facing(lambda move: move.retreat))
    deed = "never updates a shark's facing; a shark faces the way it last moved"
    yield _rule("fixed-facing", deed, reduce=keeping_facing(lambda move: True))


def _of_collisions() -> Iterator[Rule]:
    def counting_cells(start: World) -> Iterator[World]:
        """The count of sharks never gets down to 1, so the game runs on to the limit."""
        miscounted = False
        for step in _ticks(start):
            yield step.world
            cells = [event.cell for event in step.events if isinstance(event, SharkEvicted)]
            miscounted |= len(set(cells)) < len(cells)
        if miscounted:
            yield replace(step.world, time=step.world.time + 1, sharks=pvector())

    deed = "erases an evicted shark's trail; its scents stay and age as usual"
    yield _rule("trail-erased", deed, wrong.wiping_trails)
    deed = "gives the cell of a collision the scent of an evicted shark"
    for scenter in wrong.highest, lambda w, c: c[1:], wrong.first_on_board, wrong.last_on_board:
        yield _rule("loser-scents", deed, wrong.colliding(wrong.lowest, scenter))
    deed = "evicts only one shark when three or four collide; all but the lowest number leave"
    for survivors in (  # Which one leaves, and which of the others scents the cell.
        lambda w, crowd: crowd[:-1],
        lambda w, crowd: crowd[-2::-1],
        lambda w, crowd: [crowd[0], *crowd[2:]],
        lambda w, crowd: [*crowd[:1:-1], crowd[0]],
    ):
        yield _rule("one-eviction", deed, wrong.colliding(survivors))
    deed = "counts only one eviction when three or four sharks collide"
    yield Mistake("one-eviction", deed, counting_cells, result)
    for who, winner in (
        ("the highest number", wrong.highest),
        ("the shark that comes first on the board", wrong.first_on_board),
        ("the shark that comes last on the board", wrong.last_on_board),
    ):
        deed = f"lets {who} win a collision; the lowest number stays"
        yield _rule("wrong-winner", deed, wrong.colliding(winner))


def _of_reading() -> Iterator[Rule]:
    mix_up = "mixes numbers that count from 0 with numbers that count from 1"
    for moves, lists, first in product((0, -1, 1), repeat=3):
        if moves or lists or first:
            start = partial(misread.shifted_codes, moves, lists, first)
            yield _rule(
                "zero-or-one-based", f"{mix_up}: a direction code is off by one", start=start
            )
    deed = f"{mix_up}: it uses a shark's first facing, 1 to 4, as an index from 0"
    yield _rule("zero-or-one-based", deed, start=misread.facings_as_indices)
    for shift, whose in (-1, "the shark before it"), (1, "the shark after it"):
        deed = f"{mix_up}: each shark gets the preference lists of {whose}"
        yield _rule("zero-or-one-based", deed, start=partial(misread.shifted_sharks, shift))
    deed = f"{mix_up}: shark 1 becomes 0, so its scent passes for open water"
    yield _rule("zero-or-one-based", deed, wrong.blind_to_shark_1)
    for ways in permutations(WAYS):
        if ways != WAYS:
            deed = (
                f"takes the direction codes 1 2 3 4 as {', '.join(ways)}; they are "
                f"{', '.join(WAYS)}, and not clockwise"
            )
            if {*ways[:2]} in ({*WAYS[:2]}, {*WAYS[2:]}):  # The board turned over plays alike.
                deed += ". It would answer the same if it " + (
                    "swapped rows and columns" if ways[0] in WAYS[2:] else "mirrored the board"
                )
            yield _rule("direction-codes", deed, start=partial(misread.codes_meaning, ways))


MISTAKES: tuple[Rule, ...] = (
    *_of_time(),
    *_of_ending(),
    *_of_moving_together(),
    *_of_scent_life(),
    *_of_renewal(),
    *_of_choosing(),
    *_of_facing(),
    *_of_collisions(),
    *_of_reading(),
)
