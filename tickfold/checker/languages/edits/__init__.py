"""The small edits that may mend a program, in any language.

The kinds and their order come from learners' wrong programs, and the commits that mend them.
"""

import re
from collections.abc import Collection, Iterable
from itertools import chain

from tickfold.checker.languages.edits.additions import Additions
from tickfold.checker.languages.edits.candidate import RARE, Candidate
from tickfold.checker.languages.edits.comparators import comparisons
from tickfold.checker.languages.edits.copies import copies
from tickfold.checker.languages.edits.directions import directions
from tickfold.checker.languages.edits.evident import evident_faults
from tickfold.checker.languages.edits.expressions import Expressions
from tickfold.checker.languages.edits.guards import Guards
from tickfold.checker.languages.edits.habits import Habits
from tickfold.checker.languages.edits.idioms import idioms, of_whole_program
from tickfold.checker.languages.edits.layout import Layout
from tickfold.checker.languages.edits.loops import loops
from tickfold.checker.languages.edits.markers import markers
from tickfold.checker.languages.edits.moves import Moves
from tickfold.checker.languages.edits.new_parts import NewParts
from tickfold.checker.languages.edits.new_statements import NewStatements
from tickfold.checker.languages.edits.orders import orders
from tickfold.checker.languages.edits.terms import Terms
from tickfold.checker.languages.edits.ties import ties
from tickfold.checker.languages.edits.twins import at_each_copy, dropped_together, twins
from tickfold.checker.languages.edits.undoing import undoing
from tickfold.checker.languages.edits.variables import Variables
from tickfold.checker.languages.outline import Outline, Statement
from tickfold.checker.languages.syntax import Edit

_MOST_NODES = 600
"""Of one statement. A larger one is a table of data, and the work grows with its square."""
_QUICKER_INPUT = re.compile(r"\.tie\(|sync_with_stdio")


def candidates(outline: Outline) -> list[Candidate]:
    """Cheapest first, and each once."""
    variables, layout = Variables(outline), Layout(outline.syntax)
    expressions, guards = Expressions(variables), Guards(variables, layout)
    moves, additions = Moves(outline, layout), Additions(variables, layout)
    sound = _sound(outline)
    within = [
        one
        for s in sound
        for one in chain(
            expressions.edits(s), guards.within(s), orders(s, variables), idioms(s, variables)
        )
    ]
    within += copies(outline)
    moved = [one for body in moves.bodies for one in moves.edits(body)]
    added = [one for body in moves.bodies for one in additions.edits(body)]
    every = chain(
        evident_faults(sound, variables, layout),
        map(Habits(variables).weighed, within),
        twins(within, variables),
        moved,
        dropped_together(moved),
        *map(guards.around, chain(*moves.bodies)),
        *map(guards.clauses, moves.bodies),
        added,
        at_each_copy(one for one in (*moved, *added) if one.cost < RARE),
        *(undoing(body, variables, layout) for body in moves.bodies),
        directions(variables),
        loops(outline, layout),
        guards.borders(),
        markers(outline),
        ties(outline, layout),
        comparisons(variables, layout),
        of_whole_program(variables, layout),
    )
    return _each_once(every)


def novelties(
    outline: Outline, at: Collection[Statement], usual: Iterable[Candidate]
) -> list[Candidate]:
    """Those with code that the program has nowhere. Each statement has hundreds."""
    variables, layout = Variables(outline), Layout(outline.syntax)
    terms = Terms(variables)
    new_parts, new_statements = NewParts(terms, layout), NewStatements(terms, layout)
    within = [one for s in _sound(outline) if s in at for one in new_parts.edits(s)]
    every = chain(
        within,
        at_each_copy(within),
        *(new_statements.edits(body, at) for body in Moves(outline, layout).bodies),
    )
    known = {candidate.edit for candidate in usual}
    return _each_once(candidate for candidate in every if candidate.edit not in known)


def _sound(outline: Outline) -> list[Statement]:
    """Those worth editing. Where the grammar cannot read one, its parts are not what they seem."""
    readable = (s for s in outline.statements if not any(part.has_error for part in s.head))
    return [
        s for s in readable if len(s.nodes) <= _MOST_NODES and not _QUICKER_INPUT.search(s.text)
    ]


def _each_once(every: Iterable[Candidate]) -> list[Candidate]:
    found: dict[Edit, Candidate] = {}
    for one in sorted(every, key=lambda candidate: candidate.cost):
        found.setdefault(one.edit, one)
    return list(found.values())
