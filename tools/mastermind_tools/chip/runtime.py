"""Find a MicroPython image for the emulated chip."""

import os
import tempfile
from pathlib import Path

from mastermind_tools.chip import runtime_build
from mastermind_tools.errors import UserError
from mastermind_tools.files import write_whole
from mastermind_tools.image.download import cache_folder, official_runtime
from mastermind_tools.image.runtime import read_runtime

BOARD = "RPI_PICO"


def obtain() -> Path:
    """Return a UF2: the one named, else one built before, else the official one, else a new build.

    Raises RuntimeUnavailable if there is none to be had. A bad named file is a plain UserError,
    so that a typing mistake cannot skip the tests.
    """
    if named := os.environ.get("MASTERMIND_RUNTIME"):
        return _checked(Path(named))
    built = cache_folder() / f"emulator-only-{runtime_build.fingerprint()}.uf2"
    if built.is_file():
        return built
    try:
        return official_runtime(BOARD)
    except UserError:
        runtime_build.check_tools()
    _build_once(built)
    return built


def _checked(image: Path) -> Path:
    fix = f"Set it to a MicroPython UF2 file for {BOARD}, or unset it."
    if not image.is_file():
        raise UserError(f"MASTERMIND_RUNTIME names {image}, which is not a file. {fix}")
    board = read_runtime(image).board
    if board != BOARD:
        raise UserError(f"MASTERMIND_RUNTIME names an image for {board}. {fix}")
    return image


def _build_once(target: Path) -> None:
    import fcntl  # Windows lacks it, but only systems with apt get this far

    target.parent.mkdir(parents=True, exist_ok=True)
    with target.with_suffix(".lock").open("w") as lock:
        # Of several test workers, one builds and the others wait here.
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not target.is_file():
            with tempfile.TemporaryDirectory(prefix="mastermind-runtime-") as folder:
                write_whole(target, runtime_build.build(Path(folder)).read_bytes())
