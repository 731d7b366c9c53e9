"""Edits that undo what a program should only have tried: a step, or a branch of its search."""

import re
from collections.abc import Iterator

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import USUAL, Candidate
from tickfold.checker.languages.edits.idioms import JAVA_COPY_OF_ROWS
from tickfold.checker.languages.edits.layout import Layout, in_block
from tickfold.checker.languages.edits.variables import PLAIN, Variables
from tickfold.checker.languages.nodes import text_of
from tickfold.checker.languages.outline import Statement

_STEP = re.compile(r"([\w.]+) *(?:\+=|= *\1 *\+) *([\w.\[\] -]+?) *;?")
_FARTHEST = 8
"""In lines."""
_SAVING = {
    ("python", 1): ("saved = {0}[:]", "{0}[:] = saved"),
    ("python", 2): ("saved = [row[:] for row in {0}]", "{0}[:] = saved"),
    ("java", 1): ("{1}[] saved = {0}.clone()", "{0} = saved"),
    ("java", 2): (f"{{1}}[][] saved = {JAVA_COPY_OF_ROWS}", "{0} = saved"),
}
_SAVING_AN_ARRAY = (
    "char saved[sizeof {0}]; memcpy(saved, {0}, sizeof saved)",
    "memcpy({0}, saved, sizeof saved)",
)
_SAVING_AN_OBJECT = ("auto saved = {0}", "{0} = saved")


def undoing(body: list[Statement], variables: Variables, layout: Layout) -> Iterator[Candidate]:
    for statement in body:
        if statement.kind in nodes.JUMPS and statement.parent:
            yield from _stepped_back(statement, variables, layout)
        elif variables.outline.recurses(statement) and in_block(statement.node):
            yield from _restored(statement, body, variables, layout)


def _stepped_back(jump: Statement, variables: Variables, layout: Layout) -> Iterator[Candidate]:
    """A move is given up after its row and column were changed."""
    lines = range(jump.line - _FARTHEST, jump.line)
    above = (s for line in lines for s in variables.outline.at_line.get(line, ()))
    steps = [found for s in above if (found := _STEP.fullmatch(text_of(s.node)))][-2:]
    if len(steps) == 2:
        text = "; ".join(f"{step[1]} -= {step[2]}" for step in steps) + layout.end
        yield Candidate(USUAL - 1, (layout.before(jump.node, text),), [jump])


def _restored(
    call: Statement, body: list[Statement], variables: Variables, layout: Layout
) -> Iterator[Candidate]:
    """A board is saved before a recursive call or its block, and put back after the call."""
    grammar = variables.outline.syntax.grammar
    for name, variable in variables.visible(call).items():
        shape, writers = variables.shapes.get(variable, PLAIN), variables.writers.get(variable, [])
        if shape == PLAIN or not any(w.function not in ("", "main") for w in writers):
            continue
        forms = _SAVING.get((grammar, shape.depth))
        if grammar in ("c", "cpp"):
            forms = _SAVING_AN_OBJECT if "<" in writers[0].text else _SAVING_AN_ARRAY
        for first in dict.fromkeys((call, body[0])) if forms else ():
            kind = variables.entry_type(name)
            save, restore = (form.format(name, kind) + layout.end for form in forms or ())
            edit = layout.before(first.node, save), layout.after(call.node, restore)
            yield Candidate(USUAL, edit, [call, *writers[1:]])
