"""Every tuned number, with its meaning. `python -m tools.tune` searches for better ones.

A job's merit is the logarithm of its chance, plus and minus the terms below: so a bonus of 0.7
counts as much as a doubled chance. Area is counted in squares, and time in turns.
"""

from typing import NamedTuple


class Tuning(NamedTuple):
    # Haste: how many squares one unit of merit is worth. It grows with the work left to do.
    haste: float = 5.3
    """Haste when there are 100 turns of one human for each unit of work."""
    haste_power: float = 0.747
    """Haste grows with this power of the work for each turn."""
    spare_turns: float = 45.4
    """Turns at the end of the game that are not counted on."""
    dog_work: float = 0.577
    """The work of catching a dog, where a cow, pig or rabbit is 1. Likewise a cat."""
    cat_work: float = 1.64

    # The budget: how many squares a catch may cost.
    budget: float = 13
    budget_per_haste: float = 0.338
    extra_pet_share: float = 0.7
    """What each further pet in the same pen adds, as a share of the budget."""
    risk: float = 1.71
    """Near the end the budget is half the area, times this, times exp(-turns left / needed)."""
    turns_needed: float = 8
    turns_per_work: float = 15.3
    """Turns needed besides, for each unit of work that each human has left."""

    # Forecasts of cows, pigs and rabbits.
    diffusion: float = 0.642
    """The variance that one random step adds to a pet's distance."""
    linger: float = 0.853
    """Turns added to the humans' arrival, since they wait a little for the pet."""
    thinning: float = 0.955
    """The chance of any one square falls with this power of the variance."""

    # Forecasts of dogs and cats.
    doubt: float = 0.128
    """Merit lost for each step that the pet has yet to take."""
    lead: float = 2.37
    """How many turns late the humans may seem, and still be in time one time in two."""
    lead_blur: float = 0.548
    """How unsure a pet's time of arrival is, for each square root of its steps."""
    cat_stray: float = 0.05
    """The weight of a cat's straying into a pen that is off its way."""
    lure: float = 1.51
    """The weight of a dog's way through a pen whose far door is kept by the human it chases."""

    # The merit of a job.
    turn_cost: float = 0.185
    """For each turn until the pen is ready."""
    turns_per_wall: float = 2.65
    usual_cost: float = 8
    """A pen of so many squares neither gains nor loses merit by its size."""
    wall_cost: float = 0.781
    """Squares charged for a wall not yet built: less than 1, as it will serve other pens too."""
    detour_cost: float = 0.0173
    """For each step that shutting the pen adds to the way round it."""
    dead_end_bonus: float = -0.401
    loyalty: float = 0.302
    """For a crew that stays with last turn's pet."""
    second_crew_cost: float = 3.34
    """For each crew that is after the pet already."""
    advance_party_bonus: float = 0.926
    """For a human who sets out alone, to be joined by one who has another pet to catch first."""
    turns_per_catch: float = 10.7
    """How long that other pet is expected to keep its crew waiting."""
    cow_bonus: float = -0.749
    """For a cow rather than a pig. Likewise the other kinds."""
    rabbit_bonus: float = -0.503
    dog_bonus: float = -0.968
    cat_bonus: float = 0.213
    building_merit: float = -3.61
    """A job with less merit than this gets only the humans who have nothing to build."""

    # Building ahead of need. Each pet spreads heat, and planned fences that are hot get built.
    heat_needed: float = 0.564
    """The heat that a fence needs at the haste above, where a pet on the spot gives 1."""
    heat_power: float = 0.455
    """The heat needed falls with this power of the haste."""
    cow_radius: float = 4.49
    """How far a cow's heat carries. Likewise a pig's and a rabbit's."""
    pig_radius: float = 6.56
    rabbit_radius: float = 5.19
    centre_radius: float = 6.72
    """Dogs and cats cross the whole board, so their heat lies on its centre."""
    dog_heat: float = 0.0652
    cat_heat: float = 1.08
    builder_reach: float = 4.08
    """The longest walk to a fence."""
    builder_patience: float = 1.57
    """Turns added to every walk, so that more fences can outweigh a longer way."""
    gap_bonus: float = 0.511
    """For each end of a fence that meets no other still to build: it finishes a wall."""

    # The endgame.
    cordon_budget: float = 20
    """Cordons are looked for once the budget is this large."""
    cordon_share: float = 0.494
    """The share of the budget that a cordon may cost, since it can still fail."""
    last_turns: float = 8
    """With so few turns left that share has doubled, and a catch may leave a human behind."""
    cordon_turn_cost: float = 0.424
    """Squares charged for each turn of each human in a cordon."""
    wandering_grace: float = 0.267
    """Turns that a cow is trusted to need, for each squared step. Pigs and rabbits need fewer."""
    trail_grace: float = 0.724
    """Turns that a dog or cat is trusted to need for each step along its trail, and off it."""
    off_trail_grace: float = 1.36


TUNING = Tuning()
