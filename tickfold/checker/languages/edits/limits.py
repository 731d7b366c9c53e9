"""Edits for a program that does not know a limit of the problem."""

from collections.abc import Iterator

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import COMMON, USUAL, Candidate, put
from tickfold.checker.languages.nodes import kind_above, operator, parts, text_of
from tickfold.checker.languages.outline import Outline
from tickfold.checker.languages.syntax import walk

_VALUES = nodes.NAMES | nodes.MEMBERS | nodes.SUBSCRIPTS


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
