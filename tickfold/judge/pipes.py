"""Talks to a process's three pipes without ever being blocked by one of them.

Without a pipe for stdin, as when the process reads a file, there is only receiving.
"""

import os
import queue
import select
import threading
from contextlib import suppress
from typing import IO

_CHUNK = 1 << 16
Pipe = IO[bytes]
Arrival = tuple[Pipe, bytes]
"""Some bytes, and the pipe that they came from. No bytes mean that it has ended."""


class PolledPipes:
    """The fast way, where the system can poll a pipe."""

    def __init__(self, stdin: Pipe | None, *outputs: Pipe) -> None:
        self._stdin, self._unsent, self._last = stdin, bytearray(), False
        self._outputs = {pipe.fileno(): pipe for pipe in outputs}
        self._poll = select.poll()
        for descriptor in self._outputs:
            self._poll.register(descriptor, select.POLLIN)
        if stdin:
            os.set_blocking(stdin.fileno(), False)

    def send(self, data: bytes, *, last: bool = False) -> None:
        """Queue input, and end it if this is the `last`. What nobody will read is dropped."""
        self._unsent += data
        self._last = last
        self._write()

    def receive(self, timeout: float) -> list[Arrival]:
        """What has arrived, after waiting at most `timeout` seconds for it."""
        if self._stdin and self._unsent:
            self._poll.register(self._stdin, select.POLLOUT)
            ready = self._poll.poll(timeout * 1000)
            self._poll.unregister(self._stdin)
            self._write()
        else:
            ready = self._poll.poll(timeout * 1000)
        return [self._read(descriptor) for descriptor, _ in ready if descriptor in self._outputs]

    def close(self) -> None:
        for pipe in filter(None, [self._stdin, *self._outputs.values()]):
            pipe.close()

    def _read(self, descriptor: int) -> Arrival:
        data = os.read(descriptor, _CHUNK)
        if not data:
            self._poll.unregister(descriptor)
        return self._outputs[descriptor], data

    def _write(self) -> None:
        assert self._stdin
        try:
            if self._unsent:
                del self._unsent[: os.write(self._stdin.fileno(), self._unsent)]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._unsent.clear()
        if self._last and not self._unsent:
            self._stdin.close()


class ThreadedPipes:
    """The portable way: a thread for each pipe, which closes it in the end."""

    def __init__(self, stdin: Pipe | None, *outputs: Pipe) -> None:
        self._unsent = queue.SimpleQueue[bytes | None]()
        self._arrived = queue.Queue[Arrival](maxsize=16)
        self._closed = False
        if stdin:
            threading.Thread(target=self._write, args=[stdin], daemon=True).start()
        for pipe in outputs:
            threading.Thread(target=self._read, args=[pipe], daemon=True).start()

    def send(self, data: bytes, *, last: bool = False) -> None:
        self._unsent.put(data)
        if last:
            self._unsent.put(None)

    def receive(self, timeout: float) -> list[Arrival]:
        try:
            return [self._arrived.get(timeout=timeout)]
        except queue.Empty:
            return []

    def close(self) -> None:
        self._closed = True
        self._unsent.put(None)
        while self.receive(0):  # Frees a reader that is waiting for room.
            pass

    def _read(self, pipe: Pipe) -> None:
        with pipe:
            while not self._closed and (data := pipe.read(_CHUNK)):
                self._arrived.put((pipe, data))
        self._arrived.put((pipe, b""))

    def _write(self, stdin: Pipe) -> None:
        with suppress(OSError), stdin:
            for data in iter(self._unsent.get, None):
                while data:
                    data = data[stdin.write(data) :]
