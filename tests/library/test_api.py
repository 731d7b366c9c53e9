import doctest

import tickfold
from tests.support import ROOT

PAGE = ROOT / "docs" / "api.md"


def test_the_examples_in_the_docs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert failed == 0 and attempted > 15


def test_every_public_name_exists_and_is_documented():
    page = PAGE.read_text(encoding="utf-8")
    for name in tickfold.__all__:
        assert getattr(tickfold, name).__name__ == name
        assert f"`{name}" in page
