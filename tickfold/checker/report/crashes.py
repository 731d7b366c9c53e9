"""The sentences about a crash, an access out of bounds, or a loop that never ends."""

from collections.abc import Iterator

from tickfold.checker.explain.findings import Failed
from tickfold.checker.languages.crash import Cause, Crash
from tickfold.core.messages import N_, gettext, ngettext

_LONGEST_MESSAGE = 200
_CAUSES = {
    Cause.BREAKPOINT: N_("it stops in the debugger"),
    Cause.STACK_OVERFLOW: N_("the stack overflows, by recursion or by a large local array"),
    Cause.BAD_ADDRESS: N_("it touches memory that is not its own"),
    Cause.THROW: N_("it throws {message}"),
    Cause.WRITE_OUTSIDE: N_("it writes outside an array"),
    Cause.HEAP_READ_OUTSIDE: N_("it reads outside a vector or array"),
    Cause.READ_OUTSIDE: N_("it reads outside an array"),
    Cause.EMPTY_CONTAINER: N_("it takes an element of an empty container"),
    Cause.PAST_SIZE: N_("an index is outside its vector or string"),
}
_ADVICE = {
    Cause.BREAKPOINT: N_("A breakpoint() is left in. Take it out."),
    Cause.END_OF_INPUT: N_("It reads more lines than the input has."),
    Cause.DEFAULT_RECURSION_LIMIT: N_(
        "Python allows about 1000 nested calls, and this input needs more. Unless the recursion is "
        "endless, raise that with sys.setrecursionlimit, or use a loop."
    ),
    Cause.RECURSION_LIMIT: N_(
        "Its calls nest deeper than its recursion limit. Either the recursion is endless, or this "
        "input needs a higher limit."
    ),
}


def cause_of(crash: Crash) -> str:
    message = crash.message[:_LONGEST_MESSAGE].rstrip(".?")
    return gettext(_CAUSES.get(crash.cause, "{message}"), message=message)


def crash_hints(failed: Failed) -> Iterator[str]:
    if not (crash := failed.crash):
        return
    if crash.cause is Cause.ENDLESS_LOOP:
        template = N_("It keeps going round the loop at line {line} of {file}.")
    elif crash.cause is Cause.ENDLESS_RECURSION:
        template = N_("Its calls go ever deeper at line {line} of {file}.")
    elif crash.out_of_bounds:
        template = N_("It goes out of bounds at line {line} of {file}: {cause}.")
    elif failed.smallest.verdict in ("TLE", "OLE"):
        template = N_("It goes wrong at line {line} of {file}: {cause}.")
    else:
        template = N_("It crashes at line {line} of {file}: {cause}.")
    yield gettext(template, line=crash.line, file=crash.file, cause=cause_of(crash))
    if crash.out_of_bounds and failed.smallest.verdict == "WA":
        yield gettext("That may or may not be why the answer is wrong.")
    if crash.cause in _ADVICE:
        yield gettext(_ADVICE[crash.cause])
    if failed.right_otherwise:
        yield ngettext(
            "Its answer was right on all {count} input here, but what lies out of bounds may "
            "differ on the judge's machine.",
            "Its answers were right on all {count} inputs here, but what lies out of bounds may "
            "differ on the judge's machine.",
            failed.right_otherwise,
        )
