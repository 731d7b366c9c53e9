"""Where an edit of a C, C++ or Java program can be switched on while the program runs.

A site is a piece of the program, and an alternative is other code for it. The edit of `<` in
`while (i < n) { ... }` becomes the alternative `i <= n` for the site `i < n`. Sites are as small as
they can be, so that little is compiled twice, and edits inside the loop can be on at the same time.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from tickfold.checker.languages.syntax import Splice, Syntax, ancestors, walk

if TYPE_CHECKING:
    from tree_sitter import Node

_BLOCKS = {"compound_statement", "block", "constructor_body"}
_SEQUENCES = _BLOCKS | {"case_statement", "switch_block", "switch_block_statement_group"}
_LISTS = {"initializer_list", "array_initializer"}
_DECLARATORS = {"init_declarator", "variable_declarator", "field_declaration"}
_TESTS = {"if_statement", "while_statement", "do_statement"}
_NEED_CONSTANTS = {"array_declarator", "template_argument_list", "enumerator", "switch_label"}
_STATEMENT = re.compile(r"(?!case_)\w+_statement|block|switch_expression|for_range_loop")
_DECLARATION = re.compile(r"\w*declaration|\w+_specifier|type_definition")
_NAME = re.compile(r"(?<![\w.])(?<!->)[^\W\d]\w*")
_DECLARED = re.compile(r"[\w>][ &*]+(\w+)\s*[=:]")
_FUNCTIONS = {"function_definition", "method_declaration", "constructor_declaration"}


class Form(IntEnum):
    STATEMENTS = auto()
    """One, or none: the gap between two."""
    REST_OF_BLOCK = auto()
    """From a declaration on, as it must stay in the scope of all that follows."""
    TEST = auto()
    VALUE = auto()
    EFFECT = auto()
    """The first or the last part of the head of a `for`."""
    C_GLOBAL = auto()
    """An initialiser in C, which must be constant."""
    FIXED = auto()
    """The edit cannot be switched, so a program has it in every run or in none."""


class Site(NamedTuple):
    start: int
    end: int
    form: Form

    def overlaps(self, other: "Site") -> bool:
        return self[:2] == other[:2] or (self.start < other.end and other.start < self.end)


class Alternative(NamedTuple):
    site: Site
    code: str


@dataclass(frozen=True)
class Sites:
    syntax: Syntax
    _known: dict[tuple[int, int, bool, bool], list[Site]] = field(default_factory=dict)
    """Hundreds of edits share a place."""

    def alternatives(self, splices: Iterable[Splice]) -> list[Alternative]:
        """Those which together make the edit. Their sites do not overlap."""
        groups: list[tuple[list[Splice], list[Site]]] = []
        for splice in sorted(splices, key=lambda splice: splice[:2]):
            for part in self._narrowed(splice):
                group, sites = [part], self._sites([part])
                while groups and _belong_together(*groups[-1], sites):
                    group = groups.pop()[0] + group
                    sites = self._sites(group)
                groups.append((group, sites))
        return [one for group, sites in groups for one in self._filled(sites, group)]

    def function_of(self, site: Site) -> int:
        """The start of the function that holds it, or else 0."""
        return next((start for start, end in self._functions if start <= site.end <= end), 0)

    def has_a_stray_else(self, one: Alternative) -> bool:
        """It would make a compiler lose count of the braces, and misread all that follows."""
        if one.site.form is Form.FIXED or "else" not in one.code:
            return False
        tree = Syntax(self.syntax.grammar, f"void f() {{ {one.code}\n}}")
        elses = (node for node in walk(tree.root) if tree.of(node) == "else")
        return any(n.is_named or not n.parent or n.parent.is_error for n in elses)

    def seems_out_of_scope(self, one: Alternative) -> bool:
        """It brings in a variable that nothing around its site declares."""
        start, end, _ = one.site
        before = self.syntax.code[start:end].decode()
        brought = ({*_NAME.findall(one.code)} - {*_NAME.findall(before)}) & self._variables
        brought -= {*_DECLARED.findall(one.code)}
        inner = self._around(start, end, between_statements=True)
        for node in (inner, *ancestors(inner)) if brought else ():
            for part in node.children:
                earlier = part.end_byte <= start or node.type == "field_declaration_list"
                if earlier and not self._is_statement(part) and part.type not in _FUNCTIONS:
                    brought -= {*_NAME.findall(self.syntax.of(part))}
        return bool(brought)

    @cached_property
    def _variables(self) -> set[str]:
        declarators = (node.child_by_field_name("declarator") for node in walk(self.syntax.root))
        names = (node for node in declarators if node and node.type == "identifier")
        return {self.syntax.of(n) for n in names if n.parent and "function" not in n.parent.type}

    @cached_property
    def _functions(self) -> list[tuple[int, int]]:
        return [node.byte_range for node in walk(self.syntax.root) if node.type in _FUNCTIONS]

    def _filled(self, sites: list[Site], splices: list[Splice]) -> Iterator[Alternative]:
        """Of several statements, the first stands in for all."""
        done, code = min(sites[0].start, splices[0].start), b""
        for start, end, text in splices:
            code += self.syntax.code[done:start] + text.encode()
            done = end
        whole = (code + self.syntax.code[done : sites[-1].end]).decode()
        yield Alternative(sites[0], whole if sites[0].form is Form.FIXED else whole.strip())
        yield from (Alternative(site, "") for site in sites[1:])

    def _narrowed(self, splice: Splice) -> list[Splice]:
        """Without what it leaves as it was. In a table, there is one for each changed entry."""
        start, end, new = splice
        old = self.syntax.code[start:end].decode()
        if new.endswith(old) and new.removesuffix(old).rstrip().endswith((";", "}")):
            return [Splice(start, start, new.removesuffix(old))]
        if new.startswith(old) and old.rstrip().endswith((";", "}")):
            return [Splice(end, end, new.removeprefix(old))]
        olds, news = (re.split(r"(\s*[,{}]\s*)", text) for text in (old, new))
        if len(olds) == len(news) and self._around(start, end).type in _LISTS:
            changed = []
            for before, after in zip(olds, news, strict=True):
                end = start + len(before.encode())
                changed += [Splice(start, end, after)] * (before.strip() != after.strip())
                start = end
            return changed
        head = _common_start(old, new)
        old, new = old.removeprefix(head), new.removeprefix(head)
        tail = _common_start(old[::-1], new[::-1])[::-1]
        old, new = old.removesuffix(tail), new.removesuffix(tail)
        if re.search(r"[;{}]", old + new):
            return [splice]
        return [Splice(start + len(head.encode()), end - len(tail.encode()), new)]

    def _around(self, start: int, end: int, between_statements: bool = False) -> "Node":
        """The smallest named node that holds the range."""
        node = self.syntax.root
        while inner := [
            n for n in node.named_children if n.start_byte <= start <= end <= n.end_byte
        ]:
            at_an_edge = start in (inner[0].start_byte, inner[0].end_byte)
            if between_statements and at_an_edge and node.type in _SEQUENCES:
                break
            node = inner[-1]
        return node

    def _sites(self, splices: list[Splice]) -> list[Site]:
        start, end = splices[0].start, splices[-1].end
        code = "".join(splice.text for splice in splices).strip()
        whole = code.endswith((";", "}"))
        if re.match(r"else\b", code):  # It belongs with the `if` before it.
            outer = self._around(start, end, between_statements=True)
            block = next((n for n in (outer, *ancestors(outer)) if n.type in _SEQUENCES), outer)
            earlier = (n for n in block.children if n.end_byte <= start and self._is_statement(n))
            start = max((node.start_byte for node in earlier), default=start)
            end += not whole  # And with the statement that it comes before.
        place = start, end, whole, whole and _has_a_declaration(Syntax(self.syntax.grammar, code))
        if place not in self._known:
            self._known[place] = self._sites_at(*place)
        return self._known[place]

    def _sites_at(self, start: int, end: int, whole: bool, declares: bool) -> list[Site]:
        inner = self._around(start, end, between_statements=start == end and whole)
        fixed = Site(start, end, Form.FIXED)
        for node in inner, *ancestors(inner):
            if node.type in _SEQUENCES and (sites := self._in_sequence(node, start, end, declares)):
                return sites
            if not (declares and node.parent and node.parent.type in _BLOCKS):
                if self.syntax.grammar == "c" and (value := self._global_value(node)):
                    return [Site(value.start_byte, value.end_byte, Form.C_GLOBAL)]
                if form := self._form(node):
                    return [Site(node.start_byte, node.end_byte, form)]
            start, end = node.start_byte, node.end_byte
        return [fixed]

    def _in_sequence(self, node: "Node", start: int, end: int, declares: bool) -> list[Site]:
        parts = [part for part in node.children if "comment" not in part.type]
        touched = [part for part in parts if part.start_byte < end and start < part.end_byte]
        before = [part for part in parts if part.end_byte <= start]
        if not before or not all(part.is_named for part in touched):
            return []
        if not declares and all(map(self._is_statement, touched)):
            gap = Site(before[-1].end_byte, before[-1].end_byte, Form.STATEMENTS)
            return [Site(n.start_byte, n.end_byte, Form.STATEMENTS) for n in touched] or [gap]
        if node.type not in _BLOCKS or any(part.type == "case_statement" for part in parts):
            return []
        first = touched[0].start_byte if touched else start
        return [Site(first, node.end_byte - 1, Form.REST_OF_BLOCK)]

    def _is_statement(self, node: "Node") -> bool:
        """The head of a loop that a macro makes is read as a statement without its `;`."""
        ended = self.syntax.code[node.end_byte - 1] in b";}"
        return ended and bool(_STATEMENT.fullmatch(node.type))

    def _form(self, node: "Node") -> Form | None:
        if not (parent := node.parent) or not (outer := parent.parent):
            return None
        if self._is_statement(node):
            labelled = parent.type == "labeled_statement" and self.syntax.grammar == "java"
            return None if labelled or outer.type == "switch_statement" else Form.STATEMENTS
        if _declares(node) or node.type in _LISTS or "comment" in node.type:
            return None
        if parent.type in ("condition_clause", "parenthesized_expression"):
            if outer.type in ("switch_statement", "switch_expression"):
                return Form.VALUE
            return Form.TEST if outer.type in _TESTS else None
        if parent.type == "for_statement":
            return Form.TEST if node == parent.child_by_field_name("condition") else Form.EFFECT
        if parent.type in ("for_range_loop", "enhanced_for_statement"):
            return (
                Form.VALUE if node in map(parent.child_by_field_name, ("right", "value")) else None
            )
        return Form.VALUE if self._initialises(node) else None

    def _initialises(self, node: "Node") -> bool:
        """It is a variable's first value, or an entry of that, and need not be constant."""
        if node.type == "argument_list" or any(c.type in _LISTS for c in node.children):
            return False
        while (parent := node.parent) and (
            parent.type in _LISTS | {"argument_list"} or node == _table_of(parent)
        ):
            node = parent
        if not parent or parent.type not in _DECLARATORS:
            return False
        name = parent.child_by_field_name("declarator") or parent.child_by_field_name("name")
        if not name or name.end_byte > node.start_byte or node.type == "dimensions":
            return False
        return not (self._is_const(parent) and self.syntax.of(name) in self._constants)

    def _global_value(self, node: "Node") -> "Node | None":
        for value in node, *ancestors(node):
            if (parent := value.parent) and value == parent.child_by_field_name("value"):
                kinds = [above.type for above in ancestors(value)]
                if kinds[0] == "init_declarator" and _BLOCKS.isdisjoint(kinds):
                    return value
        return None

    def _is_const(self, declarator: "Node") -> bool:
        head = self.syntax.of(declarator.parent or declarator).partition("=")[0]
        return bool(re.search(r"\b(const|constexpr|final)\b", head))

    @cached_property
    def _constants(self) -> set[str]:
        """The names whose values the compiler may need to know."""
        places: list[Node | None] = []
        for node in walk(self.syntax.root):
            if node.type in _NEED_CONSTANTS or node.type == "preproc_arg":
                places.append(node)
            elif node.type == "case_statement" or (
                node.type in _DECLARATORS and self._is_const(node)
            ):
                places.append(node.child_by_field_name("value"))
        return {name for at in places if at for name in re.findall(r"\w+", self.syntax.of(at))}


def _common_start(one: str, other: str) -> str:
    pairs = zip(one, other, strict=False)
    return "".join(letter for letter, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _table_of(node: "Node") -> "Node | None":
    return node.child_by_field_name("value") if node.type == "array_creation_expression" else None


@lru_cache(1 << 12)
def _has_a_declaration(statements: Syntax) -> bool:
    return any(map(_declares, statements.root.children))


def _declares(node: "Node") -> bool:
    return bool(_DECLARATION.fullmatch(node.type))


def _belong_together(earlier: list[Splice], their_sites: list[Site], sites: list[Site]) -> bool:
    """So do splices that open a bracket and close it."""
    text = "".join(splice.text for splice in earlier)
    opens = len(re.findall(r"[({\[]", text)) > len(re.findall(r"[)}\]]", text))
    return opens or any(one.overlaps(other) for one in their_sites for other in sites)
