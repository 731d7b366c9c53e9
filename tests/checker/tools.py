"""The compilers and Pythons that tests use. Those in TICKFOLD_REQUIRE may not be missing."""

import os
import shutil
import sys

import pytest

PYTHONS = [sys.executable, *filter(None, os.environ.get("TICKFOLD_PYTHONS", "").split(os.pathsep))]


def needs(tool):
    required = tool in os.environ.get("TICKFOLD_REQUIRE", "").split()
    return pytest.mark.skipif(not (required or shutil.which(tool)), reason=f"there is no {tool}")
