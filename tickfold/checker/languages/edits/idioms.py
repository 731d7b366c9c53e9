"""Edits for the traps that one language sets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import (
    COMMON,
    RARE,
    USUAL,
    Candidate,
    Change,
    evident,
    put,
)
from tickfold.checker.languages.edits.layout import Layout
from tickfold.checker.languages.edits.variables import PLAIN, Variables, given
from tickfold.checker.languages.nodes import kind_above, operator, parts, text_of
from tickfold.checker.languages.outline import Statement, is_declared, is_member
from tickfold.checker.languages.syntax import Splice, walk

if TYPE_CHECKING:
    from tree_sitter import Node

JAVA_COPY_OF_ROWS = "java.util.Arrays.stream({0}).map({1}[]::clone).toArray({1}[][]::new)"
_SHALLOW_COPY = re.compile(
    r"(\w+)(?:\[:\]|\.copy\(\)|\.clone\(\))|(?:list|(?:copy\.)?copy)\((\w+)\)"
)
_DEEPCOPY = re.compile(r"(?m)^(?:(from copy import.*(?:deepcopy|\*))|import .*\bcopy\b)")
_ERASES = re.compile(r".+\.erase\(.+\.begin\(\) *\+ *\w+\)")
_BOXES = re.compile(r"Integer(?!\.)")
_UNENDED = {
    r"(cout *<<.*?) *;": r"\1 << '\\n';",
    r'(printf\("%\w+) ?(".*)': r"\1\\n\2",
    r"(System\.out\.print)(\(.*)": r"\1ln\2",
    r"(print\(.*), *end *=.*": r"\1)",
}
_SEEKS = re.compile(r"\.(contains|containsKey|indexOf|remove)\(new (\w+)")


def idioms(statement: Statement, variables: Variables) -> Iterator[Candidate]:
    changes = {"python": _python, "java": _java}.get(variables.outline.syntax.grammar, _cpp)
    for node in statement.nodes:
        for cost, text in changes(node, statement, variables):
            yield Candidate(cost, (put(node, text),), [statement])


def of_whole_program(variables: Variables, layout: Layout) -> Iterator[Candidate]:
    if layout.python:
        yield from _recursion_limit(variables, layout)
        yield from _with_names_of_their_own(variables)
    elif variables.outline.syntax.grammar == "java":
        yield from _equals(variables, layout)
    else:
        yield from _returns(variables, layout)
    yield from _globals(variables, layout)
    if not layout.python:
        yield from _locals(variables, layout)
        yield from _with_breaks(variables, layout)
    yield from _without_debugging(variables, layout)
    yield from _with_line_ends(variables)


def _python(node: "Node", statement: Statement, variables: Variables) -> Iterator[Change]:
    text = text_of(node)
    repeated = parts(node)[0] if operator(node) == "*" and text.startswith("[") else None
    if repeated and any(p.type in ("list", "binary_operator", "call") for p in parts(repeated)):
        count = parts(node)[1]
        times = text_of(count)[1:-1] if count.type.startswith("paren") else text_of(count)
        yield COMMON, f"[{text_of(repeated)[1:-1]} for _ in range({times})]"
    if board := _shared_board(node, statement, variables):
        name, depth = board
        deep = f"[[cell[:] for cell in row] for row in {name}]"
        yield USUAL, [f"{name}[:]", f"[row[:] for row in {name}]", deep][min(max(depth, 1), 3) - 1]
        if depth in (1, 3):
            yield USUAL, f"[row[:] for row in {name}]"
    handed_on = kind_above(node) == "argument_list" and statement.calls
    if node.type == "identifier" and (board or handed_on):
        imported = _DEEPCOPY.search(variables.outline.syntax.text)
        if imported and variables.shapes[variables.of(node, statement)] != PLAIN:
            yield USUAL + 0.2, f"{'' if imported[1] else 'copy.'}deepcopy({text})"
    if node.type in nodes.NAMES | nodes.SUBSCRIPTS and nodes.field(statement.node, "right") == node:
        yield USUAL, f"list({text})"
    if text == "input()" and kind_above(node) != "attribute":
        yield from ((RARE, "input().strip()"), (RARE, "input().split()"))
    if node.type in ("tuple", "list") and len(parts(node)) == 2 and not statement.sets:
        inner = text[1:-1]  # A list never equals a tuple.
        yield USUAL + 1, f"[{inner}]" if node.type == "tuple" else f"({inner})"
    if nodes.is_compared(node) and variables.lacks_an_index(node, statement):
        yield from ((USUAL, f"{text}[0]"), (RARE, f"{text}[1]"))
    if text == "round":
        yield USUAL, "int"
    if node.type == "call" and text_of(nodes.callee(node)) == "range":
        yield RARE, f"reversed({text})"
    looped = statement.kind == "for_statement" and nodes.field(statement.node, "right") == node
    if looped and node.type in nodes.NAMES | nodes.SUBSCRIPTS:
        yield USUAL, f"sorted({text})"


def _java(node: "Node", statement: Statement, variables: Variables) -> Iterator[Change]:
    text, name = text_of(node), text_of(nodes.callee(node)) if node.type in nodes.CALLS else ""
    if name == "remove" and [a.type for a in nodes.arguments(node)] == ["identifier"]:
        yield COMMON, f"{text[:-1]}--)"
    if board := _shared_board(node, statement, variables):
        rows = JAVA_COPY_OF_ROWS.format(board[0], variables.entry_type(board[0]))
        copies = [f"new java.util.ArrayList<>({board[0]})", f"{board[0]}.clone()", rows]
        yield USUAL, copies[min(board[1], 2)]
    if statement.kind == "enhanced_for_statement" and nodes.field(statement.node, "value") == node:
        yield USUAL, f"new java.util.ArrayList<>({text})"  # It may change as it is gone through.
        if "PriorityQueue" in variables.outline.syntax.text:  # That is not gone through in order.
            yield COMMON, f"{text}.stream().sorted().collect(java.util.stream.Collectors.toList())"
    # Two objects are not the same for holding one number; and `remove` would seek that number.
    held = node.type in nodes.MEMBERS or name in ("get", "poll", "peek", "pop")
    above = node.parent if held and _BOXES.search(variables.outline.syntax.text) else None
    if above and operator(above) in ("==", "!=") and parts(above)[0] == node:
        yield USUAL, f"(int) {text}"
    if above and above.parent and text_of(nodes.field(above.parent, "name")) == "remove":
        yield COMMON, f"(int) {text}"
    if operator(node) in ("==", "!=") and parts(node)[1].type == "string_literal":
        left, right = map(text_of, parts(node))
        yield COMMON, f"{'!' * (operator(node) == '!=')}{left}.equals({right})"


def _cpp(node: "Node", statement: Statement, variables: Variables) -> Iterator[Change]:
    """A reference where a copy was meant, or the other way round; or an entry that is skipped."""
    if node.type == "reference_declarator":
        yield USUAL, text_of(node).replace("&", " ", 1)
    elif statement.kind == "for_range_loop" and nodes.field(statement.node, "declarator") == node:
        yield USUAL, f"&{text_of(node)}"
    elif node.type in nodes.CALLS and _ERASES.fullmatch(text_of(node)):
        yield COMMON, f"{text_of(node)[:-1]}--)"
    elif node.type == "init_declarator" and parts(node)[-1].type in nodes.SUBSCRIPTS:
        yield RARE, f"&{text_of(node)}"


def _shared_board(node: "Node", at: Statement, variables: Variables) -> tuple[str, int] | None:
    """The name and depth of a list that is handed on without a whole copy."""
    above = node.parent
    stored = above and nodes.field(above, "right", "value") == node and at.kind not in nodes.LOOPS
    if not (stored or (kind_above(node) == "argument_list" and at.calls)):
        return None
    shallow = _SHALLOW_COPY.fullmatch(text_of(node))
    name = shallow[1] or shallow[2] if shallow else text_of(node)
    known = [variables.outline.variable(name, at.function), *at.sets]
    if parameter := variables.parameter_for(node):  # A board may show its depth only there.
        known.append(".".join(parameter))
    shape = max(variables.shapes.get(variable, PLAIN) for variable in known)
    listed = shape.depth or (shape.has_members and variables.is_a_list(known[0]))
    return (name, shape.depth) if name.isidentifier() and listed else None


def _recursion_limit(variables: Variables, layout: Layout) -> Iterator[Candidate]:
    outline = variables.outline
    recursive = [s for s in outline.statements if s.function in s.calls]
    if recursive and not any("setrecursionlimit" in s.text for s in outline.statements):
        top, line = parts(outline.syntax.root), "sys.setrecursionlimit(10**6)"
        if imported := next((node for node in top if text_of(node) == "import sys"), None):
            splice = layout.after(imported, line)
        else:
            start = next(node for node in top if "future" not in node.type).start_byte
            splice = Splice(start, start, layout.newline.join(["import sys", line, ""]))
        yield Candidate(COMMON, (splice,), recursive[:1])


def _with_names_of_their_own(variables: Variables) -> Iterator[Candidate]:
    """A loop overwrites the counter of one around it, or a number of the input."""
    statements = variables.outline.statements
    for at in (s for s in statements if s.loop or s.kind in nodes.LOOPS):
        owners = *at.enclosing, *(s for s in statements if s.reads_input and s.line < at.line)
        taken = {v.rpartition(".")[2] for s in owners for v in s.sets & at.sets - at.reads} - {"_"}
        end = (at.node if at.kind in nodes.LOOPS else at.node.parent or at.node).end_byte
        after = [s for s in statements if at.node.start_byte <= s.node.start_byte < end]
        names = (n for s in after for n in s.nodes if text_of(n) in taken and not is_member(n))
        if edit := tuple(put(name, f"{text_of(name)}2") for name in names):
            yield Candidate(COMMON + 0.5, edit, [at])


def _globals(variables: Variables, layout: Layout) -> Iterator[Candidate]:
    """A function makes a variable of its own, where it means to set the global."""
    for variable, (first, *_) in [(v, w) for v, w in variables.writers.items() if w]:
        function, _, name = variable.rpartition(".")
        own = name in variables.outline.parameters.get(function, ()) or first.kind in nodes.LOOPS
        if own or not function or name not in variables.writers:
            continue
        if layout.python:
            top = next(s for s in variables.outline.statements if s.function == function)
            yield Candidate(USUAL, (layout.before(top.node, f"global {name}"),), [first])
        elif len(declared := first.node.children_by_field_name("declarator")) == 1:
            rest = f"{text_of(declared[0])};" if "=" in first.text else ""
            yield Candidate(USUAL - 0.5, (put(first.node, rest),), [first])


def _locals(variables: Variables, layout: Layout) -> Iterator[Candidate]:
    """All the levels of a recursion keep their copies of a board in one global."""
    statements = variables.outline.statements
    recursive = {s.function for s in statements if variables.outline.recurses(s)}
    for function in sorted(recursive):
        own = [statement for statement in statements if statement.function == function]
        for name in sorted({variable for s in own for variable in s.alters if "." not in variable}):
            first, *later = variables.writers[name]
            declarators = first.node.children_by_field_name("declarator")
            kind = text_of(nodes.field(first.node, "type"))
            made = [v for w in later for t, v in given(w) if text_of(t) == name][:1]
            for one in (d for d in declarators if re.match(rf"{name}\b", text_of(d))):
                text = " = ".join([f"{kind} {text_of(one)}", *map(text_of, made)])
                yield Candidate(USUAL, (layout.before(own[0].node, f"{text};"),), [own[0], *later])


def _equals(variables: Variables, layout: Layout) -> Iterator[Candidate]:
    """A new object is sought in a collection, and its class cannot say what is equal."""
    outline, root = variables.outline, variables.outline.syntax.root
    sought = {found[2]: s for s in outline.statements if (found := _SEEKS.search(s.text))}
    for node in walk(root) if sought and "equals" not in outline.parameters else ():
        name, body = text_of(nodes.field(node, "name")), nodes.field(node, "body")
        if node.type == "class_declaration" and name in sought and body and parts(body):
            fields = (n for n in parts(body) if n.type == "field_declaration")
            names = [text_of(n) for one in fields for n in walk(one) if is_declared(n)]
            same = " && ".join(f"this.{one} == (({name}) other).{one}" for one in names)
            methods = [f"public boolean equals(Object other) {{ return {same}; }}"]
            code = f"java.util.Objects.hash({', '.join(names)})"
            methods += [f"public int hashCode() {{ return {code}; }}"] * ("Hash" in text_of(root))
            outer, inner = (layout.indent(one) or "" for one in (node, parts(body)[-1]))
            text = "".join(inner.removeprefix(outer) + m + layout.newline + outer for m in methods)
            end = body.end_byte - 1
            yield evident((Splice(end, end, text),), [sought[name]])


def _returns(variables: Variables, layout: Layout) -> Iterator[Candidate]:
    """A function of C or C++ that has a type runs off its end."""
    for last in (s for s in variables.outline.statements if s.function not in ("", "main")):
        body = last.node.parent
        kind = body and body.parent and nodes.field(body.parent, "type")
        ends = body and not last.parent and parts(body)[-1] == last.node
        if ends and text_of(kind) not in ("", "void") and last.kind != "return_statement":
            if last.kind in nodes.ACTIONS and last.function in last.calls:
                yield evident((put(last.node, f"return {text_of(last.node)}"),), [last])
            values = ("false", "true") if text_of(kind) == "bool" else ("0", "-1")
            plain, other = ((layout.after(last.node, f"return {value};"),) for value in values)
            yield from (evident(plain, [last]), Candidate(COMMON - 0.5, other, [last]))


def _with_breaks(variables: Variables, layout: Layout) -> Iterator[Candidate]:
    """Cases of a `switch` run on into the next."""
    unended = defaultdict[object, list[Statement]](list)
    for last in variables.outline.statements:
        case = last.node.parent
        ends = case and case.type in nodes.CASES and parts(case)[-1] == last.node
        if case and ends and case.next_named_sibling and last.kind not in nodes.JUMPS:
            unended[case.parent].append(last)
    for lasts in unended.values():
        yield evident(tuple(layout.after(s.node, "break;") for s in lasts), lasts)


def _without_debugging(variables: Variables, layout: Layout) -> Iterator[Candidate]:
    """All that prints in a loop and goes on, or in a function that does nothing else."""
    statements = variables.outline.statements
    functions = {s.function for s in statements if s.prints and s.loop and s.function != "main"}
    functions -= {"", *(s.function for s in statements if s.alters or s.kind in nodes.JUMPS)}

    def is_debugging(statement: Statement) -> bool:
        beside = parts(statement.node.parent or statement.node)
        following = next((n for n in beside if n.start_byte > statement.node.start_byte), None)
        ends = following and (following.type in nodes.JUMPS or "exit" in text_of(following)[:12])
        inner = statement.loop or statement.function not in ("", "main")
        chatter = statement.prints and inner and not ends
        return statement.function not in functions and bool(chatter or statement.calls & functions)

    found = [s for s in statements if s.kind in nodes.ACTIONS and is_debugging(s)]
    for dropped in found, [statement for statement in found if statement.loop]:
        if dropped and any(s.prints and s not in dropped for s in statements):
            yield evident(tuple(layout.without(s.node) for s in dropped), dropped)


def _with_line_ends(variables: Variables) -> Iterator[Candidate]:
    """Answers that need a line each are printed in one."""
    statements = variables.outline.statements
    called = {"", "main", *(name for statement in statements for name in statement.calls)}
    found = {
        statement: put(statement.node, match.expand(ended))
        for statement in statements
        if statement.function in called
        for pattern, ended in _UNENDED.items()
        if (match := re.fullmatch(pattern, text := text_of(statement.node)))
        and not re.search(r"endl|\\n", text)
    }
    if found:
        yield evident(tuple(found.values()), [*found])
