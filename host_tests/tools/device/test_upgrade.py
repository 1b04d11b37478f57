"""The whole firmware, with its subpackages, over a board that has 1.1.0 and stored files."""

import pytest

from host_tests.tools.device.fake_pico import FakePico
from host_tests.tools.device.support import succeed, unpack, with_sums
from mastermind_tools import sources
from mastermind_tools.device import plain_install
from mastermind_tools.image.release import SIGNATURE, installed_files, package

STORED = {"config.json": b"{}", "saved/game.json": b"a game", "saved/scores.json": b"scores"}
OLD_MAIN = SIGNATURE + b"\n\nimport mastermind.assembly\n"
OLD_MODULES = {
    "mastermind/__init__.py": b"VERSION = '1.1.0'",
    "mastermind/_memory.py": b"old = 1",
    "mastermind/links/__init__.py": b"old = 2",
    "mastermind/links/_ring_round.py": b"old = 3",
}


@pytest.mark.parametrize("options", [[], ["--source"]], ids=["to a pack", "to sources"])
@pytest.mark.parametrize("was_packed", [True, False], ids=["from a pack", "from sources"])
def test_stored_files_stay_and_old_modules_go(computer, was_packed, options):
    as_sources = with_sums(OLD_MODULES | {"main.py": OLD_MAIN})
    old = package(OLD_MAIN, OLD_MODULES) if was_packed else as_sources
    pico = computer.plug(FakePico(old | STORED))
    succeed("flash", *options)
    new = with_sums(plain_install.source_files()) if options else installed_files()
    assert pico.files == new | STORED


def test_the_pack_holds_every_subpackage():
    packed = {path.removesuffix(".mpy") for path in unpack(installed_files())}
    assert packed == {path.removesuffix(".py") for path in sources.module_sources()}
    assert {"mastermind/features/__init__", "mastermind/art/__init__"} <= packed
