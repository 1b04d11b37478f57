"""Pack the files that a board house needs."""

import re
import zipfile
from pathlib import Path

DATED_LINE = re.compile(
    r"^.*(CreationDate|GenerationSoftware|Created by KiCad|DRILL file \{).*\n", re.MULTILINE
)


def pack(folder: Path, archive: Path) -> None:
    """Zip the plots without dates or versions, so that the same board gives the same bytes."""
    with zipfile.ZipFile(archive, "w") as out:
        for path in sorted(folder.iterdir()):
            entry = zipfile.ZipInfo(path.name)
            entry.external_attr = 0o644 << 16
            out.writestr(entry, DATED_LINE.sub("", path.read_text()), zipfile.ZIP_DEFLATED)
