"""Each of the firmware's default pins leads to the right part, in every build."""

import pytest

from host_tests.hardware.builds import BUILDS, PICO_HEADER
from mastermind.config.pins import DEFAULT_PINS

SHARED = {"sda": {"DS1.SDA"}, "scl": {"DS1.SCL"}, "query": {"SW5.A"}, "reset": {"SW6.A"}}
LEADS_TO = {
    "minimal": SHARED | {"led_data": {"R4.1"}},
    "full": SHARED
    | {"led_data": {"U2.2"}, "buzzer": {"R3.2"}}
    | {f"led{n}": {f"KEY{n}.A"} for n in range(1, 5)},
    "pcb": {
        "strike": {"Q1.2", "R7.1"},
        "solved": {"Q2.2", "R9.1"},
        "sda": {"DS1.4", "R2.2"},
        "scl": {"DS1.3", "R1.2"},
        "arm": {"R17.2"},
        "tx": {"R15.1", "R11.2"},
        "rx": {"R16.2"},
        "query": {"SW5.1"},
        "reset": {"SW6.1"},
        "led_data": {"U2.2"},
        "buzzer": {"U2.5"},
    }
    | {f"led{n}": {f"SW{n}.1"} for n in range(1, 5)},
}
CHAINS = {
    "minimal": [(f"LED{n}.O", f"LED{n + 1}.I") for n in (1, 2, 3)] + [("R4.2", "LED1.I")],
    "full": [(f"KEY{n}.O", f"KEY{n + 1}.I") for n in (1, 2, 3)]
    + [("U2.3", "R4.1"), ("R4.2", "KEY1.I"), ("KEY4.O", "LED5.I")],
    "pcb": [(f"LED{n}.4", f"LED{n + 1}.2") for n in (1, 2, 3, 4)]
    + [("U2.3", "R4.1"), ("R4.2", "LED1.2")],
}
RAILS = {
    ("minimal", "VBUS"): "D1.A",
    ("minimal", "3V3"): "DS1.VCC",
    ("minimal", "GND"): "DS1.GND SW5.B SW6.B LED1.- LED2.- LED3.- LED4.-",
    ("full", "VSYS"): "U2.14 C6.1 KEY1.+ KEY2.+ KEY3.+ KEY4.+ LED5.+",
    ("full", "3V3"): "DS1.VCC",
    ("full", "GND"): "DS1.GND SW5.B SW6.B C6.2 BZ1.1 LED5.-"
    " U2.1 U2.4 U2.5 U2.7 U2.9 U2.10 U2.12 U2.13"
    " KEY1.- KEY2.- KEY3.- KEY4.- KEY1.C KEY2.C KEY3.C KEY4.C",
    ("pcb", "3V3"): "JP1.1 R1.1 R2.1 R5.1 R6.1 R11.1 Q4.1",
    ("pcb", "VBUS"): "",
}


@pytest.mark.parametrize("name", BUILDS)
def test_the_default_pins_and_no_others_lead_to_their_parts(name):
    gpios = [pin for pin in PICO_HEADER if pin.startswith("GP")]
    wired = {gpio: net for gpio in gpios if (net := BUILDS[name].joined_to(f"U1.{gpio}"))}
    assert wired == {f"GP{DEFAULT_PINS[use]}": net for use, net in LEADS_TO[name].items()}


def test_the_board_has_every_pin_of_the_firmware():
    assert LEADS_TO["pcb"].keys() == {use for use, gpio in DEFAULT_PINS.items() if gpio is not None}


@pytest.mark.parametrize("name", BUILDS)
def test_data_passes_leds_1_to_4_and_then_the_status_light(name):
    for source, sink in CHAINS[name]:
        assert sink in BUILDS[name].joined_to(source)


@pytest.mark.parametrize(("name", "rail"), RAILS)
def test_each_rail_feeds_the_parts_that_it_should(name, rail):
    assert BUILDS[name].joined_to(f"U1.{rail}") == set(RAILS[name, rail].split())


@pytest.mark.parametrize(
    ("pin", "guards"),
    [
        (1, {"D5.1", "F1.1"}),
        (3, {"D6.1", "R13.2", "D4.1"}),
        (4, {"D7.1", "D2.1"}),
        (5, {"D8.1", "D3.1"}),
        (6, {"D9.1", "R8.2"}),
        (7, {"D10.1", "R10.2"}),
    ],
)
def test_the_bombs_lines_meet_a_tvs_and_only_a_fuse_a_resistor_or_a_cathode(pin, guards):
    assert BUILDS["pcb"].joined_to(f"J1.{pin}") == guards


def test_every_tvs_leads_to_ground():
    assert {f"D{n}.2" for n in range(5, 11)} <= BUILDS["pcb"].joined_to("J1.2")


def test_the_buzzer_is_driven_by_an_enabled_gate():
    joined_to = BUILDS["pcb"].joined_to
    assert (joined_to("U2.6"), joined_to("R3.2")) == ({"R3.1"}, {"BZ1.1"})
    assert {"U2.4", "BZ1.2"} <= joined_to("U1.GND")


def test_the_bombs_power_reaches_vsys_through_a_diode():
    assert BUILDS["pcb"].joined_to("F1.2") == {"D1.2"}
    assert "U1.VSYS" in BUILDS["pcb"].joined_to("D1.1")
