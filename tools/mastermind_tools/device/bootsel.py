"""A Pico in BOOTSEL mode, where it shows up as a drive that takes a UF2 file."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import psutil

from mastermind_tools.device import ports
from mastermind_tools.errors import UserError

LINUX_LABELS = Path("/dev/disk/by-label")
# Windows may first set up a driver for the new serial port.
RESTART_WAIT_S = 45.0
# A new port can take a moment to get its permissions.
_PERMISSION_WAIT_S = 2.0
_POLL_S = 0.1
_INFO = "INFO_UF2.TXT"
# The drive's label, which is also its Board-ID, and the chip behind it.
_CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}
# FAT, as Linux, macOS and Windows name it. Asking any other drive might wait on a network.
_FAT = ("vfat", "msdos", "fat")


class Drive(NamedTuple):
    path: Path
    chip: str


def drive_at(path: Path) -> Drive | None:
    try:
        info = (path / _INFO).read_text(encoding="ascii", errors="replace")
    except OSError:
        return None
    found = (Drive(path, chip) for label, chip in _CHIPS.items() if f"Board-ID: {label}" in info)
    return next(found, None)


def find_drives() -> list[Drive]:
    # One disk that is mounted twice is still one board.
    disks = {
        disk.device: Path(disk.mountpoint)
        for disk in psutil.disk_partitions(all=True)
        if disk.fstype.lower().startswith(_FAT)
    }
    return [drive for path in disks.values() if (drive := drive_at(path))]


def unmounted_drives() -> list[Path]:
    """Return a Pico's disks on Linux, where nothing mounts them unless a desktop is running."""
    return [LINUX_LABELS / label for label in _CHIPS if (LINUX_LABELS / label).exists()]


def load(drive: Drive, image: bytes, port: str | None) -> str:
    """Copy MicroPython to the drive, and return the board's port once it has restarted."""
    before = set(ports.pico_ports()) if port is None else set()
    _copy(drive, image)

    def candidates() -> list[str]:
        return [port] if port else sorted(set(ports.pico_ports()) - before)

    first_refused: dict[str, float] = {}

    def is_ready(candidate: str) -> bool:
        try:
            ports.open_console(candidate).close()
        except ports.NoPermission:
            now = time.monotonic()
            if now - first_refused.setdefault(candidate, now) >= _PERMISSION_WAIT_S:
                raise
            return False
        except UserError:
            return False
        return True

    _wait_for(lambda: any(map(is_ready, candidates())))
    if not candidates():
        raise UserError(
            "MicroPython was copied, but the board did not come back as a serial port. "
            "Unplug it, plug it in without BOOTSEL, and run `mastermind flash` again."
        )
    return candidates()[0]


def _copy(drive: Drive, image: bytes) -> None:
    begun = False
    try:
        with (drive.path / "micropython.uf2").open("wb") as file:
            begun = True
            file.write(image)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # The board restarts on the last block, and the system may take that for a failed write.
        if not (begun and _wait_for(lambda: not drive_at(drive.path))):
            raise UserError(
                f"Cannot write to {drive.path}: {error.strerror}. "
                "Let your user and your terminal write to that drive, and try again."
            ) from error


def _wait_for(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + RESTART_WAIT_S
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(_POLL_S)
    return True
