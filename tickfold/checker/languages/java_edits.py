"""Builds Java programs whose edits are behind switches."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING

from tickfold.checker.languages.hosts import Hosts, Request
from tickfold.checker.languages.switches import Compiler, Run
from tickfold.checker.languages.syntax import Splice, Syntax
from tickfold.checker.languages.workspace import Workspace
from tickfold.judge.text import as_text

if TYPE_CHECKING:
    from tree_sitter import Node

HOST = "tickfold.JvmHost"
_POLL = f"{HOST}.poll();"
_FLAGS = (
    *("-encoding", "UTF-8", "-nowarn", "-proc:none", "-g:none", "-Xmaxerrs", "100000"),
    # All kinds of error at once, as Java 8 spells it, and as later ones do.
    *("-XDshouldStopPolicyIfError=FLOW", "-XDshould-stop.ifError=FLOW", "-XDrawDiagnostics"),
    "-XDstringConcat=inline",  # Or else each run would make classes to join its strings.
)
_COMPILING_SECONDS = 30
_ROOM = 45_000
"""A method may have 64 KB of code, with what it had before."""
_ERROR = re.compile(r"(?m)^.*\.java:(\d+):\d+: compiler\.err")
_DESCRIPTOR = re.compile(r"new\s+[\w.]*Stream\s*\(\s*[\w.]*FileDescriptor\.(in|out)\s*\)")
_LOOPS = {"while_statement", "do_statement", "for_statement", "enhanced_for_statement"}
_UNPOLLED = {"expression_statement", "parenthesized_expression", "binary_expression"}
"""Most of a build is within these, and seldom a loop."""
_ZEROS = {"integral_type": "0", "floating_point_type": "0", "boolean_type": "false"}


@dataclass(frozen=True)
class SwitchedBuilds:
    compilers: Hosts
    runners: Hosts
    host_classes: Path
    file_name: str
    main: str
    workspace: Workspace

    @property
    def compiler(self) -> Compiler:
        return Compiler(
            compile=self._compile, chosen=f"{HOST}.chosen", effect=f"{HOST}.drop(@)", room=_ROOM
        )

    def _compile(self, text: str) -> Run | Collection[int]:
        syntax = Syntax("java", _DESCRIPTOR.sub(r"System.\1", text))
        folder = mkdtemp(dir=self.workspace.folder)
        copy = Path(folder, self.file_name)
        copy.write_bytes(syntax.spliced(_adjustments(syntax.root)).encode())
        words = "compile", *_FLAGS, "-cp", str(self.host_classes), "-d", folder, str(copy)
        (reply,) = self.compilers.ask(Request("\t".join(words), "", _COMPILING_SECONDS))
        if not reply.ok:
            return [*map(int, _ERROR.findall(as_text(reply.stdout)))]
        return lambda runs: self.runners.outputs(
            Request(f"run\t{folder}\t{self.main}\t{ceil(seconds * 1e6)}\t{choices}", text, seconds)
            for choices, (_, text, seconds) in runs
        )


def _adjustments(root: "Node") -> Iterator[Splice]:
    """Loops and methods ask whether to stop, as a thread cannot be killed.

    Every local has a value and every method an end, so that an alternative which drops an
    assignment or a `return` does not spoil the program for the others. No line moves.
    """
    waiting: list[Node | Splice] = [root]
    while waiting:
        if isinstance(node := waiting.pop(), Splice):
            yield node
            continue
        if node.type in _UNPOLLED:
            continue
        body, kind = node.child_by_field_name("body"), node.child_by_field_name("type")
        if body and (node.type in _LOOPS or node.type == "method_declaration"):
            returns = node.type == "method_declaration" and kind and kind.type != "void_type"
            ending = " throw new java.lang.Error(); }" if returns else "}"
            yield Splice(body.start_byte, body.start_byte, f"{{ {_POLL} if (true) ")
            waiting.append(Splice(body.end_byte, body.end_byte, ending))
        elif kind and node.type == "local_variable_declaration" and not _is_final(node):
            for one in node.children_by_field_name("declarator"):
                if not one.child_by_field_name("value"):
                    zero = "null" if one.child_count > 1 else _ZEROS.get(kind.type, "null")
                    yield Splice(one.end_byte, one.end_byte, f" = {zero}")
        waiting += reversed(node.named_children)


def _is_final(declaration: "Node") -> bool:
    return declaration.children[0].type == "modifiers"
