"""Connect, in Chromium, through a stand-in for the port that leads to the emulated chip."""

import json

import pytest
from playwright.sync_api import expect

from host_tests.helpers.visitor import (
    answer_questions,
    button,
    connect,
    enter,
    expect_leds,
    expect_queries,
    expect_text,
    field,
    go_to,
    send,
)

pytestmark = [pytest.mark.chip, pytest.mark.xdist_group("connect")]

ROOM = {"secret": "GYRM", "brightness": 40, "Room": "Café 🎲", "pins": {"buzzer": "none"}}
TORN_OUTPUT = b'act, 3 left\r\n>>> \r\nsettings: {"values"\r\nsolved: RRRR\r\nerror: unkn'
# The console of 1.0.0, as far as the page meets it.
FIRST_RELEASE = b"""\
import sys
while True:
    for word in sys.stdin.readline().split():
        print('error: unknown command "%s"; try help' % word)
"""


def config_on(board):
    return json.loads(board.files()["config.json"])


def test_a_running_game_is_mirrored_and_not_disturbed(plug_in):
    board, port, page = plug_in(ROOM, TORN_OUTPUT)
    board.type("query WWMM")
    board.type("query YYGG")
    board.send(b"reset")  # as a probe might leave it, waiting for a line end
    connect(page)
    expect_queries(page, ["WWMM", "YYGG"], "GYRM")
    expect(page.locator("#counts dd")).to_have_text(["1", "1", "10"])

    board.press("led1")
    expect_leds(page, "GYGG")
    board.press("query")
    expect_queries(page, ["WWMM", "YYGG", "GYGG"], "GYRM")
    page.keyboard.press("0")
    expect(button(page, "Hint")).to_be_hidden()
    expect(page.get_by_role("log")).not_to_contain_text("status")

    port.plugged_in = False
    expect_text(page, "Plug its cable in again")
    expect_text(page, "Real module: contact lost")
    port.plugged_in = True
    connect(page)
    expect_queries(page, ["WWMM", "YYGG", "GYGG"], "GYRM")

    button(page, "Disconnect").click()
    expect_text(page, "Virtual module, with your settings")
    expect_queries(page, [])
    assert not port.is_open
    assert (board.face.leds(), b"\x03" in port.written) == ("GYGG", False)


def test_settings_are_sent_keeping_unknown_keys_and_the_hidden_secret(plug_in):
    board, _, page = plug_in(ROOM)
    board.type("query WWMM")
    connect(page)
    go_to(page, "Set up")
    expect(field(page, "secret")).to_have_attribute("placeholder", "the module's own")
    expect(field(page, "brightness")).to_have_value("40")

    asked = answer_questions(page, False, True)
    enter(page, "colors", "3")  # the secret needs more, which only the board can tell
    for _ in range(2):
        button(page, "Send to the module").click()
    expect_text(page, "Nothing was changed, because the module would object")
    assert ["ends the real module's game" in question for question in asked] == [True, True]
    assert config_on(board) == ROOM
    expect_leds(page, "WWWW")

    enter(page, "colors", "")
    enter(page, "queries", "20")
    button(page, "Send to the module").click()
    expect_text(page, "Sent. The module has started again")
    expect(page.locator("#count-left")).to_have_text("20")
    assert config_on(board) == ROOM | {"queries": 20}
    assert "mastermind.part" not in board.files()
    assert "GYRM" not in page.content()


def test_a_game_master_runs_the_room(plug_in):
    board, _, page = plug_in(ROOM | {"game_master": True})
    connect(page)
    assert "GYRM" not in page.content() + field(page, "secret").input_value()
    button(page, "Show the secret").click()
    expect_text(page, "secret: GYRM")
    button(page, "Hide the secret").click()
    assert "GYRM" not in page.content()

    button(page, "Hint").click()
    expect_leds(page, "GWWW")
    button(page, "Solve").click()
    expect(page.get_by_role("img", name="Status light: green")).to_be_visible()
    assert board.face.solved
    answer_questions(page, True)
    button(page, "Reset the game").click()
    expect_leds(page, "WWWW")

    send(page, "stop")
    button(page, "Start it again").click()
    expect_leds(page, "WWWW")
    go_to(page, "Set up")
    field(page, "game_master").uncheck()  # Ctrl-C alone would not get in
    button(page, "Send to the module").click()
    expect_text(page, "Sent.")
    assert config_on(board) == ROOM


def test_a_bad_cable_changes_nothing_and_a_broken_file_is_kept_over_no_other(plug_in):
    broken = b'{"brightness": 40,, "Room": "B"'
    board, port, page = plug_in(broken)
    board.send(b"\x03")
    board.wait(500)
    board.send(b"f = open('config.json.bak', 'w'); f.write('mine'); f.close()\r\n")
    board.wait(1000)
    go_to(page, "Set up")
    enter(page, "queries", "20")
    connect(page)
    go_to(page, "Set up")

    port.cable = lambda sent: sent.replace(b"unhexlify('7b", b"unhexlify('7c")
    button(page, "Send to the module").click()
    expect_text(page, "did not read back as they were written")
    assert (board.files()["config.json"], board.face.leds()) == (broken, "WWWW")

    def pull_before_the_last_step(sent):
        port.plugged_in &= b"'config.json')" not in sent
        return sent

    port.cable = pull_before_the_last_step
    button(page, "Send to the module").click()
    expect_text(page, "Plug its cable in again")
    assert board.files()["config.json"] == broken

    # The board kept its power, and so is still in the raw REPL.
    port.cable, port.plugged_in = (lambda sent: sent), True
    connect(page)
    expect_text(page, "Your settings did not arrive")
    expect_leds(page, "WWWW")
    go_to(page, "Set up")
    button(page, "Send to the module").click()
    expect_text(page, "is kept as config.json.bak2.")
    assert (config_on(board)["queries"], board.files()["config.json.bak2"]) == (20, broken)
    assert board.files()["config.json.bak"] == b"mine"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "The board has MicroPython, but not this module's firmware. Put it on: see Install."),
        ({"main.py": FIRST_RELEASE}, "The module has firmware 1.0.0"),
    ],
    ids=["no firmware", "1.0.0"],
)
def test_a_board_without_this_firmware_gets_the_fix(plug_in, files, message):
    _, port, page = plug_in(files=files)
    button(page, "Choose a port").click()
    expect_text(page, message)
    expect_text(page, "Virtual module")
    assert not port.is_open


def test_no_port_a_busy_one_and_a_silent_one_each_get_the_fix(plug_in):
    _, port, page = plug_in()
    send(page, "query WWMM")
    port.chosen = False
    button(page, "Choose a port").click()
    expect_text(page, "A new board has no port until it has the firmware")
    port.chosen = port.busy = True
    button(page, "Choose a port").click()
    expect_text(page, "The port is busy. Close whatever has it open")
    port.busy, port.cable = False, lambda sent: b""
    page.evaluate("patience = 0.1")
    button(page, "Choose a port").click()
    expect_text(page, "Check that you chose the right port")
    expect(page.locator("#query-rows tr")).to_have_count(1)
