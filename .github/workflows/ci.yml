# This workflow has not been run yet.
name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        id: newest
        with: { python-version: "3.x" }
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      # The runner comes with Chromium and a JDK.
      - run: bash .ci/run
        env:
          NEWEST_PYTHON: ${{ steps.newest.outputs.python-path }}

  readme:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, bin: .venv/Scripts }
          - { os: macos-latest, bin: .venv/bin }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      - run: python -m venv .venv
      - run: ${{ matrix.bin }}/pip install -e ".[test]"
      - run: ${{ matrix.bin }}/python -m pytest -n auto --dist worksteal
