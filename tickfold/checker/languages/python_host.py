"""A host, as hosts.py describes, for Python programs. A request is the JSON of [source, seconds].

It runs in a process of its own, with the flood's size as its argument.
"""

import _thread
import atexit
import builtins
import gc
import json
import os
import re
import signal
import sys
import threading
import time
import warnings
from contextlib import suppress
from functools import lru_cache
from types import CodeType, ModuleType

_TOP_STATEMENT = re.compile(r"(?m)^(?=[^\W\d])(?!(?:else|elif|except|finally)\b)")
_GLANCE, _MOST_INTERRUPTIONS = 0.001, 80


class Run:
    def __init__(self, seconds: float) -> None:
        # CPU time is coarse on Windows, and the wall's is long on a busy machine.
        self._wall, self._cpu = time.perf_counter() + seconds, time.process_time() + seconds
        self.interruptions = 0
        self.failed = False

    def is_late(self) -> bool:
        return time.perf_counter() > self._wall and time.process_time() > self._cpu


running: Run | None = None


def watch(output: int, flood: int) -> None:
    while True:
        time.sleep(_GLANCE)
        if (run := running) and (run.is_late() or os.fstat(output).st_size >= flood):
            run.failed = True
            run.interruptions += 1
            if run.interruptions > _MOST_INTERRUPTIONS:  # It catches them, or hangs in a thread.
                os._exit(1)
            _thread.interrupt_main()


def interrupt(*_: object) -> None:
    if running and running.interruptions:
        raise KeyboardInterrupt


def note_crash(_: object) -> None:
    if running:
        running.failed = True


@lru_cache(2000)
def compiled(source: str) -> CodeType:
    return compile(source, "Main.py", "exec", dont_inherit=True)


def in_pieces(source: str) -> list[CodeType]:
    """Compiling takes longer than running, and an edit leaves most statements as they were."""
    if "__future__" not in source:
        with suppress(SyntaxError):
            return [compiled(piece) for piece in _TOP_STATEMENT.split(source)]
    return [compiled(source)]


def execute(pieces: list[CodeType]) -> None:
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__="Main.py", __builtins__=dict(vars(builtins)))
    try:
        for piece in pieces:
            exec(piece, vars(main))
    except SystemExit as leaving:
        if leaving.code:
            raise
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.main_thread():
            thread.join()
    atexit._run_exitfuncs()


def ends_well(source: str, seconds: float) -> bool:
    global running
    try:
        pieces = in_pieces(source)  # Its time is no part of the run's.
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    run, limit = Run(seconds), sys.getrecursionlimit()
    stdin = sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    stdout = sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    try:
        try:
            running = run
            execute(pieces)
        finally:
            running = None
    except BaseException:
        running, run.failed = None, True
    sys.setrecursionlimit(limit)
    atexit._clear()
    for stream in sys.stdout, stdout, stdin:
        with suppress(Exception):
            stream.close()
    # Files that the program opened must be flushed and closed before the next run.
    vars(sys.modules["__main__"]).clear()
    sys.stdin = sys.stdout = None
    gc.collect()
    if threading.active_count() > 1:
        os._exit(run.failed)
    return not run.failed


def serve() -> None:
    requests, answers = open(os.dup(0), "rb"), os.dup(1)  # noqa: SIM115
    replies = open("tickfold.replies", "ab", buffering=0)  # noqa: SIM115
    output, flood = open("tickfold.out", "a+b", buffering=0), int(sys.argv.pop())  # noqa: SIM115
    folder = os.getcwd()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGINT, interrupt)
    threading.excepthook = note_crash
    _thread.start_new_thread(watch, (output.fileno(), flood))
    sys.modules["tickfold_host"] = sys.modules["__main__"]
    sys.setswitchinterval(_GLANCE / 4)
    gc.freeze()
    for line in requests:
        number, _, request = line.decode().partition("\t")
        if not request:
            os.write(answers, b"\n")
            continue
        os.closerange(0, 1)  # So that the input takes its number.
        os.open(os.path.join(folder, f"{number}.in"), os.O_RDONLY)
        os.dup2(output.fileno(), 1)
        verdict = b"ok" if ends_well(*json.loads(request)) else b"no"
        output.seek(0)
        printed = output.read(min(flood, os.fstat(output.fileno()).st_size))
        output.truncate(0)
        replies.write(b"%s %d\n%s" % (verdict, len(printed), printed))


if __name__ == "__main__":
    serve()
