"""Every file that Tickfold writes goes through here, so that a failure costs nothing."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, BinaryIO

from tickfold.core.errors import TickfoldError
from tickfold.core.messages import N_, gettext

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

PathLike = str | os.PathLike[str]


def write_file(path: PathLike, data: bytes) -> None:
    """Write a file whole, or leave things as they were."""
    with safely_writing(path) as file:
        file.write(data)


@contextmanager
def safely_writing(path: PathLike, *, keep_part: bool = False) -> Iterator[BinaryIO]:
    """Write a file, which appears or is replaced only if all goes well.

    With `keep_part` a new file is written in place, for what a killed run leaves of it is of use.
    A device or a pipe is simply written to.
    """
    if (stream := _own_stream(path)) is not None:
        writing = _opened(os.dup(stream), "w", path)
    elif os.path.isfile(path) or not (keep_part or os.path.exists(path)):
        writing = _drafting(path)
    else:
        writing = _opened(path, "w", path)
    with writing as file:
        yield file


def append_whole(path: PathLike, data: bytes) -> None:
    """Add all of the data to a file, or none."""
    size = os.path.getsize(path)
    try:
        with _opened(path, "a", path) as file:
            file.write(data)
    except OSError:
        with suppress(OSError):
            os.truncate(path, size)
        raise


def holds_start_of(path: PathLike, data: bytes) -> bool:
    """Whether a file has this data, or what a write of it that was broken off would leave."""
    with open(path, "rb") as file:
        return data.startswith(file.read(len(data) + 1))


@contextmanager
def blaming(name: PathLike) -> Iterator[None]:
    """The system names no file when a read or a write fails, and the user knows of no draft."""
    try:
        yield
    except OSError as error:
        error.filename = os.fspath(name)
        raise


@contextmanager
def _drafting(path: PathLike) -> Iterator[BinaryIO]:
    if replacing := os.path.exists(path):
        open(path, "ab").close()  # A read-only file is refused, as it would be in place.
    target = os.path.realpath(path)
    folder, name = os.path.split(target)
    draft = os.path.join(folder, f".{name[:40]}.{os.urandom(4).hex()}.part")
    only_copy = False
    try:
        with _opened(draft, "x", path) as file:
            yield file
            if replacing:
                with blaming(path):
                    file.flush()
                    os.fsync(file.fileno())  # Some disks admit only now to being full.
                with suppress(OSError):  # Not every disk has permissions.
                    os.chmod(draft, os.stat(target).st_mode)
        try:
            os.replace(draft, target)
        except OSError:  # Windows refuses while the file is open elsewhere.
            only_copy = True
            _copy_over(draft, path)
            only_copy = False
    finally:
        if not only_copy:
            with suppress(OSError):
                os.remove(draft)


def _copy_over(draft: str, path: PathLike) -> None:
    from shutil import copyfile

    try:
        copyfile(draft, path)
    except OSError as error:
        problem = N_("{cause}; is it open elsewhere? What it should hold is saved as {draft}")
        problem = gettext(problem, cause=error.strerror, draft=draft)
        raise TickfoldError(f"{os.fspath(path)}: {problem}") from None


def _own_stream(path: PathLike) -> int | None:
    """The descriptor behind a name such as /dev/stdout, which may be redirected to a file."""
    for descriptor in (1, 2) if os.path.isfile(path) else ():
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.fstat(descriptor)):
                return descriptor
    return None


@contextmanager
def _opened(place: PathLike | int, mode: str, name: PathLike) -> Iterator[BinaryIO]:
    with blaming(name):
        raw = io.FileIO(place, mode)
    raw.name = os.fspath(name)
    with _NamedWriter(raw) as file:
        yield file


class _NamedWriter(io.BufferedWriter):
    """Python code between the buffer and the raw file would let Ctrl-C repeat a write.

    These run in every tick of a log, where `blaming` would be too slow.
    """

    def write(self, data: "ReadableBuffer") -> int:
        try:
            return super().write(data)
        except OSError as error:
            error.filename = self.name
            raise

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            error.filename = self.name
            raise
