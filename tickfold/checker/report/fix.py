"""A proved fix as a diff to read and as a patch to apply; or why there is none."""

from collections.abc import Iterator
from difflib import diff_bytes, unified_diff
from io import BytesIO
from os import fsencode
from pathlib import PurePath

from tickfold.checker.explain.fix.proof import Fix
from tickfold.checker.explain.fix.search import Obstacle, Searched
from tickfold.checker.report.layout import prose, quote
from tickfold.checker.report.verdicts import Conditions
from tickfold.core.messages import N_, gettext
from tickfold.core.text import encoded_like, split_lines

_NO_FIX = {
    None: N_("No fix was found among the {tried:,} small changes that were tried."),
    Obstacle.BUDGET: N_(
        "No fix was found. The search tried {tried:,} small changes, and ran out of its budget of "
        "{seconds} s of CPU."
    ),
    Obstacle.BUSY_MACHINE: N_(
        "No fix was found. The search tried {tried:,} small changes, and ran out of time on a busy "
        "machine."
    ),
    Obstacle.UNPROVED: N_(
        "No fix was found. Of {tried:,} small changes, some passed the inputs of the search, but "
        "could not be proved."
    ),
    Obstacle.HEAVY_INPUTS: N_(
        "No fix was looked for, as it fails only on inputs too heavy to try many changes on."
    ),
}


def fix_parts(fix: Fix, conditions: Conditions) -> Iterator[str]:
    yield prose(fix_sentence(fix))
    yield diff_of(fix)
    yield from map(prose, fix_warnings(fix, conditions))


def fix_sentence(fix: Fix) -> str:
    template = N_(
        "This change makes your program right on all {count} inputs, and on {new} new ones:"
    )
    if fix.late:
        template = N_(
            "This change makes your program right on all {count} inputs that it finishes, and on "
            "{new} new ones:"
        )
    return gettext(template, count=len(fix.right) + fix.further, new=fix.new)


def fix_warnings(fix: Fix, conditions: Conditions) -> Iterator[str]:
    slowest = fix.late or max(fix.right, key=lambda trial: trial.outcome.seconds)
    seconds, case = slowest.outcome.seconds, conditions.name_of(slowest.case)
    if fix.late:
        template = N_("It is then too slow: on {case} it was still running after {seconds:.0f} s.")
    elif seconds > (conditions.judges_seconds or seconds):
        template = N_("It may then be too slow: {case} took {seconds:.1f} s.")
    else:
        return
    yield f"{gettext(template, case=case, seconds=seconds)} {conditions.judges_limits()}".strip()


def diff_of(fix: Fix) -> str:
    """A new line has the one before it too, which shows its place and its indent."""
    old, new = ["", *split_lines(fix.before)], ["", *split_lines(fix.source)]
    rows, done = list[tuple[int, str, str]](), 1
    for removed, added in fix.changes:
        unshown, done = range(done, removed.start), removed.stop
        above = [] if removed else [n for n in unshown if old[n].strip()][-1:]
        for numbers, sign, lines in (above, " ", old), (removed, "-", old), (added, "+", new):
            rows += ((number, sign, lines[number].rstrip()) for number in numbers)
    margin = min((len(text) - len(text.lstrip()) for _, _, text in rows if text), default=0)
    return "\n".join(f"{n:4} {sign} {quote(text[margin:], 1, None)}" for n, sign, text in rows)


def no_fix_sentence(searched: Searched) -> str:
    return gettext(_NO_FIX[searched.obstacle], tried=searched.tried, seconds=round(searched.budget))


def patch_of(fix: Fix, path: PurePath, saved: bytes) -> bytes:
    """For `git apply`, in the encoding and with the line ends of the file as it is `saved`."""
    sides = (BytesIO(data).readlines() for data in (saved, encoded_like(saved, fix.source)))
    name = fsencode(path.as_posix()) + b"\t"  # The tab ends a name that has spaces.
    lines = diff_bytes(unified_diff, next(sides), next(sides), b"a/" + name, b"b/" + name)
    unended = b"\n\\ No newline at end of file\n"
    return b"".join(line if line.endswith(b"\n") else line + unended for line in lines)
