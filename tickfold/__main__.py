"""`python -m tickfold`."""

import sys

from tickfold.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
