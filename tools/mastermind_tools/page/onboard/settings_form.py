"""Between the page's form and config.json. What is allowed is for the firmware's parser to say.

The form's `chosen` holds what the owner has set, under names such as `pins.query`.
"""

import json

from mastermind.config import file as config_file
from mastermind.config.pins import PINS
from mastermind.config.settings import DEFAULTS, SETTINGS, load
from mastermind.config.validators import spell_key
from mastermind.features import FEATURES
from mastermind.secret import HIDDEN, PRIVATE, is_fixed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Document = dict[str, Any]

_PIN = "pins."
_HAS_MENU = dict(FEATURES)["menu_key.MenuKey"]
_LONGEST_TEXT = 100  # of a pasted essay, this much is enough to be refused


REMOVE = object()


def parse(raw: bytes) -> "tuple[Document, list[str]]":
    config = load(raw or None)
    return config.values, [str(fault) for fault in config.faults]


def edited(raw: bytes, changes: "Document") -> str:
    flat = flatten(config_file.read(raw, [])) | changes
    document: Document = {}
    for name, value in flat.items():
        if value is not REMOVE:
            table = document.setdefault("pins", {}) if name.startswith(_PIN) else document
            table[name.replace(_PIN, "")] = value
    return json.dumps(document)


def fields() -> "list[Document]":
    """Describe each setting, and then each pin."""
    rows = [
        (setting.name, setting.help, setting.group, setting.choices, False)
        for setting in SETTINGS
        if setting.name != "pins"
    ] + [
        (
            _PIN + name,
            use.help + (": a GPIO, or none" if use.optional else ""),
            use.group,
            (),
            False,
        )
        for name, use in PINS.items()
    ]
    return [dict(zip(("name", "help", "group", "choices", "inMenu"), row)) for row in rows]


def flatten(document: "Document") -> "Document":
    """Return the values under the form's names, and as they would be typed."""
    flat = dict(document)
    pins = flat.pop("pins", None)
    if isinstance(pins, dict):
        flat.update({_PIN + name: gpio for name, gpio in pins.items()})
    return {spell_key(name): "none" if value is None else value for name, value in flat.items()}


_USUAL = flatten(DEFAULTS)
_NAMES = [field["name"] for field in fields()]


def judge(chosen: "Document") -> "Document":
    """Return the values in force, the faults, and a file that gives those values without fault."""
    typed = {
        name: value[:_LONGEST_TEXT] if isinstance(value, str) else value
        for name, value in chosen.items()
        if name in _USUAL
    }
    in_force, faults = parse(edited(b"", typed).encode())
    values = _every_value(in_force)
    marks = {name: [fault for fault in faults if _is_about(fault, name)] for name in _NAMES}
    return {
        "values": values,
        "private": _private(values),
        "faults": faults,
        "marks": {name: own for name, own in marks.items() if own},
        "config": edited(b"", {name: values[name] for name in typed if not marks[name]}),
    }


def from_file(content_hex: str) -> "Document":
    """Read a file. A value with a fault reaches the form as it was written."""
    raw = bytes.fromhex(content_hex)
    (in_force, faults), given = parse(raw), load(raw).given
    written = flatten(config_file.read(raw, []))
    reading = from_answer({"values": in_force, "given": given, "faults": faults, "hidden": []})
    as_written = {name: written[name] for name in _NAMES if written.get(name, "") != ""}
    reading["chosen"] = as_written | reading["chosen"] | reading["private"]
    return reading


def from_answer(answer: "Document", file_hex: str = "") -> "Document":
    """Read a module's answer to `settings`. Its file, if that is known, tells what it hides."""
    values, faults = _every_value(answer["values"]), answer["faults"]
    private = _private(values)
    # The answer of 1.1.0 has no list, and hides only the secret.
    hidden = answer.get("hidden", ["secret"] if values["secret"] == HIDDEN else [])
    in_file = _private(flatten(parse(bytes.fromhex(file_hex))[0]))
    private.update({name: in_file.get(name) for name in hidden})
    good = [
        name
        for name in answer["given"]
        if name in _USUAL and not any(_is_about(fault, name) for fault in faults)
    ]
    return {
        "values": values | {name: _USUAL[name] for name in private},
        "private": private,
        "chosen": {name: values[name] for name in good if name not in private},
        "unknown": _unknown_keys(faults),
        "faults": faults,
        "hasMenu": "menu" in answer["values"] and _HAS_MENU(answer["values"]),
    }


def merge(
    old_hex: str, chosen: "Document", withheld: "Sequence[str]" = (), dropped: "Sequence[str]" = ()
) -> "Document":
    """Put the form's choices into a file. The `withheld` stay, as do unknown keys not `dropped`.

    `lossy` says that the old file held something that the new one cannot. `faults` are new.
    """
    raw = bytes.fromhex(old_hex)
    verdict = judge(chosen)
    written = flatten(config_file.read(raw, []))
    changes = {name: REMOVE for name in written if _goes(name, chosen, withheld, dropped)}
    changes.update({name: verdict["values"][name] for name in _NAMES if name in chosen})
    old_faults = parse(raw)[1]
    if any(fault.startswith("pins is ") for fault in old_faults):
        changes[_PIN + "query"] = changes.get(_PIN + "query", REMOVE)  # mends the table
    try:
        text, lossy = _edited_or_rescued(raw, changes)
    except ValueError as refusal:
        return {"text": "", "lossy": False, "faults": [str(refusal)]}
    new_faults = [fault for fault in parse(text.encode())[1] if fault not in old_faults]
    return {"text": text, "lossy": lossy, "faults": verdict["faults"] or new_faults}


def _edited_or_rescued(raw: bytes, changes: "Document") -> tuple[str, bool]:
    return edited(raw, changes), any(not fault.key for fault in load(raw or None).faults)


def _goes(
    name: str, chosen: "Document", withheld: "Sequence[str]", dropped: "Sequence[str]"
) -> bool:
    if name in _USUAL:
        return name not in chosen and name not in withheld
    # A fault shortens a long key, and the page knows a module's keys only from its faults.
    return any(key in dropped for key in _unknown_keys(parse(edited(b"", {name: 0}).encode())[1]))


def _every_value(in_force: "Document") -> "Document":
    """A part that is not in use may have lost its pin, and older firmware has fewer settings."""
    values = flatten(in_force)
    return {
        name: values.get(name, "none" if name.startswith(_PIN) else _USUAL[name]) for name in _NAMES
    }


def _private(values: "Document") -> "Document":
    return {
        name: values[name]
        for name in PRIVATE
        if (is_fixed(values[name]) if name == "secret" else values[name] != _USUAL[name])
    }


def _unknown_keys(faults: list[str]) -> list[str]:
    return [
        (_PIN if fault.startswith("unknown pin") else "")
        + fault[fault.index('"') + 1 : fault.rindex('"')]
        for fault in faults
        if fault.startswith("unknown ")
    ]


def _is_about(fault: str, name: str) -> bool:
    """A fault names its settings before it quotes a value or gives the fix."""
    words = fault.split('"')[0].split(";")[0].split()
    if name.startswith(_PIN):
        return words[0] in ("pin", "pins") and name[len(_PIN) :] in words
    return words[0] == name
