"""The command line's changes to a config.json, made and judged by the firmware's own code."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from mastermind.config import file as config_file
from mastermind.config import settings
from mastermind.config.validators import spell_key
from mastermind_tools.assignments import apply
from mastermind_tools.errors import UserError

Document = dict[str, Any]
REMOVE = object()
_JUDGED_WITH_THE_FILE = ("pins", "address", "enabled", "game")  # other settings may make them right


class Edit(NamedTuple):
    content: bytes
    # The old file held something that the new one cannot, so it needs to be kept.
    lossy: bool


def flatten(document: Document) -> Document:
    """Return the settings under the names that a user types, such as `pins.query`."""
    flat = {spell_key(key): value for key, value in document.items()}
    if isinstance(flat.get("pins"), dict):
        flat |= {f"pins.{spell_key(name)}": gpio for name, gpio in flat.pop("pins").items()}
    return flat


KEYS = tuple(flatten(settings.DEFAULTS))


def check_assignments(assignments: Sequence[str]) -> None:
    """Refuse what is wrong on any board, so that a typing mistake does not stop a game."""
    given = apply({}, assignments)
    alone = {key: given[key] for key in given if key not in _JUDGED_WITH_THE_FILE}
    _refuse(_faults(json.dumps(alone).encode()))


def with_set(raw: bytes | None, assignments: Sequence[str]) -> Edit:
    raw = raw or b"{}"
    given = apply({}, assignments)
    assigned = flatten(given)
    replaces_pins = any(spell_key(word.partition("=")[0]) == "pins" for word in assignments)
    changes = given if replaces_pins else assigned
    new = _edit(raw, changes)
    # An old fault elsewhere in the file must not bar a good change, nor excuse a bad one.
    names = {key.removeprefix("pins.") for key in assigned}
    without = _edit(raw, dict.fromkeys(assigned, REMOVE))
    old_faults = set(_faults(raw)) & set(_faults(without.content))
    excused = {fault for fault in old_faults if names.isdisjoint(fault.split())}
    _refuse([fault for fault in _faults(new.content) if fault not in excused])

    proper = settings.load(new.content).values
    return _edit(raw, changes | {key: proper[key] for key in given if key != "pins"})


def with_unset(raw: bytes, keys: Sequence[str]) -> Edit:
    for key in keys:
        if spell_key(key) not in (*KEYS, "pins") and not _holds(raw, key):
            raise UserError(f'There is no setting "{key}". The settings are: {", ".join(KEYS)}.')
    new = _edit(raw, dict.fromkeys(keys, REMOVE))
    if not (new.lossy or any(_holds(raw, key) for key in keys)):
        return Edit(raw, lossy=False)
    _refuse([fault for fault in _faults(new.content) if fault not in _faults(raw)])
    return new


def _holds(raw: bytes, key: str) -> bool:
    document = config_file.read(raw, [])
    name = spell_key("".join(config_file.read(json.dumps({key: 0}).encode(), [])))
    return name in flatten(document) or name in map(spell_key, document)


def _edit(raw: bytes, changes: Document) -> Edit:
    document = config_file.read(raw, [])
    for key, value in changes.items():
        name, dot, pin = spell_key(key).partition(".")
        table = document.setdefault("pins", {}) if name == "pins" and dot else document
        table[pin or name] = value
        if value is REMOVE:
            del table[pin or name]
    lossy = any(not fault.key for fault in settings.load(raw).faults)
    return Edit((json.dumps(document, indent=2) + "\n").encode(), lossy)


def _faults(content: bytes) -> list[str]:
    return [str(fault) for fault in settings.load(content).faults]


def _refuse(faults: list[str]) -> None:
    if faults:
        raise UserError(
            "Nothing was changed, because the module would object:\n"
            + "".join(f"  {fault}\n" for fault in faults)
            + "`mastermind config --help` lists the settings."
        )
