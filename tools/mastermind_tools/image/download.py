"""MicroPython's official image for a board: fetched once, checked, and kept."""

import hashlib
import os
import ssl
from http.client import HTTPException
from pathlib import Path
from urllib.request import Request, urlopen

import platformdirs
import truststore

from mastermind import VERSION
from mastermind_tools.errors import UserError
from mastermind_tools.files import write_whole
from mastermind_tools.image.runtime import parse_runtime

SITE = "https://micropython.org/resources/firmware/"
MICROPYTHON = "1.28.0"
_RELEASE_DATE = "20260406"
# Listed only where we have the figure from independent sources; see docs/installing.md.
SHA256 = {
    "RPI_PICO": "00aedb8431ebea83b470ef909509f16432c5b1b43e8f6eaf015f6f9560bc8152",
    "RPI_PICO_W": "a0210c9c8a085391cb66f530c298a5a4fb804a9d072289254c24df5fdf210f7a",
    "RPI_PICO2": "e65ad62ae886a4f56da8ef2c07904fe504b92de69e5ae6489acf881bcf30b6ae",
}
_TIMEOUT_S = 30
_LARGEST_BYTES = 8 << 20


def cache_folder() -> Path:
    return platformdirs.user_cache_path("mastermind-restricted", appauthor=False)


def official_name(board: str) -> str:
    return f"{board}-{_RELEASE_DATE}-v{MICROPYTHON}.uf2"


def official_runtime(board: str) -> Path:
    """Return the path of the official UF2 for `board`, such as RPI_PICO."""
    name = official_name(board)
    image = cache_folder() / name
    receipt = image.with_suffix(".sha256")
    if image.is_file() and receipt.is_file() and receipt.read_bytes() == _sum(image.read_bytes()):
        return image
    try:
        content = _fetch(SITE + name)
        _check(content, board)
    except (OSError, HTTPException, ValueError) as error:
        raise UserError(
            f"Could not download MicroPython: {getattr(error, 'reason', error)}.\n"
            f"Fetch {SITE}{name} some other way,\n"
            f'and pass it with --runtime {name} (to make: ARGS="--runtime {name}").'
        ) from error
    write_whole(image, content)
    write_whole(receipt, _sum(content))
    return image


def _fetch(url: str) -> bytes:
    if os.environ.get("MASTERMIND_OFFLINE", "") not in ("", "0"):
        raise ConnectionError("MASTERMIND_OFFLINE is set")
    request = Request(url, headers={"User-Agent": f"mastermind-restricted/{VERSION}"})
    # The system's own certificates: python.org's macOS build comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urlopen(request, timeout=_TIMEOUT_S, context=context) as response:
        content: bytes = response.read(_LARGEST_BYTES)
    return content


def _check(content: bytes, board: str) -> None:
    runtime = parse_runtime(content)
    if (runtime.board, runtime.version) != (board, MICROPYTHON):
        raise ValueError(f"the file is MicroPython {runtime.version} for {runtime.board}")
    if board in SHA256 and _sum(content).decode() != SHA256[board]:
        raise ValueError("the file has the wrong SHA-256")


def _sum(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
