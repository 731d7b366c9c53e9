"""Tools for improving `hunter`. StoredRun them from the top of the repository, with `python -m`."""
