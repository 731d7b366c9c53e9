"""Puts statements into a program's text, and takes them out, as its author would."""

import re
from typing import TYPE_CHECKING

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import put
from tickfold.checker.languages.nodes import kind_above, operator, parts, text_of
from tickfold.checker.languages.syntax import Edit, Splice, Syntax

if TYPE_CHECKING:
    from tree_sitter import Node

_REST_OF_LINE = rb"([ \t]*(?:%s[^\r\n]*)?)(\r\n|\r|\n|\Z)"
_SORTS = {"python": "{}.sort()", "java": "{}.sort(null)"}


class Layout:
    def __init__(self, syntax: Syntax) -> None:
        self.code, self.python = syntax.code, syntax.grammar == "python"
        self.newline = found[0] if (found := re.search(r"\r\n|\r|\n", syntax.text)) else "\n"
        self.step = found[1] if (found := re.search(r"[:{]\s*\n([ \t]+)", syntax.text)) else "    "
        self.end = "" if self.python else ";"
        self.both, self.either = ("and", "or") if self.python else ("&&", "||")
        self.sort = _SORTS.get(syntax.grammar, "sort({0}.begin(), {0}.end())").format
        self._undeclared = undeclared(syntax.text) if syntax.grammar in ("c", "cpp") else []
        self._rest_of_line = re.compile(_REST_OF_LINE % (b"#" if self.python else b"//"))

    def indent(self, node: "Node") -> str | None:
        """None unless it begins its line."""
        before = self.code[node.start_byte - node.start_point[1] : node.start_byte]
        return None if before.strip() else before.decode()

    def before(self, node: "Node", *statements: str) -> Splice:
        new = self._gap(node).join(statements)
        if not in_block(node):
            return put(node, f"{{ {new} {text_of(node)} }}")
        return Splice(node.start_byte, node.start_byte, new + self._gap(node))

    def after(self, node: "Node", *statements: str) -> Splice:
        new = self._gap(node).join(statements)
        if not in_block(node):
            return put(node, f"{{ {text_of(node)} {new} }}")
        return Splice(node.end_byte, node.end_byte, self._gap(node) + new)

    def without(self, node: "Node") -> Splice:
        if self.python:
            alone = node.parent and len(parts(node.parent)) == 1
            shares = self.indent(node) is None or text_of(node.next_sibling) == ";"
            return put(node, "pass" if alone or shares else "")
        return put(node, "" if in_block(node) else "{}")

    def guarded(self, node: "Node", test: str) -> Splice | None:
        indent, text = self.indent(node), text_of(node)
        if not self.python:
            return put(node, f"if ({test}) {text}") if in_block(node) else None
        if indent is None or text_of(node.next_sibling) == ";":
            return None
        return put(node, f"if {test}:{self.newline}{indent}{self.step}{text}")

    def as_operand(self, test: "Node") -> str:
        """Its text, fit to be joined to another test by `both`."""
        return f"({text_of(test)})" if operator(test) == self.either else text_of(test)

    def moved(self, node: "Node", beside: "Node", up_to: "Node | None" = None) -> str:
        """Its text, and perhaps that of the statements after it, indented for another place."""
        text = self.code[node.start_byte : (up_to or node).end_byte].decode()
        old, new = self.indent(node) or "", self.indent(beside) or ""
        return re.sub(rf"(?<=[\r\n]){old}(?![\r\n])", new, text)

    def tidied(self, edit: Edit) -> Edit:
        """No blank line is left where a statement was, and a comment stays with its statement.

        A header is included if the edit needs it.
        """
        tidy = tuple(map(self._tidied, self._with_comments(*edit) if len(edit) == 2 else edit))
        used = any(f"{name}(" in splice.text for splice in edit for name in self._undeclared)
        return (*tidy, Splice(0, 0, f"#include <string.h>{self.newline}")) if used else tidy

    def _with_comments(self, a: Splice, b: Splice) -> Edit:
        """If two statements are exchanged, or the first is moved."""
        rest_a, rest_b = (self._rest_of_line.match(self.code, one.end) for one in (a, b))
        if not rest_a:
            return a, b
        comment, moved = rest_a[1].decode().rstrip(), b.text.rstrip()
        if rest_b and self.code[a.start : a.end].decode() == b.text and a.text:
            first = Splice(a.start, rest_a.end(1), a.text + rest_b[1].decode())
            return first, Splice(b.start, rest_b.end(1), b.text + comment)
        if not a.text and b.start == b.end and (rest_b or moved != b.text):
            return a, b._replace(text=moved + comment + b.text[len(moved) :])
        return a, b

    def _tidied(self, splice: Splice) -> Splice:
        start, end, text = splice
        if not (rest := self._rest_of_line.match(self.code, end)):
            return splice
        if start == end and text.startswith(self.newline):
            return Splice(rest.start(2), rest.start(2), text)
        margin = len(self.code[:start].rstrip(b" \t"))
        first = self.code[margin - 1 : margin] in b"\r\n"
        return Splice(margin, rest.end(), "") if first and not text else splice

    def _gap(self, node: "Node") -> str:
        indent = self.indent(node)
        return self.newline + indent if indent is not None else "; " if self.python else " "


def undeclared(text: str) -> list[str]:
    """The functions that an edit may call, and for which a program of C or C++ has no header."""
    included = re.search(r"\b(cstring|string\.h|memory\.h|bits/std)|\bmem(set|cpy)\b", text)
    return [] if included else ["memset", "memcpy"]


def in_block(node: "Node") -> bool:
    """A body of one statement, without braces, is not."""
    return kind_above(node) in nodes.BLOCKS | nodes.CASES
