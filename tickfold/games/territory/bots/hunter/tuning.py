"""Every tuned number, with its meaning. `python -m tools.tune` searches for better ones.

A job's merit is the logarithm of its chance, plus and minus the terms below: so a bonus of 0.7
counts as much as a doubled chance. Area is counted in squares, and time in turns.
"""

from typing import NamedTuple


class Tuning(NamedTuple):
    # Haste: how many squares one unit of merit is worth. It grows with the work left to do.
    haste: float = 4.44
    """Haste when there are 100 turns of one human for each unit of work."""
    haste_power: float = 0.728
    """Haste grows with this power of the work for each turn."""
    spare_turns: float = 52.4
    """Turns at the end of the game that are not counted on."""
    dog_work: float = 0.577
    """The work of catching a dog, where a cow, pig or rabbit is 1. Likewise a cat."""
    cat_work: float = 2.6

    # The budget: how many squares a catch may cost.
    budget: float = 13.4
    budget_per_haste: float = 0.368
    """Added to the budget for each unit of haste."""
    extra_pet_share: float = 0.7
    """What each further pet in the same pen adds, as a share of the budget."""
    risk: float = 1.52
    """Near the end the budget is half the area, times this, times exp(-turns left / needed)."""
    turns_needed: float = 8
    """To finish, however little work is left."""
    turns_per_work: float = 18.2
    """Turns needed besides, for each unit of work that each human has left."""

    # Forecasts of cows, pigs and rabbits.
    diffusion: float = 0.543
    """The variance that one random step adds to a pet's distance."""
    linger: float = 0.853
    """Turns added to the humans' arrival, since they wait a little for the pet."""
    thinning: float = 0.87
    """The chance of any one square falls with this power of the variance."""

    # Forecasts of dogs and cats.
    doubt: float = 0.0961
    """Merit lost for each step that the pet has yet to take."""
    lead: float = 2.63
    """How many turns late the humans may seem, and still be in time one time in two."""
    lead_blur: float = 0.519
    """How unsure a pet's time of arrival is, for each square root of its steps."""
    cat_stray: float = 0.05
    """The weight of a cat's straying into a pen that is off its way."""
    lure: float = 0.873
    """The weight of a dog's way through a pen whose far door is kept by the human it chases."""

    # The merit of a job.
    turn_cost: float = 0.192
    """For each turn until the pen is ready, when there is one loose pet for each human."""
    turn_cost_power: float = 0.102
    """It grows with this power of the pets for each human."""
    turns_per_wall: float = 2.41
    """What one human needs to raise a missing wall, the walk included."""
    usual_cost: float = 8
    """A pen of so many squares neither gains nor loses merit by its size."""
    wall_cost: float = 1.04
    """Squares charged for each wall not yet built."""
    detour_cost: float = 0.0475
    """For each step that shutting the pen adds to the way round it."""
    dead_end_bonus: float = -0.664
    """For a pen with one door."""
    loyalty: float = 0.363
    """For a crew that stays with last turn's pet."""
    second_crew_cost: float = 3.54
    """For each crew that is after the pet already."""
    second_crew_power: float = 0.281
    """It too grows with a power of the pets for each human."""
    advance_party_bonus: float = 0.711
    """For a human who sets out alone, to be joined by one who has another pet to catch first."""
    turns_per_catch: float = 8.17
    """How long that other pet is expected to keep its crew waiting."""
    cow_bonus: float = -0.497
    """For a cow rather than a pig. Likewise the other kinds."""
    rabbit_bonus: float = -0.357
    dog_bonus: float = -1.2
    cat_bonus: float = -0.0285
    building_merit: float = -3.62
    """A job with less merit than this gets only the humans who have nothing to build."""

    # Building ahead of need. Each pet spreads heat, and the pens that are hot get built.
    heat_needed: float = 0.874
    """The heat that a pen needs at the haste above, where a pet on the spot gives 1."""
    heat_power: float = 0.443
    """The heat needed falls with this power of the haste."""
    dearest_pen: float = 12.7
    """Pens that would cost more squares than this are not built ahead."""
    safe_power: float = 0.221
    """A pen's heat grows with this power of its safe squares..."""
    missing_power: float = 0.323
    """...and falls with this power of its missing walls."""
    cow_radius: float = 4.73
    """How far a cow's heat carries. Likewise a pig's and a rabbit's."""
    pig_radius: float = 6.71
    rabbit_radius: float = 4.63
    centre_radius: float = 6.16
    """Dogs and cats cross the whole board, so their heat lies on its centre."""
    dog_heat: float = 0.0864
    """What a dog puts on the very centre. Likewise a cat."""
    cat_heat: float = 0.966
    trail_heat: float = 1.29
    """A cat's heat on a pen that it is sure to pass through."""
    heat_pull: float = 0.336
    """Builders prefer fences by this power of their heat."""
    builder_reach: float = 5.5
    """The longest walk to a fence."""
    builder_patience: float = 2.16
    """Turns added to every walk, so that more fences can outweigh a longer way."""
    gap_bonus: float = 0.856
    """For each end of a fence that meets no other still to build: it finishes a wall."""

    # Fewer humans build more ahead. For each unit of `Field.shortage`:
    shortage_heat: float = 1.1
    """The logarithm of the heat needed falls by this."""
    shortage_reach: float = 1.1
    """The logarithm of a builder's reach grows by this."""
    shortage_merit: float = 1.4
    """The merit of building grows by this."""

    # The endgame.
    cordon_budget: float = 20
    """Cordons are looked for once the budget is this large."""
    cordon_share: float = 0.407
    """The share of the budget that a cordon may cost, since it can still fail."""
    last_turns: float = 8
    """With so few turns left that share has doubled, and a catch may leave a human behind."""
    cordon_turn_cost: float = 0.222
    """Squares charged for each turn of each human in a cordon."""
    wandering_grace: float = 0.297
    """Turns that a cow is trusted to need, for each squared step. Pigs and rabbits need fewer."""
    trail_grace: float = 0.877
    """Turns that a dog or cat is trusted to need for each step along its trail, and off it."""
    off_trail_grace: float = 1.38


TUNING = Tuning()
