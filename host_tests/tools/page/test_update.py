"""Updating from the exported page, on emulated boards that earlier releases installed."""

import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from host_tests.helpers.browser import opened
from host_tests.helpers.serial_stand_in import StandInPort
from host_tests.helpers.visitor import answer_questions, button
from host_tests.tools.device.releases import files_of
from mastermind import VERSION
from mastermind_tools import sources
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.image.release import folders_in, installed_files, package
from mastermind_tools.page import site
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip

BOOT_MS = 1500
UPDATE_MS = 600_000  # only a machine under heavy load needs this long
# Its LEDs are on a pin with no strip, since the emulated one refuses the timing of 1.1.0.
ROOM = b'{"game_master": true, "remember": true, "secret": "GYGM", "pins": {"led_data": 22}}'


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    site.export(folder / "module")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/module/#install"
        server.shutdown()


@pytest.fixture
def plug_in(browser, exported):
    with ExitStack() as stack:

        def plug_in(files):
            board = stack.enter_context(ChipBoard(Build(), files=files))
            board.wait(BOOT_MS)
            port = StandInPort(board)
            page = stack.enter_context(opened(browser, exported, port.fit))
            page.get_by_label("No, it is a module already").check()
            return board, port, page

        yield plug_in


def update(page):
    button(page, "Update the module").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(button(page, "Update the module")).to_be_enabled(timeout=UPDATE_MS)
    return page.locator("#update-message").inner_text()


def pull_cable_at(port, words, count=1):
    def cable(sent):
        port.plugged_in = (port.written + sent).count(words) < count
        return sent

    port.cable = cable


def replug(port):
    """Return what the module says as it starts."""
    port.board.power(False)
    port.board.show()
    port.board.power(True)
    port.board.wait(BOOT_MS)
    port.cable, port.plugged_in = (lambda sent: sent), True
    return "\n".join(port.board.show()["console"])


@pytest.mark.parametrize("version", [pytest.param("1.1.0", marks=pytest.mark.long), "1.2.0"])
def test_a_room_in_play_outlives_a_pulled_cable_and_the_update(plug_in, version):
    mine = {"config.json": ROOM, "notes.txt": b"mine", "plugins/tune.txt": b"C E G"}
    board, port, page = plug_in(files_of(version) | mine)
    board.type("query WMYG")
    board.wait(BOOT_MS)
    before = board.files()

    pull_cable_at(port, b"a2b_base64", 10)
    assert "Lost contact" in update(page)
    assert 0 < float(page.locator("progress").get_attribute("value")) < 0.5
    assert f"Mastermind Restricted {version}\nresumed: 11 left" in replug(port)
    assert board.files().items() >= before.items()

    assert update(page) == f"Updated. The module runs {VERSION}, and has kept its files."
    after = board.files()
    assert after.keys() == (before.keys() - files_of(version).keys()) | installed_files().keys()
    assert after.items() >= (installed_files() | mine).items()
    assert f"Mastermind Restricted {VERSION}\nresumed: 11 left" in replug(port)
    assert not port.is_open


@pytest.mark.parametrize(
    "config",
    [b"// the vault\n{'secret': 'GYGM'}", pytest.param(b"", marks=pytest.mark.long)],
    ids=["loose", "empty"],
)
def test_settings_that_need_mending_stop_it_before_any_write(plug_in, config):
    board, _, page = plug_in(files_of("1.2.0") | {"config.json": config})
    said = update(page)
    assert "settings need mending first" in said
    assert "mastermind flash" in said
    assert board.flash_writes() == 0
    board.wait(BOOT_MS)
    assert board.show()["console"][-1] == "new game: 12 left"


def test_changed_firmware_goes_only_after_a_yes_and_stays_on_the_board(plug_in):
    mine = package(sources.main_source(), sources.module_sources() | {"bell.py": b""})
    # The new folder is there already, as after a cut just before the switch.
    board, _, page = plug_in(installed_files() | mine)
    asked = answer_questions(page, False, True)
    assert update(page) == "Nothing was changed."
    assert "code of your own" in asked[0]
    assert board.flash_writes() == 0

    assert "main.py.bak" in update(page)
    (folder,) = folders_in(mine["main.py"])
    assert board.files() == installed_files() | {
        path.replace(folder, f"{folder}.bak").replace("main.py", "main.py.bak"): content
        for path, content in mine.items()
    }
