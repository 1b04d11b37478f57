"""On MicroPython itself, packed modules behave as the same sources would."""

import pytest

from mastermind_tools.chip.board import ChipBoard
from mastermind_tools.image.release import SIGNATURE, installed_files, package
from mastermind_tools.simulation.board import Build

pytestmark = pytest.mark.chip

BOOT_MS = 1000
MAIN = SIGNATURE + b"\n\nimport mastermind.first\n\nmastermind.first.go()\n"
MODULES = {
    "mastermind/__init__.py": b"",
    "mastermind/first.py": b"def go():\n    from .links import late\n    late.check(1)\n",
    "mastermind/links/__init__.py": b"",
    "mastermind/links/late.py": b"def check(n):\n\n    assert n > _MOST, 'too few'\n_MOST = 2\n",
}


def said_by(files, *typed):
    with ChipBoard(Build(), files=files) as board:
        board.wait(BOOT_MS)
        for line in typed:
            board.send(line.encode() + b"\r")
            board.wait(BOOT_MS)
        return board.show()["console"]


def test_a_late_import_an_assert_and_its_traceback_are_those_of_the_sources():
    said = said_by(package(MAIN, MODULES))
    assert said[:5] == [
        "Traceback (most recent call last):",
        '  File "main.py", line 5, in <module>',
        '  File "mastermind/first.py", line 3, in go',
        '  File "mastermind/links/late.py", line 3, in check',
        "AssertionError: too few",
    ]
    assert said == said_by(MODULES | {"main.py": MAIN})


def test_the_prompt_imports_the_firmware_and_the_user_s_own_modules():
    mine = {
        "top.py": b"n = 1",
        "lib/below.py": b"n = 2",
        "lib/struct.py": b"n = 3",  # replaces a built-in module, as micropython-lib's do
        "extra/added.py": b"n = 4",
        "boot.py": b"import sys\nsys.path.append('/extra')",
    }
    said = said_by(
        installed_files() | mine,
        "\x03",
        "import top, below, struct, added, mastermind.links.ring as ring",
        "print('got', top.n, below.n, struct.n, added.n, ring.Ring)",
    )
    assert "got 1 2 3 4 <class 'Ring'>" in said


def test_main_can_be_run_again_from_the_prompt():
    said = said_by(installed_files(), "\x03", "import main", "status")
    assert said[-1].startswith("status: playing")
