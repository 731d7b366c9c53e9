"""Tries many edits of a compiled program for the price of a few builds: mutant schemata.

One program holds all the alternatives, and the array `chosen` says which to take at each site:

    int last = chosen[7] == 0 ? n : chosen[7] == 1 ? n - 1 : m;

Each alternative has lines of its own, so the compiler's errors say which to leave out.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, dropwhile
from threading import Lock

from tickfold.checker.languages.language import Attempt, Combination
from tickfold.checker.languages.sites import Alternative, Form, Site, Sites
from tickfold.checker.languages.syntax import Edit, Splice, Syntax, ancestors, walk

MOST_SITES = 1 << 15
"""The length of the array `chosen`, as the hosts declare it."""
_PLAIN_ROUNDS, _MOST_ROUNDS = 1, 8
_MOST_FIXED = 8
"""Builds for edits that cannot be switched, each of which serves only one attempt."""
_WORTH_A_BUILD = 10
"""Different edits on top of one that cannot be switched."""
_LONG, _MOST_IN_LONG_ONES = 400, 40_000
"""In characters. Some alternatives are copies of much of a function."""
_ASSIGNS = re.compile(rb"[^=!<>]=[^=]|instanceof")
"""After `&&`, Java would no longer be sure that such a test gives its variable a value."""
_CAPTURES = re.compile(r"\) -> .*\]\[")
"""A lambda of Java may read a local board only if no other alternative assigns to it."""
_MARK = re.compile(r"/\*@(\d+),(\d+)\*/")

Plan = frozenset[Alternative]
"""What an attempt switches on."""
Run = Callable[[Iterable[tuple[str, Attempt]]], list[str | None]]
"""Runs a built program, given for each run each site's number and its choice, as in `7 1 12 3`."""


@dataclass(frozen=True, kw_only=True)
class Compiler:
    compile: Callable[[str], Run | Collection[int]]
    """Gives the lines that have errors, if it fails."""
    chosen: str
    """The name of the array."""
    operands: dict[Form, str] = field(default_factory=dict)
    """How to write an expression, at the `@`, so that it fits beside the others in a `?:`."""
    effect: str = "(@)"
    """How to write an expression where only its effect counts."""
    room: int
    """How large one function may get, in bytes as Java counts them."""


@dataclass(eq=False)
class _Program:
    choices: dict[Alternative, str]
    run: Run
    fixed: Plan = frozenset()

    def serves(self, plan: Plan) -> bool:
        return self.fixed <= plan <= self.choices.keys()


class SwitchedRuns:
    """The `EditedRuns` of C, C++ and Java."""

    def __init__(self, syntax: Syntax, compiler: Compiler, edits: Sequence[Edit]) -> None:
        self._sites, self._compiler, self._edits = Sites(syntax), compiler, edits
        self._plans: dict[Combination, Plan] = {}
        self._programs: list[_Program] = []
        self._homes: dict[Plan, _Program | None] = {}
        self._left_out = set[Alternative]()
        self._fixed_left, self._building = _MOST_FIXED, Lock()
        self._in_bulk = {Plan()}
        """The fixed alternatives on top of which others are switched."""

    def __call__(self, attempts: Sequence[Attempt]) -> list[str | None]:
        plans = [self._plan(attempt.edits) for attempt in attempts]
        if any(map(self._is_missing, plans)):
            with self._building:
                self.prepare((attempt.edits for attempt in attempts), ())
                self._build_alone(dict.fromkeys(plans))
        shares, outputs = defaultdict[_Program, list[int]](list), dict[int, str | None]()
        for n, plan in enumerate(plans):
            if program := self._program_for(plan):
                shares[program].append(n)
        for program, share in shares.items():
            runs = (
                (" ".join(map(program.choices.__getitem__, plans[n])), attempts[n]) for n in share
            )
            outputs.update(zip(share, program.run(runs), strict=True))
        return [outputs.get(n) for n in range(len(attempts))]

    def prepare(self, soon: Iterable[Combination], beside: Iterable[Combination]) -> None:
        groups = defaultdict[Plan, list[Plan]](list)
        for plan in filter(self._is_missing, dict.fromkeys(map(self._plan, soon))):
            groups[_fixed(plan)].append(plan)
        bases = [*map(self._plan, beside)]
        for fixed, plans in groups.items():
            if fixed in self._in_bulk or (self._compiles(fixed) and len(plans) >= _WORTH_A_BUILD):
                self._in_bulk.add(fixed)
                self._build_together(plans, fixed.union(*(b for b in bases if _fixed(b) == fixed)))

    def _build_together(self, plans: list[Plan], in_each: Plan) -> None:
        room = _MOST_IN_LONG_ONES
        for one in dict.fromkeys(one for plan in plans for one in plan if len(one.code) > _LONG):
            if (room := room - len(one.code)) < 0:
                self._left_out.add(one)
        apart = {plan: None for plan in plans if any(_CAPTURES.search(one.code) for one in plan)}
        for some in apart, [plan for plan in plans if plan not in apart]:
            for alternatives in self._packed(some, in_each):
                self._build(alternatives)

    def _plan(self, numbers: Combination) -> Plan:
        if (plan := self._plans.get(numbers)) is None:
            apart = [one for n in numbers for one in self._plan((n,))] if numbers[1:] else []
            if not apart or any(a.site.overlaps(b.site) for a, b in combinations(apart, 2)):
                apart = self._sites.alternatives(s for n in numbers for s in self._edits[n])
            plan = self._plans[numbers] = Plan(apart)
        return plan

    def _program_for(self, plan: Plan) -> _Program | None:
        if not (program := self._homes.get(plan)):
            program = next((one for one in self._programs if one.serves(plan)), None)
            self._homes[plan] = program
        return program

    def _is_missing(self, plan: Plan) -> bool:
        return self._left_out.isdisjoint(plan) and not self._program_for(plan)

    def _build_alone(self, plans: Iterable[Plan]) -> None:
        for plan in [*filter(self._is_missing, filter(_fixed, plans))][: self._fixed_left]:
            self._fixed_left -= 1
            schema = _Schema(self._sites.syntax, self._compiler, sorted(plan))
            if callable(run := self._compiler.compile(schema.text)):
                self._programs.append(_Program(schema.choices, run, _fixed(plan)))
            else:
                fixed = _fixed(plan)
                self._left_out |= plan - fixed if self._compiles(fixed) else fixed

    def _compiles(self, fixed: Plan) -> bool:
        return any(program.fixed == fixed for program in self._programs)

    def _packed(self, plans: Iterable[Plan], in_each: Plan) -> list[list[Alternative]]:
        """The alternatives for each of as few programs as will hold the plans."""
        programs: list[dict[Alternative, None]] = []
        used = Counter[int]()
        for plan in filter(self._left_out.isdisjoint, plans):
            if not programs or max(used.values(), default=0) > self._compiler.room:
                programs.append({})
                used.clear()
                plan |= in_each
            for one in sorted(plan - programs[-1].keys(), key=lambda one: (one.site[:2], one.code)):
                programs[-1][one] = None
                used[self._sites.function_of(one.site)] += _bytecode_of(one.code)
        return [[*alternatives] for alternatives in programs]

    def _build(self, alternatives: list[Alternative]) -> None:
        self._left_out.update(filter(self._sites.has_a_stray_else, alternatives))
        alternatives, puzzled = [one for one in alternatives if one not in self._left_out], False
        for round_ in range(_MOST_ROUNDS):
            schema = _Schema(self._sites.syntax, self._compiler, alternatives)
            built = self._compiler.compile(schema.text)
            if callable(built):
                self._programs.append(_Program(schema.choices, built, _fixed(alternatives)))
                return
            blamed = self._blamed(schema, built)
            if round_ == _PLAIN_ROUNDS:  # GCC names an unknown variable only once at a time.
                blamed |= set(filter(self._sites.seems_out_of_scope, alternatives))
            if round_ > _PLAIN_ROUNDS:  # Of values of another type, it names only the last.
                sites = {one.site for one in blamed if one.site.form is Form.VALUE}
                blamed |= {one for one in alternatives if one.site in sites}
            if round_ > _PLAIN_ROUNDS + 1:  # It also tells of one misused template at a time.
                starts = {_start_of(one) for one in blamed}
                blamed |= {one for one in alternatives if _start_of(one) in starts}
            if not blamed:  # An edit has broken other code: try the site above, then its function.
                group = self._sites.function_of if puzzled else lambda site: site
                near = {group(site) for line in built if (site := schema.site_above(line))}
                blamed, puzzled = {one for one in alternatives if group(one.site) in near}, True
            if not blamed:
                break
            self._left_out |= blamed
            alternatives = [one for one in alternatives if one not in blamed]
        self._left_out.update(alternatives)
        if not alternatives:  # It is refused even as it is, and must not be built for each run.
            self._programs.append(_Program({}, lambda runs: [None for _ in runs]))

    def _blamed(self, schema: "_Schema", lines: Iterable[int]) -> set[Alternative]:
        """An error can undo a declaration, so those from where the original fails mean nothing."""
        blamed, failing, upset = set[Alternative](), set[int](), set[int]()
        for line in sorted(lines):
            function = self._sites.function_of(site) if (site := schema.site_above(line)) else 0
            if not schema.is_original(line):
                failing.add(function)
            elif function in failing and site and site.start < site.end:
                upset.add(function)
            if function not in upset:
                blamed.update(schema.on_line(line))
        return blamed


def _fixed(alternatives: Iterable[Alternative]) -> Plan:
    return Plan(one for one in alternatives if one.site.form is Form.FIXED)


def _start_of(one: Alternative) -> str:
    return one.code.partition("(")[0]


@lru_cache(1 << 12)
def _bytecode_of(code: str) -> int:
    """Rather more than Java needs for it and its switch."""
    return 28 + len(re.findall(r"\w+|\S", code)) * 3 // 2


class _Schema:
    """A program's text with alternatives. `/*@7,2*/` marks the lines of choice 2 at site 7."""

    def __init__(self, syntax: Syntax, compiler: Compiler, alternatives: list[Alternative]) -> None:
        self._syntax, self._compiler = syntax, compiler
        at_site = defaultdict[Site, list[Alternative]](list)
        for one in alternatives:
            at_site[one.site].append(one)
        self._numbered = list(at_site.values())[:MOST_SITES]
        self.choices = {
            one: f"{number} {choice}"
            for number, group in enumerate(self._numbered)
            for choice, one in enumerate(group, start=1)
        }
        ranked = sorted(pair for n in range(len(self._numbered)) for pair in self._switch(n))
        self.text = syntax.spliced(dict.fromkeys(splice for _, splice in ranked))
        self._marks = [
            (line, int(mark[1]), int(mark[2]))
            for line, text in enumerate(re.split(r"\r\n?|\n", self.text), start=1)
            if (mark := _MARK.match(text))
        ]

    def on_line(self, line: int) -> list[Alternative]:
        """All those of a site, if the line is part of the switch itself."""
        if not (mark := self._mark_above(line)):
            return []
        marked, number, choice = mark
        group = self._numbered[number]
        return [group[choice - 1]] if choice else group if marked == line else []

    def is_original(self, line: int) -> bool:
        mark = self._mark_above(line)
        return not mark or not mark[2]

    def site_above(self, line: int) -> Site | None:
        mark = self._mark_above(line)
        return self._numbered[mark[1]][0].site if mark else None

    def _mark_above(self, line: int) -> tuple[int, int, int] | None:
        above = bisect_right(self._marks, line, key=lambda mark: mark[0])
        return self._marks[above - 1] if above else None

    def _switch(self, number: int) -> list[tuple[tuple[int, ...], Splice]]:
        """What goes around a site, each with a rank that nests those that meet at one place."""
        group, chosen = self._numbered[number], f"{self._compiler.chosen}[{number}]"
        site = start, end, form = group[0].site
        own = f"\n/*@{number},0*/"
        choices = [(f"\n/*@{number},{n}*/", n, one.code) for n, one in enumerate(group, start=1)]
        left, right = self._compiler.operands.get(form, "(@)").split("@")
        if form is Form.FIXED:
            return [((0,), Splice(start, end, group[0].code))]
        if form is Form.C_GLOBAL:
            return [((0,), splice) for splice in self._overwrite(site, chosen, choices, own)]
        if form in (Form.STATEMENTS, Form.REST_OF_BLOCK):
            opening, closing = f"{own}{{ if ({chosen} == 0) {{\n", "\n}"
            for mark, n, code in choices:
                test = f"if ({chosen} == {n})" if n < len(choices) else ""
                closing += f"{mark} else {test} {{ {code}\n}}"
            closing += f"{own}}}\n"
        elif form is Form.TEST and not _ASSIGNS.search(self._syntax.code[start:end]):
            # A test has hundreds, and javac takes seconds over so many `?:`.
            opening, closing = f"{own}({chosen} == 0 ? {left}", f"{right} : {chosen} == 0"
            for mark, n, code in choices:
                closing += f"{mark} || {chosen} == {n} && {left}{code}{right}"
            closing += f"{own})\n"
        else:
            first, last = (self._compiler.effect if form is Form.EFFECT else "(@)").split("@")
            opening, closing = f"{own}{first}{chosen} == 0 ? {left}", f"{right} :"
            for mark, n, code in choices:
                closing += f"{mark} {chosen} == {n} ? {left}{code}{right} :"
            # With the original as the last, one of another type is blamed at its own line.
            closing += f"{own}{left}{self._syntax.code[start:end].decode()}{right}{last}\n"
        if start == end:
            return [((1, number), Splice(start, start, opening + closing))]
        outer = form is Form.REST_OF_BLOCK
        return [
            ((3, -end, -outer, number), Splice(start, start, opening)),
            ((2 * outer, -start, -number), Splice(end, end, closing)),
        ]

    def _overwrite(
        self, site: Site, chosen: str, choices: list[tuple[str, int, str]], own: str
    ) -> list[Splice]:
        """A function that gives a global of C its other value, before `main` begins."""
        last = self._syntax.root.descendant_for_byte_range(site.end - 1, site.end)
        above = ancestors(last) if last else ()
        declarator, declaration, *_ = dropwhile(lambda node: node.type != "init_declarator", above)
        name = next(self._syntax.of(n) for n in walk(declarator) if n.type == "identifier")
        code = f"{own}__attribute__((constructor)) static void tickfold_{name}(void) {{"
        for mark, n, value in choices:
            code += f"{mark} if ({chosen} == {n}) {{ __typeof__({name}) tickfold_new = {value};"
            code += f"__builtin_memcpy(&{name}, &tickfold_new, sizeof {name}); }}"
        consts = [node for node in declaration.children if node.type == "type_qualifier"]
        after = Splice(declaration.end_byte, declaration.end_byte, f"{code}{own}}}\n")
        return [*(Splice(node.start_byte, node.end_byte, "") for node in consts), after]
