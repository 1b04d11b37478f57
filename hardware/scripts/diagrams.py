"""Check and draw the breadboard builds, and draw the locks."""

from pathlib import Path

from . import breadboard, breadboard_picture, lock_pictures
from .shell import require_none


def export(folder: Path, out: Path) -> None:
    for source in sorted(folder.glob("*.toml")):
        layout = breadboard.read(source)
        require_none(breadboard.faults(layout), f"This cannot be built. Fix {source.name}:")
        picture = breadboard_picture.draw(layout)
        (out / f"breadboard-{source.stem}.svg").write_text(picture, encoding="utf-8")
    lock_pictures.export(out)
