"""The module with no computer attached, and the runtime built with no TinyUSB."""

from itertools import islice

import pytest

from host_tests.helpers.player import dial, secrets
from host_tests.tools.chip.support import BOOT_MS, configured, said
from mastermind_tools.chip import runtime_build
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.chip.debian_sources import TINYUSB, fetch
from mastermind_tools.chip.errors import RuntimeUnavailable
from mastermind_tools.errors import UserError
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip

# Their lines are more than MicroPython's buffer and the console's backlog hold together.
RESETS = 40


def test_a_game_is_won_with_no_computer_attached():
    with ChipBoard(Build(), usb_host=False) as board:
        board.wait(BOOT_MS)
        for _ in range(RESETS):
            board.press("reset")
        dial(board, next(islice(secrets(), RESETS, None)))
        board.press("query")
        assert board.face.solved
        assert said(board) == ""


@pytest.mark.long
def test_a_mirror_without_tinyusb_gives_a_runtime_with_a_uart_console(
    monkeypatch, tmp_path, capsys
):
    def fetch_all_but_tinyusb(source, folder):
        if source == TINYUSB:
            raise RuntimeUnavailable("the mirror has dropped it")
        return fetch(source, folder)

    monkeypatch.setattr(runtime_build, "fetch", fetch_all_but_tinyusb)
    try:
        runtime_build.check_tools()
        image = runtime_build.build(tmp_path)
    except RuntimeUnavailable as error:
        pytest.skip(f"THE UART RUNTIME WAS NOT TESTED. {error.message}")
    assert "USB goes untested" in capsys.readouterr().err

    monkeypatch.setenv("MASTERMIND_RUNTIME", str(image))
    with ChipBoard(Build()) as board:
        board.wait(BOOT_MS)
        board.type("set red green blue yellow")
        assert said(board).endswith("leds: RGBY\r\n")
    with pytest.raises(UserError, match="console on UART0"):
        ChipBoard(configured(link="ring", pins={"tx": 0, "rx": 1}))
