"""Nothing that the owner typed goes without a question or an undo, and no box tells a lie."""

import re

import pytest
from playwright.sync_api import expect

from host_tests.helpers.browser import opened
from host_tests.helpers.visitor import (
    answer_questions,
    button,
    connect,
    enter,
    expect_differences,
    expect_queries,
    expect_text,
    field,
    go_to,
    load,
    saved,
    send,
    switch,
)
from mastermind.config.games import GAMES
from mastermind.config.pins import PINS

pytestmark = pytest.mark.xdist_group("page")


def swap(page, port, board):
    go_to(page, "Connect")
    button(page, "Disconnect").click()
    expect_text(page, "Virtual module")
    port.board = board
    connect(page)
    go_to(page, "Set up")


def test_blank_boards_leave_the_form_ready_to_send(plug_in, new_board):
    _, port, page = plug_in()
    go_to(page, "Set up")
    enter(page, "queries", "20")
    asked = answer_questions(page, True, True)
    connect(page)
    swap(page, port, new_board())
    expect(field(page, "queries")).to_have_value("20")
    expect_differences(page, [("queries", "20", "12")])
    assert asked == []


def test_a_secret_that_no_module_tells_is_neither_erased_nor_made_up(plug_in, new_board):
    _, port, page = plug_in({"secret": "GYGM", "prize": "Attic"})
    go_to(page, "Set up")
    enter(page, "queries", "20")
    connect(page)
    go_to(page, "Set up")
    asked = answer_questions(page)
    button(page, "Send to the module").click()
    assert re.search("erases the module's (secret and prize|prize and secret)", asked[0])
    for name in ("secret", "prize"):
        button(page, f"Keep the module's {name}").click()
    expect_differences(page, [("queries", "20", "12")])
    assert saved(page) == {"queries": 20}
    expect_text(page, "It lacks the module's secret")

    swap(page, port, new_board())
    button(page, "Send to the module").click()
    expect_text(page, "The form lacks the secret, and this module has none to keep. Type it in.")
    assert b"stop" not in port.written


def test_read_and_defaults_ask_and_can_be_undone(plug_in):
    _, _, page = plug_in({"queries": 5})
    connect(page)
    go_to(page, "Set up")
    expect(field(page, "queries")).to_have_value("5")
    asked = answer_questions(page, False, True, False, True)
    field(page, "queries").fill("20")
    for name, replaced in (("Read from the module", "5"), ("Defaults", "")):
        with page.expect_event("dialog"):
            button(page, name).click()
        expect(field(page, "queries")).to_have_value("20")
        button(page, name).click()
        expect(field(page, "queries")).to_have_value(replaced)
        button(page, "Undo").click()
        expect(field(page, "queries")).to_have_value("20")
    assert ["replaces your queries" in question for question in asked] == [True] * 4


def test_a_files_unknown_key_is_shown_and_can_be_removed(page):
    go_to(page, "Set up")
    load(page, {"brigthness": 40, "<b>note</b>": 1, "pins": {"buzer": 3}})
    expect(page.locator("#unknown-keys code")).to_have_text(
        ["<b>note</b>", "brigthness", "pins.buzer"]
    )
    for key in ("brigthness", "pins.buzer"):
        button(page, f"Remove {key}").click()
    assert saved(page) == {"<b>note</b>": 1}


def test_a_files_bad_values_stand_in_their_boxes_marked(page):
    go_to(page, "Set up")
    texts = {"brightness": "200", "display": "lcd", "pins.query": "7", "pins.reset": "7"}
    load(
        page, {"brightness": 200, "display": "lcd", "sound": "?", "pins": {"query": 7, "reset": 7}}
    )
    for name, text in texts.items():
        expect(page.get_by_label(name, exact=True)).to_be_visible()
        expect(field(page, name)).to_have_value(text)
    expect(field(page, "sound")).to_be_checked(indeterminate=True)
    expect(page.locator("[aria-invalid]")).to_have_count(len(texts) + 1)
    button(page, "Save config.json").click()
    expect_text(page, "Nothing was saved")


def test_two_tabs_agree_and_the_other_keeps_its_game(page):
    other = page.context.new_page()
    other.goto(page.url + "#setup")
    send(page, "query WWMM")
    enter(other, "secret", "GYGM")
    expect_text(page, "This game keeps the old ones")
    switch(page, "Colour-blind").check()
    expect(field(other, "colorblind")).to_be_checked()
    expect_queries(page, ["WWMM"])
    go_to(page, "Set up")
    assert saved(page) == saved(other) == {"secret": "GYGM", "colorblind": True}


def test_each_pin_has_its_help_and_none_is_offered(page):
    go_to(page, "Set up")
    for name, use in PINS.items():
        help = page.locator(f"[id='help-pins.{name}']").text_content()
        assert (help.startswith(use.help), help.endswith("or none")) == (True, use.optional)
    enter(page, "pins.buzzer", "no")
    expect(field(page, "pins.buzzer")).to_have_accessible_description(re.compile("28, or none"))
    enter(page, "pins.buzzer", "none")
    assert saved(page) == {"pins": {"buzzer": "none"}}


def test_a_ready_made_game_is_a_start_and_the_last_releases_form_comes_back(browser, address):
    def as_1_1_0_left_it(page):
        settings = '{"brightness": "40", "secret": "hidden"}'
        page.add_init_script(f"localStorage['mastermind-restricted.settings'] = '{settings}'")

    with opened(browser, address + "#setup", as_1_1_0_left_it) as page:
        expect(field(page, "secret")).to_have_attribute("placeholder", "the module's own")
        expect(page.locator("#games button")).to_have_text(list(GAMES))
        button(page, "Easy").click()
        expect(page.get_by_role("button", pressed=True)).to_have_text("Easy")
        assert {"brightness": 40, "colors": 4, "view": "history"}.items() <= saved(page).items()
        button(page, "Original").click()
        assert saved(page) == {"brightness": 40}
