"""Edits for Java objects that are shared where each holder needs its own."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from tickfold.checker.languages import nodes
from tickfold.checker.languages.edits.candidate import COMMON, USUAL, Candidate, put
from tickfold.checker.languages.nodes import kind_above, parts, text_of
from tickfold.checker.languages.outline import Outline, Statement
from tickfold.checker.languages.syntax import walk

if TYPE_CHECKING:
    from tree_sitter import Node

_KEPT = re.compile(r"(\w+) *= *(\w+) *;")
_LOOK_UPS = re.compile(r"\[|\.(?:get|peek)\w*\(")
_HELD = re.compile(r"(?:\w+\.)*(\w+)(\[[^=;]*\])?(\.(?:get|peek)\w*\([\w.]*\))?")
"""A variable or a field, perhaps with indices, and perhaps with a call that changes nothing."""


class _Class(NamedTuple):
    name: str
    fields: list[str]
    """Those that its constructor takes, in order."""

    def copy(self, held: str) -> str:
        return f"new {self.name}({', '.join(f'{held}.{field}' for field in self.fields)})"

    def copy_of_array(self, held: str, depth: int) -> str:
        each = "each" if depth == 1 else f"row{depth}"
        entry = f"each == null ? null : {self.copy(each)}"
        entry = entry if depth == 1 else self.copy_of_array(each, depth - 1)
        made = f"{self.name}{'[]' * depth}::new"
        return f"java.util.Arrays.stream({held}).map({each} -> {entry}).toArray({made})"

    def copy_of_list(self, held: str) -> str:
        made = "java.util.stream.Collectors.toCollection(java.util.ArrayList::new)"
        return f"{held}.stream().map(each -> {self.copy('each')}).collect({made})"


def copies(outline: Outline) -> Iterator[Candidate]:
    for kind in _classes(outline.syntax.root) if outline.syntax.grammar == "java" else ():
        holders = _holders_of(kind, outline.syntax.text)
        for statement in outline.statements:
            for node in filter(_is_handed_on, statement.nodes):
                yield from _copied(node, statement, kind, holders)


def _classes(root: "Node") -> Iterator[_Class]:
    if "import java.awt." in text_of(root):
        yield _Class("Point", ["x", "y"])
    for node in (node for node in walk(root) if node.type == "constructor_declaration"):
        listed = parts(nodes.field(node, "parameters") or node)
        names = [text_of(nodes.field(parameter, "name")) for parameter in listed]
        kept = {value: field for field, value in _KEPT.findall(text_of(nodes.field(node, "body")))}
        if names and kept.keys() >= {*names}:
            yield _Class(text_of(nodes.field(node, "name")), [kept[name] for name in names])


def _holders_of(kind: _Class, text: str) -> dict[str, tuple[int, bool]]:
    """For each variable, how many look-ups lead to such an object, and whether it is a list."""
    found = {}
    declared = rf"\b{kind.name}\b *(>?)([\[\] ]*)(\w+(?: *, *\w+(?= *[,;]))*)([\[\] ]*)"
    for listed, before, names, after in re.findall(declared, text):
        for name in re.findall(r"\w+", names):
            found[name] = (before + after).count("[") + len(listed), bool(listed)
    return found


def _is_handed_on(node: "Node") -> bool:
    above = node.parent
    stored = above and nodes.field(above, "right", "value") == node and "for" not in above.type
    return bool(stored and above and above.type not in nodes.OPERATIONS) or (
        kind_above(node) == "argument_list"
    )


def _copied(
    node: "Node", at: Statement, kind: _Class, holders: dict[str, tuple[int, bool]]
) -> Iterator[Candidate]:
    text = text_of(node).removesuffix(".clone()")
    if not (held := _HELD.fullmatch(text)) or held[1] not in holders:
        return
    depth, listed = holders[held[1]]
    depth -= len(_LOOK_UPS.findall(re.sub(r"\[[^\[\]]*\](?=[^\[\]]*\])", "", text)))
    # One who copies the holder means to have its things too.
    cost = COMMON if re.search(r"clone|[Cc]opy|addAll", at.text) else USUAL
    if depth == 0:
        yield Candidate(cost, (put(node, kind.copy(text)),), [at])
        if held[2]:
            guarded = f"{text} == null ? null : {kind.copy(text)}"
            yield Candidate(cost + 0.1, (put(node, guarded),), [at])
    elif depth == 1 and listed:
        yield Candidate(cost, (put(node, kind.copy_of_list(text)),), [at])
    elif depth > 0 and not listed:
        yield Candidate(cost, (put(node, kind.copy_of_array(text, depth)),), [at])
