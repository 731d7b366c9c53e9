"""Saves a failing case as online-judge-tools expects it, with its log."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tickfold.core.game import E, Game, W
from tickfold.replay.run import Tick
from tickfold.replay.write import write_log


def save_case(
    folder: Path, game: Game[W, E], start: W, ticks: Iterable[Tick[W, E]], output: str
) -> list[Path]:
    """Write NAME.in, NAME.out and NAME.jsonl, under a name that holds nothing different."""
    text = game.unparse(start).encode()
    with TemporaryDirectory() as scratch:
        write_log(log := Path(scratch, "log.jsonl"), game, start, ticks)
        contents = {".in": text, ".out": output.encode(), ".jsonl": log.read_bytes()}
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"{game.name}-{sha256(text).hexdigest()[:6]}"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    choices = ({folder / f"{name}{end}": data for end, data in contents.items()} for name in names)
    files = next(files for files in choices if all(map(_is_free_for, files, files.values())))
    for path, data in files.items():
        if not path.exists():
            with path.open("xb") as file:
                file.write(data)
    return list(files)


def _is_free_for(path: Path, data: bytes) -> bool:
    if path.is_file():
        return path.read_bytes() == data
    return not path.exists() and not path.is_symlink()
