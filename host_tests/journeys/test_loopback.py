"""The self-test's check of the PCB's connector, and the figures that it gives for a report."""

import re

import pytest

from host_tests.helpers.player import events

SIGNALS = ("tx", "rx", "arm", "strike", "solved")
PREFIX = "self-test: loopback: "


def loopback(board, *joined):
    board.jumpers(*joined)
    board.type("loopback")
    board.wait(400)
    lines = board.show()["console"]
    return [line.removeprefix(PREFIX) for line in lines if line.startswith(PREFIX)]


@pytest.mark.parametrize("config", [{"link": "ring"}, {"pins": {"hint": 9, "solve": 6}}])
def test_a_good_board_passes_and_only_the_command_moves_the_lines(start, config):
    board = start(config)
    board.type("selftest")
    for key in ("led1", "led2", "led3", "led4", "query", "reset"):
        board.press(key)
    assert events(board, "strike") == events(board, "solved") == []
    assert loopback(board, *SIGNALS) == ["ok"]
    for line in ("strike", "solved"):
        assert [level for _, level in events(board, line)] == [1, 0]


def test_each_fault_names_its_parts(start):
    board = start(held=["query"])
    for open_signal, part in zip(SIGNALS, ("Q3", "D2", "D3", "Q1", "Q2"), strict=True):
        (finding,) = loopback(board, *(signal for signal in SIGNALS if signal != open_signal))
        assert finding.startswith(open_signal.upper())
        assert part in finding
    assert "join J1's pins 3 to 7" in loopback(board)[0]
    board.down("arm")
    assert loopback(board, *SIGNALS)[0].startswith("ARM is low at rest; look at D3")
    board.request("contact", board.pins["rx"], True)
    assert "a short at Q1" in loopback(board, *SIGNALS)[0]


@pytest.mark.parametrize("config", [{"board": "xiao-rp2040"}, {"pins": {"buzzer": 9}}])
def test_it_drives_no_pin_of_another_build(start, config):
    board = start(config, held=["query"])
    assert loopback(board, *SIGNALS)[0].startswith("not run")
    assert events(board, "strike") == events(board, "solved") == []


def test_the_console_gives_the_figures_for_a_report(start):
    board = start(held=["query"])
    board.wait(2500)
    said = "\n".join(board.show()["console"])
    assert re.search(r"self-test: board: \w", said)
    assert re.search(r"self-test: runtime: MicroPython \S*1\.\d+", said)
    assert float(re.search(r"self-test: longest pass: ([\d.]+) ms", said)[1]) > 0
    assert re.search(r"self-test: collection: [\d.]+ ms, with \d+ KB in use", said)
