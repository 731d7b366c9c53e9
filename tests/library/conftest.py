import pytest

from tests.support import ROOT
from tickfold.games import registry


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes entry points visible, as pip would."""

    def entry_points(entries):
        info = tmp_path / "plug_in-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: plug-in\nVersion: 1\n")
        lines = (f"{name} = {value}\n" for name, value in entries.items())
        (info / "entry_points.txt").write_text("[tickfold.games]\n" + "".join(lines))
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.syspath_prepend(ROOT / "examples" / "growing-snake")
        registry._plug_ins.cache_clear()

    monkeypatch.chdir(tmp_path)
    yield entry_points
    registry._plug_ins.cache_clear()
