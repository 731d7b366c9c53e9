"""The same change at places that mirror each other, where neither alone would help."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import RARE, Candidate
from tickfold.checker.languages.edits.variables import Variables, renamed
from tickfold.checker.languages.syntax import Edit, Splice, Syntax

if TYPE_CHECKING:
    from tree_sitter import Node

_FOR_TWINS = 0.5
"""What it adds to an edit's cost that it is made in several places."""
_MOST_TWINS, _MOST_THROUGHOUT = 4, 12
_NEAR = 2
"""In lines."""
_ENTRIES = nodes.SUBSCRIPTS | nodes.MEMBERS | {"subscript_argument_list"}
_Groups = defaultdict[object, list[Candidate]]


def twins(singles: Iterable[Candidate], variables: Variables) -> list[Candidate]:
    code, statements = variables.outline.syntax.code, variables.outline.statements
    forms = {statement: tuple(node.type for node in statement.nodes) for statement in statements}
    mirrored = {s: min(s.text, renamed(s.text, variables.partners)) for s in statements}

    def change(splice: Splice) -> tuple[str, str]:
        """`x` for `nx` is the same change as `y` for `ny`."""
        old, new = code[splice.start : splice.end].decode(), splice.text
        if len(new) > len(old) + 2 and old in new:
            old, new = "", re.sub(rf"(?<![.\w]){re.escape(old)}", "@", new)
        return min((old, new), (renamed(old, variables.partners), renamed(new, variables.partners)))

    cheapest = {one.edit: one for one in sorted(singles, key=lambda one: -one.cost)}
    likely = sorted((one for one in cheapest.values() if one.cost < RARE), key=lambda c: c.edit)
    in_statement, alike, nearby, in_function, throughout = (_Groups(list) for _ in range(5))
    for one in (one for one in likely if len(one.edit) == 1):
        in_statement[one.places[0], change(one.edit[0])].append(one)
        (start, end, new), before = one.edit[0], code[: one.edit[0].start].rstrip()[-1:]
        # A size, a letter or a remainder is likely to be wrong wherever it stands.
        if (old := code[start:end]).isdigit() and (end - start > 1 or before in b"/%"):
            throughout[old, new].append(one)
        elif old.startswith((b"'", b'"')) or "%" in change(one.edit[0])[1]:
            throughout[change(one.edit[0])].append(one)
    whole = [*_joined(in_statement.values(), _MOST_TWINS)]
    # Of two statements that mirror each other, even a rare edit is wanted in both.
    mirrors = Counter(mirrored.values())
    rare = (one for one in cheapest.values() if one.cost >= RARE)
    rare = (one for one in rare if mirrors[mirrored[one.places[0]]] > 1)
    for one in sorted([*likely, *whole, *rare], key=lambda one: one.edit):
        statement, changes = one.places[0], tuple(map(change, one.edit))
        position = sum(node.start_byte < one.edit[0].start for node in statement.nodes)
        alike[forms[statement], position, changes].append(one)
        alike[mirrored[statement], position, changes].append(one)
        if changes[1:] or changes[0][0].isidentifier():
            nearby[changes].append(one)
            in_function[statement.function, changes].append(one)
    # Loops over rows and columns are twins of each other, and not of every such loop.
    pairs = (
        [a, b]
        for group in (*alike.values(), *nearby.values())
        for a, b in pairwise(group)
        if b.places[0].line - a.places[0].line <= _NEAR
    )
    return [
        *whole,
        *_joined(_of_one_thing([*likely, *whole], variables.outline.syntax), _MOST_THROUGHOUT),
        *_joined([*alike.values(), *pairs], _MOST_TWINS),
        *_joined(throughout.values(), _MOST_THROUGHOUT),
        *(c._replace(cost=c.cost + 1) for c in _joined(in_function.values(), _MOST_TWINS)),
    ]


def at_each_copy(singles: Iterable[Candidate]) -> Iterator[Candidate]:
    """The same edit of every statement that is written just alike."""
    copies = _Groups(list)
    for one in singles:
        start = one.places[0].node.start_byte
        moved = tuple((splice.start - start, splice.text) for splice in one.edit)
        copies[one.places[0].text, moved].append(one)
    return _joined(copies.values(), _MOST_TWINS)


def dropped_together(singles: Iterable[Candidate]) -> Iterator[Candidate]:
    """Such as the calls for the left side and for the right, each under a test of its own."""
    groups = _Groups(list)
    for one in (one for one in singles if one.drops and one.places[0].kind in nodes.ACTIONS):
        at = one.places[0]
        branch = at.parent and nodes.field(at.parent.node, "consequence")
        first = branch and at.node.start_byte < branch.end_byte
        groups[at.function, frozenset(at.calls | at.writes), first].append(one)
    return _joined(groups.values(), _MOST_TWINS)


def _of_one_thing(edits: list[Candidate], syntax: Syntax) -> Iterable[list[Candidate]]:
    """Wherever an entry is written alike, or a number stands for the same in one variable."""
    groups = defaultdict[object, dict[Edit, Candidate]](dict)
    for one in edits:
        statement, first, last = one.places[0], min(one.edit), max(one.edit)
        node = statement.node.descendant_for_byte_range(first.start, last.end) or statement.node
        whole = node
        while (above := whole.parent) and above.type in _ENTRIES:
            whole = above
        if whole.type in _ENTRIES:
            changes = tuple((s.start - whole.start_byte, s.text) for s in one.edit)
            for scope in "", statement.function, statement.loop:
                groups[scope, syntax.of(whole), changes][one.edit] = one
        elif node.type in nodes.NUMBERS and not one.edit[1:] and (subject := _subject(node)):
            groups[subject, syntax.of(node), first.text][one.edit] = one
    return ([*group.values()] for group in groups.values())


def _subject(number: "Node") -> str:
    """The variable that is given it, or is compared with it."""
    above = number.parent
    while above and nodes.text_of(above).startswith("["):  # As in `[[0] * n for _ in rows]`.
        above = above.parent
    given = above and (above.type in nodes.ASSIGNMENTS or above.type.endswith("_declarator"))
    if not above or not (given or nodes.operator(above) in ("==", "!=")):
        return ""
    return nodes.text_of(nodes.parts(above)[0]).partition("[")[0].rpartition(".")[2]


def _joined(groups: Iterable[list[Candidate]], most: int) -> Iterator[Candidate]:
    for group in groups:
        edit = tuple(sorted(splice for one in group for splice in one.edit))
        if 1 < len(group) <= most and all(a.end < b.start for a, b in pairwise(edit)):
            places = [*dict.fromkeys(one.places[0] for one in group)]
            yield Candidate(max(one.cost for one in group) + _FOR_TWINS, edit, places)
