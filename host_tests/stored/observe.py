"""What the product makes of the stored clue files and replay scripts."""

import hashlib
import json
from contextlib import chdir
from pathlib import Path

from click.testing import CliRunner

from mastermind import VERSION
from mastermind_tools.cli import main

HERE = Path(__file__).parent
STORED = HERE / "files"


def cases():
    lines = (HERE / "cases.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def result(case):
    with chdir(STORED):
        ran = CliRunner().invoke(main, case.split(), catch_exceptions=False)
    assert ran.exit_code == 0, ran.output
    if case.startswith("replay"):
        return [_shown(json.loads(line)) for line in ran.stdout.splitlines()]
    return json.loads(ran.stdout)


def _shown(seen):
    picture = "".join(seen["screen"]).encode()
    lines = [line.replace(VERSION, "VERSION") for line in seen["console"]]
    return seen | {"screen": hashlib.sha256(picture).hexdigest()[:12], "console": lines}
