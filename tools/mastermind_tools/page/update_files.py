"""What the page needs to update a module, as `mastermind flash` does."""

import json
from base64 import b64encode

from mastermind import VERSION
from mastermind_tools.device.compatibility import MPY_FORMAT
from mastermind_tools.device.storage import HELPERS, digest
from mastermind_tools.image.models import OLDEST_MICROPYTHON
from mastermind_tools.image.release import FOLDER, MAIN, folders_in, installed_files
from mastermind_tools.image.released import RELEASED


def update_files() -> dict[str, bytes]:
    """Return update.json, whose shape board-update.js gives."""
    files = installed_files()
    (folder,) = folders_in(files[MAIN])
    described = {
        path: {"path": path, "base64": b64encode(content).decode(), "sha256": digest(content)}
        for path, content in files.items()
    }
    release = {
        "version": VERSION,
        "folder": folder,
        "main": described.pop(MAIN),
        "files": list(described.values()),
        "stockMains": [digest(files[MAIN]), *(each.main_sha256 for each in RELEASED.values())],
        "packFolders": FOLDER.pattern,
        "helpers": HELPERS.read_text(encoding="utf-8"),
        "suits": f"sys.platform == 'rp2' and sys.implementation.version >= {OLDEST_MICROPYTHON}"
        f" and sys.implementation._mpy & 0xFF == {MPY_FORMAT}",
    }
    return {"update.json": json.dumps(release).encode()}
