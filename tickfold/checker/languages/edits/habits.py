"""What looks right in a program: an edit toward it is likelier, and one away from it less so."""

import re
from collections import Counter

from tickfold.checker.languages.edits.candidate import Candidate
from tickfold.checker.languages.edits.variables import Variables, renamed
from tickfold.checker.languages.outline import Statement
from tickfold.checker.languages.syntax import Edit, Syntax

_FOR_A_MATCH, _FOR_BALANCE, _FOR_IDLING = 0.5, 1.5, 3
_IDLE = re.compile(r"((.+) = \2|.+ [-+] = 0|.*\( (\w+) (-|= =) \3 \).*)( ;)?")
"""Such as `x = x` or `(x - x)`, which a person would take out."""
_TABLE = re.compile(r"[\[{(][-\d ,()\[\]{}]{12,}[\]})]")


class Habits:
    def __init__(self, variables: Variables) -> None:
        self._code, self._partners = variables.outline.syntax.code, variables.partners
        self._texts = {s: self._text(s, ()) for s in variables.outline.statements}
        self._written = Counter(self._texts.values())

    def weighed(self, one: Candidate) -> Candidate:
        before, after = self._texts[one.places[0]], self._text(one.places[0], one.edit)
        cost = one.cost + self._soundness(before, before) - self._soundness(after, before)
        return one._replace(cost=cost)

    def _soundness(self, text: str, own: str) -> float:
        """It is written twice, or for rows and for columns; and its directions cancel out."""
        matched = any(self._written[t] > (t == own) for t in (text, renamed(text, self._partners)))
        tables = (
            [*map(int, re.findall(r"-?\d+", t.replace("- ", "-")))] for t in _TABLE.findall(text)
        )
        balanced = sum(sum(steps) == 0 and {*steps} == {-1, 0, 1} for steps in tables)
        idle = text != own and bool(_IDLE.fullmatch(text))
        return _FOR_A_MATCH * matched + _FOR_BALANCE * balanced - _FOR_IDLING * idle

    def _text(self, statement: Statement, edit: Edit) -> str:
        start, end = statement.node.start_byte, statement.head[-1].end_byte
        within = (s._replace(start=s.start - start, end=s.end - start) for s in edit)
        text = Syntax("", self._code[start:end].decode()).spliced(within)
        return " ".join(re.findall(r"\w+|\S", text))
