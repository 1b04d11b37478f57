"""A screen in MicroPython's own font, for settings faults, the self-test and a stopped module.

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
