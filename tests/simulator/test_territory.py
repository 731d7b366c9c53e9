"""Territory's rules against plain code: the pets, the score, and the line for a turn."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import tickfold
from tests.support import FIXTURES, TERRITORY, Fidget
from tickfold.core.rules.territory.bitboard import board_of, cell_of, square_at, squares
from tickfold.core.rules.territory.world import new_world
from tickfold.events.territory import (
    ActionsChosen,
    CatChoseCell,
    DogChoseHuman,
    Drop,
    Kind,
    PetMoved,
    Rule,
    TargetDropped,
)

OFFSETS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
BOARD = frozenset((row, col) for row in range(30) for col in range(30))
YARD = [tickfold.Cell(row, col) for row in range(6) for col in range(6)]
WALL = {(row, col) for row in range(7) for col in range(7)} - set(YARD)


def stepped(cell, letter):
    return cell[0] + OFFSETS[letter][0], cell[1] + OFFSETS[letter][1]


def floor_of(world):
    return BOARD.difference(map(cell_of, squares(world.fences)))


@lru_cache(maxsize=64)
def distances(start, floor):
    found, queue = {start: 0}, [start]
    for cell in queue:
        for other in (stepped(cell, letter) for letter in OFFSETS):
            if other in floor and other not in found:
                found[other] = found[cell] + 1
                queue.append(other)
    return found


@st.composite
def starts(draw):
    """A crowded corner with fences in it, mostly walled off, so that targets come and go."""
    cells = draw(st.permutations(YARD))
    kinds = draw(st.lists(st.sampled_from(Kind), max_size=3)) + draw(st.permutations(Kind))
    pets, humans = cells[: len(kinds)], cells[-draw(st.integers(1, 4)) :]
    exits = {stepped(pet, "U" if pet.row else "D") for pet in pets}  # No pet is ever boxed in.
    fences = draw(st.sets(st.sampled_from(YARD), max_size=20)) - {*pets, *humans, *exits}
    fences |= WALL if draw(st.integers(0, 4)) else set()
    world = new_world(pets, kinds, humans, draw(st.integers(0, 2**64 - 1)))
    return replace(world, fences=board_of(square_at(*cell) for cell in fences))


@st.composite
def games(draw):
    """The turns of a short game, each as the world before it and its tick."""
    start = draw(starts())
    ticks = list(islice(tickfold.play(start, Fidget(draw(st.integers(0, 999)))), 15))
    return list(zip([start, *(tick.world for tick in ticks)], ticks, strict=False))


def bare_tick(world):
    events = tuple(TERRITORY.tick(world))
    return tickfold.Tick(events, TERRITORY.reduce(world, events))


def pets_turns(game, *kinds):
    """For each turn of each such pet: its index, the worlds before and after, and its events."""
    for before, tick in game:
        for index, kind in enumerate(before.kinds):
            if kind in kinds:
                events = [e for e in tick.events if getattr(e, "pet", None) == index + 1]
                yield index, before, tick.world, events


@given(games())
def test_pets_walk_a_cell_at_a_time_over_open_floor(game):
    for index, before, after, _ in pets_turns(game, *Kind):
        cell, floor = before.pets[index], floor_of(after)
        for letter in after.steps[index]:
            cell = stepped(cell, letter)
            assert cell in floor
        assert cell == after.pets[index]


@given(games())
def test_each_kind_takes_its_number_of_steps(game):
    counts = {Kind.COW: 1, Kind.PIG: 2, Kind.RABBIT: 3, Kind.CAT: 2}
    for index, before, after, _ in pets_turns(game, *counts):
        assert len(after.steps[index]) == counts[before.kinds[index]]


def check_chase(index, before, after, events, cell_of_target, choices):
    """The turn of a dog or a cat. `choices` maps the event of each fair choice to its target."""
    pet, here, floor = index + 1, before.pets[index], floor_of(after)
    target, steps, expected = before.targets[index], after.steps[index], []
    if target is not None:
        goal = cell_of_target(target)
        if goal == here:
            expected.append(TargetDropped(pet, Drop.REACHED))
        elif goal not in floor:
            expected.append(TargetDropped(pet, Drop.FENCED))
        elif goal not in distances(here, floor):
            expected.append(TargetDropped(pet, Drop.UNREACHABLE))
    if target is None or expected:
        target = None
        if choices:
            choice = events[len(expected)]
            assert choice in choices
            expected.append(choice)
            target = choices[choice]
    expected.append(PetMoved(pet, steps, after.pets[index]))
    assert len(steps) == (1 if target is None else 2)
    if target is not None:
        goal, midway = cell_of_target(target), stepped(here, steps[0])
        to_goal = distances(goal, floor)
        assert to_goal[midway] == to_goal[here] - 1
        if goal in (midway, after.pets[index]):
            expected.append(TargetDropped(pet, Drop.REACHED))
            target = None
    assert (events, after.targets[index]) == (expected, target)


def elsewhere_in_reach(cell, world):
    return distances(cell, floor_of(world)).keys() - {cell}


@given(games())
def test_a_dog_chases_a_human_until_it_meets_or_loses_them(game):
    for index, before, after, events in pets_turns(game, Kind.DOG):
        reach = elsewhere_in_reach(before.pets[index], after)
        humans = dict(enumerate(after.humans, start=1))
        choices = {DogChoseHuman(index + 1, n): n for n, cell in humans.items() if cell in reach}
        check_chase(index, before, after, events, humans.get, choices)


def fencing_a_cats_target():
    start = new_world([tickfold.Cell(9, 9)], [Kind.CAT], [tickfold.Cell(0, 0)], pet_seed=0)
    aiming = TERRITORY.reduce(start, [CatChoseCell(1, tickfold.Cell(0, 1)), ActionsChosen("r")])
    return [(aiming, bare_tick(aiming))]


@given(games())
@example(fencing_a_cats_target())
def test_a_cat_makes_for_a_cell_until_it_gets_there_or_cannot(game):
    for index, before, after, events in pets_turns(game, Kind.CAT):
        reach = elsewhere_in_reach(before.pets[index], after)
        choices = {CatChoseCell(index + 1, cell): cell for cell in reach}
        check_chase(index, before, after, events, tuple, choices)


@given(games())
def test_the_score_is_the_humans_mean_area_halved_for_each_pet_in_it(game):
    world = game[-1][1].world
    regions = [distances(human, floor_of(world)) for human in world.humans]
    shares = [Fraction(len(r), 900 * 2 ** sum(pet in r for pet in world.pets)) for r in regions]
    exact = 10**8 * sum(shares) / len(shares)
    # On a true half, the official floating point may land on either side.
    allowed = {math.floor(exact + Fraction(1, 2)), math.ceil(exact - Fraction(1, 2))}
    assert int(TERRITORY.result(world)) in allowed


@pytest.mark.parametrize(("line", "rule"), [("....é", Rule.LENGTH), ("...é", Rule.BAD_CHAR)])
def test_a_lines_length_is_counted_in_bytes(line, rule):
    (rejected,) = TERRITORY.play.act(TERRITORY.generate(0), line)  # It has five humans.
    assert rejected.rule is rule


def test_an_intent_leaves_the_time_and_is_carried_out_once():
    start = TERRITORY.generate(0)
    decided = TERRITORY.reduce(start, [ActionsChosen("D....")])
    assert (decided.time, decided.humans) == (0, start.humans)
    moved = bare_tick(decided).world
    assert (moved.time, moved.humans[0]) == (1, stepped(start.humans[0], "D"))
    assert bare_tick(moved).world.humans == moved.humans


def test_a_bare_tick_is_a_turn_of_waiting(cli, tmp_path):
    start, log = TERRITORY.generate(0), tmp_path / "game.jsonl"
    bare, waited = bare_tick(start), next(tickfold.play(start, tickfold.load_bot("idle")))
    rest, usual = (list(tickfold.play(tick.world, Fidget(0))) for tick in (bare, waited))
    assert [tick.events for tick in rest] == [tick.events for tick in usual]
    tickfold.write_log(log, TERRITORY, start, [bare, *rest])
    ran = cli("replay", log, "--verify")
    assert (ran.status, ran.out) == (0, TERRITORY.play.transcript(usual[-1].world))
    fork = "fork", log, "--at", 9, "--actions", "-", "--log", tmp_path / "fork.jsonl"
    assert cli(*fork, stdin=ran.out).status == 0


def test_a_released_log_with_bare_ticks_still_verifies(cli):
    ran = cli("replay", FIXTURES / "format-1" / "territory-bare-ticks.jsonl.gz", "--verify")
    assert (ran.status, ran.out) == (0, "D\n" + ".\n" * 299)
