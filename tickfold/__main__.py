"""The `tickfold` process, also run by `python -m tickfold`."""

import gc
import sys


def start() -> None:
    # Worlds and events hold no cycles. Searching for some, during the imports and again on exit,
    # would take a fifth of a small game's time.
    gc.set_threshold(100_000)
    from tickfold.cli.main import main

    status = main()
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    start()
