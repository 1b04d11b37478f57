"""Check and export the schematic."""

import re
from pathlib import Path

from . import kicad_cli, sexpr
from .shell import run


def check_rules(sheet: Path) -> None:
    summary = "ERC failed. Fix these in KiCad's schematic editor:"
    kicad_cli.check("sch erc", sheet, sheet.with_suffix(".erc"), summary)


def netlist(sheet: Path) -> sexpr.Node:
    kicad_cli.cli("sch export netlist", sheet, sheet.with_suffix(".net"))
    return sexpr.read(sheet.with_suffix(".net"))


def export(sheet: Path, out: Path) -> None:
    pdf = out / "schematic.pdf"
    kicad_cli.cli("sch export pdf --no-background-color --exclude-pdf-property-popups", sheet, pdf)
    # Blanks of the same length keep the PDF's byte offsets true.
    undated = re.sub(
        rb"/CreationDate \([^)]*\)", lambda date: b" " * len(date[0]), pdf.read_bytes()
    )
    pdf.write_bytes(undated)
    run(
        *("pdftoppm", "-png", "-singlefile", "-r", "130", pdf, out / "pictures" / "schematic"),
        failure="The schematic's PDF could not be drawn.",
    )
