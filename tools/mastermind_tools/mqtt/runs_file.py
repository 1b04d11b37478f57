"""The CSV file of `--runs`, which gets a row for each run that ends."""

import csv
import io
import re
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mastermind_tools.errors import UserError

COLUMNS = ("ended", "name", "seconds", "queries", "strikes", "resets", "hints", "solved_by")
# What a spreadsheet would take for a formula, a number, a truth value or a date.
_NO_TEXT = re.compile(
    r"[^a-z_].*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*-?\d[\d-]*"
)


class RunsFile:
    """Rows wait while the file cannot be written, as when a spreadsheet holds it on Windows."""

    def __init__(self, path: Path, log: Callable[[str], None]) -> None:
        self._path = path
        self._log = log
        self._lock = threading.RLock()
        self.waiting = ""
        self._append("")

    def add(self, name: str | None, record: dict[str, Any]) -> None:
        text = f"'{name}" if name and _NO_TEXT.fullmatch(name) else name
        cells = record | {"ended": time.strftime("%Y-%m-%d %H:%M:%S"), "name": text}
        row = io.StringIO()
        csv.DictWriter(row, COLUMNS, extrasaction="ignore").writerow(cells)
        with self._lock:
            self.waiting += row.getvalue()
            self.write()

    def write(self) -> None:
        with self._lock:
            try:
                if self.waiting:
                    self._append(self.waiting)
                self.waiting = ""
                self._log("")
            except UserError as error:
                self._log(f"{error} The runs are kept until then.")

    def _append(self, rows: str) -> None:
        header = ",".join(COLUMNS)
        try:
            with self._path.open("a+", encoding="utf-8", errors="replace", newline="") as file:
                file.seek(0)
                first = file.readline(len(header) * 2)
                if not first:
                    rows = f"{header}\r\n{rows}"
                elif not first.lstrip("\ufeff").replace('"', "").startswith(header):
                    raise UserError(
                        f"{self._path} does not begin with the line {header}. Save it as UTF-8 "
                        "with commas, or move it away."
                    )
                elif rows and not (first + file.read()).endswith(("\n", "\r")):
                    rows = f"\r\n{rows}"
                file.write(rows)
        except OSError as error:
            raise UserError(
                f"Cannot write to {self._path} ({error.strerror}). Check its folder, and close "
                "any program that has it open."
            ) from error
