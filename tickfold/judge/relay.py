"""What a tester starts in the program's place: `relay.py FOLDER CMD...`.

It runs the program, and leaves in the folder its own process id, the program's stderr, a copy of
its output, and its peak memory. It is run as a script without `site`, so it imports nothing
of Tickfold's.
"""

import os
import signal
import sys
from contextlib import suppress
from subprocess import PIPE, Popen


def relay(folder: str, *command: str) -> int:
    with open(f"{folder}/relays", "a") as relays:
        print(os.getpid(), file=relays)
    with (
        open(f"{folder}/stderr", "ab") as stderr,
        open(f"{folder}/stdout", "ab", buffering=0) as copy,
        Popen(command, bufsize=0, stdout=PIPE, stderr=stderr, close_fds=False) as program,
    ):
        assert program.stdout
        os.close(0)  # The tester must notice when the program closes a pipe.
        with suppress(OSError):
            while data := program.stdout.read(1 << 16):
                copy.write(data)
                while data:
                    data = data[os.write(1, data) :]
        os.close(1)
    if sys.platform != "win32":
        import resource

        with open(f"{folder}/peaks", "a") as peaks:
            print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=peaks)
    return program.returncode


if __name__ == "__main__":
    if (status := relay(*sys.argv[1:])) < 0:  # End as it did.
        with suppress(OSError):
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    os._exit(status - (status >> 31 << 32))  # Windows' crashes do not fit a signed int.
