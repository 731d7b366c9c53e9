"""Which variables could stand in for another, and which go together as a row and its column do."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from tickfold.checker.languages import nodes
from tickfold.checker.languages.nodes import operator, parts, text_of
from tickfold.checker.languages.outline import (
    Outline,
    Statement,
    is_declared,
    is_member,
    is_plain,
    is_variable,
)

if TYPE_CHECKING:
    from tree_sitter import Node

_AXES = [("x", "y"), ("r", "c"), ("i", "j"), ("n", "m"), ("h", "w"), ("row", "col"), ("1", "2")]
_AXES += [("first", "second")]
_AXES += [(a.title(), b.title()) for a, b in _AXES]
_NEXT = re.compile(r"^(n|new|next|nxt|cur|now|prev|tmp|temp|t|p|s|d)_?(?=.)|_?(copy|2)$", re.I)
_CONSTANT = re.compile(r"#\s*define|[\w ]*\b(const|constexpr|final) +\w")
_INDEXED = nodes.SUBSCRIPTS | {"array_declarator"}
_NEAR = 3
"""In lines."""


class Shape(NamedTuple):
    depth: int = 0
    """The most subscripts that follow it."""
    has_members: bool = False


PLAIN = Shape()
CORNERS = [("0", "0"), ("1", "1")]
"""The first cell, counted each way."""


class Variables:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.shapes = outline, dict[str, Shape]()
        self.writers = defaultdict[str, list[Statement]](list)
        self.members = set[str]()
        for statement in outline.statements:
            for variable in statement.writes:
                self.writers[variable].append(statement)
            for name in filter(is_variable, statement.nodes):
                variable, shape = self.of(name, statement), _shape_at(name)
                self.shapes[variable] = max(shape, self.shapes.get(variable, PLAIN))
                self.members |= {variable} if is_member(name) else set()
        self._visible: dict[Statement, dict[str, str]] = {}

    def of(self, name: "Node", statement: Statement) -> str:
        text = text_of(name)
        return text if is_member(name) else self.outline.variable(text, statement.function)

    def visible(self, statement: Statement) -> dict[str, str]:
        """The variables that have a value there, by their names."""
        if statement not in self._visible:
            parameters = self.outline.parameters.get(statement.function, ())
            names = {v.rpartition(".")[2] for v in self.shapes if self._reaches(v, statement)}
            self._visible[statement] = {
                name: self.outline.variable(name, statement.function)
                for name in sorted({*names, *parameters})
            }
        return self._visible[statement]

    def near(self, statement: Statement) -> set[str]:
        """The names that are used around it."""
        lines = range(statement.line - _NEAR, statement.lines[-1] + _NEAR + 1)
        close = [s for line in lines for s in self.outline.at_line.get(line, ())]
        used = (v for s in (*close, *statement.enclosing) for v in s.reads | s.writes)
        return {variable.rpartition(".")[2] for variable in used}

    def fits(
        self, names: Iterable["Node"], statement: Statement, renaming: dict[str, str] | None = None
    ) -> bool:
        """Whether some code from elsewhere could stand there."""
        written = (text_of(name) for name in names if is_plain(name))
        used = ((renaming or {}).get(name, name) for name in written)
        return all(name in self.visible(statement) or name not in self._own for name in used)

    def like(self, name: "Node", statement: Statement) -> list[str]:
        """The names of the others of its shape."""
        own = self.of(name, statement)
        others = (
            {m: m for m in sorted(self.members)} if is_member(name) else self.visible(statement)
        )
        if own not in self.writers and text_of(name) not in others:
            return []  # It is the library's.
        return [
            other
            for other, variable in others.items()
            if variable != own
            and other not in ("_", "input", "args", "argc", "argv")
            and (variable in self.writers or "." in variable)
            and (
                self.shapes.get(variable, PLAIN) == self.shapes[own]
                or (variable not in self._read and self.akin(text_of(name), other))
            )
        ]

    def is_forgotten(self, name: str, statement: Statement, to_read: bool) -> bool:
        """It is never read; or else it never changes from its first value."""
        variable = self.outline.variable(name, statement.function)
        writers = self.writers.get(variable, [])
        if to_read:
            return variable not in self._read and not any(w.kind in nodes.LOOPS for w in writers)
        return len(writers) == 1 and not writers[0].reads and not self.is_constant(variable)

    def is_constant(self, variable: str) -> bool:
        first = self.writers.get(variable, [])[:1]
        named = variable.isupper() and len(self.writers.get(variable, ())) == 1
        return any(_CONSTANT.match(s.text) or (named and not s.reads_input) for s in first)

    def defines(self, statement: Statement) -> bool:
        """Whether it gives a variable its first value, as a declaration does."""
        own = (v for v in statement.sets - statement.reads if "." in v or not statement.function)
        return any(self.writers[variable][0] is statement for variable in own)

    def is_a_list(self, variable: str) -> bool:
        """A method alters it."""
        altering = (w for w in self.writers.get(variable, ()) if variable in w.alters)
        return any(writer.nodes[0].type in nodes.CALLS for writer in altering)

    def lacks_an_index(self, node: "Node", statement: Statement) -> bool:
        """It is an entry that has entries of its own elsewhere."""
        name = node
        while name.type in nodes.SUBSCRIPTS:
            name = parts(name)[0]
        deepest = self.shapes.get(self.of(name, statement), PLAIN)
        return name != node and _shape_at(name).depth < deepest.depth

    def parameter_for(self, argument: "Node") -> tuple[str, str] | None:
        """The program's function that gets it, and its name there."""
        call = argument.parent.parent if argument.parent else None
        if not call or call.type not in nodes.CALLS:
            return None
        function = text_of(nodes.callee(call))
        pairs = zip(self.outline.parameters.get(function, ()), nodes.arguments(call), strict=False)
        return next(((function, name) for name, one in pairs if one == argument), None)

    def entry_type(self, name: str) -> str:
        """Of an array in Java."""
        declared = rf"\b(long|char|boolean|byte|short|double)\b[\[\] ]*(\w+[\[\]]* *, *)*{name}\b"
        return found[1] if (found := re.search(declared, self.outline.syntax.text)) else "int"

    @cached_property
    def partners(self) -> dict[str, str]:
        """Such as `nx` and `ny`, each way."""
        found: dict[str, str] = {}
        for name in sorted(self._own):
            for a, b in _AXES:
                other = next((o for o in _exchanges(name, a, b) if o in self._own), None)
                if other and name not in found and other not in found:
                    found |= {name: other, other: name}
        return found

    def akin(self, one: str, other: str) -> bool:
        """Partners, or such as `x` and `nx`."""
        axes = (other in _exchanges(one, *axis) for axis in _AXES)
        reverse = (one in _exchanges(other, *axis) for axis in _AXES)
        stems = ({name.lower(), _NEXT.sub("", name).lower()} for name in (one, other))
        return any(axes) or any(reverse) or bool(set.intersection(*stems))

    def related(self, one: str, other: str, at: Statement) -> bool:
        """One is first worked out from the other, or both are read from one line."""
        pair = {self.outline.variable(name, at.function) for name in (one, other)}
        firsts = (writer for variable in pair for writer in self.writers.get(variable, ())[:1])
        together = (s.writes if s.reads_input else s.sets | s.reads for s in firsts if s is not at)
        return any(pair <= variables for variables in together)

    @cached_property
    def places(self) -> list[tuple[str, str]]:
        """Pairs of plain expressions that stand side by side as a cell may, commonest first."""
        pairs = Counter(
            (text_of(a), text_of(b))
            for statement in self.outline.statements
            for a, b in cells_in(statement)
            if a.type in nodes.NAMES | nodes.NUMBERS | nodes.MEMBERS
            and {self.shapes.get(self.of(part, statement), PLAIN) for part in (a, b)} == {PLAIN}
        )
        return [pair for pair, _ in pairs.most_common()]

    @cached_property
    def fellows(self) -> dict[str, list[str]]:
        """For each member, those of its class."""
        classes = defaultdict[object, list[str]](list)
        classes["pair"] = ["first", "second"]
        for field in (s for s in self.outline.statements if s.kind == "field_declaration"):
            classes[field.node.parent] += sorted(field.sets) * ("static" not in field.text)
        return {member: members for members in classes.values() for member in members}

    @cached_property
    def directions(self) -> dict[str, int]:
        """Whatever picks an entry of a table of four or eight steps, and that number."""
        statements, lengths = self.outline.statements, {}
        for target, value in (pair for statement in statements for pair in given(statement)):
            entries = parts(nodes.field(value, "value") or value)
            if len(entries) in (4, 8) and "-1" in text_of(value):
                lengths[text_of(target).partition("[")[0]] = len(entries)
        picks = (node for s in statements for node in s.nodes if node.type in nodes.SUBSCRIPTS)
        return {
            text_of(index): lengths[text_of(parts(node)[0])]
            for node in picks
            if text_of(parts(node)[0]) in lengths
            and (index := nodes.index_of(node)).type in nodes.NAMES | nodes.MEMBERS
        }

    @cached_property
    def read_first(self) -> list[str]:
        """The plain variables of the input, in its order."""
        read = (s for s in self.outline.statements if s.reads_input)
        names = ((n, self.of(n, s), s) for s in read for n in filter(is_variable, s.nodes))
        return [*{text_of(n): 0 for n, v, s in names if v in s.writes and self.shapes[v] == PLAIN}]

    @cached_property
    def sides(self) -> list[tuple[str, str]]:
        """What the board's height and width may be called."""
        first = self.read_first[:1]
        pairs = [(side, self.partners.get(side, side)) for side in first]
        return [*dict.fromkeys([*pairs, *((side, side) for side in first)])]

    @cached_property
    def _read(self) -> set[str]:
        statements = self.outline.statements
        return {v for s in statements for v in s.reads if not (s.reads_input and v in s.alters)}

    @cached_property
    def _own(self) -> set[str]:
        names = {variable.rpartition(".")[2] for variable in self.writers}
        return names.union(*self.outline.parameters.values())

    def _reaches(self, variable: str, statement: Statement) -> bool:
        name = variable.rpartition(".")[2]
        setters = [s for s in self.writers.get(variable, ()) if variable in s.sets]
        if not setters or self.outline.variable(name, statement.function) != variable:
            return False
        start = statement.node.start_byte
        if self.outline.syntax.grammar == "python":
            return any(
                s.function != statement.function or s.node.start_byte < start for s in setters
            )
        return any(_declares_for(setter, name, start) for setter in setters)


def _declares_for(setter: Statement, name: str, position: int) -> bool:
    scope = setter.node if setter.kind in nodes.LOOPS else setter.node.parent
    within = scope and scope.start_byte <= position < scope.end_byte
    value = text_of(nodes.field(setter.node, "value"))
    if setter.kind == "preproc_def" and not re.search(r"\d|MAX|'[^\\]", value):  # As for `endl`.
        return False
    earlier = setter.node.start_byte < position or setter.kind == "field_declaration"
    return bool(within and earlier) and any(
        is_declared(n) and text_of(n) == name for n in setter.nodes
    )


def renamed(text: str, renaming: dict[str, str]) -> str:
    longer = "".join(rf"\b{re.escape(old)}(?!\w)|" for old in renaming if not old.isidentifier())
    return re.sub(rf"{longer}\w+", lambda word: renaming.get(word[0], word[0]), text)


def cells_in(statement: Statement) -> Iterator[tuple["Node", "Node"]]:
    """Expressions of one kind that stand side by side, as a row and a column may."""
    for node in statement.nodes:
        listed = parts(node) if node.type in nodes.SEQUENCES - {"list"} else []
        if node.type in nodes.SUBSCRIPTS and (inner := parts(node)[0]).type == node.type:
            listed = [nodes.index_of(inner), nodes.index_of(node)]
        yield from ((a, b) for a, b in pairwise(listed[:3]) if a.type == b.type not in nodes.CALLS)


def given(statement: Statement) -> Iterator[tuple["Node", "Node"]]:
    """Each plain target, and the value that it gets."""
    for node in statement.nodes:
        assigns = node.type in nodes.ASSIGNMENTS and operator(node) in ("", "=")
        if (assigns or node.type.endswith("_declarator")) and nodes.field(node, "right", "value"):
            target, value = parts(node)[0], parts(node)[-1]
            if target.type in nodes.UNPACKINGS and value.type in nodes.SEQUENCES:
                yield from zip(parts(target), parts(value), strict=False)
            else:
                yield target, value


def assignment(statement: Statement) -> tuple["Node", "Node"] | None:
    pairs = [*given(statement)]
    return pairs[0] if len(pairs) == 1 and statement.kind in nodes.ACTIONS else None


def _exchanges(name: str, a: str, b: str) -> Iterator[str]:
    for found in re.finditer(a, name):
        yield name[: found.start()] + b + name[found.end() :]


def _shape_at(name: "Node") -> Shape:
    node, depth = name.parent if is_member(name) and name.parent else name, 0
    while (above := node.parent) and above.type in _INDEXED and parts(above)[0] == node:
        node, depth = above, depth + 1
    owns = above and above.type in nodes.MEMBERS | {"method_invocation"} and parts(above)[0] == node
    return Shape(depth, bool(owns) and not depth)
