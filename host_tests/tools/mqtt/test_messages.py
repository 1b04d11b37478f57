import json

import pytest

from mastermind.console import commands
from mastermind_tools.console_lines import status
from mastermind_tools.mqtt import messages


@pytest.mark.parametrize(
    ("payload", "line"),
    [
        (b"reset", b",reset"),
        (b" RESET\r\n", b",reset"),
        (b"colourblind,", b",colorblind"),
        (b"Enable", b",enable"),
        *((sent, b",solve") for sent in (b'"solve"', b"solve\0", b'"solve"\n\0', b"solve\r\n\0")),
        (b"Query red, green\tblue w", b",query RGBW"),
    ],
)
def test_a_command_is_spelled_afresh(payload, line):
    assert messages.console_line(payload) == line


@pytest.mark.parametrize(
    "payload",
    [
        *(b"stop", b" STOP\n", b",sToP,", b"stop\t", b"stopx\x08", b"stopx\x7f", b"st\0op"),
        *(b"selftest", b" SelfTest,", b'"selftest"'),
        *(b"status\nstop", b"query\rWMYG", b"reset\x03", b"\x03", b"\x04", b"\x1creset"),
        *("ſtop".encode(), "reset".encode("utf-16"), b"\xff", b" ", b","),  # noqa: RUF001
        *(
            b'"stop"',
            b"stop\0",
            b'"st\\u006fp"',
            b'"status\\nstop"',
            b'"\\ud800"',
            b'"solve',
            b'""',
        ),
        *(b"import os", b"reset;1", b"query WMY", b'{"command": "reset"}'),
        b"query" + b" " * 80 + b"WMYG",
    ],
)
def test_anything_else_is_refused(payload):
    with pytest.raises(ValueError, match=r"^[ -~]+$"):
        messages.console_line(payload)


@pytest.mark.parametrize("name", sorted(set(commands.COMMANDS) - {"stop", "selftest"}))
def test_each_command_means_the_same_to_the_firmware_and_is_not_python(name):
    typed = "set b,r,g,y" if name == "set" else name
    line = messages.console_line(typed.encode()).decode()
    assert commands.parse(line) == commands.parse(typed)
    with pytest.raises(SyntaxError):
        compile(line, "<stdin>", "single")


@pytest.mark.parametrize(
    ("line", "published"),
    [
        ("secret: GYGM", "secret: hidden"),
        ('settings: {"values": {"secret": "GYGM"}}', 'settings: {"values": {"secret": "hidden"}}'),
        ('settings: {"values":{"secret":"GYG', 'settings: {"values":{"secret":"hidden'),
        ('settings: {"values": {"secret": "random"}}', None),
        (
            r'settings: {"values": {"prize": "a\"b, 12\\", "name": "safe"}}',
            'settings: {"values": {"prize": "hidden", "name": "safe"}}',
        ),
        ('settings: {"values":{"prize":"47', 'settings: {"values":{"prize":"hidden'),
        ('settings: {"values": {"prize": null}}', None),
        ("prize: secret: GRAB", None),
        ("solved: GYGM", None),
        ("reveal: GYGM", None),
        ("hint: LED 1 is green", None),
    ],
)
def test_only_a_secret_that_the_face_shows_is_published(line, published):
    assert messages.event(line) == (published or line)


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("not armed, leds ----, 12 left", ["not armed", "----", 12, None, None]),
        (
            "revealing, leds --YG, 0 left, last query 0 exact and 2 misplaced",
            ["revealing", "--YG", 0, 0, 2],
        ),
    ],
)
def test_a_status_line_becomes_the_state(line, state):
    fields = json.loads(messages.state(status(f"status: {line}, colorblind off, display ok"), None))
    assert [fields[key] for key in ("phase", "leds", "left", "exact", "misplaced")] == state


def test_the_state_tells_of_a_disabled_module_and_its_clocks():
    line = "status: playing, leds WWWW, 12 left, display ok, disabled, lockout 25 s, time 120 s"
    fields = json.loads(messages.state(status(line), {"hints": 2}))
    assert fields.items() >= {"enabled": False, "lockout": 25, "time": 120}.items()
    assert fields["record"] == {"hints": 2}
