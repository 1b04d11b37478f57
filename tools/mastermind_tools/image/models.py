"""The four Raspberry Pi boards, under MicroPython's names for them."""

import re
from dataclasses import dataclass

OLDEST_MICROPYTHON = (1, 25)
FLASH_START = 0x10000000
SECTOR_SIZE = 4096
# The UF2 family that each chip's bootloader takes. For the RP2350 it is the Arm one.
FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59}


@dataclass(frozen=True)
class Model:
    title: str
    chip: str
    # Where MicroPython keeps its files. It reformats a file system of any other shape.
    filesystem_start: int
    filesystem_sectors: int


MODELS = {
    "RPI_PICO": Model("Pico", "RP2040", 0x100A0000, 352),
    "RPI_PICO2": Model("Pico 2", "RP2350", 0x10100000, 768),
    "RPI_PICO_W": Model("Pico W", "RP2040", 0x1012C000, 212),
    "RPI_PICO2_W": Model("Pico 2 W", "RP2350", 0x10180000, 640),
}


def board_named_in(text: str) -> str | None:
    """Return the board that MicroPython describes as, say, "Raspberry Pi Pico W with RP2040"."""
    # It writes "Pico2", but "Pico 2 W".
    named = re.search(r"Raspberry Pi Pico ?(2?)( W)? with RP2", text)
    return f"RPI_PICO{named[1]}{'_W' if named[2] else ''}" if named else None
