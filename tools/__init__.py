"""Tools for improving `hunter`. Run them from the top of the repository, with `python -m`."""
