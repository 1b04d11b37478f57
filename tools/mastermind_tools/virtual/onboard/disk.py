"""The virtual board's files, which lie in the current folder."""

import os

_FOLDER = 0x4000
_RUNTIME_FOLDERS = ("dev", "home", "lib", "proc", "tmp")


def paths(prefix: str = "") -> list[str]:
    """List every file but the runtime's and the firmware's own."""
    found = []
    for name in os.listdir(prefix or "."):
        path = prefix + name
        if path not in _RUNTIME_FOLDERS:
            found += paths(path + "/") if os.stat(path)[0] & _FOLDER else [path]
    return found


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return bytes(file.read())


def write(path: str, data: bytes) -> None:
    folder = "."
    for name in path.split("/")[:-1]:
        if name not in os.listdir(folder):
            os.mkdir(f"{folder}/{name}")
        folder += "/" + name
    with open(path, "wb") as file:
        file.write(data)
