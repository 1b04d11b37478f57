"""The fullest toy and the fullest room, with full files, in the heap of a Pico W.

Ballast stands for the 10 KB more that MicroPython 1.29 takes. Unless MASTERMIND_IMAGES has the
Pico W's official image, more ballast brings a Pico's heap down to the same size.
"""

import json
import os
from pathlib import Path

import pytest
from littlefs import UserContext

from host_tests.helpers.player import ask_json, choose, events, misses, power_cut
from host_tests.helpers.saved_files import full_score_file
from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.image import download
from mastermind_tools.image.flash_contents import drag_and_drop_image, open_filesystem
from mastermind_tools.image.models import FLASH_START, MODELS
from mastermind_tools.image.release import installed_files
from mastermind_tools.image.runtime import read_runtime
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip

PICO_W = Path(os.environ.get("MASTERMIND_IMAGES", ""), download.official_name("RPI_PICO_W"))
BALLAST = b"""\
import gc
gc.collect()
ballast = bytearray(gc.mem_free() + gc.mem_alloc() - 205_440 + 10 * 1024)
"""
TOY = {"game": "classic", "queries": 99, "time_limit": 3600, "colorblind": True, "name": "desk"}
ROOM = TOY | {"secret": "BBBB", "game_master": True, "lockout": 1, "prize": "Drawer 1986"}
ROOM |= {"pins": {"hint": 19, "solve": 20, "restart": 21}, "led_order": "GRBW"}


def small(settings):
    build = Build(json.dumps(settings).encode(), files=full_score_file() | {"boot.py": BALLAST})
    if not PICO_W.is_file():
        return ChipBoard(build, seeded=False)
    files = installed_files() | build.files | {"config.json": build.config}
    return ChipBoard(build, uf2=drag_and_drop_image(read_runtime(PICO_W), files), seeded=False)


def send(board, *lines):
    """Wait for each to be answered, counted and saved."""
    for line in lines:
        board.type(line)
        board.wait(450)


def assert_whole(board, restarts):
    model = "RPI_PICO_W" if PICO_W.is_file() else "RPI_PICO"
    flash = UserContext(
        buffer=bytearray(board.flash()[MODELS[model].filesystem_start - FLASH_START :])
    )
    filesystem = open_filesystem(flash, model)
    filesystem.mount()
    with filesystem.open("saved/scores.json") as file:
        assert len(json.load(file)["games"]) == 30
    assert len(events(board, "restart")) == restarts
    assert b"memory" not in bytes.fromhex("".join(text for _, text in events(board, "console")))


@pytest.mark.parametrize("queries", [8, pytest.param(98, marks=pytest.mark.long)])
def test_the_fullest_room(queries):
    with small(ROOM) as board:
        board.wait(3000)
        send(board, *(f"query {code}" for code in misses(queries, "BBBB")), "settings")
        power_cut(board)
        board.wait(2000 + 100 * queries)
        send(board, "history", "query BBBB", "settings")
        board.wait(1500)
        assert (board.face.solved, ask_json(board, "scores")["won"]) == (True, 1)
        assert_whole(board, restarts=1)


def test_the_fullest_toy_goes_through_every_game_of_its_menu():
    with small(TOY) as board:
        board.wait(2000)
        send(board, "set MMMM", "query", "settings")
        for game in ("original", "classic", "easy", "two-players", "puzzles"):
            choose(board, game=1)
            board.wait(1000)
            send(board, "query WMMW", "query MMMW")
            assert ask_json(board, "settings")["menu"] == {"game": game}
        choose(board, game=1, scores=0)
        send(board, "query WMMW")
        assert ask_json(board, "settings")["menu"] == {}
        assert_whole(board, restarts=0)
