"""Whether the MicroPython on a connected board can run the firmware."""

from mastermind_tools.device.connection import Connection
from mastermind_tools.errors import UserError
from mastermind_tools.image.models import OLDEST_MICROPYTHON, board_named_in

# The format of the .mpy files that our mpy-cross writes.
MPY_FORMAT = 6


def check_runtime(connection: Connection) -> str:
    """Refuse a board that cannot run the firmware; describe one that can."""
    connection.run("import os, sys")
    name, platform, version, mpy, machine = connection.value_of(
        "(sys.implementation.name, sys.platform, sys.implementation.version[:3],"
        " getattr(sys.implementation, '_mpy', 0), os.uname().machine)"
    )
    number = ".".join(map(str, version))
    board = board_named_in(machine)
    command = "mastermind flash" + (f" --board {board}" if board else "")
    fix = f"Unplug it, hold BOOTSEL while you plug it in again, and run `{command}`."
    if board is None and name == "micropython":
        fix = "Install the newest for this board from https://micropython.org/download/."
    if name != "micropython":
        raise UserError(f"The board runs {name} {number}, not MicroPython. {fix}")
    if platform != "rp2":
        raise UserError(
            f"The board on {connection.port} is a {machine}. "
            "Connect a Pico, or another RP2040 or RP2350 board."
        )
    if version < OLDEST_MICROPYTHON:
        oldest = "{}.{}".format(*OLDEST_MICROPYTHON)
        raise UserError(f"MicroPython {number} is too old: {oldest} or later is needed. {fix}")
    if mpy & 0xFF != MPY_FORMAT:
        raise UserError(f"MicroPython {number} cannot load this version's compiled files. {fix}")
    return f"{machine}, MicroPython {number}"
