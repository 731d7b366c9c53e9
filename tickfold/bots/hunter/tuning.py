"""Every tuned number, with its meaning. `python -m tools.tune` searches for better ones.

A job's merit is the logarithm of its chance, plus and minus the terms below: so a bonus of 0.7
counts as much as a doubled chance. Area is counted in squares, and time in turns.
"""

from typing import NamedTuple


class Tuning(NamedTuple):
    # Haste: how many squares one unit of merit is worth. It grows with the work left to do.
    haste: float = 16.5
    """Haste when each pet's worth of work has 100 turns of one human."""
    haste_power: float = 0.92
    spare_turns: float = 20
    """Turns at the end of the game that are not counted on."""
    cow_work: float = 0.8
    """The work of catching a cow, where a pig or a rabbit is 1. Likewise a dog and a cat."""
    dog_work: float = 0.3
    cat_work: float = 2.9

    # Closing: how many squares a catch may cost.
    budget: float = 11.4
    budget_per_haste: float = 0.31
    extra_pet_share: float = 0.7
    """What each further pet in the same pen adds, as a share of the budget."""
    last_turns: float = 12
    """When so few turns remain, the budget climbs to half the territory."""

    # Forecasts of cows, pigs and rabbits.
    diffusion: float = 0.81
    """The variance that one random step adds to a pet's distance."""
    linger: float = 1.0
    """Turns added to the humans' arrival, since they wait a little for the pet."""
    thinning: float = 0.83
    """The chance of any one square falls with this power of the variance."""

    # Forecasts of dogs and cats.
    doubt: float = 0.049
    """Merit lost for each step that the pet has yet to take."""
    lead: float = 3.1
    """How many turns late the humans may seem, and still be in time one time in two."""
    lead_blur: float = 0.72
    cat_stray: float = 0.2
    """The weight of a cat's straying into a pen that is off its way."""
    lure: float = 1.8
    """The weight of a dog's way through a pen whose far door is kept by the human it chases."""

    # The merit of a job.
    turn_cost: float = 0.173
    turns_per_wall: float = 2.3
    wall_cost: float = 0.43
    """Squares charged for a wall not yet built: less than 1, as it will serve other pens too."""
    solo_bonus: float = 1.03
    """For a dead end, which needs only one human."""
    loyalty: float = 0.4
    """For a crew that stays with last turn's pet."""
    second_crew_cost: float = 1.03
    cow_bonus: float = 0.08
    rabbit_bonus: float = -0.66
    dog_bonus: float = -0.89
    cat_bonus: float = 0.57
    building_merit: float = -2.44
    """A job with less merit than this gets only the humans who have nothing to build."""

    # Building ahead of need. Each pet spreads heat, and planned fences that are hot get built.
    heat_needed: float = 0.175
    """The heat that a fence needs, at the usual haste. More haste lowers it in proportion."""
    cow_radius: float = 3.5
    pig_radius: float = 6.4
    rabbit_radius: float = 6.4
    centre_radius: float = 5.3
    """Dogs and cats cross the whole board, so their heat lies on its centre."""
    dog_heat: float = 0.135
    cat_heat: float = 0.99
    builder_reach: float = 8.5
    builder_patience: float = 1.6
    """Turns added to every walk, so that more fences can outweigh a longer way."""
    gap_bonus: float = 0.54
    """For each end of a fence that meets no other still to build: it finishes a wall."""
    last_building_turn: float = 255


TUNING = Tuning()
