"""MicroPython freezes a `neopixel` of its own, which beats Adafruit's if that is put in /lib."""

import pytest

from host_tests.tools.chip.support import BOOT_MS, running, said, values
from host_tests.tools.device.support import unpack
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.device.plain_install import source_files
from mastermind_tools.image.release import installed_files
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip


def test_the_runtime_has_a_frozen_neopixel():
    with running("import neopixel; print('found', neopixel.NeoPixel)") as board:
        board.wait(200)
        assert said(board).startswith("found <class 'NeoPixel'>")


@pytest.mark.parametrize("strays", [{}, {"neopixel.py": b"1 // 0", "lib/neopixel.py": b"1 // 0"}])
def test_the_installed_files_light_the_leds_all_the_same(strays):
    with ChipBoard(Build(), files=installed_files() | strays) as board:
        board.wait(BOOT_MS)
        assert board.show()["leds"] == "WWWW"


@pytest.mark.long
def test_so_do_the_plain_sources():
    with ChipBoard(Build(), files=source_files()) as board:
        board.wait(6 * BOOT_MS)
        assert board.show()["leds"] == "WWWW"
        assert values(board, "restart") == []


def test_without_our_main_the_same_files_in_lib_fall_into_the_trap():
    files = {"lib/" + path: data for path, data in unpack(installed_files()).items()}
    main = b"from mastermind.assembly import assemble\nassemble(None, None)"
    with ChipBoard(Build(), files=files | {"main.py": main}) as board:
        board.wait(2 * BOOT_MS)
        assert "unexpected keyword argument" in said(board)
        assert values(board, "leds") == []
