"""`replay` on firmware that someone has changed."""

import json

import pytest

from host_tests.helpers.changed_firmware import ChangedFirmware
from mastermind_tools.node_runtime import require_node

OWN_PINS = """(
        ("lever", PinUse("A lever", is_input=True)),
        ("lamp", PinUse("A lamp")),
        ("led1","""
LAMP_FOLLOWS_LEVER = """
from machine import Pin

lever, lamp = Pin(20, Pin.IN, Pin.PULL_UP), Pin(21, Pin.OUT, value=0)
usual_step = App.step


def step(self):
    lamp(not lever())
    usual_step(self)


App.step = step
"""


@pytest.fixture
def firmware(tmp_path):
    require_node()
    return ChangedFirmware(tmp_path)


@pytest.fixture(params=[[], pytest.param(["--chip"], marks=pytest.mark.chip)], ids=["", "chip"])
def replay(request, firmware):
    return lambda script, *options: firmware.run(
        "replay", *request.param, *options, "-", input=script
    )


@pytest.mark.slow
def test_a_new_input_can_be_pressed_and_a_new_output_is_shown(firmware, replay):
    firmware.replace("config/pins.py", '(\n        ("led1",', OWN_PINS)
    firmware.append("app.py", LAMP_FOLLOWS_LEVER)
    script = "wait 600\nshow\npress lever\ndown lever\nwait 20\nshow\npower off\nshow"
    result = replay(script, "--set", "pins.lever=20", "--set", "pins.lamp=21")
    assert (result.returncode, result.stderr) == (0, "")
    assert [json.loads(line)["outputs"]["lamp"] for line in result.stdout.splitlines()] == [
        {"high": False, "pulses": 0},
        {"high": True, "pulses": 2},
        {"high": False, "pulses": 2},
    ]


CRASHES = {
    "at import": ("app.py", "1 // 0"),
    "in play": ("game.py", "def fails(*_):\n    1 // 0\n\n\nGame.next_color = fails"),
}


@pytest.mark.parametrize("moment", [pytest.param("at import", marks=pytest.mark.slow), "in play"])
def test_a_crash_ends_the_run_with_the_traceback(firmware, replay, moment):
    name, source = CRASHES[moment]
    firmware.append(name, source)
    result = replay("wait 600\ndown led1\nwait 86400000\nshow")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("Error: The firmware crashed.\nTraceback")
    *_, place, error = result.stderr.splitlines()
    assert f'File "mastermind/{name}", line' in place
    assert error.startswith("ZeroDivisionError")


@pytest.mark.chip
def test_a_hang_ends_the_run_on_the_chip(firmware):
    hang = "def hangs(*_):\n    __import__('time').sleep(9)\n\n\nGame.next_color = hangs"
    firmware.append("game.py", hang)
    result = firmware.run("replay", "--chip", "-", input="wait 600\npress led1\nwait 9000")
    assert result.returncode == 1
    assert "watchdog" in result.stderr


@pytest.mark.slow
def test_const_works_in_files_that_the_tools_import_too(firmware, replay):
    for name in ("__init__.py", "config/pins.py", "app.py"):
        firmware.append(name, "from micropython import const\n\n_ONE = const(1)\nTWO = _ONE + 1")
    result = replay("wait 600\npress led1\nshow")
    assert json.loads(result.stdout)["leds"] == "MWWW", result.stderr
