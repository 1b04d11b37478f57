"""A screen of small text, for settings faults, the self-test and a stopped module.

A panel of 32 rows shows the first four lines.
"""

from framebuf import MONO_VLSB, FrameBuffer

from mastermind.drivers.oled import HEIGHT, WIDTH

COLUMNS, ROWS = WIDTH // 8, HEIGHT // 8
STOPPED = ["STOPPED", "To start: switch", "off and on, or", "send Ctrl-D"]


def wrap(text: str) -> list[str]:
    lines = [""]
    for word in text.split():
        if lines[-1] and len(lines[-1]) + 1 + len(word) > COLUMNS:
            lines.append("")
        lines[-1] = (lines[-1] + " " + word).strip()
        while len(lines[-1]) > COLUMNS:
            lines[-1:] = [lines[-1][:COLUMNS], lines[-1][COLUMNS:]]
    return lines


def render(lines: list[str]) -> bytearray:
    frame = bytearray(WIDTH * ROWS)
    canvas = FrameBuffer(frame, WIDTH, HEIGHT, MONO_VLSB)
    for row, line in enumerate(lines):
        canvas.text(line, 0, 8 * row, 1)
    return frame


def _without_value(fault: str) -> str:
    """Players read the display, and a value in the wrong place may be the secret."""
    if " both use GPIO " in fault:
        return fault.partition(" both use ")[0] + " clash; move one"
    name, found, rest = fault.partition(' is "')
    return name + " is not valid; use " + rest.rpartition('"; use ')[2] if found else fault


def fault_notice(faults: list[str]) -> bytearray:
    """Name as many faults as fit; the console has them all."""
    lines = ["FIX config.json" if len(faults) == 1 else f"config.json ({len(faults)})"]
    for fault in faults:
        lines += wrap(_without_value(fault))
    return render(lines[: ROWS - 1] + [""] * (ROWS - 1 - len(lines)) + ["(press any key)"])
