"""Edits for a program that does not know a limit of the problem."""

import re
from collections.abc import Iterator

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import COMMON, USUAL, Candidate, evident, put
from tickfold.checker.languages.nodes import kind_above, operator, parts, text_of
from tickfold.checker.languages.outline import Outline
from tickfold.checker.languages.syntax import walk

_VALUES = nodes.NAMES | nodes.MEMBERS | nodes.SUBSCRIPTS
_A_LIST, _MOST_LISTS = 20, 2
"""A shorter array is a table. Each that is made longer takes a build."""


def giving_up(outline: Outline, limit: int) -> Iterator[Candidate]:
    """What is printed or given back becomes -1 above the limit."""
    python = outline.syntax.grammar == "python"
    for at in (s for s in outline.statements if s.prints or s.kind == "return_statement"):
        for node in at.nodes:
            above, text = node.parent, text_of(node)
            sent = above and operator(above) == "<<" and parts(above)[-1] == node and text != "endl"
            whole = sent or kind_above(node) in ("argument_list", "return_statement")
            plain = node.type in _VALUES or operator(node) in ("+", "-")
            if whole and plain and nodes.CALLS.isdisjoint(inner.type for inner in walk(node)):
                test = f"{text} <= {limit}"
                new = f"{text} if {test} else -1" if python else f"{test} ? {text} : -1"
                yield Candidate(USUAL + 0.3, (put(node, f"({new})" if sent else new),), [at])


def with_room_for_words(outline: Outline, longest: int) -> Iterator[Candidate]:
    """A word's closing zero is written by the library, where no sanitizer looks."""
    read = {v for s in outline.statements if s.reads_input for v in s.reads | s.alters}
    for at in (s for s in outline.statements if s.kind in nodes.DECLARATIONS and s.sets & read):
        for node in at.nodes if text_of(nodes.field(at.node, "type")) == "char" else ():
            last = node.type == "array_declarator" != kind_above(node)
            if last and (size := nodes.field(node, "size")) and text_of(size) == str(longest):
                yield Candidate(COMMON - 3, (put(size, str(longest + 1)),), [at])


def with_longer_lists(outline: Outline) -> list[Candidate]:
    """Global arrays of C, of one dimension, with an index that is no loop's counter."""
    entries = (node for node in outline.nodes if node.type in nodes.SUBSCRIPTS)
    unbounded = {
        text_of(parts(e)[0]) for e in entries if text_of(nodes.index_of(e)) not in outline.counters
    }
    found = []
    for at in (s for s in outline.statements if s.kind == "declaration" and not s.function):
        for declarator in at.node.children_by_field_name("declarator"):
            array = parts(declarator)[0] if declarator.type == "init_declarator" else declarator
            size = nodes.field(array, "size")
            if size and text_of(parts(array)[0]) in unbounded:
                longer = _longer(text_of(size), outline.syntax.text)
                found += [evident((put(size, longer),), [at])] if longer else []
    return found[:_MOST_LISTS]


def _longer(size: str, program: str) -> str | None:
    """A name is likely the board's side, where its area was meant."""
    if size.isdigit():
        return f"{size}00" if int(size) >= _A_LIST else None
    side = size.isidentifier() and re.search(rf"\b{size}[ \t=]+\d{{1,3}}\b", program)
    return f"{size} * {size}" if side else None
