import pytest

from mastermind_tools.image import download


@pytest.fixture(autouse=True)
def offline(request, tmp_path, monkeypatch):
    if not request.node.get_closest_marker("chip"):
        monkeypatch.setenv("MASTERMIND_OFFLINE", "1")
        monkeypatch.setattr(download, "cache_folder", lambda: tmp_path / "cache")
