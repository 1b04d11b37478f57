"""A MicroPython UF2, checked to be whole, recent enough and meant for the board."""

import re
import struct
from dataclasses import dataclass, replace
from pathlib import Path

from mastermind_tools.errors import UserError
from mastermind_tools.image import uf2
from mastermind_tools.image.models import (
    FAMILIES,
    FLASH_START,
    MODELS,
    OLDEST_MICROPYTHON,
    SECTOR_SIZE,
    Model,
    board_named_in,
)

# An RP2350 image starts with one block of this family, to get round erratum RP2350-E10.
_ABSOLUTE_FAMILY = 0xE48BFF57
_BANNER = re.compile(rb"MicroPython v?((\d+)\.(\d+)(?:\.\d+)?)")
# The Pico SDK's "binary info" record of a block device (type 7), under MicroPython's tag:
# a name pointer, then the address, the size, another pointer and flags.
_DRIVE = re.compile(rb"\x07\x00MP...\x10(\x00..\x10\x00..\x00.{6})", re.DOTALL)
_WRITABLE = 2


@dataclass(frozen=True)
class Runtime:
    board: str
    model: Model
    version: str
    preamble: bytes
    pages: dict[int, bytes]

    def as_uf2(self) -> bytes:
        """Return the file to copy to a BOOTSEL drive. It leaves the file system alone."""
        return self.preamble + uf2.pack(self.pages, FAMILIES[self.model.chip])


def read_runtime(path: Path) -> Runtime:
    try:
        return parse_runtime(path.read_bytes())
    except ValueError as error:
        raise UserError(
            f"Cannot use {path}: {error}. "
            "Fetch the .uf2 for your Pico from https://micropython.org/download/."
        ) from error


def parse_runtime(content: bytes) -> Runtime:
    """Raises ValueError with the reason, worded to follow the file's name."""
    blocks = uf2.unpack(content)
    extra = blocks.pop(0) if blocks[0].family == _ABSOLUTE_FAMILY else None
    # The bootloader waits for every number, and does nothing to say that one is missing.
    if not blocks or [(block.number, block.total, block.size) for block in blocks] != [
        (number, len(blocks), uf2.PAGE_SIZE) for number in range(len(blocks))
    ]:
        raise ValueError("it is cut short, or has blocks missing")
    pages = {block.address: block.data[: uf2.PAGE_SIZE] for block in blocks}
    program = b"".join(pages[address] for address in sorted(pages))

    banner = _BANNER.search(program)
    if banner is None:
        raise ValueError("it is not MicroPython")
    version = banner[1].decode()
    if (int(banner[2]), int(banner[3])) < OLDEST_MICROPYTHON:
        oldest = "{}.{}".format(*OLDEST_MICROPYTHON)
        raise ValueError(f"it is MicroPython {version}, and {oldest} or later is needed")

    board = board_named_in(program.decode("latin-1"))
    if board is None:
        raise ValueError("it is not built for a Raspberry Pi Pico")
    model = _with_declared_filesystem(MODELS[board], program)
    if {block.family for block in blocks} != {FAMILIES[model.chip]}:
        raise ValueError(f"it is not built for the {model.chip}'s Arm cores")
    if min(pages) != FLASH_START or max(pages) >= model.filesystem_start:
        raise ValueError("it does not lie between the start of flash and the file system")
    preamble = _aimed_off_the_files(extra, model, max(pages)) if extra else b""
    return Runtime(board, model, version, preamble, pages)


def _aimed_off_the_files(extra: uf2.Block, model: Model, last_page: int) -> bytes:
    """Aim the extra block at the unused sector before the file system, if there is one.

    As it comes, its address wraps round a 4 MB flash onto the file system's last sector, which
    the boot ROM may then erase. Only a board with a partition table needs the block at all.
    """
    if last_page >= model.filesystem_start - SECTOR_SIZE:
        return b""
    return extra._replace(address=model.filesystem_start - uf2.PAGE_SIZE).pack()


def _with_declared_filesystem(model: Model, program: bytes) -> Model:
    """A custom or later build may keep its files elsewhere, and then its own word counts."""
    for record in _DRIVE.findall(program):
        start, size, flags = struct.unpack("<II4xH", record)
        if flags & _WRITABLE:
            return replace(model, filesystem_start=start, filesystem_sectors=size // SECTOR_SIZE)
    return model
