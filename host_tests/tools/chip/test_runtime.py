"""Obtaining a runtime. These need no emulator."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from mastermind_tools.chip import runtime, runtime_build
from mastermind_tools.chip.errors import RuntimeUnavailable
from mastermind_tools.errors import UserError


@pytest.fixture(autouse=True)
def _offline_with_nothing_cached(monkeypatch, tmp_path):
    monkeypatch.setenv("MASTERMIND_OFFLINE", "1")
    monkeypatch.delenv("MASTERMIND_RUNTIME", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")


@pytest.mark.parametrize(("content", "cause"), [(None, "not a file"), (b"text", "not a UF2")])
def test_a_bad_named_image_fails_rather_than_skips(monkeypatch, tmp_path, content, cause):
    image = tmp_path / "named.uf2"
    if content:
        image.write_bytes(content)
    monkeypatch.setenv("MASTERMIND_RUNTIME", str(image))
    with pytest.raises(UserError, match=cause) as caught:
        runtime.obtain()
    assert not isinstance(caught.value, RuntimeUnavailable)


def test_the_official_image_comes_before_a_build(monkeypatch, tmp_path):
    monkeypatch.setattr(runtime, "official_runtime", lambda board: tmp_path / board)
    assert runtime.obtain() == tmp_path / "RPI_PICO"


def test_missing_build_tools_are_named_with_their_packages(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RuntimeUnavailable, match=r"cmake.*apt-get install.*MASTERMIND_RUNTIME"):
        runtime.obtain()


def test_parallel_callers_share_one_build(monkeypatch):
    pytest.importorskip("fcntl")
    builds = []
    all_missed_the_cache = threading.Barrier(4)

    def build(folder):
        builds.append(folder)
        threading.Event().wait(0.1)  # time for the others to barge in, if they can
        (folder / "image").write_bytes(b"built")
        return folder / "image"

    monkeypatch.setattr(runtime_build, "check_tools", all_missed_the_cache.wait)
    monkeypatch.setattr(runtime_build, "build", build)
    with ThreadPoolExecutor(4) as pool:
        images = list(pool.map(lambda _: runtime.obtain().read_bytes(), range(4)))
    assert images == [b"built"] * 4
    assert len(builds) == 1
