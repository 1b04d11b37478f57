"""Build MicroPython for the emulator from Debian's sources.

The image is never for a real board. Its console is on USB, or on UART0 if TinyUSB cannot be had.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from mastermind_tools.chip.debian_sources import MICROPYTHON, PICO_SDK, TINYUSB, fetch
from mastermind_tools.chip.errors import RuntimeUnavailable
from mastermind_tools.errors import UserError
from mastermind_tools.image import uf2
from mastermind_tools.image.models import FAMILIES, FLASH_START

PACKAGES = (
    "cmake make gcc g++ xz-utils gcc-arm-none-eabi libnewlib-arm-none-eabi "
    "libstdc++-arm-none-eabi-newlib"
)
PROGRAMS = ("apt-get", "dpkg-deb", "tar", "xz", "cmake", "make", "gcc", "g++", "arm-none-eabi-g++")
CONSOLE = Path(__file__).with_name("uart_console.c")
# Official images freeze a `neopixel` that is not Adafruit's, and that beats one in /lib. Debian
# leaves it out, so this one, with the same signature, sets the same trap.
FROZEN_NEOPIXEL = """
class NeoPixel:
    def __init__(self, pin, n, bpp=3, timing=1):
        raise NotImplementedError("this only stands in for MicroPython's own neopixel")
"""

# File in ports/rp2, regular expression, replacement.
Edit = tuple[str, str, str]
# Debian's tarball lacks the submodules Mbed TLS and micropython-lib.
WITHOUT_SUBMODULES: tuple[Edit, ...] = (
    ("CMakeLists.txt", r"set\(MICROPY_SSL_MBEDTLS ON\)", ""),
    ("CMakeLists.txt", r"^.*(mbedtls_port\.c|micropy_lib_mbedtls).*$", ""),
    ("mpconfigport.h", r"(define MICROPY_\w*(SSL|MBEDTLS|SHA1|CRYPTOLIB) +)\(1\)", r"\1(0)"),
    ("boards/manifest.py", r"^require.*$", ""),
)
WITHOUT_USB: tuple[Edit, ...] = (
    ("CMakeLists.txt", r"^.*(shared/tinyusb/.*\.c| usbd\.c|msc_disk\.c)$", ""),
    ("CMakeLists.txt", r"^.*(tinyusb_common|tinyusb_device).*$", ""),
    ("mpconfigport.h", r"(define MICROPY_HW_ENABLE_UART_REPL +)\(0\)", r"\1(1)"),
    ("mpconfigport.h", r"(define MICROPY_HW_ENABLE_USBDEV +)\(1\)", r"\1(0)"),
    ("main.c", r"^#include .*mp_usbd.*$", ""),
    ("modmachine.c", r"^#include .*mp_usbd.*$", ""),
    ("mphalport.c", r"^#include .*(mp_usbd|tusb).*$", ""),
    (
        "mphalport.c",
        r"if \(poll_flags & MP_STREAM_POLL_WR\) \{[^}]*\}",
        "ret |= mp_uart_poll(poll_flags);",
    ),
    ("mphalport.c", r"int c = ringbuf_get", r"mp_uart_poll(0); \g<0>"),
    ("uart.h", r"void mp_uart_init\(void\);", r"\g<0> uintptr_t mp_uart_poll(uintptr_t wanted);"),
)


def fingerprint() -> str:
    """Changes with whatever decides the image, so that a cached one is never out of date."""
    recipe = (MICROPYTHON, PICO_SDK, TINYUSB, WITHOUT_SUBMODULES, WITHOUT_USB, FROZEN_NEOPIXEL)
    return hashlib.sha256(repr(recipe).encode() + CONSOLE.read_bytes()).hexdigest()[:12]


def check_tools() -> None:
    missing = [program for program in PROGRAMS if shutil.which(program) is None]
    if not missing:
        # The compiler's package only recommends its libraries. It echoes a name that it lacks.
        for library in ("libc.a", "libstdc++.a"):
            ask = ["arm-none-eabi-g++", f"-print-file-name={library}"]
            if subprocess.check_output(ask, text=True).strip() == library:
                missing.append(f"{library} for ARM")
    if missing:
        raise RuntimeUnavailable(
            f"Building MicroPython for the emulator needs {', '.join(missing)}. "
            f"On Debian, run `sudo apt-get install {PACKAGES}`"
        )


def _run(*command: str | Path) -> None:
    # A calling make's variables and job server must not reach MicroPython's makefiles.
    environment = {key: value for key, value in os.environ.items() if key != "MAKEFLAGS"}
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=environment
    )
    if done.returncode:
        # With the tools and the sources at hand this is a bug, so it must not skip the tests.
        raise UserError(
            f"{done.stdout[-3000:]}\nBuilding MicroPython failed in {command[0]}. Please report "
            "this. Meanwhile, set MASTERMIND_RUNTIME to a MicroPython UF2 file for RPI_PICO."
        )


def _unpack(tarball: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    _run("tar", "-xf", tarball, "-C", target, "--strip-components=1")


def _edit(port: Path, edits: tuple[Edit, ...]) -> None:
    for name, pattern, replacement in edits:
        text, count = re.subn(pattern, replacement, (port / name).read_text(), flags=re.MULTILINE)
        assert count, f"{name} has no {pattern}"
        (port / name).write_text(text)


def _add_console(folder: Path, source: Path) -> None:
    try:
        package = fetch(TINYUSB, folder)
    except RuntimeUnavailable:
        print(
            f"warning: the mirror has no {TINYUSB.file}, so the console will be on UART0, and USB "
            "goes untested. To test it, set MASTERMIND_RUNTIME to an official image.",
            file=sys.stderr,
        )
        _edit(source / "ports/rp2", WITHOUT_USB)
        shutil.copyfile(CONSOLE, source / "ports/rp2/uart.c")
    else:
        _run("dpkg-deb", "--extract", package, folder / "tinyusb")
        shutil.copytree(
            folder / "tinyusb/usr/src/tinyusb", source / "lib/tinyusb", dirs_exist_ok=True
        )


def _progress(step: int, text: str) -> None:
    print(f"Building MicroPython for the emulator, {step}/3: {text}", file=sys.stderr, flush=True)


def compile_program(folder: Path, board: str) -> Path:
    """After check_tools, work in the empty `folder` and return the file of the flash's bytes."""
    _progress(1, "fetching the sources")
    source, output = folder / "micropython", folder / "output"
    _unpack(fetch(MICROPYTHON, folder), source)
    _unpack(fetch(PICO_SDK, folder), source / "lib/pico-sdk")
    _add_console(folder, source)
    _edit(source / "ports/rp2", WITHOUT_SUBMODULES)
    (source / "ports/rp2/modules/neopixel.py").write_text(FROZEN_NEOPIXEL)
    # The build takes this file as the sign that the submodule is there.
    (source / "lib/micropython-lib/README.md").touch()

    jobs = f"-j{os.cpu_count() or 1}"
    _progress(2, "compiling mpy-cross")
    _run("make", "-C", source / "mpy-cross", jobs)
    _progress(3, "compiling the port (a few minutes; the result is cached)")
    options = (f"-DMICROPY_BOARD={board}", "-DPICO_NO_PICOTOOL=1")
    _run("cmake", "-S", source / "ports/rp2", "-B", output, *options)
    _run("make", "-C", output, jobs)
    return output / "firmware.bin"


def as_uf2(program: Path, chip: str) -> bytes:
    content = program.read_bytes()
    pages = {
        FLASH_START + offset: content[offset : offset + uf2.PAGE_SIZE]
        for offset in range(0, len(content), uf2.PAGE_SIZE)
    }
    return uf2.pack(pages, FAMILIES[chip])


def build(folder: Path) -> Path:
    """As `compile_program` for a Pico, but return a UF2 file."""
    image = folder / "firmware.uf2"
    image.write_bytes(as_uf2(compile_program(folder, "RPI_PICO"), "RP2040"))
    return image
