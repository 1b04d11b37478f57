"""UF2, the format that a Pico's bootloader takes: 512-byte blocks, each with one page of flash."""

import struct
from typing import NamedTuple

PAGE_SIZE = 256
_BLOCK = struct.Struct("<8s6I476s4s")
_START = b"UF2\n\x57\x51\x5d\x9e"
_END = b"\x30\x6f\xb1\x0a"
_HAS_FAMILY = 0x2000


class Block(NamedTuple):
    flags: int
    address: int
    size: int
    number: int
    total: int
    family: int
    data: bytes

    def pack(self) -> bytes:
        return _BLOCK.pack(_START, *self, _END)


def unpack(content: bytes) -> list[Block]:
    """Split a file into its blocks. Raises ValueError, with the reason, if it is no UF2."""
    if not content.startswith(_START):
        raise ValueError("it is not a UF2 file")
    if len(content) % _BLOCK.size:
        raise ValueError("it is cut short")
    blocks: list[Block] = []
    for start, *fields, end in _BLOCK.iter_unpack(content):
        if (start, end) != (_START, _END):
            raise ValueError(f"its block {len(blocks)} is damaged")
        blocks.append(Block(*fields))
    return blocks


def pack(pages: dict[int, bytes], family: int) -> bytes:
    """Return the blocks for `pages`, which are keyed by address."""
    return b"".join(
        Block(_HAS_FAMILY, address, PAGE_SIZE, number, len(pages), family, pages[address]).pack()
        for number, address in enumerate(sorted(pages))
    )
