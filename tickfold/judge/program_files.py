"""Finds the files that make up a program, by reading its command and its scripts."""

import os
import re
import shlex
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile, groupby, islice, pairwise
from pathlib import Path

from tickfold.judge.imports import (
    module_files,
    python_files,
    python_path,
    quoted_texts,
    with_folders,
)
from tickfold.judge.system import is_executable, program_names, which
from tickfold.replay.limits import MB

_SCRIPTS = {".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".php", ".lua", ".jl", ".awk", ".java"}
_SHELL_SCRIPTS = {".sh", ".bash", ".bat", ".cmd"}
_CODE = {".py", ".jar", ".class", ".dll", ".so", ".dylib", ".exe", *_SCRIPTS, *_SHELL_SCRIPTS}
_LIBRARIES, _NOTES = {".so", ".dll", ".dylib"}, {".txt", ".log", ".out", ".csv"}
_SOURCES = {".rs", ".go", ".c", ".cc", ".cpp", ".h", ".hpp", ".cs", ".kt", ".java", ".hs"}
_NO_SOURCES = re.compile(r"\.\w.*|target|(cmake-)?build.*|node_modules|venv|__pycache__")
_NOT_DATA = {".d", ".o", ".obj", ".pdb", ".html", ".svg", ".md", *_SOURCES}
_MOST_READ, _MOST_FOLDERS = 64 * MB, 100

_PLAIN_TOOL = re.compile(
    r"(python|pypy|ruby|perl|php|lua)[\d.]*|py|node|luajit|julia|[gm]?awk|tickfold|\[|\.|test"
    r"|echo|printf|cat|tac|tee|tr|sed|grep|cut|head|tail|sort|uniq|wc|seq|expr|bc|rev|paste|cmp|od"
    r"|shuf|yes|true|false|sleep|date|kill|ls|cp|mv|rm|mkdir|rmdir|touch|mktemp|chmod|flock|cd|read"
    r"|wait|ulimit|pwd|dirname|basename|realpath|readlink|printenv|nproc|uname|\w+sum"
    r"|dd|stat|nl|ln|diff|comm|fold|jq|xxd|base64|ps|id|hostname"
)
"""Installed programs that run nothing but what their command names."""
_BUILD_TOOL = re.compile(
    r"cargo|rustc|go|java|javac|kotlin|scala|sbt|mvn|gradle|dotnet|mono|make|cmake|ninja|just|bazel"
    r"|npm|npx|yarn|deno|bun|uv|poetry|stack|cabal|zig|nim|swift|dart|docker|gcc|g\+\+|clang\+*"
)
"""These find their code for themselves, wherever they are installed."""
_BEFORE_PROGRAM = re.compile(
    r"if|then|elif|else|while|until|do|[!{]|exec|command|env|time|timeout|nice|nohup|taskset|stdbuf"
    r"|(ba|da|z)?sh|\w+=.*|-.*|[\d.,]+[smh]?",
    re.DOTALL,
)
_STARTS_PROGRAMS = re.compile(r"subprocess|child_process|\b(system|popen|exec[lv]\w*|spawn\w*)\b")
_KNOWS_ITS_PLACE = re.compile(rb"\$ORIGIN|\A#!.*(\$\{?0|BASH_SOURCE|__file__|__dirname)", re.DOTALL)
_SHELL, _PYTHON = re.compile(r"(.*/)?(ba|da|z)?sh|source"), re.compile(r"python|pypy|^py$")
_QUOTE = "[\"'\0]"
"""What stands round a string, in a script or in a binary."""
_OPERATORS = ";&|()`\n"


def is_code(path: str | Path) -> bool:
    return Path(path).suffix.lower() in _CODE or is_executable(str(path))


class ProgramFiles:
    def __init__(self, command: Sequence[str], foreign: Collection[Path] = ()) -> None:
        """The `foreign` folders hold no part of it."""
        words = [*program_names(command[0]), *command, *(w.partition("=")[2] for w in command)]
        self._command, self._foreign = command, {folder.resolve() for folder in foreign}
        self.named = {Path(word).as_posix() for word in words if os.path.isfile(word)}
        """The files on the command line."""
        self.contents: dict[str, bytes] = {}
        """Those, and all that they mention or import. The user's own code has its bytes here."""
        self.gap: str | None = None
        """Why there may be more, if there is a reason to think so."""
        self._python_path = python_path()
        self._read_command(command, [Path()])
        for name in sorted(self.named):
            self._add(Path(name))

    def likely_sources(self) -> Iterator[str]:
        """Where there is a gap, the sources under this folder, so that an edit is still noticed."""
        suffixes = {".class"} if _tool(self._command[0]) == "java" else _SOURCES
        return (
            path.as_posix() for path in self._under(Path()) if self.gap and path.suffix in suffixes
        )

    def likely_data(self) -> Iterator[str]:
        """The files nearby whose names it may put together, or find by listing a folder."""
        text, code = self.text(), {name: data for name, data in self.contents.items() if data}
        homes = [Path(), *(Path(name).parent for name in code if "target" not in Path(name).parts)]
        scripts = b" ".join(data for data in code.values() if b"\0" not in data)
        homes = with_folders(homes, map(os.fsdecode, re.findall(rb"\.\./(?:[\w.-]+/)*", scripts)))
        for entry in sorted(entry for home in homes for entry in home.glob("[!.]*")):
            if os.path.isdir(entry):
                is_named = entry not in homes and _names_folder(text, entry.name)
                files = list(self._under(entry)) if is_named else []
            else:
                files = [entry] if _is_data(entry) and _may_build(text, entry) else []
            yield from (file.as_posix() for file in files if _is_data(file))

    def text(self) -> str:
        """Its arguments, in quotes, and all its code."""
        code = b"\n".join(self.contents.values()).decode(errors="replace")
        return '"'.join(["", *self._command[1:], code])

    def _under(self, top: Path) -> Iterator[Path]:
        for folder, inner, names in islice(os.walk(top), _MOST_FOLDERS):
            is_foreign = "run.json" in names or Path(folder).resolve() in self._foreign
            if is_foreign or _NO_SOURCES.fullmatch(Path(folder).name):
                inner[:] = names = []
            inner[:] = sorted(name for name in inner if not _NO_SOURCES.fullmatch(name))
            yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))

    def binary(self) -> str | None:
        """The word of the command that names all of the program's code, if a copy would run too."""
        code = {name: data for name, data in self.contents.items() if data}
        if self.gap or len(code) != 1 or any(map(_KNOWS_ITS_PLACE.search, code.values())):
            return None
        words = [word for word in self._command if Path(os.path.normpath(word)) == Path(*code)]
        runnable = (word for word in words if is_executable(word) or word.endswith(".jar"))
        return next((word for word in runnable if not word.endswith(".py")), None)

    def _add(self, path: Path, is_shell: bool = False) -> None:
        if (name := Path(os.path.normpath(path)).as_posix()) in self.contents:
            return
        self.contents[name] = b""
        if not (is_shell or is_code(name)) and (path.suffix or name not in self.named):
            return
        data = b""
        with suppress(OSError), open(name, "rb") as file:
            data = file.read(_MOST_READ)
        is_tool = _PLAIN_TOOL.fullmatch(_tool(name)) or _BEFORE_PROGRAM.fullmatch(_tool(name))
        if is_tool and b"\0" in data and os.path.isabs(name):
            return  # An interpreter, which is not the user's code.
        self.contents[name] = data
        folders, suffix = [path.parent, Path()], path.suffix.lower()
        text, first_line = data.decode(errors="replace"), data.partition(b"\n")[0]
        if suffix == ".py" or re.match(rb"#!.*(python|pypy)", first_line):
            modules, gap = python_files(Path(name), self._python_path)
            self.gap = self.gap or gap
            for module in modules:  # Each has been searched for imports already.
                source = self.contents[module.as_posix()] = module.read_bytes()
                self._read_script(source.decode(errors="replace"), [module.parent, *folders], "")
        elif is_shell or suffix in _SHELL_SCRIPTS or re.match(rb"#!.*sh\b", first_line):
            self._read_shell(text, folders)
        elif suffix in _SCRIPTS or first_line.startswith(b"#!"):
            self._read_script(text, folders, suffix)
        elif is_code(name):  # A binary holds the names of its libraries.
            for beside in (file for folder in folders for file in folder.glob("*.*")):
                if beside.suffix in _LIBRARIES and os.fsencode(beside.name) in data:
                    self._add(beside)

    def _read_script(self, text: str, folders: list[Path], suffix: str) -> None:
        words = quoted_texts(text)
        if _STARTS_PROGRAMS.search(text):
            words += [word for quoted in words for word in quoted.split()]
            self._note_build_tools(words)
        if suffix == ".java":  # Its classes are found by their names.
            words += re.findall(r"\b[A-Z]\w*", text)
        self._add_mentioned(words, folders, suffix)

    def _read_shell(self, text: str, folders: list[Path]) -> None:
        text = re.sub(r"(?m)(^|\s)#.*|\$\(\(.*?\)\)|\\\n|\r", " ", text)
        text = os.path.expandvars(re.sub(r"\$(PWD\b|\{PWD\}|\(pwd\))", ".", text))
        words = shlex.shlex(text, posix=True, punctuation_chars=_OPERATORS)
        words.whitespace, words.whitespace_split, words.commenters = " \t<>", True, ""
        try:
            parts = groupby(list(words), key=lambda word: bool(word.strip(_OPERATORS)))
        except ValueError:
            self.gap = self.gap or "it has a shell script that Tickfold cannot follow"
            return
        for is_command, command in parts:
            if is_command:
                self._read_command(list(command), folders)

    def _read_command(self, words: Sequence[str], folders: list[Path]) -> None:
        """A folder that it names is added to `folders`, for it may go there."""
        # What follows `=`, or a variable for the script's own folder.
        ends = [re.sub(r"^.*=|^.*\$(\w+|\(.*\)|\{.*\})/|^/", "", word) for word in words]
        folders[:] = with_folders(folders, words)
        for before, word in pairwise(["", *words]):
            if word.startswith("PYTHONPATH="):
                self._python_path += with_folders(folders, re.split(r"[=:;)}]|\$\w+", word))
            elif before == "-m" and any(map(_PYTHON.search, words)):
                self._add_module(word, folders)
            elif re.fullmatch(r"-\w*c", before) and any(map(_SHELL.fullmatch, words)):
                self._read_shell(word, folders)
            elif _SHELL.fullmatch(before) and os.path.isfile(word):
                self._add(Path(word), is_shell=True)
            elif inner := re.search(r"\$\((.*)\)", word, re.DOTALL):
                self._read_shell(inner[1], folders)
        for module in re.findall(r"(?:^|[;\n]) *(?:import|from) +([\w.]+)", "\n".join(words)):
            if any(map(_PYTHON.search, words)):  # As in `python -c`.
                self._add_module(module, folders)
        self._add_mentioned([*words, *ends], folders)
        program = next(dropwhile(_BEFORE_PROGRAM.fullmatch, words), "")
        if _tool(program) == "java" and any(w == "-jar" or w.endswith(".java") for w in words):
            return
        self._note_build_tools([program])
        if _is_installed(program) and not _PLAIN_TOOL.fullmatch(_tool(program)):
            self.gap = self.gap or f"Tickfold cannot tell what {program!r} runs"

    def _add_module(self, name: str, folders: list[Path]) -> None:
        if name.partition(".")[0] in {"tickfold", *sys.stdlib_module_names}:
            return
        self._python_path += folders
        files = [file for at in self._python_path for file in module_files(f"{name}.__main__", at)]
        for file in files:
            self._add(file)
        if not files:
            self.gap = self.gap or f"Tickfold cannot find the module {name!r}"

    def _note_build_tools(self, words: Iterable[str]) -> None:
        for word in words:
            if _BUILD_TOOL.fullmatch(_tool(word)):
                self.gap = self.gap or f"Tickfold cannot tell what {word!r} runs"

    def _add_mentioned(self, words: Iterable[str], folders: list[Path], suffix: str = "") -> None:
        words = list(dict.fromkeys(words))
        for folder in with_folders(folders, words):
            for path in (folder / name for word in words for name in _meanings(word, suffix)):
                if os.path.isfile(path) and os.path.getsize(path):
                    self._add(path)


def _is_data(file: Path) -> bool:
    is_other = file.suffix in _NOT_DATA or is_code(file)
    return not is_other and os.path.isfile(file) and os.path.getsize(file) > 0


def _names_folder(text: str, name: str) -> bool:
    start = "" if len(name) > 3 else r"\W"  # Rust runs its strings together.
    return _has(text, _QUOTE, name, _QUOTE) or _has(text, start, name, "/")


def _may_build(text: str, file: Path) -> bool:
    """Whether a program could put together a name such as weights_3.json."""
    word, suffix = re.split(r"[\W\d_]", file.stem)[0], file.suffix
    if not suffix:
        return word not in ("", file.name) and _has(text, r"\W", word, rf"[_-]?([{{%$*]|{_QUOTE})")
    if _has(text, rf"\*|{word}[^a-zA-Z]{{0,9}}" if word else r"\*", suffix):
        return True
    if not _has(text, rf"{_QUOTE}|}}|[%$]\w+", suffix, r"\b"):  # It follows no variable.
        return False
    is_named = _has(text, "[\"']", word, "[\"']") if word == file.stem else word in text
    return is_named or suffix not in _NOTES  # People's notes and logs would match too often.


def _has(text: str, before: str, literal: str, after: str = "") -> bool:
    """Whether some text stands between two patterns. Beginning with it is far faster."""
    starts = (match.start() for match in re.finditer(re.escape(literal) + after, text))
    return any(re.search(rf"({before})\Z", text[max(at - 60, 0) : at]) for at in starts)


def _meanings(word: str, suffix: str) -> Iterator[str]:
    """The files that a word in a script with this suffix may stand for."""
    yield from (*program_names(word), word + suffix)
    if word.strip("/"):
        yield from (f"{word}/index.js", f"{word}/__main__.py")


def _tool(word: str) -> str:
    return os.path.basename(word).removesuffix(".exe")


def _is_installed(word: str) -> bool:
    """Whether it is a program on the PATH, however it is spelled, and not the user's own."""
    found = which(os.path.basename(word)) if word else None
    if not found or not os.path.dirname(word):
        return bool(found)
    return os.path.isabs(word) and os.path.realpath(found) == os.path.realpath(word)
