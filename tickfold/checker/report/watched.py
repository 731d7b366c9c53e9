"""The sentences about a watched variable or a printed trace, with both boards."""

from collections.abc import Mapping
from dataclasses import replace

from tickfold.checker.languages.language import Language
from tickfold.checker.report.boards import compare_boards
from tickfold.checker.report.layout import prose
from tickfold.checker.watch.findings import NoWrongTick, Numbering, Watched, WrongTick
from tickfold.core.frame import Frame, Mark
from tickfold.core.messages import N_, gettext
from tickfold.core.text import place
from tickfold.events.grid import Cell
from tickfold.kit.followed import Kind
from tickfold.viewer.terminal import printable

_WRONG_ENTRY = {  # By whether it should stay as it was, and whether it does.
    (True, True): N_("At tick {tick}, {entry} should be {expected}, but is {got}."),
    (True, False): N_("At tick {tick}, {entry} should stay {expected}, but becomes {got}."),
    (False, True): N_("At tick {tick}, {entry} should become {expected}, but stays {got}."),
    (False, False): N_("At tick {tick}, {entry} should become {expected}, but becomes {got}."),
}
_FORBIDDEN_ENTRY = {
    True: N_("At tick {tick}, {entry} should be something other than {expected}, but stays {got}."),
    False: N_(
        "At tick {tick}, {entry} should be something other than {expected}, but becomes {got}."
    ),
}


def watched_parts(watched: Watched, language: Language) -> list[str]:
    boards = _boards(watched) if isinstance(watched, WrongTick) else ""
    return list(filter(None, [prose(watched_sentences(watched, language)), boards]))


def watched_sentences(watched: Watched, language: Language) -> str:
    variable = watched.variable
    name = f"`{variable}`"
    if variable.scope:
        name = gettext("`{name}` in {function}()", name=variable, function=variable.scope)
    fields = {
        "variable": name,
        "what": gettext(watched.followable.what),
        "until": watched.right_until,
        "last": watched.last_tick,
        "line": watched.line,
    }
    if isinstance(watched, WrongTick):
        cell, own = watched.difference.cell, _numbering(watched)
        expected, got = map(gettext, values_of(watched, language))
        fields |= {"tick": watched.tick, "cell": cell and place(own.indices(cell), own.origin)}
        fields |= {"statement": cell and place(cell, watched.frame.origin)}
        fields |= {
            "passed": watched.right_phase and gettext(watched.right_phase),
            "failed": watched.wrong_phase and gettext(watched.wrong_phase),
        }
        fields |= {"entry": f"{variable}{watched.difference.subscripts}"}
        fields |= {"expected": expected, "got": got}
        templates = _wrong_print(watched) if variable.printed else _wrong_variable(watched)
    else:
        assert isinstance(watched, NoWrongTick)
        templates = _right(watched)
    return " ".join(gettext(template, **fields) for template in templates)


def values_of(wrong: WrongTick, language: Language) -> tuple[str, str]:
    """What was expected and what was found, with a word for nothing."""
    difference, kind = wrong.difference, wrong.followable.kind
    # Translators: each stands where a number would, as in "should be empty".
    nothing = N_("nothing") if difference.subscripts is None else N_("empty")
    if kind is Kind.PLACE:
        nothing = N_("no cell of the board")
    listed = kind is Kind.CELLS and difference.subscripts is None
    expected, got = (
        nothing if value is None else N_("an entry") if listed else language.spelled(value)
        for value in (difference.expected, difference.got)
    )
    return expected, got


def _wrong_print(wrong: WrongTick) -> list[str]:
    if wrong.followable.kind is Kind.PLACE:
        return [
            N_(
                "First wrong tick in your trace of {what}: tick {tick}, where it is at {got}; "
                "expected {expected}."
            )
        ]
    return [
        N_(
            "First wrong tick in your trace of {what}: tick {tick}, where cell {cell} has {got}; "
            "expected {expected}."
        )
    ]


def _wrong_variable(wrong: WrongTick) -> list[str]:
    difference, searched = wrong.difference, wrong.followable.searched
    # Another branch of a search may come to the earlier states by chance.
    if not wrong.began_right or (searched and wrong.tick > 1):
        opening = N_("{variable} follows {what}.")
    elif wrong.tick == 1:
        opening = N_("{variable} follows {what}, and is right at the start.")
    else:
        opening = N_("{variable} follows {what}, and is right up to tick {until}.")
    if searched and not wrong.unreached:  # The nearest state may be half made, or another move's.
        complaint = N_(
            "At tick {tick}, the best line of play has a state that the search never reaches. "
            "The nearest that it does reach is shown."
        )
        earlier = N_("The best line of play may be lost at an earlier tick.")
        return [opening, complaint, *[earlier] * (wrong.tick > 1)]
    if wrong.ends_the_game and not searched:
        complaint = N_(
            "The right game ends at tick {tick}, and leaves it as it was. Your program changes it, "
            "which is harmless only if the program then stops. So look at the test that should "
            "end the game."
        )
    elif wrong.followable.kind is Kind.PLACE and difference.should_stay:
        complaint = N_("At tick {tick}, it should stay at {expected}, but is at {got}.")
    elif wrong.followable.kind is Kind.PLACE:
        complaint = N_("At tick {tick}, it should be at {expected}, but is at {got}.")
    elif difference.anything_but:
        complaint = _FORBIDDEN_ENTRY[difference.stays]
    elif difference.subscripts is not None:
        complaint = _WRONG_ENTRY[difference.should_stay, difference.stays]
    elif difference.cell:
        complaint = N_("At tick {tick}, it should have {expected} for {cell}, but has {got}.")
    else:
        complaint = N_("At tick {tick}, it should have {expected}, but has {got}.")
    templates = [opening, complaint]
    if difference.cell and _numbering(wrong) != Numbering(wrong.frame.origin):
        templates.append(N_("The statement calls the marked cell {statement}."))
    if wrong.right_phase:
        templates.append(N_("It is still right after {passed}, and wrong after {failed}."))
    elif wrong.wrong_phase:
        templates.append(N_("It is already wrong after {failed}."))
    if wrong.unreached:
        stuck, ended = N_("The program gets no further."), N_("The program ends there.")
        templates.append(stuck if wrong.stuck else ended)
    return templates


def _right(found: NoWrongTick) -> list[str]:
    if found.variable.printed:
        return [
            N_(
                "Your trace of {what} is right as far as it goes, to tick {until}; the right game "
                "ends at tick {last}."
            )
        ]
    right = N_("{variable} follows {what}, and is right up to the game's end at tick {last}.")
    again = N_("Then line {line} changes it again.") if found.line else N_("Then it changes again.")
    if found.followable.searched:
        templates = [
            N_("{variable} follows {what}, and is right all along the best line of play."),
            N_("So the fault lies on another branch of the search, or in the score."),
        ]
    elif found.overshoots:
        so = N_(
            "So the program counts something that it should not, or does not stop when the game "
            "ends at tick {last}."
        )
        templates = [N_("{variable} follows {what}, and comes to the right answer."), again, so]
    elif found.goes_on:
        so = N_(
            "So the fault lies in the ending or the output: the test that should stop the game, "
            "something that this test reads, or what is printed."
        )
        templates = [right, again, so]
    elif found.clears_the_state:
        so = N_(
            "So the fault lies in the ending or the output: when the program stops, or what it "
            "makes of the result."
        )
        templates = [right, so]
    else:
        so = N_("So the fault lies in what is counted, in the ending or in the output.")
        templates = [right, so]
    doubt = N_("On other inputs it strays from the game, so there may be a second fault.")
    return templates if found.sure else [*templates, doubt]


def _boards(wrong: WrongTick) -> str:
    variable = wrong.variable
    title = gettext("Yours") if variable.printed else gettext("Your {variable}", variable=variable)
    own, cell = _numbering(wrong), wrong.difference.cell
    size = wrong.frame.height, wrong.frame.width
    height, width = reversed(size) if own.transposed else size

    def drawn(picture: Mapping[Cell, str]) -> Frame:
        marked = {**picture, cell: f"[{picture.get(cell, '.')}]"} if cell else picture
        marks = tuple(Mark("entry", own.indices(at), text) for at, text in marked.items())
        return replace(
            wrong.frame, height=height, width=width, pieces=(), marks=marks, origin=own.origin
        )

    return compare_boards(
        printable(title), drawn(wrong.yours), drawn(wrong.right), cell and own.indices(cell)
    )


def _numbering(wrong: WrongTick) -> Numbering:
    return wrong.numbering or Numbering(wrong.frame.origin)
