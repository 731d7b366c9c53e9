"""Text for people. Each sentence is one template with named fields, so that it can be translated.

The functions have the names that gettext's tools look for.
"""


def gettext(template: str, /, **fields: object) -> str:
    """A sentence with its fields filled in. With no fields, braces are ordinary characters."""
    return template.format_map(fields) if fields else template


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form of a sentence that goes with `count`, which is a field too."""
    return gettext(one if count == 1 else many, count=count, **fields)


def N_(template: str) -> str:
    """Marks a template in a table or a declaration. It goes through `gettext` when it is shown."""
    return template
