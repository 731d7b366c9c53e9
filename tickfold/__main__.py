"""The `tickfold` process, also run by `python -m tickfold`."""

import _signal as signal  # type: ignore[import-not-found]  # `signal` takes 1% of a small game.
import gc
import sys

_REQUESTS_TO_END = [getattr(signal, n) for n in ("SIGTERM", "SIGHUP") if hasattr(signal, n)]


def start() -> None:
    # Worlds and events hold no cycles. Searching for some, during the imports and again on exit,
    # would take a fifth of a small game's time.
    gc.set_threshold(100_000)
    from tickfold.cli.main import main

    for request in _REQUESTS_TO_END:
        if signal.getsignal(request) == signal.SIG_DFL:  # Not under nohup.
            signal.signal(request, _interrupt)
    status = main()
    gc.freeze()
    sys.exit(status)


def _interrupt(*_: object) -> None:
    """End as after Ctrl-C. A request often comes twice, and must not break off the cleaning up."""
    for request in _REQUESTS_TO_END:
        signal.signal(request, lambda *_: None)
    raise KeyboardInterrupt


if __name__ == "__main__":
    start()
