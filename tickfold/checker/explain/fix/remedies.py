"""Edits for a second bug that only the proof shows: an index past the end, or Python's stack."""

import re
from collections.abc import Sequence

from tickfold.checker.languages.crash import Cause, Crash
from tickfold.checker.languages.edits.candidate import Candidate, touches
from tickfold.checker.languages.nodes import DECLARATIONS, text_of
from tickfold.checker.languages.outline import Outline, Statement
from tickfold.checker.languages.syntax import Edit, walk

_ENLARGEMENTS = (1, 5, 50)
_SAFEGUARD = re.compile(r"[^&|]+< *\S+\.size\(\)( &&|$)|!\S+\.empty\(\)( &&|$)")


def remedies(
    outline: Outline, some: list[Candidate], crash: Crash, at: Sequence[Statement], edit: Edit
) -> list[Edit]:
    """Those to try beside `edit`, which crashes `at` these statements of the edited program."""
    groups = []
    if crash.cause is Cause.DEFAULT_RECURSION_LIMIT:
        groups = [[one for one in some if "setrecursionlimit" in one.edit[0].text]]
    elif crash.out_of_bounds:
        texts = {statement.text for statement in at}
        here = (one for one in some if any(place.text in texts for place in one.places))
        safeguards = [one for one in here if _safeguards(one.edit)]
        groups = [safeguards, *(enlarging(outline, some, at, times) for times in _ENLARGEMENTS)]
    free = ([one for one in group if not touches(one.edit, edit)] for group in groups)
    best = (min(group, key=lambda one: one.cost - len(one.edit)) for group in free if group)
    return [*dict.fromkeys(one.edit for one in best)]


def _safeguards(edit: Edit) -> bool:
    """It puts a test of a list's size first, and takes nothing away."""
    grows = sum(len(text.encode()) - (end - start) for start, end, text in edit) >= 0
    return grows and bool(_SAFEGUARD.match(edit[0].text))


def enlarging(
    outline: Outline, some: list[Candidate], at: Sequence[Statement], times: int
) -> list[Candidate]:
    """Those that make an array of these statements more than so many times as large."""
    used = {variable for statement in at for variable in statement.reads | statement.alters}
    arrays = [s for s in outline.statements if s.kind in DECLARATIONS and s.sets & used]
    sizes = {variable for array in arrays if "[" in array.text for variable in array.reads}
    arrays += [s for s in outline.statements if s.kind in DECLARATIONS and s.sets & sizes]

    names = {variable.rpartition(".")[2] for variable in used}
    declared = (node for array in arrays for node in array.nodes if node.type == "array_declarator")
    others = (node for node in declared if text_of(node).partition("[")[0].strip() not in names)
    of_others = {part.start_byte for node in others for part in walk(node)}

    def enlarges(one: Candidate) -> bool:
        pairs = ((outline.syntax.code[start:end], new) for start, end, new in one.edit)
        larger = (
            old.isdigit() and new.isdigit() and int(new) / times > int(old) > 1
            for old, new in pairs
        )
        of_use = (start not in of_others for start, _, _ in one.edit)
        return any(place in arrays for place in one.places) and all(larger) and any(of_use)

    return [*filter(enlarges, some)]
