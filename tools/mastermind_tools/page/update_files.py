"""What the page needs to update a module, as `mastermind flash` does."""

import json

from mastermind import VERSION
from mastermind_tools import plugins
from mastermind_tools.device.compatibility import MPY_FORMAT
from mastermind_tools.device.storage import HELPERS, digest
from mastermind_tools.image.models import OLDEST_MICROPYTHON
from mastermind_tools.image.release import FOLDER, MAIN, folders_in, installed_files
from mastermind_tools.image.released import RELEASED


def update_files() -> dict[str, bytes]:
    """Return update.json, whose shape board-update.js gives."""
    files = installed_files()
    (folder,) = folders_in(files[MAIN])
    release = {
        "version": VERSION,
        "folder": folder,
        "files": [
            {"path": path, "hex": content.hex(), "sha256": digest(content)}
            for path, content in files.items()
            if path != MAIN
        ],
        "mainHex": files[MAIN].hex(),
        "stockMains": [digest(files[MAIN]), *(each.main_sha256 for each in RELEASED.values())],
        "packFolders": FOLDER.pattern,
        "pluginFolder": plugins.FOLDER,
        "helpers": HELPERS.read_text(encoding="utf-8"),
        "oldestMicroPython": OLDEST_MICROPYTHON,
        "mpyFormat": MPY_FORMAT,
    }
    return {"update.json": json.dumps(release).encode()}
