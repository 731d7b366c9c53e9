"""Statements that a program may lack."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, product
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import (
    COMMON,
    RARE,
    USUAL,
    VERY_RARE,
    Candidate,
    Change,
)
from tickfold.checker.languages.edits.layout import Layout, in_block
from tickfold.checker.languages.edits.variables import (
    CORNERS,
    PLAIN,
    Variables,
    assignment,
    cells_in,
    given,
    renamed,
)
from tickfold.checker.languages.nodes import text_of
from tickfold.checker.languages.outline import Statement
from tickfold.checker.languages.syntax import walk

if TYPE_CHECKING:
    from tree_sitter import Node

_LONGEST_COPY = 90
"""In characters."""
_MARKED = re.compile(r"if\W*(\w+\[\w+\]\[\w+\]) *== *[2-9]\W*")
_ENOUGH = re.compile(r"if\W+(?:.* (?:and|&&) )?([\w.\[\]]+) *>= *([\w.\[\]]+)(?<!\b0)[ ):]*")
_MARKS = re.compile(r"(\w+)\[.+\]\[.+\] *= *(-?[1-9]|[Tt]rue|[A-Z_]+|'.')[ ;]*")
_REMOVING = {"contains": "remove", "containsKey": "remove", "count": "erase"}
_AROUND_AN_OPERAND = nodes.OPERATIONS | nodes.BRACKETS
_EMPTY = {"0", "-1", "false", "False", "null", "None"}
_KEEPS_THE_BEST = re.compile(r"(\w+) *= *([\w.]*(?:max|min))\(.*\b\1\b")
_COMPARED = re.compile(r"if[ (]+([\w.\[\]]+) *([<>]) *([\w.\[\]]+)[ ):]+")
_FIRST_OF = re.compile(r"(\w+)(?:\[0\]|\.(?:get|pop)\(0\))")


class Additions:
    def __init__(self, variables: Variables, layout: Layout) -> None:
        self.variables, self.outline, self.layout = variables, variables.outline, layout
        self.python, self.end = layout.python, layout.end
        self._steps = (" += 1", " -= 1") if self.python else ("++", "--")

    def edits(self, body: list[Statement]) -> Iterator[Candidate]:
        first, last, outer = body[0], body[-1], body[0].parent
        repeated = outer.kind in nodes.LOOPS if outer else first.function not in ("", "main")
        before, after = self.layout.before, self.layout.after
        for statement in body:
            changes: list[Change] = []
            does_much = statement.kind in nodes.LOOPS or statement.calls
            if does_much or (statement is first and repeated):
                changes += self._resets(statement)
            if does_much:
                changes += self._stores(statement, body, CORNERS)
            if statement.kind in nodes.LOOPS and not statement.loop:
                changes += self._start_marked(statement)
            if statement is last and statement.kind in nodes.JUMPS:
                changes += self._written_back(statement)
                changes += (*self._stores(statement, body), *self._updates(statement, body))
            elif statement is first and outer and len(body) > 1:
                changes += ((c + 1, text) for c, text in self._stores(statement, body))
            if statement is first and repeated and not outer:
                changes += self._best_so_far(statement)
            changes += (*self._turns(statement, statement is last), *self._sorts(statement))
            for cost, text in changes:
                cost += not in_block(statement.node)  # It needs braces too.
                yield Candidate(cost, (before(statement.node, text + self.end),), [statement])
            changes = [*self._mirrored(statement), *self._jumps(statement, statement is last)]
            changes += (*self._counted_otherwise(statement), *self._for_the_loser(statement))
            # A piece is found by its mark, which then stays on the board.
            if statement is last and outer and (marked := _MARKED.fullmatch(outer.text)):
                changes.append((COMMON + 0.5, f"{marked[1]} = 0"))
            if statement is last and outer and (enough := _ENOUGH.fullmatch(outer.text)):
                changes.append((USUAL - 0.5, "{} -= {}".format(*enough.groups())))  # It is spent.
            if statement is last and outer and statement.kind not in nodes.JUMPS:
                changes += (*self._taken_out(outer), *self._written_back(statement))
            if statement is last and statement.kind not in nodes.JUMPS and (outer or repeated):
                changes += (*self._stores(statement, body), *self._updates(statement, body))
            for cost, text in changes:
                yield Candidate(cost, (after(statement.node, text + self.end),), [statement])
            yield from self._cleared_at_once(statement)

    def _start_marked(self, loop: Statement) -> Iterator[Change]:
        """The game's loop marks each cell that a piece comes to, and none marks the first."""
        for model in (s for s in self._short if s.loop or s.function != loop.function):
            mark = _MARKS.fullmatch(model.text)
            if mark and mark[1] in self.variables.visible(loop):
                yield from ((USUAL, f"{mark[1]}[{r}][{c}] = {mark[2]}") for r, c in CORNERS)

    def _taken_out(self, test: Statement) -> Iterator[Change]:
        """A piece is found in a list, where it then stays."""
        for node in test.nodes if test.kind in nodes.TESTS else ():
            called = text_of(nodes.callee(node)) if node.type in nodes.CALLS else ""
            if nodes.operator(node) == "in":
                piece, listed = map(text_of, nodes.parts(node)[:2])
                yield COMMON + 0.5, f"{listed}.remove({piece})"
                yield USUAL, f"del {listed}[{piece}]"
            elif called in _REMOVING and nodes.receiver(node):
                yield COMMON + 0.5, text_of(node).replace(f".{called}(", f".{_REMOVING[called]}(")

    def _written_back(self, at: Statement) -> Iterator[Change]:
        """A piece's direction is changed in a variable, and the piece keeps the old one."""
        for name, variable in self.variables.visible(at).items():
            writers = self.variables.writers.get(variable, [])
            changed = any(variable in later.reads for later in writers[1:])
            for target, value in (pair for first in writers[:1] for pair in given(first)):
                entry = value
                while name in self.variables.directions and entry.type in _AROUND_AN_OPERAND:
                    entry = nodes.parts(entry)[0]
                kept = entry.type in nodes.MEMBERS | nodes.SUBSCRIPTS and text_of(target) == name
                if kept and (changed or entry != value) and self.variables.fits(walk(entry), at):
                    yield USUAL, f"{text_of(entry)} = {name}"

    def _cleared_at_once(self, statement: Statement) -> Iterator[Candidate]:
        """Pieces that each clear their old cell wipe out those that have just moved there."""
        target, value = map(text_of, assignment(statement) or (None, None))
        name = target.partition("[")[0]
        variable = self.variables.visible(statement).get(name)
        if not variable or value not in _EMPTY or not target.endswith("]"):
            return
        dropped = self.layout.without(statement.node)
        loops = [s for s in statement.enclosing if s.kind in nodes.LOOPS and in_block(s.node)]
        for loop in loops[:3]:
            for text in self._first_values(name, variable, loop):
                filled = text.replace(", 0, ", ", -1, ") if value == "-1" else text
                cleared = self.layout.before(loop.node, filled + self.end)
                yield Candidate(USUAL, (cleared, dropped), [statement, loop])

    def _jumps(self, statement: Statement, last: bool) -> Iterator[Change]:
        if statement.kind in nodes.JUMPS:
            return
        tested = last and statement.parent and statement.parent.kind in nodes.TESTS
        if tested and (statement.loop or nodes.kind_above(statement.node) in nodes.CASES):
            yield from ((COMMON + 0.5, "break"), (USUAL, "continue"))
        if statement.function and (tested or statement.function in statement.calls):
            main = statement.function == "main" and self.outline.syntax.grammar in ("c", "cpp")
            yield USUAL, "return 0" if main else "return"
        bare = statement.kind == "if_statement" and not nodes.field(statement.node, "alternative")
        if bare and in_block(statement.node) and (statement.loop or statement.function):
            jump = "break" if statement.loop else "return"
            yield RARE - 0.5, f"else: {jump}" if self.python else f"else {jump}"
        if statement.prints and statement.parent:
            exits = {"python": "exit()", "java": "System.exit(0)"}
            yield USUAL + 0.5, exits.get(self.outline.syntax.grammar, "exit(0)")

    def _mirrored(self, statement: Statement) -> Iterator[Change]:
        """`y = ny` after `x = nx`."""
        if statement.kind in nodes.ACTIONS and not statement.reads_input:
            partners = self.variables.partners
            text = renamed(text_of(statement.node), partners).rstrip(";")
            fits = self.variables.fits(statement.nodes, statement, partners)
            if fits and text not in self._written:
                yield USUAL, text

    def _for_the_loser(self, test: Statement) -> Iterator[Change]:
        """What is done to the lesser of two is forgotten when the other is the lesser."""
        bare = test.kind == "if_statement" and not nodes.field(test.node, "alternative")
        if not (bare and in_block(test.node) and (compared := _COMPARED.fullmatch(test.text))):
            return
        a, sign, b = compared.groups()
        for model in (s for s in self._short if s.parent is test):
            text = text_of(model.node).rstrip(";")
            for old, new in (a, b), (b, a):
                if old in text and new not in text:
                    again, other = f"{b} {sign} {a}", renamed(text, {old: new})
                    clause = f"elif {again}:" if self.python else f"else if ({again})"
                    yield USUAL, f"{clause} {other}"

    def _counted_otherwise(self, statement: Statement) -> Iterator[Change]:
        """What was just read counts from 1 and the program from 0, or the other way round."""
        read = (v for v in statement.writes if self.variables.shapes.get(v) == PLAIN)
        names = sorted(v.rpartition(".")[2] for v in read) if statement.reads_input else []
        down = self._steps[1]
        yield from ((USUAL + 0.5, name + down) for name in names)
        # Or it counts directions clockwise, and the program the other way.
        turns = names if names and re.search("% ?4", self.outline.syntax.text) else []
        yield from ((RARE - 0.5, f"{name} = (4 - {name}) % 4") for name in turns)
        visible = {*names, *self.variables.visible(statement)}
        for (a, b), sign in product(self.variables.places, "-+"):
            if {a, b} & {*names} and {a, b} <= visible and a != b:
                moved = f"{a}, {b} = {a} {sign} 1, {b} {sign} 1"
                yield USUAL, moved if self.python else f"{a}{sign * 2}; {b}{sign * 2}"

    def _turns(self, at: Statement, last: bool) -> Iterator[Change]:
        """Left, right or round; or the table goes the other way about."""
        visible, near = self.variables.visible(at), self.variables.near(at)
        for name, ways in self.variables.directions.items():
            variable = visible.get(name.partition(".")[0])
            writers = self.variables.writers.get(variable or "", ())
            counter = any(writer.kind in nodes.LOOPS for writer in writers)
            if variable and name.rpartition(".")[2] in near and not (counter and name in visible):
                cost = RARE - 0.5 if last or name in at.text else RARE + 1
                turned = [f"{name} + {step}" for step in (ways // 2, 1, ways - 1)]
                for value in *turned, f"{ways} - {name}":
                    yield cost, f"{name} = ({value}) % {ways}"

    def _best_so_far(self, at: Statement) -> Iterator[Change]:
        """A search keeps its best only after a move, and there may be none."""
        for found in filter(None, (_KEEPS_THE_BEST.match(s.text) for s in self._short)):
            visible = self.variables.visible(at)
            for name in self.outline.parameters[at.function] if found[1] in visible else ():
                if self.variables.shapes.get(visible[name]) == PLAIN:
                    yield USUAL, f"{found[1]} = {found[2]}({found[1]}, {name})"

    def _sorts(self, at: Statement) -> Iterator[Change]:
        """Of a list whose first entry is taken."""
        for name in _FIRST_OF.findall(at.text):
            grows = self.variables.is_a_list(self.outline.variable(name, at.function))
            if grows or (self.python and name in self.variables.visible(at)):
                yield USUAL if grows else RARE, self.layout.sort(name)

    def _resets(self, at: Statement) -> Iterator[Change]:
        """Each variable that changes gets its first value again."""
        near = self.variables.near(at)
        for name, variable in self.variables.visible(at).items():
            writers = self.variables.writers.get(variable, [])
            changing = [writer for writer in writers if writer.loop or writer.function]
            if len(writers) < 2 or all(w.kind in nodes.LOOPS or w.reads_input for w in changing):
                continue
            gathers = any(
                variable in w.alters | w.reads or nodes.OPPOSITES.keys() & {*map(text_of, w.nodes)}
                for w in changing
            )
            cost = (USUAL if gathers else USUAL + 1) + (name not in near)
            yield from ((cost, text) for text in self._first_values(name, variable, at))

    def _first_values(self, name: str, variable: str, at: Statement) -> Iterator[str]:
        shape, grammar = self.variables.shapes[variable], self.outline.syntax.grammar
        first = self.variables.writers[variable][0]
        values = (value for target, value in given(first) if text_of(target) == name)
        value = None if first.reads_input else next(values, None)
        if shape.has_members and grammar == "cpp":
            popped = re.search(rf"\b{name}\.(pop|push)\(", self.outline.syntax.text)
            yield f"while (!{name}.empty()) {name}.pop()" if popped else f"{name}.clear()"
        elif shape.has_members and grammar == "java":
            yield f"{name}.clear()"
        elif shape.depth and grammar in ("c", "cpp"):
            yield f"{name}.clear()" if "<" in first.text else f"memset({name}, 0, sizeof({name}))"
        elif value and self.variables.fits(walk(value), at):
            # In Python, to assign to it would make a variable of the function's own.
            outer = self.python and variable.rpartition(".")[0] != at.function
            yield f"{name}{'[:]' * (outer and value.type.startswith('list'))} = {text_of(value)}"
        elif shape == PLAIN and not self.python:
            yield f"{name} = {'false' if 'bool' in first.text else 0}"
        if grammar == "java":
            pairs = (pair for writer in self.variables.writers[variable] for pair in given(writer))
            made = (v for target, v in pairs if text_of(target) == name and "creation" in v.type)
            new = (text_of(v) for v in made if self.variables.fits(walk(v), at))
            yield from (f"{name} = {text}" for text in new)

    def _stores(
        self, at: Statement, body: list[Statement], more: list[tuple[str, str]] | None = None
    ) -> Iterator[Change]:
        """What the program does to some cell elsewhere, done to a cell that is spoken of here."""
        here = {text_of(n) for s in (*body, *at.enclosing[:1]) for n in s.nodes}
        here |= {*self.outline.parameters.get(at.function, ())}
        visible, near = self.variables.visible(at), self.variables.near(at)
        cells = [
            cell for cell in self.variables.places if {*cell} <= here and not cell[0].isdigit()
        ]
        cells = [cell for cell in cells if all(p.split(".")[0] in visible for p in cell)]
        for (model, old), new in product(self._on_cells, [*cells[:3], *(more or ())]):
            same = {text_of(name) for part in old for name in walk(part)}
            if not self.variables.fits((n for n in model.nodes if text_of(n) not in same), at):
                continue
            cost = RARE - 1 + (model.function != at.function) * 0.5
            cost += not any(v.rpartition(".")[2] in near for v in model.alters)
            texts = [text_of(model.node).rstrip(";")]
            if (assigned := assignment(model)) and not more:
                texts.append(f"{text_of(assigned[0])} = {_nothing_like(assigned[1])}")
            renaming = dict(zip(map(text_of, old), new, strict=True))
            yield from ((cost, renamed(text, renaming)) for text in texts)

    def _updates(self, at: Statement, body: list[Statement]) -> Iterator[Change]:
        """A count, a flag or a place that is not kept up; or a statement that stands elsewhere."""
        near, visible = self.variables.near(at), self.variables.visible(at)
        for name, variable in visible.items():
            writers = self.variables.writers.get(variable, [])
            if self.variables.is_constant(variable) or name in self._arrays_of_c:
                continue
            if (shape := self.variables.shapes.get(variable, PLAIN)) != PLAIN and len(writers) < 3:
                alike = (o for o in visible if self.variables.shapes.get(visible[o]) == shape)
                yield from ((RARE - 0.5, f"{name} = {o}") for o in alike if o != name and o in near)
            if shape != PLAIN or not writers:
                continue
            values = {text_of(v) for w in writers for t, v in given(w) if text_of(t) == name}
            fixed = all(value in nodes.OPPOSITES or value.lstrip("-").isdigit() for value in values)
            counts = any(variable in writer.reads for writer in writers)
            forgotten = fixed and not counts and len(values) <= 1 and not writers[-1].reads_input
            cost = USUAL if forgotten else RARE + (name not in near)
            if flags := values & nodes.OPPOSITES.keys():
                yield from ((cost, f"{name} = {nodes.OPPOSITES[flag]}") for flag in sorted(flags))
            elif fixed and not any(w.reads_input or w.kind in nodes.LOOPS for w in writers):
                yield from ((cost, name + change) for change in (*self._steps, " = 0"))
                if counts and len(values) <= 1 and at.parent and variable in at.parent.reads:
                    yield COMMON + 0.5, f"{name} = 0"  # It has come to its goal.
            akin = (o for o in visible if o != name and o in near and self.variables.akin(name, o))
            others = (o for o in akin if self.variables.partners.get(name) != o)
            yield from ((RARE, f"{name} = {other}") for other in others)
        for model in self._short:
            elsewhere = model.parent and model not in body and at.function not in model.calls
            if elsewhere and self.variables.fits(model.nodes, at):
                close = any(v.rpartition(".")[2] in near for v in model.writes)
                yield RARE + 0.5 if close else VERY_RARE, text_of(model.node).rstrip(";")
            # A state of more than one cell is marked as the first state was.
            following = {name: f"n{name}" for name in visible if f"n{name}" in near}
            if model.alters and len(following.keys() & {*map(text_of, model.nodes)}) > 2:
                yield RARE - 1, renamed(text_of(model.node), following).rstrip(";")
        called = {name for statement in self.outline.statements for name in statement.calls}
        for name, parameters in self.outline.parameters.items():
            if name not in {*called, "main"} and {*parameters} <= visible.keys():
                yield USUAL, f"{name}({', '.join(parameters)})"

    @cached_property
    def _arrays_of_c(self) -> set[str]:
        """These cannot be assigned."""
        declared = (node for node in self.outline.nodes if node.type == "array_declarator")
        return {text_of(nodes.parts(node)[0]) for node in declared}

    @cached_property
    def _short(self) -> list[Statement]:
        actions = (s for s in self.outline.statements if s.kind in nodes.ACTIONS)
        short = (s for s in actions if len(s.text) < _LONGEST_COPY and len(s.lines) == 1)
        return [s for s in short if not s.reads_input and not s.prints]

    @cached_property
    def _written(self) -> set[str]:
        return {text_of(statement.node).rstrip(";") for statement in self.outline.statements}

    @cached_property
    def _on_cells(self) -> list[tuple[Statement, tuple["Node", "Node"]]]:
        """Statements that alter something at a cell, each with that cell."""
        altering = (s for s in self._short if s.alters and (s.parent or s.function))
        return [(s, cell) for s in altering for cell in islice(cells_in(s), 1)]


def _nothing_like(value: "Node") -> str:
    made = value.type == "object_creation_expression"
    return "null" if made else nodes.OPPOSITES.get(text_of(value), "0")
