"""The page follows a real module through trouble on the line, and keeps its secret."""

import re

import pytest
from playwright.sync_api import expect

from host_tests.helpers.visitor import button, connect, expect_queries, expect_text, send

pytestmark = pytest.mark.xdist_group("page")

SECRET = re.compile("secret: [WMYGRB]{4}")


def test_a_read_error_passes_but_a_silent_board_is_noticed(plug_in):
    board, port, page = plug_in({"secret": "GYGM"})
    connect(page)
    port.read_errors = ["FramingError", "BufferOverrunError"]
    send(page, "query WWMM")
    expect_queries(page, ["WWMM"], "GYGM")
    assert not port.read_errors
    expect_text(page, "Real module, over USB")

    button(page, "Disconnect").click()
    page.evaluate("polling = 0.01")
    port.cable = lambda sent: b"" if b"history" in port.written[already:] else sent
    already = len(port.written)
    button(page, "Choose a port").click()
    expect_text(page, "The board stopped answering")
    send(page, "status")
    expect(page.get_by_role("log")).to_contain_text("Not sent: contact is lost")
    assert (board.face.leds(), port.is_open) == ("WWMM", False)


def test_the_secret_never_reaches_the_log_and_an_old_one_goes(plug_in):
    board, port, page = plug_in({"game_master": True})
    connect(page)
    button(page, "Show the secret").dblclick()
    send(page, "help")
    expect(page.get_by_role("log")).to_contain_text("commands: ")
    assert b"secret" in port.written
    expect(page.locator("main")).not_to_contain_text(SECRET)

    send(page, "secret")
    expect(page.locator("#secret")).to_contain_text(SECRET)
    expect(page.get_by_role("log")).not_to_contain_text(SECRET)
    board.press("reset")
    expect(button(page, "Show the secret")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text(SECRET)
