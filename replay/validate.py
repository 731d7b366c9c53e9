"""Turns decoded JSON into typed values, and says which field is wrong if it cannot."""

import re
import reprlib
from typing import Any, TypeVar

import msgspec

from tickfold.core.errors import excerpt

T = TypeVar("T")

_IN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`str`": "a string",
    "`array`": "a list",
    "`object`": "an object",
}


class Invalid(Exception):
    """Some JSON is not what it should be. `field` is its place, or empty for the whole."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f'"{field}": {problem}' if field else problem)
        self.field, self.problem = field, problem


def validated(data: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise _invalid(str(error), data) from None


def shown(value: object) -> str:
    """Some decoded JSON, fit for a message."""
    return excerpt(value) if isinstance(value, str) else excerpt(reprlib.repr(value))[1:-1]


def _invalid(complaint: str, data: Any) -> Invalid:
    complaint, _, path = complaint.removesuffix("`").partition(" - at `$")
    if missing := re.fullmatch(r"Object missing required field `(\w+)", complaint.rstrip("`")):
        return Invalid(f"{path}.{missing[1]}".lstrip("."), "it is missing")
    for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", path.partition("[...]")[0]):
        data = data[name or int(index)]
    if expected := re.match(r"Expected (.+?)(, got .*)?$", complaint):
        wanted = re.sub(r"`\w+`|`(.+)`", lambda m: m[1] or _IN_WORDS.get(m[0], m[0]), expected[1])
        return Invalid(path.lstrip("."), f"found {shown(data)}; expected {wanted}")
    return Invalid(path.lstrip("."), f"found {shown(data)}, which is not one of its values")
