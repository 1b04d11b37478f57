"""Send gives a module what the owner meant, and then says what it really has."""

import json

import pytest
from playwright.sync_api import expect

from host_tests.helpers.visitor import (
    answer_questions,
    button,
    connect,
    enter,
    expect_differences,
    expect_text,
    field,
    go_to,
    load,
    saved,
)

pytestmark = [pytest.mark.chip, pytest.mark.xdist_group("sending")]


def config_on(board):
    return json.loads(board.files().get("config.json", "{}"))


def send_settings(page):
    go_to(page, "Set up")
    button(page, "Send to the module").click()
    expect(page.locator("#settings-message")).to_contain_text("Sent. ")


def test_a_typed_secret_wins_over_the_loaded_one(plug_in):
    board, _, page = plug_in({"secret": "WWMM"})
    load(page, {"secret": "GYGM"})
    connect(page)
    go_to(page, "Set up")
    enter(page, "secret", "RRBB")
    expect_differences(page, [("secret", "RRBB", "set, not shown")])
    send_settings(page)
    expect_differences(page, [])
    assert saved(page) == config_on(board) == {"secret": "RRBB"}
    expect(page.locator("#settings-message")).to_have_text("Saved config.json.")


def test_a_second_module_gets_the_same_secret_after_a_reload(plug_in, new_board):
    first, port, page = plug_in()
    go_to(page, "Set up")
    enter(page, "secret", "GYGM")
    connect(page)
    send_settings(page)
    page.reload()
    port.board = new_board()
    connect(page)
    send_settings(page)
    assert config_on(first) == config_on(port.board) == {"secret": "GYGM"}


def test_an_edit_during_a_send_is_kept_and_an_unknown_key_can_go(plug_in):
    board, port, page = plug_in({"brigthness": 40, "Room": "B"})
    connect(page)
    go_to(page, "Set up")
    button(page, "Remove brigthness").click()
    enter(page, "brightness", "40")
    held = []
    port.cable = lambda sent: held.append(sent) or b""
    button(page, "Send to the module").click()
    expect_text(page, "Sending…")
    field(page, "queries").fill("20")
    port.cable = lambda sent: b"".join([held.pop(0) for _ in held[:]]) + sent
    expect_text(page, "What you changed meanwhile is not sent yet.")
    expect(field(page, "queries")).to_have_value("20")
    expect_differences(page, [("queries", "20", "12")])
    expect(page.locator("#unknown-keys code")).to_have_text(["room"])
    assert config_on(board) == {"brightness": 40, "Room": "B"}


@pytest.mark.parametrize(
    ("last_sent", "secret", "verdict"),
    [
        (b"f.close()", "YYMW", "Your settings did not arrive"),
        (b"os.rename", "RRBB", "The module has the settings that you sent"),
    ],
    ids=["before the rename", "after it"],
)
def test_after_a_pulled_cable_it_says_which_secret_the_module_has(
    plug_in, last_sent, secret, verdict
):
    board, port, page = plug_in({"secret": "YYMW"})
    connect(page)
    go_to(page, "Set up")
    enter(page, "secret", "RRBB")

    def pull(sent):
        port.plugged_in = last_sent not in port.written
        return sent

    port.cable = pull
    button(page, "Send to the module").click()
    expect_text(page, "Plug its cable in again")
    board.wait(1000)
    port.cable, port.plugged_in = (lambda sent: sent), True
    asked = answer_questions(page, True)
    connect(page)
    expect_text(page, verdict)
    assert ["Reading that restarts the module" in question for question in asked] == [True]
    assert config_on(board) == {"secret": secret}
    assert "YYMW" not in page.content()


def test_a_remembered_solve_is_not_said_to_end(plug_in):
    board, _, page = plug_in({"secret": "GYGM", "remember": True})
    board.type("query GYGM")
    board.wait(1000)
    connect(page)
    go_to(page, "Set up")
    asked = answer_questions(page, True, True)
    enter(page, "brightness", "40")
    send_settings(page)
    assert "a solved module stays solved" in asked[0]
    expect_text(page, "It is still solved, so its lock stays open.")
    assert board.face.solved

    enter(page, "secret", "RRBB")
    send_settings(page)
    expect(page.locator("#settings-message")).not_to_contain_text("solved")
    assert not board.face.solved


def test_a_module_with_its_own_supply_starts_again_after_a_pulled_cable(plug_in):
    board, port, page = plug_in({"game_master": True})
    connect(page)
    go_to(page, "Set up")

    def pull(sent):
        port.plugged_in = b"f.close()" not in port.written
        return sent

    port.cable = pull
    button(page, "Send to the module").click()
    expect_text(page, "Plug its cable in again")
    board.usb("unplugged")
    board.wait(1000)
    assert board.face.leds() == "----"
    board.wait(9000)
    assert board.face.leds() == "WWWW"
