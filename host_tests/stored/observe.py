"""What the product makes of the stored files. It runs unchanged on the first release and today."""

import hashlib
import json
import re
import sys
from contextlib import chdir
from pathlib import Path

import click
from click.testing import CliRunner

from mastermind import VERSION
from mastermind.config import settings
from mastermind_tools.cli import main

HERE = Path(__file__).parent
STORED = HERE / "files"


def cases():
    lines = (HERE / "cases.txt").read_text().splitlines()
    files = sorted(f"settings/{path.name}" for path in (STORED / "settings").iterdir())
    return files + [line for line in lines if line and not line.startswith("#")]


def result(case):
    if case.startswith("settings/"):
        values, faults = settings.parse((STORED / case).read_bytes())
        # The advice after the semicolon grows with the choices.
        return {"values": values, "faults": sorted(fault.partition(";")[0] for fault in faults)}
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


def interface(root):
    """Return each command, option, choice and make target, as words."""
    context = click.Context(main)
    words = []
    for name in main.list_commands(context):
        words.append(f"mastermind {name}")
        for parameter in main.get_command(context, name).params:
            is_option = isinstance(parameter, click.Option)
            for flag in parameter.opts + parameter.secondary_opts if is_option else ["ARGUMENT"]:
                words.append(f"mastermind {name} {flag}")
                choices = getattr(parameter.type, "choices", ())
                words += [f"mastermind {name} {flag} {choice}" for choice in choices]
    for makefile in (root / "Makefile", *root.glob("hardware/*.mk")):
        targets = re.findall(r"^([a-z][\w-]*):", makefile.read_text(), re.MULTILINE)
        words += [f"make {target}" for target in targets]
    return sorted(set(words))


if __name__ == "__main__":
    root = Path(sys.argv[1])
    assert root in Path(settings.__file__).parents, "the wrong firmware was imported"
    assert root in Path(sys.modules[main.callback.__module__].__file__).parents
    json.dump({case: result(case) for case in cases()} | {"interface": interface(root)}, sys.stdout)
