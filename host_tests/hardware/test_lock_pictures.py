"""The lock drawings name the pins that the firmware and the board really use."""

import re

from host_tests.hardware.builds import BUILDS, HARDWARE, PICO_HEADER
from mastermind.config.pins import DEFAULT_PINS

SOLVED = f"GP{DEFAULT_PINS['solved']}"


def pins(name):
    picture = (HARDWARE / "exports" / "pictures" / f"lock-{name}.svg").read_text(encoding="utf-8")
    return {label: int(number) for label, number in re.findall(r">(\S+), pin (\d+)<", picture)}


def test_a_bare_pico_switches_the_relay_with_its_solved_pin():
    named = {label: PICO_HEADER[number - 1] for label, number in pins("pico").items()}
    assert named == {"VBUS": "VBUS", SOLVED: SOLVED, "GND": "GND"}


def test_the_pcb_switches_the_relay_with_the_drain_of_its_solved_transistor():
    leads_to = {label: BUILDS["pcb"].joined_to(f"J1.{n}") for label, n in pins("pcb").items()}
    assert "F1.1" in leads_to["+5V"]
    assert "U1.GND" in leads_to["GND"]
    assert "R10.2" in leads_to["SOLVED"]
    assert "Q2.3" in BUILDS["pcb"].joined_to("R10.1")
    assert "Q2.2" in BUILDS["pcb"].joined_to(f"U1.{SOLVED}")
