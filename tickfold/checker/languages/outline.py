"""A program as statements, each with the variables that it reads and writes, in any language.

It goes by names alone. A local is `function.name`, and a global or a member is its bare name.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.nodes import parts, text_of
from tickfold.checker.languages.syntax import Syntax, ancestors, line_of, walk
from tickfold.checker.languages.tracer import MUTATORS

if TYPE_CHECKING:
    from tree_sitter import Node

_STATEMENTS = nodes.TESTS | nodes.LOOPS | nodes.JUMPS | nodes.DECLARATIONS | nodes.ACTIONS
_BODIES = ("body", "consequence", "alternative")
_CHANGING_METHODS = MUTATORS | {
    *("push", "push_back", "push_front", "emplace", "emplace_back", "pop_back", "pop_front"),
    *("erase", "resize", "assign", "offer", "poll", "put", "set", "addAll", "removeIf"),
    *(verb + end for verb in ("add", "offer", "poll", "remove") for end in ("First", "Last")),
}
_CHANGING_FUNCTIONS = {"memset", "memcpy", "fill", "sort", "swap", "heappush", "heappop"}
_READS_INPUT = re.compile(
    r"\b(input|read(lines?|Line|Int)?|f?scanf(_s)?|f?gets|get(char|line)|next(Int|Long|Token|Line))"
    r"\s*\(|\.next\(\)|\bopen\(0\b|\bcin\s*>>|\bstdin\b"
)
_NAMES_A_READER = re.compile(r"(\w+)\s*=\s*(lambda\b|[\w.]+$)")
_PRINTS = re.compile(r"\b(p?print(f|ln)?|puts|write)\s*\(|\bcout\s*<<")
_DEEPEST_CALLEE = 4
"""In nodes below its call. A node's parent is slow to find in a deep tree."""


@dataclass(eq=False)
class Statement:
    node: "Node"
    head: Sequence["Node"]
    """Its own parts, without the statements in its body."""
    function: str
    parent: "Statement | None"
    """The test or loop in whose body it stands."""
    reads: set[str] = field(default_factory=set)
    sets: set[str] = field(default_factory=set)
    """The variables that it gives a whole new value."""
    alters: set[str] = field(default_factory=set)
    """Those of which it changes a part."""
    calls: set[str] = field(default_factory=set)
    """The program's own functions."""
    reads_input: bool = False

    @property
    def kind(self) -> str:
        return self.node.type

    @property
    def writes(self) -> set[str]:
        return self.sets | self.alters

    @cached_property
    def lines(self) -> range:
        spoken = [node for node in self.head if node.is_named] or [self.node]
        first = line_of(spoken[0] if self.kind == "do_statement" else self.node)
        return range(first, max(spoken[-1].end_point[0] + 1, first) + 1)

    @property
    def line(self) -> int:
        return self.lines[0]

    @cached_property
    def nodes(self) -> list["Node"]:
        return [node for part in self.head for node in _outside_blocks(part)]

    @cached_property
    def text(self) -> str:
        return " ".join(map(text_of, self.head))

    @cached_property
    def prints(self) -> bool:
        return bool(_PRINTS.search(self.text))

    @property
    def enclosing(self) -> list["Statement"]:
        """Innermost first."""
        return [self.parent, *self.parent.enclosing] if self.parent else []

    @property
    def loop(self) -> "Statement | None":
        return next((outer for outer in self.enclosing if outer.kind in nodes.LOOPS), None)


class Outline:
    def __init__(self, syntax: Syntax) -> None:
        self.syntax, self.statements = syntax, list[Statement]()
        self.parameters: dict[str, list[str]] = {}
        """Of each function."""
        self._outer: dict[str, str] = {}
        self._methods = set[str]()
        self._collect(syntax.root, "", None)
        self.statements = [s for s in self.statements if not self._is_a_prototype(s)]
        self.locals = defaultdict[str, set[str]](set)
        for function, names in self.parameters.items():
            self.locals[function] |= {*names}
        for statement in self.statements:
            self.locals[statement.function] |= {*map(text_of, self._declared(statement))}
        for node in walk(syntax.root):
            if node.type in ("global_statement", "nonlocal_statement"):
                home = next((a for a in ancestors(node) if a.type in nodes.FUNCTIONS), None)
                self.locals[_name_of(home) if home else ""] -= {*map(text_of, parts(node))}
        self._note_reading()
        for statement in self.statements:
            self._note_variables(statement)
        self._note_altered_arguments()

    @cached_property
    def at_line(self) -> dict[int, list[Statement]]:
        found = defaultdict(list)
        for statement in self.statements:
            for line in statement.lines:
                found[line].append(statement)
        return dict(found)

    @cached_property
    def nodes(self) -> list["Node"]:
        return [node for statement in self.statements for node in statement.nodes]

    @cached_property
    def counters(self) -> list[str]:
        """The names that any `for` sets."""
        loops = (s for s in self.statements if s.kind == "for_statement")
        return sorted({variable.rpartition(".")[2] for loop in loops for variable in loop.sets})

    def recurses(self, statement: Statement) -> bool:
        """It calls its own function, or one that does."""
        if not statement.calls:
            return False
        called = (s for s in self.statements if s.function in statement.calls)
        return statement.function in statement.calls.union(*(s.calls for s in called))

    def variable(self, name: str, function: str) -> str:
        """What a name means within a function."""
        while function and name not in self.locals[function]:
            function = self._outer.get(function, "")
        return f"{function}.{name}" if function else name

    def _collect(self, node: "Node", function: str, parent: Statement | None) -> None:
        below = node.children
        # In C, only a macro such as `rep(i, n) {...}` looks like a function within a function.
        macro = node.type in nodes.FUNCTIONS and function and not nodes.field(node, "type", "name")
        if node.type in nodes.FUNCTIONS and not macro:
            if (name := _name_of(node)) not in self.parameters:
                self._outer[name] = function
            if any(above.type in nodes.CLASSES for above in ancestors(node)):
                self._methods.add(name)
            function, parent = name, None
            self.parameters[function] = _parameters_of(node)
        elif node.type in _STATEMENTS or macro:
            bodies = [body for name in _BODIES for body in node.children_by_field_name(name)]
            head = [n for n in below if n not in bodies and n.type not in nodes.COMMENTS]
            self.statements.append(parent := Statement(node, head, function, parent))
            below = [n for n in parent.nodes if n.type in nodes.BLOCKS] + bodies
        elif node.type == "ERROR" or node.type.endswith("_expression"):
            below = [child for child in below if not child.type.endswith("_expression")]
        for child in below:
            self._collect(child, function, parent)

    def _is_a_prototype(self, statement: Statement) -> bool:
        declarators = (node for node in statement.nodes if node.type == "function_declarator")
        return any(_name_of(declarator) in self.parameters for declarator in declarators)

    def _declared(self, statement: Statement) -> Iterator["Node"]:
        if self.syntax.grammar == "python":
            yield from (name for target in _targets(statement) for name in _whole(target))
        else:
            yield from (name for node in statement.nodes if is_declared(name := node))

    def _note_reading(self) -> None:
        """Also under a name of the program's own, as after `rl = sys.stdin.readline`."""
        reading = {s for s in self.statements if _READS_INPUT.search(s.text)}
        readers = {s.function for s in reading if s.kind == "return_statement"} - {"main"}
        readers |= {found[1] for s in reading if (found := _NAMES_A_READER.match(s.text))}
        for statement in self.statements:
            called = (text_of(nodes.callee(n)) for n in statement.nodes if n.type in nodes.CALLS)
            statement.reads_input = statement in reading or not readers.isdisjoint(called)

    def _note_variables(self, statement: Statement) -> None:
        def variable(name: "Node") -> str:
            text = text_of(name)
            return text if is_member(name) else self.variable(text, statement.function)

        only_set = [*self._declared(statement)]
        for target in _targets(statement):
            if nodes.operator(target.parent or target) in ("", "=") and (
                nodes.kind_above(target) != "update_expression"
            ):
                only_set += _whole(target)
            statement.sets |= {*map(variable, _whole(target))}
            statement.alters |= {*map(variable, _holders(target))}
        if self.syntax.grammar == "python":
            only_set = [n for n in only_set if nodes.kind_above(n) != "augmented_assignment"]
        statement.sets |= {*map(variable, only_set)}
        for call in (node for node in statement.nodes if node.type in nodes.CALLS):
            name, on = text_of(nodes.callee(call)), nodes.receiver(call)
            # A function of the program may be named like a method of the library.
            if name in self.parameters and not (on and name in _CHANGING_METHODS - self._methods):
                statement.calls.add(name)
                continue
            changed = [on] if on and name in _CHANGING_METHODS else []
            changed += nodes.arguments(call)[: 1 + (name == "swap")] * (name in _CHANGING_FUNCTIONS)
            statement.alters |= {variable(n) for c in changed for n in (*_whole(c), *_holders(c))}
        if statement.reads_input:  # As in `cin >> n`.
            statement.alters |= {
                variable(name)
                for node in statement.nodes
                if nodes.operator(node) in (">>", "&")
                for name in (*_whole(parts(node)[-1]), *_holders(parts(node)[-1]))
            }
        names = (node for node in statement.nodes if is_variable(node) and node not in only_set)
        statement.reads = {*map(variable, names)}
        if statement.alters:  # A sort calls the function that it is given.
            statement.calls |= statement.reads & self.parameters.keys()

    def _note_altered_arguments(self) -> None:
        """Whatever alters a parameter alters the board that was passed for it."""
        passed = defaultdict(set)
        for statement in self.statements:
            for call in (node for node in statement.nodes if node.type in nodes.CALLS):
                name = text_of(nodes.callee(call))
                pairs = zip(self.parameters.get(name, ()), nodes.arguments(call), strict=False)
                for parameter, argument in pairs:
                    if argument.type == "identifier":
                        given = self.variable(text_of(argument), statement.function)
                        passed[f"{name}.{parameter}"].add(given)
        for statement in self.statements:
            statement.alters |= {given for name in statement.alters for given in passed[name]}


def is_member(name: "Node") -> bool:
    return name.type == "field_identifier" or (
        nodes.kind_above(name) in nodes.MEMBERS and name.prev_sibling is not None
    )


def is_variable(node: "Node") -> bool:
    """A name that is not called."""
    if node.type not in nodes.NAMES:
        return False
    calls = (a for a in islice(ancestors(node), _DEEPEST_CALLEE) if a.type in nodes.CALLS)
    call = next(calls, None)
    return not (call and nodes.callee(call) == node)


def is_plain(node: "Node") -> bool:
    """A variable that is not a member of another."""
    return is_variable(node) and not is_member(node)


def is_declared(node: "Node") -> bool:
    above = node.parent
    if node.type not in nodes.NAMES or not above:
        return False
    named = above.type in ("variable_declarator", "enhanced_for_statement", "preproc_def")
    return (
        above.type in ("structured_binding_declarator", "reference_declarator")
        or node in above.children_by_field_name("declarator")
        or (named and node == nodes.field(above, "name"))
    )


def _outside_blocks(node: "Node") -> Iterator["Node"]:
    """The statements of a lambda are statements of their own."""
    yield node
    if node.type not in nodes.BLOCKS:
        for child in node.children:
            yield from _outside_blocks(child)


def _name_of(function: "Node") -> str:
    named = nodes.field(function, "name", "declarator")
    return next((text_of(n) for n in walk(named or function) if n.type in nodes.NAMES), "")


def _parameters_of(function: "Node") -> list[str]:
    listed = next(filter(None, (nodes.field(n, "parameters") for n in walk(function))), None)
    names = (
        next((text_of(n) for n in walk(parameter) if n.type == "identifier"), "")
        for parameter in (parts(listed) if listed else ())
    )
    return [name for name in names if name != "self"]


def _targets(statement: Statement) -> Iterator["Node"]:
    for node in statement.node, *statement.nodes:
        if node.type in nodes.ASSIGNMENTS or node.type in ("update_expression", "delete_statement"):
            yield from parts(node)[:1]
        elif node.type == "for_statement":
            yield from node.children_by_field_name("left")


def _whole(target: "Node") -> list["Node"]:
    """The names that are themselves assigned."""
    if target.type in nodes.CALLS and text_of(nodes.callee(target)) == "tie":
        target = parts(target)[-1]
    if target.type in nodes.SEQUENCES:
        return [name for part in parts(target) for name in _whole(part)]
    return [target] if target.type == "identifier" else []


def _holders(target: "Node") -> list["Node"]:
    """Of `fish[n].x`, both `fish` and `x`."""
    if target.type in nodes.SEQUENCES:
        return [name for part in parts(target) for name in _holders(part)]
    inner = nodes.receiver(target) if target.type in nodes.CALLS else None
    if target.type in nodes.SUBSCRIPTS | nodes.MEMBERS | {"pointer_expression"}:
        inner = parts(target)[0]
    member = parts(target)[-1:] if target.type in nodes.MEMBERS else []
    return [*_whole(inner), *_holders(inner), *member] if inner else []
