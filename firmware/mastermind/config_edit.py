"""The one editor of config.json, for the menu, the page and the command line.

It judges no value: `settings.parse` does that. What it is not asked to change keeps its place and
its spelling, since a trip through MicroPython's `json` would reorder keys and round numbers.
"""

import json

from mastermind.config import file as config_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Members = list[tuple[str, str]]  # a table's keys and values, each as JSON text

REMOVE = object()
_PIN = "pins."
_QUOTE, _BACKSLASH = b'"\\'


class WouldLose(ValueError):
    """The file holds something that a rewritten one cannot."""


def edited(raw: bytes, changes: "dict[str, Any]", rescue: bool = False) -> str:
    """Return the file's new text, in ASCII, with each name of `changes` set to its value.

    A name is a key, known or not, or such as `pins.query`. The value REMOVE takes it out.
    A damaged file raises WouldLose: keep a copy, and pass `rescue` to go on with what the module
    reads of it. A result that the module could not read whole raises a plain ValueError.
    """
    members = _load(raw, rescue)
    for name, value in changes.items():
        text = None if value is REMOVE else json.dumps(value)
        if config_file.spell_key(name).startswith(_PIN):
            pins = _put(_pins(members, rescue), name.partition(".")[2], text)
            members = _put(members, name, None)  # as a key of its own, it is only a fault
            members = _put(members, "pins", _table(pins, "  ") if pins else None)
        else:
            members = _put(members, name, text)
    result = _table(members, "") + "\n"
    if len(result.encode()) > len(result):
        result = "".join([_in_ascii(character) for character in result])
    faults: list[str] = []
    config_file.read(result.encode(), faults)
    if faults:
        raise ValueError("the new config.json would not do: " + faults[0])
    return result


def _load(raw: bytes, rescue: bool) -> "Members":
    faults: list[str] = []
    document = config_file.read(raw, faults)
    if not faults or (len(raw) > config_file.MAX_BYTES and _is_json(raw)):
        try:
            return _split(config_file.to_utf8(raw).decode())
        except UnicodeError:
            faults.append("not UTF-8; save it as that")
    if not rescue:
        raise WouldLose("rewriting config.json would lose some of it: " + faults[0])
    return [
        (json.dumps(key), json.dumps(document[key]))
        for key in sorted(document)
        if document[key] not in (config_file.TABLE, config_file.LIST, {})
    ]


def _is_json(raw: bytes) -> bool:
    from mastermind.config_tokens import Tokens

    return Tokens(config_file.to_utf8(raw)).is_json


def _split(table: str) -> "Members":
    """Cut a well-formed table at its own colons and commas."""
    cuts = [bytearray()]  # MicroPython takes seconds to build a long str letter by letter
    depth, in_string, escaped = 0, False, False
    for byte in table.encode():
        if in_string:
            in_string = escaped or byte != _QUOTE
            escaped = not escaped and byte == _BACKSLASH
        elif depth == 1 and byte in b":,}":
            cuts.append(bytearray())
            continue
        else:
            in_string = byte == _QUOTE
            depth += (byte in b"{[") - (byte in b"]}")
            byte = 32 if byte == 13 or byte > 126 else bytes((byte,)).lower()[0]
        cuts[-1].append(byte)
    pieces = [cut.decode() for cut in cuts]
    pieces[0] = pieces[0].partition("{")[2]
    return [(pieces[at].strip(), pieces[at + 1].strip()) for at in range(0, len(pieces) - 2, 2)]


def _pins(members: "Members", rescue: bool) -> "Members":
    for key, text in members:
        if _spelled(key) == "pins":
            if text.startswith("{"):
                return _split(text)
            if not rescue:
                raise WouldLose('pins in config.json is no table; write it like {"query": 14}')
    return []


def _put(members: "Members", name: str, text: str | None) -> "Members":
    """Return the members with this one changed, added at the end, or with None taken out."""
    wanted = _spelled(json.dumps(name))
    for at, (key, _) in enumerate(members):
        if _spelled(key) == wanted:
            return members[:at] + ([] if text is None else [(key, text)]) + members[at + 1 :]
    return members if text is None else members + [(json.dumps(wanted), text)]


def _spelled(key: str) -> str:
    """Return the name by which the reader knows a key that is given as JSON text."""
    if "\\" in key or len(key.encode()) > len(key):
        return config_file.spell_key("".join(config_file.read(f"{{{key}:0}}".encode(), [])))
    return config_file.spell_key(key[1:-1])


def _table(members: "Members", indent: str) -> str:
    lines = [f"\n{indent}  {key}: {text}" for key, text in members]
    return "{" + ",".join(lines) + f"\n{indent}}}"


def _in_ascii(character: str) -> str:
    code = ord(character)
    if code > 0xFFFF:
        return f"\\u{0xD7C0 + (code >> 10):04x}\\u{0xDC00 + (code & 0x3FF):04x}"
    return character if code < 128 else f"\\u{code:04x}"
