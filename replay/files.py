"""Files that are written without putting an existing one at risk."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

PathLike = str | os.PathLike[str]


@contextmanager
def safely_writing(path: PathLike) -> Iterator[BinaryIO]:
    """Write a file. One that exists is replaced only if all goes well.

    A new file is written in place, so that what a killed run leaves is where it is expected.
    """
    if not os.path.isfile(path):
        with open(path, "wb") as file:
            yield file
        return
    open(path, "ab").close()  # A read-only file is refused, as it would be in place.
    target = os.path.realpath(path)
    draft = f"{target}.{os.getpid()}.part"
    try:
        with open(draft, "wb") as file:
            yield file
        shutil.copymode(target, draft)
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
