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
_MOST_SAVED = 3
_SAVING = {
    ("python", 1): ("{saved} = {0}[:]", "{0}[:] = {saved}"),
    ("python", 2): ("{saved} = [row[:] for row in {0}]", "{0}[:] = {saved}"),
    ("java", 1): ("{1}[] {saved} = {0}.clone()", "{0} = {saved}"),
    ("java", 2): (f"{{1}}[][] {{saved}} = {JAVA_COPY_OF_ROWS}", "{0} = {saved}"),
}
_SAVING_AN_OBJECT = ("auto {saved} = {0}", "{0} = {saved}")
_COPYING = ("; memcpy({saved}, {0}, sizeof {saved})", "memcpy({0}, {saved}, sizeof {saved})")
_PASSED_BOARD = (
    r"\b{0}\s*\((?:[^;{{]*,)?\s*([\w ]+?) *(?:\(\*{1}\)|\b{1}\[([^]]*)\])\[([^]]+)\] *[,)]"
)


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
    """Boards are saved before a recursive call or its block, and put back after the call."""
    visible = variables.visible(call)
    forms = {name: found for name in visible if (found := _saving(name, call, variables))}
    writers = {name: variables.writers.get(visible[name], [])[1:] for name in forms}

    def written(name: str) -> list[str]:
        kind = variables.entry_type(name)
        return [form.format(name, kind, saved=f"saved_{name}") + layout.end for form in forms[name]]

    # A board and a list of its pieces must go back together.
    functions = sorted({writer.function for name in forms for writer in writers[name]})
    together = ([n for n in forms if any(w.function == f for w in writers[n])] for f in functions)
    for names in *([name] for name in forms), *(g for g in together if 1 < len(g) <= _MOST_SAVED):
        saves, restores = zip(*(written(name) for name in names), strict=True)
        places = [call, *(writer for name in names for writer in writers[name])]
        for first in dict.fromkeys((call, body[0])):
            edit = layout.before(first.node, *saves), layout.after(call.node, *restores)
            yield Candidate(USUAL, edit, places)


def _saving(name: str, call: Statement, variables: Variables) -> tuple[str, str] | None:
    """How to save a variable and how to restore it, if it is a board that play alters."""
    syntax, variable = variables.outline.syntax, variables.visible(call)[name]
    shape, writers = variables.shapes.get(variable, PLAIN), variables.writers.get(variable, [])
    altered = shape != PLAIN and any(writer.function not in ("", "main") for writer in writers)
    if syntax.grammar not in ("c", "cpp"):
        return _SAVING.get((syntax.grammar, shape.depth)) if altered else None
    if board := re.search(_PASSED_BOARD.format(re.escape(call.function), name), syntax.text):
        kind, rows, columns = board.groups()  # It is a pointer, so `sizeof` does not tell.
        return f"{kind} {{saved}}[{rows or columns}][{columns}]{_COPYING[0]}", _COPYING[1]
    passed = name in variables.outline.parameters[call.function]
    if altered and not passed and "[" in writers[0].text and "<" not in writers[0].text:
        return f"char {{saved}}[sizeof {name}]{_COPYING[0]}", _COPYING[1]
    return _SAVING_AN_OBJECT if altered else None
