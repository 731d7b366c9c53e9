"""Text for people. Each sentence is one template with named fields, so that it can be translated.

The functions have the names that gettext's tools look for.
"""

from tickfold.events.grid import Cell


class Located(str):
    """Words that name some cells, and remember which, so that nobody has to search them."""

    cells: tuple[Cell, ...]


def located(text: str, *cells: Cell) -> Located:
    words = Located(text)
    words.cells = cells
    return words


def gettext(template: str, /, **fields: object) -> str:
    """A sentence with its fields filled in. With no fields, braces are ordinary characters.

    It remembers the cells of any fields that come from `place`, or from other such sentences.
    """
    if not fields:
        return template
    text = template.format_map(fields)
    if cells := [cell for part in fields.values() if type(part) is Located for cell in part.cells]:
        return located(text, *cells)
    return text


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form of a sentence that goes with `count`, which is a field too."""
    return gettext(one if count == 1 else many, count=count, **fields)


def N_(template: str) -> str:
    """Marks a template in a table or a declaration. It goes through `gettext` when it is shown."""
    return template
