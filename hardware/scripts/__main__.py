"""Check the design and make its exports, in a scratch folder so that a failure changes nothing."""

import argparse
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from . import (
    assembly,
    board,
    board_checks,
    board_faults,
    board_pictures,
    board_views,
    case,
    case_pictures,
    diagrams,
    fabrication,
    kicad_cli,
    manifest,
    schematic,
    staff_pictures,
)
from .shell import HardwareError, require_none

HARDWARE = Path(__file__).parent.parent
EXPORTS = HARDWARE / "exports"
IMAGES = HARDWARE.parent / "docs" / "images"
STALE = "The exports are stale. Run `make hardware` and commit the result:"


def _board(design: board.Board, scratch: Path, out: Path) -> None:
    # KiCad leaves files beside the project that it opens, so it gets a copy.
    project = shutil.copytree(HARDWARE / "pcb", scratch / "pcb")
    sheet, layout = project / board_checks.SHEET, project / board_checks.LAYOUT
    for check in board_checks.CHECKS:
        print(check(project))
    print(board_faults.check(project, scratch))

    plots = scratch / "plots"
    kicad_cli.plot(layout, plots)
    assembly.export(sheet, layout, out)
    board_views.interactive_bom(layout, out)
    fabrication.pack(plots, out / "gerbers.zip")
    schematic.export(sheet, out)
    board_pictures.export(plots, design, out / "pictures")


def _case(design: board.Board, scratch: Path, out: Path) -> None:
    assembled = case.export(HARDWARE / "case" / "case.scad", design, scratch, out)
    print("Case: watertight, needs no supports, and clears every part")
    case_pictures.export(assembled, design, scratch, out / "pictures")


def _wiring(design: board.Board, scratch: Path, out: Path) -> None:
    diagrams.export(HARDWARE / "wiring", out / "pictures")
    print("Wiring: drawn")


_PARTS = {"board": _board, "case": _case, "wiring": _wiring}


def build(scratch: Path, out: Path, parts: Iterable[str]) -> None:
    (out / "pictures").mkdir(parents=True)
    design = board.read(HARDWARE / "pcb" / "mastermind.kicad_pcb")
    for part in parts:
        _PARTS[part](design, scratch, out)


def _plots(folder: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(folder / "gerbers.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def check_fresh(out: Path) -> None:
    require_none(manifest.changes(HARDWARE), STALE)
    # Money is spent on what the board house gets, so that must also equal a new export.
    if _plots(out) != _plots(EXPORTS):
        require_none(["exports/gerbers.zip differs from a new plot"], STALE)
    for new in sorted(out.glob("assembly-*.csv")):
        if new.read_text() != (EXPORTS / new.name).read_text():
            require_none([f"exports/{new.name} differs from a new one"], STALE)
    for new in staff_pictures.export(out):
        if new.read_text(encoding="utf-8") != (IMAGES / new.name).read_text(encoding="utf-8"):
            require_none([f"docs/images/{new.name} differs from a new drawing"], STALE)
    print("Exports: up to date")


def replace_exports(out: Path) -> None:
    shutil.rmtree(EXPORTS, ignore_errors=True)
    shutil.copytree(out, EXPORTS)
    manifest.write(HARDWARE)
    print("Exports: written to hardware/exports")


def main() -> None:
    actions = {"export": replace_exports, "check": check_fresh}
    parser = argparse.ArgumentParser(prog="python -m hardware.scripts", description=__doc__)
    parser.add_argument("action", choices=actions)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(_PARTS)}; by default, all")
    asked = parser.parse_args()
    for part in set(asked.parts) - set(_PARTS):
        parser.error(f"there is no part named {part}: choose from {', '.join(_PARTS)}")
    parts = [part for part in _PARTS if part in asked.parts or not asked.parts]
    try:
        with tempfile.TemporaryDirectory() as scratch:
            out = Path(scratch) / "exports"
            build(Path(scratch), out, parts)
            # These are slow, check nothing, and need gigabytes of 3D models.
            if asked.action == "export" and "board" in parts:
                board_views.solids(Path(scratch) / "pcb" / board_checks.LAYOUT, Path(scratch), out)
            if asked.action == "export" and "wiring" in parts:
                staff_pictures.export(IMAGES)
            if len(parts) == len(_PARTS):
                actions[asked.action](out)
            elif asked.action == "export":
                shutil.copytree(out, EXPORTS, dirs_exist_ok=True)
                print("Exports: written in part. Run `make hardware` whole before you commit.")
    except HardwareError as error:
        sys.exit(f"error: {error}")
    except FileNotFoundError as error:
        sys.exit(f"error: {Path(error.filename).name} is missing. Restore it from git.")


main()
