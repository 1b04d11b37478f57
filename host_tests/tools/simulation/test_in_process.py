"""The quick back end of these tests must agree with real MicroPython."""

import random

import pytest

from host_tests.helpers.in_process import framebuf
from host_tests.helpers.in_process.board import InProcessBoard
from mastermind_tools.simulation.board import Build
from mastermind_tools.virtual.board import VirtualBoard

DRAW = """
from framebuf import GS8, MONO_VLSB, FrameBuffer

sizes = [(21, 13, MONO_VLSB, 42), (9, 16, MONO_VLSB, 18), (11, 7, GS8, 77), (4, 12, GS8, 48)]
buffers = [bytearray(size[3]) for size in sizes]
frames = [FrameBuffer(memoryview(each), *size[:3]) for each, size in zip(buffers, sizes)]
for target, name, arguments in CALLS:
    if name == "blit":
        arguments = [frames[(target + arguments[0]) % 4]] + arguments[1:]
    print(getattr(frames[target], name)(*arguments), buffers[target].hex())
"""


def random_call(choose):
    x, y, width, height = (choose(range(-8, 18)) for _ in range(4))
    color = choose([0, 0, 1, 1, 46, 256])
    calls = [
        ("fill", [color]),
        ("fill_rect", [x, y, width, height, color]),
        ("rect", [x, y, width, height, color, choose([False, True])]),
        ("hline", [x, y, width, color]),
        ("vline", [x, y, height, color]),
        ("pixel", [x, y, color][: choose([2, 3])]),
        ("text", [choose(["", "Ag", "é~", "\t#"]), x, y, color]),
        *[("blit", [choose([1, 2, 3]), x, y, choose([-1, 0, 1, 46])])] * 4,
    ]
    return choose(range(4)), *choose(calls)


def test_framebuf_draws_the_same_pixels(capsys):
    choose = random.Random(1).choice
    source = f"CALLS = {[random_call(choose) for _ in range(1500)]}\n{DRAW}"
    exec(source, {})
    assert capsys.readouterr().out.split() == framebuf.run_on_micropython(source).split()


@pytest.mark.parametrize("config", [None, b'{"view": "history", "colorblind": true}'])
def test_a_game_makes_the_same_events_at_the_same_times(config):
    runs = []
    for backend in (InProcessBoard, VirtualBoard):
        with backend(Build(config)) as board:
            board.wait(500)
            board.press("led1")
            board.press("query")
            board.type("query RGBY")
            runs.append(board.events)
    assert runs[0] == runs[1]
